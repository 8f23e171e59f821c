package constraint

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// SwapIsSafe reports whether no constraint would notice if the cells of a, which all hold one digit,
// and those of b, which all hold another, exchanged them. Arguments from uniqueness rest on that.
func (t *Tables) SwapIsSafe(a, b puzzle.Cells) bool {
	for _, group := range t.Groups {
		if group.Set.And(a).Count() != group.Set.And(b).Count() {
			return false
		}
	}
	both := a.Or(b)
	return !slices.ContainsFunc(t.Checks, func(c *Check) bool { return !c.Set.And(both).Empty() && !c.survivesSwap(a, b) })
}

// survivesSwap is asked of a constraint that has some of the cells, once every group has as many of a as of b.
func (c *Check) survivesSwap(a, b cells) bool {
	switch law := c.Law.(type) {
	case puzzle.Distinct:
		return true // it keeps its set of digits
	case puzzle.Sum:
		change := 0
		for i, cell := range c.Cells {
			if a.Has(cell) {
				change += law.Weight(i)
			} else if b.Has(cell) {
				change -= law.Weight(i)
			}
		}
		return change == 0
	}
	return false
}

// OnlyHousesBind reports whether any other way of completing the houses, in these cells, is a solution too.
func (t *Tables) OnlyHousesBind(set puzzle.Cells) bool {
	return !slices.ContainsFunc(t.Groups[len(t.Houses):], func(g Group) bool { return !g.Set.And(set).Empty() }) &&
		!slices.ContainsFunc(t.Checks, func(c *Check) bool { return !c.Set.And(set).Empty() })
}
