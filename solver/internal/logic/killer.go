package logic

import (
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

const (
	maxExactCells   = 4 // open cells of a sum whose every filling is tried, as a person could
	maxImpliedCells = 8 // in an implied sum, filled ones included
	maxFillingsKept = 10000
	maxWaysShown    = 5
)

// equation is a cage, or a sum that the cages imply.
type equation struct {
	name        string
	plus, minus cells
	total       int
}

func (e equation) cells() cells { return e.plus.Or(e.minus) }

func cageEquations(l *constraint.Tables) (all []equation) {
	for _, cage := range l.Cages {
		all = append(all, equation{name: cage.Name, plus: cage.Set, total: cage.Total})
	}
	return all
}

func impliedEquations(l *constraint.Tables) (all []equation) {
	for _, sum := range l.ImpliedSums(maxImpliedCells) {
		all = append(all, equation{sum.Area(), sum.Plus, sum.Minus, sum.Total})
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
		if cage.plus.And(g.changed).Empty() || cage.plus.And(g.open).Empty() {
			continue
		}
		e := g.remaining(cage)
		f := g.fill(e)
		if removed := g.unusable(e, f); len(removed) > 0 {
			step := g.eliminating(removed, cage.plus, g.cageNeeds(cage, e, f.combinations))
			step.premise = premise{cage.plus, g.AllDigits()}
			return step
		}
	}
	return nil
}

// cageNeeds words what is left of a cage's sum, and the ways to make it if they are few enough to help.
func (g *grid) cageNeeds(cage, left equation, combinations []digits) string {
	needs := g.say("%s needs %d more from %s", cage.name, left.total, left.plus)
	if left.plus == cage.plus {
		needs = g.say("%s must be made from %s", cage.name, left.plus)
	}
	switch {
	case len(combinations) == 0:
		return needs + ", whose candidates cannot make it"
	case len(combinations) > maxWaysShown || !combinations[0].Several():
		return needs
	}
	var sums []string
	for _, set := range combinations {
		sums = append(sums, strings.Join(g.digitNames(set), "+"))
	}
	slices.Sort(sums)
	return needs + ", as " + puzzle.List(sums, "or")
}

// cagePointing finds a digit that every combination of a cage needs, and a cell that sees all its places there.
func (g *grid) cagePointing() *Step {
	for _, cage := range g.cageSums {
		if cage.plus.And(g.changed).Empty() || cage.plus.And(g.open).Empty() {
			continue
		}
		e := g.remaining(cage)
		f := g.fill(e)
		needed := g.union(e.plus)
		for _, set := range f.combinations {
			needed &= set
		}
		var removed []Candidate
		var notes []string
		var useful digits
		for digit := range needed.All() {
			places := g.places[digit].And(e.plus)
			if victims := g.seeing(places, digit); !victims.Empty() {
				removed, useful = append(removed, g.candidatesIn(victims, only(digit))...), useful|only(digit)
				notes = append(notes, g.sights(victims.Without(cage.plus), places)...)
			}
		}
		if useful != 0 {
			step := g.eliminating(removed, cage.plus, g.say("%s, which always takes %s", g.cageNeeds(cage, e, f.combinations), useful), notes...)
			step.premise = premise{cage.plus, g.AllDigits()}
			return step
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
			if removed := g.unusable(e, f); len(removed) > 0 {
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
