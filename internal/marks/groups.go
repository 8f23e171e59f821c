package marks

import (
	"cmp"
	"slices"
)

// Border is the line between two neighbours, and how strongly it parts them.
type Border struct {
	A, B     int
	Strength float64
}

// Join gathers cells into groups across the weakest borders first, wherever mayJoin allows it.
// It returns each cell's group, numbered from 0 in reading order.
func Join(cells int, borders []Border, mayJoin func(across Border, a, b []int) bool) []int {
	groups, members := make([]int, cells), make([][]int, cells)
	for cell := range groups {
		groups[cell], members[cell] = cell, []int{cell}
	}
	weakestFirst := func(a, b Border) int { return cmp.Compare(a.Strength, b.Strength) }
	for _, border := range slices.SortedStableFunc(slices.Values(borders), weakestFirst) {
		kept, joined := groups[border.A], groups[border.B]
		if kept == joined || !mayJoin(border, members[kept], members[joined]) {
			continue
		}
		for _, cell := range members[joined] {
			groups[cell] = kept
		}
		members[kept] = append(members[kept], members[joined]...)
	}
	return Renumbered(groups)
}

// Renumbered returns the same groups, numbered from 0 in reading order.
func Renumbered(groups []int) []int {
	numbers, seen := make([]int, len(groups)), map[int]int{}
	for cell, group := range groups {
		if _, ok := seen[group]; !ok {
			seen[group] = len(seen)
		}
		numbers[cell] = seen[group]
	}
	return numbers
}

// Regions divides a grid along its strongest borders, and reports whether that gave size regions of size cells.
func Regions(size int, borders []Border) (regions []int, ok bool) {
	regions = Join(size*size, borders, func(_ Border, a, b []int) bool { return len(a)+len(b) <= size })
	return regions, slices.Max(regions) == size-1
}

// Letters spells regions with a letter for each cell.
func Letters(regions []int) string {
	letters := make([]byte, len(regions))
	for cell, region := range regions {
		letters[cell] = byte('A' + region)
	}
	return string(letters)
}
