package overlay

import (
	"fmt"
	"slices"
)

// drawReading labels each cell in a corner, so that the label can be compared
// with the cell: a square for print, a disc for handwriting, dots for notes.
func (s *sheet) drawReading() caption {
	const side, digitHeight = 0.38, 0.26
	s.drawLattice()
	s.markConflicts()
	s.markDoubts()
	notes := s.locate(s.Notes...)
	printed, written := 0, 0
	for _, c := range s.cells() {
		at := c.centre().plus(topLeft)
		given, entry := s.digit(s.Givens, c), s.digit(s.Entries, c)
		switch {
		case given != "":
			printed++
			s.outlined(roundedBox(at, side*0.9, side, 0.05), s.palette.answer)
			s.fill(lettering(given, at, digitHeight), s.palette.backing, 1)
		case entry != "":
			written++
			s.outlined(disc(at, side*0.53), s.palette.right)
			s.fill(lettering(entry, at, digitHeight), s.palette.backing, 1)
		case slices.Contains(notes, c):
			s.outlined(roundedBox(at.minus(point{0, 0.08}), side, side/2, side/4), s.palette.neutral)
			s.fill(lettering("···", at.minus(point{0, 0.09}), digitHeight*1.1), s.palette.backing, 1)
		}
		s.drawConfidence(c)
	}
	title := fmt.Sprintf("Read %s", count(printed, "given"))
	if written > 0 {
		title += fmt.Sprintf(", %d written in", written)
	}
	return caption{title: title + s.confirmation(), ink: s.palette.neutral, sign: textSign("i")}
}

// drawLattice shows where the grid's lines were found.
func (s *sheet) drawLattice() {
	n := float64(s.Size)
	width := func(line, box int) float64 {
		if line == 0 || line == s.Size || s.Regions == "" && box > 0 && line%box == 0 {
			return 0.04
		}
		return 0.018
	}
	for line := range s.Size + 1 {
		at := float64(line)
		s.line(point{0, at}, point{n, at}, width(line, s.Box.Rows), s.palette.answer, 0.6)
		s.line(point{at, 0}, point{at, n}, width(line, s.Box.Columns), s.palette.answer, 0.6)
	}
}

// drawConfidence puts a gauge under a cell whose reading is less than sure.
func (s *sheet) drawConfidence(c cell) {
	const sure = 0.98
	i := s.index(c)
	if i >= len(s.Confidence) || s.Confidence[i] >= sure {
		return
	}
	from, to := c.corner().plus(point{0.2, 0.88}), c.corner().plus(point{0.8, 0.88})
	s.fill(stroke(0.09, from, to), s.palette.backing, 0.85)
	s.fill(stroke(0.055, from, from.towards(to, s.Confidence[i])), s.palette.doubt, 1)
}
