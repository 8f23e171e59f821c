package logic

import (
	"iter"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// naked is some cells of a house or cage that have only as many digits among them.
type naked struct {
	group *Group
	cells cells
}

func nakedSet(size int) finder {
	return each(func(g *grid) iter.Seq[naked] { return g.nakedSets(size) }, (*grid).nakedStep)
}

func (g *grid) nakedSets(size int) iter.Seq[naked] {
	return func(yield func(naked) bool) {
		var masks [puzzle.MaxDigit]uint16
		for i := range g.Groups {
			group := &g.Groups[i]
			if len(group.Cells) <= 2 || g.unchanged(group.Set) {
				continue
			}
			for j, cell := range group.Cells {
				masks[j] = uint16(g.candidates[cell])
			}
			for chosen := range closedSets(masks[:len(group.Cells)], size) {
				if !yield(naked{group, pick(group.Cells, chosen)}) {
					return
				}
			}
		}
	}
}

func (g *grid) nakedStep(n naked) *Step {
	held, victims := g.union(n.cells), n.group.Set.Without(n.cells)
	if g.union(victims)&held == 0 {
		victims = g.CommonPeers(n.cells)
	}
	removed := g.candidatesIn(victims, held)
	if len(removed) == 0 || held.Count() > n.cells.Count() {
		return nil
	}
	return g.eliminating(removed, n.cells, g.say("in %s, %s must hold %s between them", n.group, n.cells, held),
		g.sights(cellsIn(removed).Without(n.group.Set), n.cells)...).
		resting(n.cells, anyDigit).within(g.houseOf(n.group.Constraint)).
		plainly(g.say("the framed cells must hold %s between them, so the red ones would clash", held))
}

func cellsIn(candidates []Candidate) (set cells) {
	for _, c := range candidates {
		set.Add(c.Cell)
	}
	return set
}

// hidden is some digits that have only as many cells in a house.
type hidden struct {
	house  *Group
	digits digits
}

func (g *grid) hiddenSets(size int) iter.Seq[hidden] {
	return func(yield func(hidden) bool) {
		for i := range g.Houses {
			house := &g.Houses[i]
			if g.unchanged(house.Set) {
				continue
			}
			var masks [puzzle.MaxDigit]uint16
			for j, cell := range house.Cells {
				for digit := range g.candidates[cell].All() {
					masks[digit-1] |= 1 << j
				}
			}
			for chosen, union := range closedSets(masks[:g.Digits()], size) {
				if g.union(pick(house.Cells, union)) != digits(chosen) && !yield(hidden{house, digits(chosen)}) {
					return
				}
			}
		}
	}
}

func (g *grid) hiddenStep(h hidden) *Step {
	places := cellsIn(g.candidatesIn(h.house.Set, h.digits))
	if places.Count() > h.digits.Count() {
		return nil
	}
	return g.eliminating(g.candidatesIn(places, ^h.digits), places, g.say("in %s, %s fit only in %s", h.house, h.digits, places)).
		about(h.house, h.digits).
		plainly(g.say("in %s, %s fit only in the framed cells, which have no room for other digits", pointed(*h.house.House), h.digits))
}

func eachHiddenSet(size int, deduce func(*grid, hidden) *Step) finder {
	return each(func(g *grid) iter.Seq[hidden] { return g.hiddenSets(size) }, deduce)
}

func hiddenSet(size int) finder { return eachHiddenSet(size, (*grid).hiddenStep) }

// directHiddenSet finds a hidden set that at once leaves another digit one place in its house.
func directHiddenSet(size int) finder {
	return eachHiddenSet(size, func(g *grid, h hidden) *Step {
		places := cellsIn(g.candidatesIn(h.house.Set, h.digits))
		for digit := range (g.union(places) &^ h.digits).All() {
			if left := g.places[digit].And(h.house.Set).Without(places); left.Count() == 1 && places.Count() == size {
				return g.leaving(g.hiddenStep(h), spread{h.house, digit, left})
			}
		}
		return nil
	})
}
