package logic

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

const (
	maxExactCells   = 4 // open cells of a sum whose every filling is tried, as a person could
	maxFillingsKept = 10000
)

// fillings is what the ways of making a sum have in common.
type fillings struct {
	usable       [puzzle.MaxDigit]digits // for each cell, in reading order
	combinations []digits
}

// fillKey is all that the fillings of an equation depend on.
type fillKey struct {
	plus, minus cells
	total       int
	candidates  [puzzle.MaxDigit]digits
}

// fill finds the fillings of a remaining equation. Forcing chains ask the same question again and
// again, so the answers are kept.
func (g *grid) fill(e equation) *fillings {
	key, i := fillKey{plus: e.plus, minus: e.minus, total: e.total}, 0
	for cell := range e.cells().All() {
		key.candidates[i] = g.candidates[cell]
		i++
	}
	f := g.fillings[key]
	if f == nil {
		if g.fillings == nil || len(g.fillings) == maxFillingsKept {
			g.fillings = map[fillKey]*fillings{}
		}
		f = g.tryFillings(e)
		g.fillings[key] = f
	}
	return f
}

// tryFillings tries every way of making a sum, or for a long cage every combination of digits.
func (g *grid) tryFillings(e equation) *fillings {
	f, open := new(fillings), e.cells().List()
	if len(open) > maxExactCells {
		available := g.union(e.plus)
		for _, set := range constraint.CombinationsFor(g.Digits()).Of(len(open), e.total) {
			if set&^available == 0 && !slices.ContainsFunc(open, func(cell int) bool { return g.candidates[cell]&set == 0 }) {
				f.combinations = append(f.combinations, set)
				for i := range open {
					f.usable[i] |= set
				}
			}
		}
		return f
	}
	var chosen [maxExactCells]digits
	var try func(i, left int, used digits)
	try = func(i, left int, used digits) {
		if i == len(open) {
			for j := range open {
				f.usable[j] |= chosen[j]
			}
			if !slices.Contains(f.combinations, used) && e.minus.Empty() {
				f.combinations = append(f.combinations, used)
			}
			return
		}
		free, sign := g.candidates[open[i]], 1
		if e.minus.Has(open[i]) {
			sign = -1
		}
		for j, earlier := range open[:i] {
			if g.Peers[open[i]].Has(earlier) {
				free &^= chosen[j]
			}
		}
		for digit := range free.All() {
			if i < len(open)-1 || left == sign*digit {
				chosen[i] = only(digit)
				try(i+1, left-sign*digit, used|chosen[i])
			}
		}
	}
	try(0, e.total, 0)
	return f
}

func (g *grid) unusable(e equation, f *fillings) (removed []Candidate) {
	i := 0
	for cell := range e.cells().All() {
		for digit := range (g.candidates[cell] &^ f.usable[i]).All() {
			removed = append(removed, Candidate{cell, digit})
		}
		i++
	}
	return removed
}
