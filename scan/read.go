package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/ocr"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/vision"
)

// maxGrids bounds the work on a page of answer keys.
const maxGrids = 30

// sheet is a grid, upright, with what the witnesses saw in it.
type sheet struct {
	grid      *vision.Grid
	cells     []ocr.Cell
	page      reconcile.Page
	flaws     []vision.Flaw
	contents  contents
	answerKey bool
}

// read keeps the grids that hold a sudoku, with answer keys last.
func (j *job) read(ctx context.Context) error {
	var blank []*sheet
	for _, grid := range j.grids[:min(len(j.grids), maxGrids)] {
		if err := ctx.Err(); err != nil {
			return err
		}
		s, err := j.readSheet(grid)
		if err != nil {
			return err
		}
		switch {
		case s.contents.isSudoku(len(j.sheets) == 0):
			j.sheets = append(j.sheets, s)
		case s.contents.isBlank():
			blank = append(blank, s)
		}
	}
	// A grid without digits is a puzzle only where the sender supplies them, or the cages that stand for them.
	if len(j.sheets) == 0 && len(blank) > 0 && (j.Givens != "" || len(j.Cages) > 0) {
		j.sheets = blank[:1]
	}
	if len(j.sheets) == 0 {
		return noGrid(j.photo.Flaws(), len(blank) > 0)
	}
	j.sheets = answerKeysLast(j.sheets)
	if j.subject() >= len(j.sheets) {
		return badRequest("puzzle: there is no puzzle %d; the photo holds %d, numbered from 0", j.subject(), len(j.sheets))
	}
	j.result.Warnings = warnings(j.sheets[j.subject()].flaws)
	return nil
}

func (j *job) readSheet(grid *vision.Grid) (*sheet, error) {
	seen, err := j.reader.Read(grid.Cells(), j.witnesses())
	if err != nil {
		return nil, err
	}
	s := newSheet(grid.Upright(seen.Turns), seen.Cells)
	s.flaws = grid.Flaws()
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

func answerKeysLast(sheets []*sheet) []*sheet {
	var puzzles, keys []*sheet
	for _, s := range sheets {
		if s.contents.isFullyPrinted() {
			keys = append(keys, s)
		} else {
			puzzles = append(puzzles, s)
		}
	}
	for _, key := range keys {
		key.answerKey = len(puzzles) > 0
	}
	return slices.Concat(puzzles, keys)
}
