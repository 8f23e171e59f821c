package finder

import (
	"image"
	"math"
	"slices"
)

// LeftOut returns the patterns that look like a sudoku or a piece of one, and lie on none of the grids.
func (f Findings) LeftOut() (left []Pattern) {
	for _, p := range f.Patterns {
		// A crossword or a table has no boxes. A jigsaw has none either, but its cells are like its neighbours'.
		sudoku := p.MayBeSudoku() && (p.Boxed || p.Divided && f.hasCellsOf(p.CellSide)) || p.Joined
		outside := 0
		for _, at := range p.Crossings {
			if !f.covers(at, 1) {
				outside++
			}
		}
		if sudoku && 2*outside > len(p.Crossings) {
			left = append(left, p)
		}
	}
	return left
}

// covers reports whether a place lies on one of the grids, or within a margin of some cells around it.
func (f Findings) covers(at point, margin float64) bool {
	return slices.ContainsFunc(f.Grids, func(g Grid) bool {
		outline := g.outline()
		centre, n := outline.centre(), float64(g.Size)
		return outline.holds(centre.Towards(at, n/(n+2*margin)))
	})
}

// hasCellsOf reports whether one of the grids has cells of about the given side.
func (f Findings) hasCellsOf(side float64) bool {
	return slices.ContainsFunc(f.Grids, func(g Grid) bool { return (&Pattern{CellSide: g.CellSide()}).like(side) })
}

// cellsLeft reports whether enough cells for a grid were never followed, of the size of those that led to one.
func (s *search) cellsLeft() bool {
	const enough = 30
	left := 0
	for _, cell := range s.unfollowed {
		centre := cell.centre()
		seen := func(p Pattern) bool { return image.Pt(int(centre.X), int(centre.Y)).In(p.around) }
		if s.hasCellsOf(math.Sqrt(cell.area())) && !s.covers(centre, 1) && !slices.ContainsFunc(s.Patterns, seen) {
			if left++; left == enough {
				return true
			}
		}
	}
	return false
}
