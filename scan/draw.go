package scan

import (
	"context"
	"image"

	"github.com/inkdoku/inkdoku/scan/internal/overlay"
)

func (j *job) draw(context.Context) error {
	if j.Overlay == noOverlay {
		return nil
	}
	canvas, err := j.photo.Colour(j.OverlaySize)
	if err != nil {
		return err
	}
	var grids []overlay.Grid
	for i, puzzle := range j.result.Puzzles {
		if j.covers(i) && !puzzle.AnswerKey {
			grids = append(grids, drawing(puzzle, j.mode(puzzle), j.onto(canvas, j.sheets[i])))
		}
	}
	overlay.Draw(canvas, grids...)
	if j.OverlayFormat == "png" {
		j.result.Overlay, err = overlay.EncodePNG(canvas)
	} else {
		j.result.Overlay, err = overlay.EncodeJPEG(canvas)
	}
	return err
}

func (j *job) mode(puzzle Puzzle) overlay.Mode {
	switch {
	case j.Overlay != autoOverlay:
		return overlay.Mode(j.Overlay)
	case puzzle.Check != nil:
		return overlay.Check
	default:
		return overlay.Solution
	}
}

// onto returns the map from a sheet's cells to a shrunk copy of the photo.
func (j *job) onto(canvas *image.RGBA, s *sheet) func(u, v float64) (x, y float64) {
	full := j.photo.Size()
	return func(u, v float64) (x, y float64) {
		x, y = s.grid.At(u, v)
		return x * float64(canvas.Rect.Dx()) / float64(full.X), y * float64(canvas.Rect.Dy()) / float64(full.Y)
	}
}

func drawing(p Puzzle, mode overlay.Mode, at func(u, v float64) (x, y float64)) overlay.Grid {
	grid := overlay.Grid{
		Mode: mode, At: at,
		Size: p.Size, Box: p.Box, Rules: p.Rules, Regions: p.Regions, Cages: p.Cages,
		Givens: p.Givens, Entries: p.Entries, Review: p.Review,
		Status: p.Status, Solution: p.Solution, Conflicts: p.Conflicts, Check: p.Check, Hint: p.Hint,
	}
	for _, cell := range p.Cells {
		grid.Confidence = append(grid.Confidence, cell.Confidence)
		if cell.Confidence == 1 {
			grid.Corrected = append(grid.Corrected, cell.Cell)
		}
		if cell.Kind == Notes {
			grid.Notes = append(grid.Notes, cell.Cell)
		}
	}
	return grid
}
