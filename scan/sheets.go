package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/infer"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/vision"
)

// sheet is a grid, upright, with what the stages have learnt of it.
type sheet struct {
	grid    *vision.Grid
	sampler *lattice.Sampler
	turns   int // clockwise, by which it lies in the photo
	infer.Evidence
	lower    bool // its letters are in lower case
	mirrored bool // its digits seem to be mirror images
	contents contents

	expected bool // its print is the puzzle that the sender expects

	reading   infer.Reading
	judgement solver.Judgement
}

// chooseSheets keeps the sheets that hold a sudoku, with answer keys last.
func (j *job) chooseSheets(context.Context) error {
	var sudokus, blank []*sheet
	other, mirrors, foreign, illegible := false, false, false, false
	for _, s := range j.sheets {
		unknown, err := j.hasUnknownDigits(s)
		switch {
		case err != nil:
			return err
		case s.IsOtherPuzzle():
			other = true
		case unknown && len(s.Marks.Tracings) == 0: // lines spoil the digits that they cross
			foreign = true
		case s.IsMirrored(s.mirrored, !s.contents.isBlank()):
			mirrors = mirrors || s.contents.divided || s.HasClues()
		case s.contents.isSudoku(len(sudokus) == 0), s.HasClues():
			sudokus = append(sudokus, s)
		case s.contents.isBlank():
			blank = append(blank, s)
		default:
			illegible = illegible || s.contents.divided
		}
	}
	// A grid without digits is a puzzle only where the sender supplies them, or the clues that stand for them.
	if len(sudokus) == 0 && len(blank) > 0 && (j.Givens != "" || len(j.Cages)+len(j.Clues) > 0 || j.Sheets[0].Variant != nil) {
		sudokus = blank[:1]
	}
	j.sheets = j.answerKeysLast(sudokus)
	switch {
	case len(j.sheets) == 0 && other && !illegible:
		return noGrid(otherPuzzle)
	case len(j.sheets) == 0 && foreign:
		return noGrid(unknownDigits)
	case len(j.sheets) == 0 && mirrors:
		return noGrid(mirrored)
	case len(j.sheets) == 0 && len(blank) > 0:
		return j.noSudoku(noDigits)
	case len(j.sheets) == 0:
		return j.noSudoku(append(j.photo.Flaws(), vision.NotFound)[0])
	case j.subject() >= len(j.sheets):
		return badRequest("puzzle: there is no puzzle %d; the photo holds %d, numbered from 0", j.subject(), len(j.sheets))
	}
	j.warn(warningsOf(j.photo.Missed())...)
	if illegible || mirrors || foreign || slices.ContainsFunc(blank, func(s *sheet) bool { return s.contents.divided && s != j.sheets[0] }) {
		j.warn(illegibleGrids)
	}
	j.findExpected()
	return nil
}

// findExpected marks the sheets whose print is the expected puzzle, and warns if there is none.
func (j *job) findExpected() {
	found := j.Expect == ""
	for index, s := range j.sheets {
		expect := j.expectedOf(index)
		s.expected = expect != "" && !s.AnswerKey && s.Shows(puzzle.BoardOf(expect))
		found = found || s.expected
	}
	if !found {
		j.warn(differentPuzzle)
	}
}
