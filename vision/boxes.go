package vision

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Box returns the shape of the grid's boxes, in cells. Where they are not square the thick lines decide;
// without any they are wider than tall.
func (g *Grid) Box() (rows, columns int) {
	const clearly = 1.1 // times heavier that the lines of tall boxes must be than those of wide ones
	rows, columns = puzzle.UsualBox(g.Size())
	if rows != columns && g.boxInk(columns, rows) > clearly*g.boxInk(rows, columns) {
		return columns, rows
	}
	return rows, columns
}

// Divided reports whether some of the grid's inner lines are plainly heavier than the rest,
// as a sudoku's are and a table's are not.
func (g *Grid) Divided() bool {
	const plainly = 1.5
	var inks []float64
	for _, pair := range (puzzle.Geometry{Size: g.Size()}).Neighbours() {
		inks = append(inks, g.found.Ink(pair[0], pair[1]))
	}
	slices.Sort(inks)
	return inks[len(inks)*7/8] > plainly*inks[len(inks)*3/8]
}

// boxInk sums the ink of the lines that boxes of one shape would have.
func (g *Grid) boxInk(rows, columns int) (ink float64) {
	n := g.Size()
	for _, pair := range (puzzle.Geometry{Size: n}).Neighbours() {
		if a, b := pair[0], pair[1]; a/n/rows != b/n/rows || a%n/columns != b%n/columns {
			ink += g.found.Ink(a, b)
		}
	}
	return ink
}
