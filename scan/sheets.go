package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
	"github.com/inkdoku/inkdoku/scan/internal/recognise"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/vision"
)

// sheet is a grid, upright, with what the stages have learnt of it.
type sheet struct {
	grid     *vision.Grid
	cells    []features.Reading
	symbols  puzzle.Symbols
	lower    bool // its letters are in lower case
	mirrored bool
	page     reconcile.Page
	marks    marks.Page // the zero value where a glance showed none
	contents contents
	warnings []Warning // the sender hears those of the subject

	answerKey bool
	expected  bool  // its print is the puzzle that the sender expects
	corrected []int // the cells that the sender corrected

	variant recognise.Variant
	outcome overlay.Grid // its answer, by index
}

// chooseSheets keeps the sheets that hold a sudoku, with answer keys last.
func (j *job) chooseSheets(context.Context) error {
	var sudokus, blank []*sheet
	mirrors := false
	for _, s := range j.sheets {
		switch {
		case s.mirrored:
			mirrors = mirrors || s.contents.divided || recognise.HasClues(s.marks)
		case s.contents.isSudoku(len(sudokus) == 0), recognise.HasClues(s.marks):
			sudokus = append(sudokus, s)
		case s.contents.isBlank():
			blank = append(blank, s)
		}
	}
	// A grid without digits is a puzzle only where the sender supplies them, or the clues that stand for them.
	if len(sudokus) == 0 && len(blank) > 0 && (j.Givens != "" || len(j.Cages)+len(j.Clues) > 0) {
		sudokus = blank[:1]
	}
	j.sheets = answerKeysLast(sudokus)
	switch {
	case len(j.sheets) == 0 && mirrors:
		return noGrid(mirrored)
	case len(j.sheets) == 0 && len(blank) > 0:
		return noGrid(noDigits)
	case len(j.sheets) == 0:
		return noGrid(append(j.photo.Flaws(), vision.NotFound)[0])
	case j.subject() >= len(j.sheets):
		return badRequest("puzzle: there is no puzzle %d; the photo holds %d, numbered from 0", j.subject(), len(j.sheets))
	}
	j.findExpected()
	return nil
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
		if key.answerKey = len(puzzles) > 0; key.answerKey {
			key.page.TakeTypingForPrint()
		}
	}
	return slices.Concat(puzzles, keys)
}
