package logic

import (
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

const (
	maxExactCells   = 4 // open cells of a sum whose every filling is tried, as a person could
	maxImpliedCells = 8 // in an implied sum, filled ones included
	maxWaysShown    = 5
)

// equation is a cage, or a sum that the cages imply.
type equation struct {
	name        string
	plus, minus cells
	total       int
}

func (e equation) cells() cells { return e.plus.Or(e.minus) }

func cageEquations(l *layout.Layout) (all []equation) {
	for _, cage := range l.Cages {
		all = append(all, equation{name: l.CageName(cage), plus: cellsOf(cage.Cells...), total: cage.Sum})
	}
	return all
}

func impliedEquations(l *layout.Layout) (all []equation) {
	if len(l.Cages) == 0 {
		return nil
	}
	for _, sum := range l.ImpliedSums(maxImpliedCells) {
		all = append(all, equation{sum.Area, sum.Plus, sum.Minus, sum.Total})
	}
	return all
}

// remaining is the equation over the open cells alone.
func (g *grid) remaining(e equation) equation {
	for cell := range e.plus.Without(g.open).All() {
		e.total -= int(g.digit[cell])
	}
	for cell := range e.minus.Without(g.open).All() {
		e.total += int(g.digit[cell])
	}
	e.plus, e.minus = e.plus.And(g.open), e.minus.And(g.open)
	if e.plus.Empty() {
		e.plus, e.minus, e.total = e.minus, e.plus, -e.total
	}
	return e
}

// fillings is what the ways of making a sum have in common.
type fillings struct {
	usable       [maxArea]digits // by cell
	combinations []digits
}

// fill tries every way of making a remaining equation, or for a long cage every combination of digits.
func (g *grid) fill(e equation) (f fillings) {
	open := e.cells().List()
	if len(open) > maxExactCells {
		available := g.union(e.plus)
		for _, set := range layout.CombinationsFor(g.Size).Of(len(open), e.total) {
			if set&^available == 0 && !slices.ContainsFunc(open, func(cell int) bool { return g.candidates[cell]&set == 0 }) {
				f.combinations = append(f.combinations, set)
				for _, cell := range open {
					f.usable[cell] |= set
				}
			}
		}
		return f
	}
	var chosen [maxExactCells]digits
	var try func(i, left int, used digits)
	try = func(i, left int, used digits) {
		if i == len(open) {
			for j, cell := range open {
				f.usable[cell] |= chosen[j]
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
	for cell := range e.cells().All() {
		removed = append(removed, g.candidatesIn(cellsOf(cell), ^f.usable[cell])...)
	}
	return removed
}

func (g *grid) cageRemainder() *Step {
	for _, cage := range g.cageSums {
		if e := g.remaining(cage); e.plus.Count() == 1 {
			return placing(e.plus.First(), e.total, cage.plus,
				g.say("%s is the last empty cell in %s, so it is the remaining %s.", e.plus, e.name, only(e.total)))
		}
	}
	return nil
}

func (g *grid) cageCombination() *Step {
	for _, cage := range g.cageSums {
		e := g.remaining(cage)
		if e.plus.And(g.changed).Empty() {
			continue
		}
		f := g.fill(e)
		if removed := g.unusable(e, &f); len(removed) > 0 {
			step := g.eliminating(removed, cage.plus, g.say("in %s, %s must make %d%s", e.name, e.plus, e.total, ways(f.combinations)))
			step.premise = premise{cage.plus, g.AllDigits()}
			return step
		}
	}
	return nil
}

// ways words the combinations that make a sum, if there are few enough to help.
func ways(combinations []digits) string {
	switch {
	case len(combinations) == 0:
		return ", which the candidates there cannot do"
	case len(combinations) > maxWaysShown:
		return " from the candidates there"
	case !combinations[0].Several():
		return ""
	}
	var sums []string
	for _, set := range combinations {
		sums = append(sums, strings.Join(digitNames(set), "+"))
	}
	slices.Sort(sums)
	return ", as " + list(sums, "or")
}

// cagePointing finds a digit that every combination of a cage needs, and a cell that sees all its places there.
func (g *grid) cagePointing() *Step {
	for _, cage := range g.cageSums {
		e := g.remaining(cage)
		if e.plus.And(g.changed).Empty() {
			continue
		}
		f := g.fill(e)
		needed := g.union(e.plus)
		for _, set := range f.combinations {
			needed &= set
		}
		for digit := range needed.All() {
			places := g.places[digit].And(e.plus)
			if victims := g.seeing(places, digit); !victims.Empty() {
				step := g.eliminating(g.candidatesIn(victims, only(digit)), cage.plus,
					g.say("in %s, %s must make %d%s, which always puts %s in %s", e.name, e.plus, e.total, ways(f.combinations), only(digit), eitherCell(places)),
					g.sights(victims, places)...)
				step.premise = premise{cage.plus, g.AllDigits()}
				return step
			}
		}
	}
	return nil
}

// impliedSum uses the total of some houses, less their cages, where that leaves at most maxOpen open cells.
func impliedSum(maxOpen int) func(*grid) *Step {
	return func(g *grid) *Step {
		for _, whole := range g.implied() {
			open := whole.cells().And(g.open)
			if open.Empty() || open.Count() > maxOpen || whole.cells().And(g.changed).Empty() {
				continue
			}
			e := g.remaining(whole)
			f := g.fill(e)
			if removed := g.unusable(e, &f); len(removed) > 0 {
				return g.impliedStep(whole, e, removed)
			}
		}
		return nil
	}
}

func (g *grid) impliedStep(whole, e equation, removed []Candidate) *Step {
	terms := strings.Join(g.cellNames(whole.plus), " + ")
	for _, name := range g.cellNames(whole.minus) {
		terms += " - " + name
	}
	reason := g.say("the total of %s, set against the cages there, gives %s = %d", whole.name, terms, whole.total)
	step := g.eliminating(removed, whole.cells(), reason)
	step.premise = premise{whole.cells(), g.AllDigits()}
	if cell := e.plus.First(); e.cells().Count() == 1 && len(removed) < g.candidates[cell].Count() {
		step.Placements = []Candidate{{cell, e.total}}
		step.Text = sentence(g.say("%s, so %s is %s", reason, at(cell), only(e.total)))
	}
	return step
}
