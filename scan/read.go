package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/reconcile"
	"github.com/inkdoku/inkdoku/ocr"
	"github.com/inkdoku/inkdoku/vision"
)

// maxGrids bounds the work on a page of answer keys; puzzle books print up to twelve.
const maxGrids = 16

// sheet is a grid, upright, with what the witnesses saw in it.
type sheet struct {
	grid      *vision.Grid
	cells     []ocr.Cell
	page      reconcile.Page
	flaws     []vision.Flaw
	answerKey bool
}

// read keeps the grids that hold a sudoku, with answer keys last.
func (j *job) read(ctx context.Context) error {
	var blank []*sheet
	for _, grid := range j.grids[:min(len(j.grids), maxGrids)] {
		if err := ctx.Err(); err != nil {
			return err
		}
		seen, err := j.reader.Read(grid.Cells(), j.witnesses())
		if err != nil {
			return err
		}
		s := newSheet(grid.Upright(seen.Turns), seen.Cells)
		s.flaws = grid.Flaws()
		switch contents := s.contents(); {
		case contents.isSudoku(len(j.sheets) == 0):
			j.sheets = append(j.sheets, s)
		case contents.isBlank():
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

func newSheet(grid *vision.Grid, cells []ocr.Cell) *sheet {
	seen := make([]reconcile.Belief, len(cells))
	for i, c := range cells {
		belief := reconcile.Belief{reconcile.None: c.Empty + c.Notes}
		for digit := 1; digit <= grid.Size(); digit++ {
			belief[reconcile.Given(digit)], belief[reconcile.Entry(digit)] = c.Printed[digit-1], c.Handwritten[digit-1]
		}
		seen[i] = belief.Weighed(func(reconcile.Mark) float64 { return 1 })
	}
	s := &sheet{grid: grid, cells: cells}
	s.page.Beliefs, s.page.ByHand = reconcile.AssignRoles(seen)
	s.page.Corrected = make([]bool, len(cells))
	for _, c := range cells {
		s.page.Marked = append(s.page.Marked, c.Notes > c.Empty)
	}
	s.page.Likeness = func(a, b int) float64 { return cells[a].Likeness(cells[b]) }
	return s
}

func answerKeysLast(sheets []*sheet) []*sheet {
	var puzzles, keys []*sheet
	for _, s := range sheets {
		if s.contents().isFullyPrinted() {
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
