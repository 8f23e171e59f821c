package scan

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// answerKeysLast marks the sheets that are printed solutions, and puts them after the puzzles.
func (j *job) answerKeysLast(sheets []*sheet) []*sheet {
	var puzzles, keys []*sheet
	for _, s := range sheets {
		s.AnswerKey = s.contents.isFullyPrinted() && len(s.Annotated) == 0 && (len(sheets) > 1 || !j.mayBePlayed(s))
		if s.AnswerKey {
			keys = append(keys, s)
		} else {
			puzzles = append(puzzles, s)
		}
	}
	return slices.Concat(puzzles, keys)
}

// isFullyPrinted allows for a few cells being misread, as small print is, but hardly for a gap.
func (c contents) isFullyPrinted() bool {
	return 10*c.printed >= 9*c.cells && c.cells-c.digits-c.notes <= c.cells/40
}

// mayBePlayed reports whether a full grid, alone on its page, may be a player's finished game, which wants a verdict.
// A book sets its answers apart by weight or in grey, and an app by colour; and a book's answers do not clash.
func (j *job) mayBePlayed(s *sheet) bool {
	const coloured = 0.12
	if j.readers().SkipNet {
		return true // to Tesseract alone, handwriting is print too
	}
	if expected := j.expectedOf(0); expected != "" && s.Shows(puzzle.BoardOf(expected)) {
		return true
	}
	typed, inColour := 0, 0
	for cell, read := range s.Cells {
		if read.Kinds[features.Typed] > 0.5 {
			typed, inColour = typed+1, inColour+count(features.InkColour(s.sampler, cell) > coloured)
		}
	}
	return typed > 0 && (2*inColour > typed || s.sampler.Inverted() || s.contents.clashing > 0)
}
