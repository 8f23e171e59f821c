package puzzle

import "slices"

// This file has the ways of making constraints that several kinds of clue share.

var sameDigit = pairWhere(func(a, b int) bool { return a == b })

// setsAddingUpTo lists the sets of some digits that have a sum.
func setsAddingUpTo(total int, from Digits) (sets []Digits) {
	for set := from; ; set = (set - 1) & from {
		if set.Sum() == total {
			sets = append(sets, set)
		}
		if set == 0 {
			return sets
		}
	}
}

// endsFirst lists a line's two ends, and then its inner cells.
func endsFirst(line []int) []int {
	last := len(line) - 1
	return slices.Concat(line[last:], line[:last])
}

func needsInnerCell(_ Geometry, clue Clue) error {
	return demand(len(clue.Cells) > 2, "needs a cell between its two ends")
}

// boundedByEnds reads a line [endsFirst]. After the two ends, its state is the digits that they allow the rest.
func boundedByEnds(allowed func(low, high int) (inner Digits, ok bool)) Automaton {
	return Automaton{Next: func(state, index, digit int) int {
		switch {
		case index == 0:
			return digit
		case index == 1:
			if inner, ok := allowed(min(state, digit), max(state, digit)); ok {
				return int(inner)
			}
		case Digits(state).Has(digit):
			return state
		}
		return Rejected
	}}
}

// equalSums equates each list of cells with the few that are longer by least: one each would be
// enough, but the others let a long list's lowest sum reach the rest.
func equalSums(lists [][]int) (all []Constraint) {
	const partners = 5
	slices.SortStableFunc(lists, func(a, b []int) int { return len(a) - len(b) })
	for i, a := range lists {
		for _, b := range lists[i+1 : min(i+1+partners, len(lists))] {
			all = append(all, Constraint{Cells: slices.Concat(a, b), Law: Sum{Minus: len(a)}})
		}
	}
	return all
}

// threeClasses gives any three cells in a row on a line digits of three classes, numbered from 0. So the
// classes repeat every third cell. A line of two cells has two classes.
func threeClasses(line []int, class func(digit int) int) (all []Constraint) {
	differ := Automaton{Next: func(seen, _, digit int) int {
		if own := 1 << class(digit); seen&own == 0 {
			return seen | own
		}
		return Rejected
	}}
	same := pairWhere(func(a, b int) bool { return class(a) == class(b) })
	for i := range max(len(line)-2, 1) {
		all = append(all, Constraint{Cells: line[i:min(i+3, len(line))], Law: differ})
		if i+3 < len(line) && line[i] != line[i+3] {
			all = append(all, Constraint{Cells: []int{line[i], line[i+3]}, Law: same})
		}
	}
	return all
}
