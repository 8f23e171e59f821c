package marks

import "slices"

// MayHaveCages reports whether a page, or a glance at it, is worth a closer look for cages and sums.
func (p Page) MayHaveCages() bool {
	const maybe = 0.3
	return slices.ContainsFunc(p.Cells, func(c Cell) bool { return c.Caged > maybe && c.HasSum() > maybe })
}
