package scan

import (
	"context"
	"image"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
)

// maxFlatSize, in pixels, bounds the memory of a grid view, which holds the photo and the view at once.
const maxFlatSize = 4096

func (j *job) draw(context.Context) error {
	if j.Overlay == noOverlay {
		return nil
	}
	view := j.drawOnPhoto
	if j.OverlayView == gridView {
		view = j.drawFlat
	}
	canvas, err := view()
	if err != nil {
		return err
	}
	if j.OverlayFormat == "png" {
		j.result.Overlay, err = overlay.EncodePNG(canvas)
	} else {
		j.result.Overlay, err = overlay.EncodeJPEG(canvas)
	}
	return err
}

func (j *job) drawOnPhoto() (*image.RGBA, error) {
	canvas, err := j.photo.Colour(j.OverlaySize)
	if err != nil {
		return nil, err
	}
	var grids []overlay.Grid
	for i, s := range j.sheets {
		if j.covers(i) && !s.answerKey {
			grids = append(grids, j.drawing(s, canvas))
		}
	}
	overlay.Draw(canvas, grids...)
	return canvas, nil
}

// drawFlat shows the subject alone, cut from no more of the photo's pixels than it needs.
func (j *job) drawFlat() (*image.RGBA, error) {
	s, full := j.sheets[j.subject()], j.photo.Size()
	atFullSize := j.drawing(s, image.Rectangle{Max: full})
	photoCell := atFullSize.Lattice().CellSide()
	cell := overlay.FlatCell(atFullSize, photoCell, min(j.OverlaySize, maxFlatSize))
	photo, err := j.photo.Colour(min(int(float64(max(full.X, full.Y))*cell/photoCell)+1, maxFlatSize))
	if err != nil {
		return nil, err
	}
	return overlay.DrawFlat(photo, j.drawing(s, photo), cell), nil
}

// drawing places a sheet's answer on a copy of the photo, which may be shrunk.
func (j *job) drawing(s *sheet, canvas image.Image) overlay.Grid {
	g, full, shrunk := s.outcome, j.photo.Size(), canvas.Bounds().Size()
	g.Size, g.NoCaption, g.Told = s.grid.Size(), j.NoCaption, j.toldRules()
	g.At = func(u, v float64) (x, y float64) {
		x, y = s.grid.At(u, v)
		return x * float64(shrunk.X) / float64(full.X), y * float64(shrunk.Y) / float64(full.Y)
	}
	switch {
	case j.Overlay != autoOverlay:
		g.Mode = overlay.Mode(j.Overlay)
	case g.Verdict != "":
		g.Mode = overlay.Check
	default:
		g.Mode = overlay.Solution
	}
	return g
}

// toldRules lists the rules that the sender named, or brought in with a clue.
func (r request) toldRules() []string {
	told := names(r.rules)
	for _, clue := range r.Clues {
		if kind := puzzle.ParseKind(clue.Kind); kind != nil {
			told = append(told, kind.Rule)
		}
	}
	return told
}
