package scan

import (
	"context"

	"github.com/inkdoku/inkdoku/ocr"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/vision"
)

// observe reads every grid, whatever it may turn out to be.
func (j *job) observe(ctx context.Context) error {
	for _, grid := range j.grids {
		if err := ctx.Err(); err != nil {
			return err
		}
		s, err := j.readSheet(grid)
		if err != nil {
			return err
		}
		j.sheets = append(j.sheets, s)
	}
	return nil
}

func (j *job) readSheet(grid *vision.Grid) (*sheet, error) {
	seen, err := j.reader.Read(grid.Cells(), j.witnesses())
	if err != nil {
		return nil, err
	}
	s := newSheet(grid.Upright(seen.Turns), seen.Cells)
	s.warnings = warningsOf(grid.Flaws())
	// The order of the puzzles must not depend on the witnesses, and Tesseract takes a finished sheet for an answer key.
	if j.witnesses().SkipNet && len(j.grids) > 1 {
		if seen, err = j.reader.Read(grid.Cells(), ocr.Options{SkipTesseract: true}); err != nil {
			return nil, err
		}
	}
	s.contents = contentsOf(grid, seen.Cells)
	return s, nil
}

func newSheet(grid *vision.Grid, cells []ocr.Cell) *sheet {
	const surelyTooHigh = 0.9
	s := &sheet{grid: grid, cells: cells}
	seen := make([]reconcile.Belief, len(cells))
	for i, c := range cells {
		belief, tooHigh := reconcile.Belief{reconcile.None: c.Empty + c.Notes}, 0.0
		for digit := 1; digit <= len(c.Printed); digit++ {
			if printed, written := c.Printed[digit-1], c.Handwritten[digit-1]; digit <= grid.Size() {
				belief[reconcile.Given(digit)], belief[reconcile.Entry(digit)] = printed, written
			} else {
				tooHigh += printed + written
			}
		}
		seen[i] = belief.Weighed(func(reconcile.Mark) float64 { return 1 })
		if tooHigh > surelyTooHigh {
			seen[i] = reconcile.Certain(reconcile.None)
			s.page.Misfits = append(s.page.Misfits, i)
		}
		s.page.Marked = append(s.page.Marked, c.Notes > c.Empty || tooHigh > surelyTooHigh)
	}
	s.page.Beliefs = seen
	s.page.Corrected = make([]bool, len(cells))
	s.page.Likeness = func(a, b int) float64 { return cells[a].Likeness(cells[b]) }
	return s
}
