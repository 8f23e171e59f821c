package overlay

import "fmt"

// drawReading labels each cell in a corner, so that the label can be compared
// with the cell: a square for print, a disc for handwriting, a strip for notes.
func (s *sheet) drawReading() caption {
	const side, digitHeight = 0.38, 0.26
	s.drawLattice()
	s.markClashes()
	s.markDoubts()
	printed, written := 0, 0
	for _, cell := range s.Cells() {
		at := s.centre(cell).plus(topLeft)
		given, entry := s.symbol(s.Givens, cell), s.symbol(s.Entries, cell)
		switch {
		case given != "":
			printed++
			s.outlined(roundedBox(at, side*0.9, side, 0.05), s.palette.answer)
			s.fill(fitted(given, at, digitHeight, side*0.8), s.palette.backing, 1)
		case entry != "":
			written++
			s.outlined(disc(at, side*0.53), s.palette.right)
			s.fill(fitted(entry, at, digitHeight, side*0.8), s.palette.backing, 1)
		case s.hasNotes(cell):
			s.labelNotes(cell)
		}
		s.drawConfidence(cell)
	}
	title := fmt.Sprintf("Read %s", count(printed, "given"))
	if written > 0 {
		title += fmt.Sprintf(", %d written in", written)
	}
	return s.telling(title + s.asVariant() + s.confirmation())
}

// drawLattice shows where the grid's lines were found.
func (s *sheet) drawLattice() {
	for _, pair := range s.Neighbours() {
		s.fill(bar(s.corner(pair[1]), s.corner(pair[0]).plus(point{1, 1}), 0.018), s.palette.answer, 0.6)
	}
	for _, box := range s.Boxes() {
		s.surround(box.Cells, 0, 0.035, s.palette.answer)
	}
}

// drawConfidence puts a gauge under a cell whose reading is less than sure.
func (s *sheet) drawConfidence(cell int) {
	const sure = 0.98
	if cell >= len(s.Confidence) || s.Confidence[cell] >= sure {
		return
	}
	from, to := s.corner(cell).plus(point{0.2, 0.88}), s.corner(cell).plus(point{0.8, 0.88})
	s.fill(stroke(0.09, from, to), s.palette.backing, 0.85)
	s.fill(stroke(0.055, from, from.towards(to, s.Confidence[cell])), s.palette.doubt, 1)
}
