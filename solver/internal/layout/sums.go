package layout

import (
	"cmp"
	"fmt"
	"slices"
)

// ImpliedSum is an equation that follows from the cages and from houses having a known total:
// the digits in Plus, less those in Minus, make Total.
type ImpliedSum struct {
	Area        string // the houses that it comes from, in a sentence: "rows 1 to 3"
	Plus, Minus Cells
	Total       int
}

// area is some houses that do not overlap.
type area struct {
	name  string
	cells Cells
}

// ImpliedSums lists the equations of at most maxCells cells, the shortest first.
func (l *Layout) ImpliedSums(maxCells int) []ImpliedSum {
	var sums []ImpliedSum
	seen := map[[2]Cells]bool{}
	for _, cage := range l.Cages {
		seen[[2]Cells{CellsOf(cage.Cells...)}] = true
	}
	for _, a := range l.areas() {
		// A cage that crosses the border counts by its cells inside, or by those outside.
		for _, countOutside := range []func(in, out int) bool{
			func(_, _ int) bool { return false },
			func(_, _ int) bool { return true },
			func(in, out int) bool { return out < in },
		} {
			sum := l.impliedBy(a, countOutside)
			key := [2]Cells{sum.Plus, sum.Minus}
			if count := sum.Count(); count <= maxCells && !seen[key] && (count > 0 || sum.Total != 0) {
				seen[key] = true
				sums = append(sums, sum)
			}
		}
	}
	slices.SortStableFunc(sums, func(a, b ImpliedSum) int { return cmp.Compare(a.Count(), b.Count()) })
	return sums
}

// Count is the number of cells in the equation.
func (s ImpliedSum) Count() int { return s.Plus.Count() + s.Minus.Count() }

func (l *Layout) impliedBy(a area, countOutside func(in, out int) bool) ImpliedSum {
	sum := ImpliedSum{Area: a.name, Plus: a.cells, Total: a.cells.Count() * (l.Size + 1) / 2}
	for _, cage := range l.Cages {
		cells := CellsOf(cage.Cells...)
		in, out := cells.And(a.cells), cells.Without(a.cells)
		if !in.Empty() && (out.Empty() || countOutside(in.Count(), out.Count())) {
			sum.Plus = sum.Plus.Without(in)
			sum.Minus = sum.Minus.Or(out)
			sum.Total -= cage.Sum
		}
	}
	if sum.Plus.Empty() {
		sum.Plus, sum.Minus, sum.Total = sum.Minus, sum.Plus, -sum.Total
	}
	return sum
}

// areas lists each house, each run of rows or columns, and each two or three boxes that touch.
func (l *Layout) areas() []area {
	var areas []area
	for _, house := range l.Houses {
		areas = append(areas, area{house.Name, house.Set})
	}
	for _, lines := range [][]Group{l.Rows(), l.Columns()} {
		for first := range lines {
			cells := lines[first].Set
			for last := first + 1; last < l.Size; last++ {
				cells = cells.Or(lines[last].Set)
				areas = append(areas, area{fmt.Sprintf("%ss %d to %d", lines[0].Rule, first+1, last+1), cells})
			}
		}
	}
	boxes := l.Boxes()
	touching := l.touchingBoxes()
	for i, a := range boxes {
		for j := i + 1; j < len(boxes); j++ {
			b := boxes[j]
			if touching[i][j] {
				areas = append(areas, area{a.Name + " and " + b.Name, a.Set.Or(b.Set)})
			}
			for k := j + 1; k < len(boxes); k++ {
				if touching[i][j] && (touching[i][k] || touching[j][k]) || touching[i][k] && touching[j][k] {
					c := boxes[k]
					areas = append(areas, area{a.Name + ", " + b.Name + " and " + c.Name, a.Set.Or(b.Set).Or(c.Set)})
				}
			}
		}
	}
	return areas
}

func (l *Layout) touchingBoxes() (touching [MaxSize][MaxSize]bool) {
	boxOf := make([]int, l.Area())
	for i, box := range l.Boxes() {
		for _, cell := range box.Cells {
			boxOf[cell] = i
		}
	}
	for _, pair := range l.pairsAt(offset{0, 1}, offset{1, 0}) {
		a, b := boxOf[pair[0]], boxOf[pair[1]]
		touching[a][b], touching[b][a] = true, true
	}
	return touching
}
