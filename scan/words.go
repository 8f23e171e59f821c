package scan

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/internal/wording"
	"github.com/inkdoku/inkdoku/vision"
)

// wordsNear reads what the text around a grid says of its rules. It takes several times as long as reading the cells.
func (j *job) wordsNear(ctx context.Context, s *sheet) (wording.Said, error) {
	place, err := j.placeOf(s.grid)
	if err != nil {
		return wording.Said{}, err
	}
	place.Upright = !s.GoesByWords()
	text, err := j.reader.ReadWords(ctx, place)
	return wording.Understand(text), err
}

// noSudoku refuses a page for a reason, unless its title names another puzzle, which no better photo would mend.
func (j *job) noSudoku(reason vision.Flaw) error {
	const titleSide = 600 // pixels of the whole photo
	photo, err := j.photo.Grey(titleSide)
	if err != nil {
		return err
	}
	titles, err := j.reader.ReadTitles(photo)
	if err != nil {
		return err
	}
	if wording.Understand(titles).Other != "" {
		reason = otherPuzzle
	}
	return noGrid(reason)
}

// placeOf says where a grid lies among the others, in a picture that is fine enough for the text around it.
func (j *job) placeOf(grid *vision.Grid) (reader.Place, error) {
	full, own := j.photo.Size(), quadOf(grid, 1)
	side := own[1].Sub(own[0]).Len()
	// A picture comes at up to twice the size that is asked for.
	photo, err := j.photo.Grey(int(float64(max(full.X, full.Y)) * reader.TextSide * 0.8 / side))
	if err != nil {
		return reader.Place{}, err
	}
	scale := float64(photo.Rect.Dx()) / float64(full.X)
	place := reader.Place{Photo: photo, Grid: quadOf(grid, scale)}
	for _, other := range j.grids {
		if middleOf(quadOf(other, 1)).Sub(middleOf(own)).Len() > side/4 { // the grid itself may have been turned since
			place.Others = append(place.Others, quadOf(other, scale))
		}
	}
	return place, nil
}

func quadOf(grid *vision.Grid, scale float64) (quad reader.Quad) {
	side := float64(grid.Size())
	for i, corner := range [4][2]float64{{0, 0}, {side, 0}, {side, side}, {0, side}} {
		x, y := grid.At(corner[0], corner[1])
		quad[i] = lattice.Point{X: x * scale, Y: y * scale}
	}
	return quad
}

func middleOf(quad reader.Quad) lattice.Point { return quad[0].Towards(quad[2], 0.5) }
