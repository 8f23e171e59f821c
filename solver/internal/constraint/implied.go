package constraint

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// ImpliedSum is an equation that follows from the cages and from houses having a known total:
// the digits in Plus, less those in Minus, make Total.
type ImpliedSum struct {
	Houses      []*Group // that it comes from; they do not overlap
	Plus, Minus puzzle.Cells
	Total       int
}

// Count is the number of cells in the equation.
func (s *ImpliedSum) Count() int { return s.Plus.Count() + s.Minus.Count() }

// Area names the houses in a sentence: "rows 1 to 3".
func (s *ImpliedSum) Area() string {
	first, last := s.Houses[0].House, s.Houses[len(s.Houses)-1].House
	if first != last && (first.Kind == puzzle.Row || first.Kind == puzzle.Column) {
		// The last one's name ends with its grid's, if that has one.
		return fmt.Sprintf("%ss %d to%s", first.Kind, first.Index, last.Name[len(last.Kind):])
	}
	var names []string
	for _, house := range s.Houses {
		names = append(names, house.Name)
	}
	return puzzle.List(names, "and")
}

// Check compiles the equation.
func (t *Tables) Check(s *ImpliedSum) *Check {
	law, list := puzzle.Sum{Minus: s.Minus.Count(), Total: s.Total}, append(s.Minus.List(), s.Plus.List()...)
	return t.newCheck(&puzzle.Constraint{Cells: list, Law: law, Clue: puzzle.NoClue})
}

// ImpliedSums lists the equations of at most maxCells cells, the shortest first.
func (t *Tables) ImpliedSums(maxCells int) (sums []*ImpliedSum) {
	if len(t.Cages) == 0 {
		return nil
	}
	seen := map[[2]cells]bool{}
	cageOf := slices.Repeat([]int{len(t.Cages)}, t.Area())
	for i, cage := range t.Cages {
		seen[[2]cells{cage.Set}] = true
		for _, cell := range cage.Cells {
			cageOf[cell] = i
		}
	}
	inside := make([]int, len(t.Cages)+1) // by cage, and last for no cage: its cells in the area
	for _, houses := range t.areas() {
		clear(inside)
		for _, house := range houses {
			for _, cell := range house.Cells {
				inside[cageOf[cell]]++
			}
		}
		// A cage that crosses the border counts by its cells inside, or by those outside.
		for _, countOutside := range []func(in, out int) bool{
			func(_, _ int) bool { return false },
			func(_, _ int) bool { return true },
			func(in, out int) bool { return out < in },
		} {
			sum := t.impliedBy(houses, inside, countOutside, maxCells)
			if sum == nil || sum.Count() == 0 && sum.Total == 0 {
				continue
			}
			if key := [2]cells{sum.Plus, sum.Minus}; !seen[key] {
				seen[key], sums = true, append(sums, sum)
			}
		}
	}
	slices.SortStableFunc(sums, func(a, b *ImpliedSum) int { return cmp.Compare(a.Count(), b.Count()) })
	return sums
}

// impliedBy takes the cages from the total of some houses. It gives nil if too many cells are left.
func (t *Tables) impliedBy(houses []*Group, inside []int, countOutside func(in, out int) bool, maxCells int) *ImpliedSum {
	count := len(houses) * t.Digits()
	total := count * (t.Digits() + 1) / 2
	taken := func(i int) bool {
		in, out := inside[i], len(t.Cages[i].Cells)-inside[i]
		return in > 0 && (out == 0 || countOutside(in, out))
	}
	for i, cage := range t.Cages {
		if taken(i) {
			count, total = count+len(cage.Cells)-2*inside[i], total-cage.Total
		}
	}
	if count > maxCells {
		return nil
	}
	var area, caged cells
	for _, house := range houses {
		area = area.Or(house.Set)
	}
	for i, cage := range t.Cages {
		if taken(i) {
			caged = caged.Or(cage.Set)
		}
	}
	if area.Within(caged) {
		return &ImpliedSum{Houses: houses, Plus: caged.Without(area), Total: -total}
	}
	return &ImpliedSum{Houses: houses, Plus: area.Without(caged), Minus: caged.Without(area), Total: total}
}

// areas lists each house, each run of rows or columns, and each two or three boxes that touch.
func (t *Tables) areas() (areas [][]*Group) {
	all := make([]*Group, len(t.Houses))
	for i := range all {
		all[i] = &t.Houses[i]
		areas = append(areas, all[i:i+1])
	}
	firstBox := 2 * len(t.Grids()) * t.Digits()
	for lines := range slices.Chunk(all[:firstBox], t.Digits()) {
		for first := range lines {
			for last := first + 1; last < len(lines); last++ {
				areas = append(areas, lines[first:last+1])
			}
		}
	}
	boxes, touching := all[firstBox:][:len(t.BoxGroups())], t.touchingBoxes()
	for i := range boxes {
		for j := i + 1; j < len(boxes); j++ {
			if touching[i].Has(j) {
				areas = append(areas, []*Group{boxes[i], boxes[j]})
			}
			for k := j + 1; k < len(boxes); k++ {
				if ij, ik, jk := touching[i].Has(j), touching[i].Has(k), touching[j].Has(k); ij && (ik || jk) || ik && jk {
					areas = append(areas, []*Group{boxes[i], boxes[j], boxes[k]})
				}
			}
		}
	}
	return areas
}

// touchingBoxes gives, for each box, the indexes of those that share a side with it.
func (t *Tables) touchingBoxes() []cells {
	boxOf, touching := t.BoxIndexes(), make([]cells, len(t.BoxGroups()))
	for _, pair := range t.Neighbours() {
		a, b := boxOf[pair[0]], boxOf[pair[1]]
		touching[a].Add(b)
		touching[b].Add(a)
	}
	return touching
}
