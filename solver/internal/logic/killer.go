package logic

import (
	"iter"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const (
	maxImpliedCells = 8 // in an implied sum, filled ones included
	maxWaysShown    = 5
)

// equation is a cage, or a sum that the cages imply.
type equation struct {
	name        string
	houses      []puzzle.House // the cage, or those whose total it comes from
	plus, minus cells
	total       int
}

func (e equation) cells() cells { return e.plus.Or(e.minus) }

func (g *grid) cageEquations() (all []*equation) {
	for _, cage := range g.Cages {
		all = append(all, &equation{name: cage.Name, houses: []puzzle.House{g.houseOf(cage.Constraint)}, plus: cage.Set, total: cage.Total})
	}
	return all
}

func (g *grid) impliedEquations() (all []*equation) {
	for _, sum := range g.ImpliedSums(maxImpliedCells) {
		e := &equation{name: sum.Area(), plus: sum.Plus, minus: sum.Minus, total: sum.Total}
		for _, house := range sum.Houses {
			e.houses = append(e.houses, *house.House)
		}
		all = append(all, e)
	}
	return all
}

// changedSums yields the equations that have at most maxOpen open cells, and may have something new to say.
func (g *grid) changedSums(all []*equation, maxOpen int) iter.Seq[*equation] {
	return func(yield func(*equation) bool) {
		for _, e := range all {
			open := e.cells().And(g.open)
			if !open.Empty() && open.Count() <= maxOpen && !g.unchanged(e.cells()) && !yield(e) {
				return
			}
		}
	}
}

func changedCages(g *grid) iter.Seq[*equation] { return g.changedSums(g.cageSums, puzzle.MaxDigit) }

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

var (
	cageCombinations = each(changedCages, (*grid).cageCombination)
	cagePointings    = each(changedCages, (*grid).cagePointing)
)

func (g *grid) cageRemainder(cage *equation) *Step {
	e := g.remaining(*cage)
	if e.plus.Count() != 1 {
		return nil
	}
	return placing(e.plus.First(), e.total, cage.plus,
		g.say("%s is the last empty cell in %s, so it is the remaining %s.", e.plus, e.name, only(e.total))).
		within(cage.houses...).plainly(g.say("it is the last empty cell of its cage, which needs %d more to make %d", e.total, cage.total))
}

func (g *grid) cageCombination(cage *equation) *Step {
	e := g.remaining(*cage)
	f := g.fill(e)
	removed := g.unusable(e, f)
	if len(removed) == 0 {
		return nil
	}
	needs, plain := g.cageNeeds(cage, e, f.combinations)
	return g.eliminating(removed, cage.plus, needs).resting(cage.plus, anyDigit).within(cage.houses...).
		plainly(plain + ". No way of making that uses a red digit where it stands")
}

// cageNeeds words what is left of a cage's sum, and the ways to make it if they are few enough to help.
func (g *grid) cageNeeds(cage *equation, left equation, combinations []digits) (needs, plain string) {
	needs, plain = g.say("%s needs %d more from %s", cage.name, left.total, left.plus), g.say("the outlined cage needs %d more", left.total)
	if left.plus == cage.plus {
		needs, plain = g.say("%s must be made from %s", cage.name, left.plus), g.say("the outlined cage adds up to %d", left.total)
	}
	switch {
	case len(combinations) == 0:
		return needs + ", whose candidates cannot make it", plain
	case len(combinations) > maxWaysShown || !combinations[0].Several() || g.Symbols.Text(1) != "1": // 0+1 is not 3
		return needs, plain
	}
	var sums []string
	for _, set := range combinations {
		sums = append(sums, strings.Join(g.digitNames(set), "+"))
	}
	slices.Sort(sums)
	ways := ", as " + puzzle.List(sums, "or")
	return needs + ways, plain + ways
}

// cagePointing finds a digit that every combination of a cage needs, and a cell that sees all its places there.
func (g *grid) cagePointing(cage *equation) *Step {
	e := g.remaining(*cage)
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
	if useful == 0 {
		return nil
	}
	needs, plain := g.cageNeeds(cage, e, f.combinations)
	return g.eliminating(removed, cage.plus, g.say("%s, which always takes %s", needs, useful), notes...).
		resting(cage.plus, anyDigit).within(cage.houses...).
		plainly(g.say("%s. That always takes %s, so the red ones would clash", plain, useful))
}

// impliedSum uses the total of some houses, less their cages, where that leaves at most maxOpen open cells.
func impliedSum(maxOpen int) finder {
	return each(func(g *grid) iter.Seq[*equation] { return g.changedSums(g.implied(), maxOpen) }, (*grid).impliedStep)
}

func (g *grid) impliedStep(whole *equation) *Step {
	e := g.remaining(*whole)
	removed := g.unusable(e, g.fill(e))
	if len(removed) == 0 {
		return nil
	}
	terms := strings.Join(g.cellNames(whole.plus), " + ")
	for _, name := range g.cellNames(whole.minus) {
		terms += " - " + name
	}
	reason := g.say("the total of %s, set against the cages there, gives %s = %d", whole.name, terms, whole.total)
	step := g.eliminating(removed, whole.cells(), reason).resting(whole.cells(), anyDigit).within(whole.houses...).plainly(g.impliedPlainly(whole))
	if cell := e.plus.First(); e.cells().Count() == 1 && len(removed) < g.candidates[cell].Count() {
		step.Placements = []Candidate{{cell, e.total}}
		step.Text = sentence(g.say("%s, so %s is %s", reason, at(cell), only(e.total)))
	}
	return step
}

func (g *grid) impliedPlainly(e *equation) string {
	area := g.say("the outlined area adds up to %d. Set against its cages,", len(e.houses)*g.AllDigits().Sum())
	switch {
	case e.cells().Count() == 1:
		return g.say("%s that leaves %d for this cell", area, max(e.total, -e.total))
	case e.minus.Empty():
		return g.say("%s that leaves %d for the framed cells", area, e.total)
	case e.total == 0:
		return area + " the framed cells inside it must make as much as those outside"
	case e.total < 0:
		return g.say("%s the framed cells inside it must make %d less than those outside", area, -e.total)
	}
	return g.say("%s the framed cells inside it must make %d more than those outside", area, e.total)
}
