package puzzle

// Notes holds, for each cell, the candidates that a player has noted in it. It is nil where there are none.
type Notes []Digits

// At is the notes in a cell.
func (n Notes) At(cell int) Digits {
	if n == nil {
		return 0
	}
	return n[cell]
}

// Complete reports whether a board has empty cells, and each of them has notes. Only then are notes a
// list of what is still possible: most people note just a few digits.
func (n Notes) Complete(b Board) bool {
	g := Geometry{Size: SizeOf(len(b))}
	for cell, digit := range b {
		if digit == 0 && g.Inside(cell) && n.At(cell) == 0 {
			return false
		}
	}
	return !b.Full()
}

func (p *Puzzle) checkNotes() error {
	if p.Notes != nil && len(p.Notes) != p.Area() {
		return refuse("notes", "they are for %d cells, but the grid has %d", len(p.Notes), p.Area())
	}
	noted := false
	for cell, digits := range p.Notes {
		switch {
		case digits.Max() > p.Digits():
			return refuse("notes", "%s has a note of %d, but the digits run from 1 to %d", p.CellName(cell), digits.Max(), p.Digits()).at(cell)
		case digits != 0 && !p.Inside(cell):
			return refuse("notes", "%s has notes, but it lies outside the five grids", p.CellName(cell))
		}
		noted = noted || digits != 0
	}
	if !noted {
		p.Notes = nil
	}
	return nil
}
