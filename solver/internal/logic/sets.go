package logic

import (
	"iter"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// nakedSet finds size cells of a house or cage with only size digits among them.
func nakedSet(size int) func(*grid) *Step {
	return func(g *grid) *Step {
		var masks [puzzle.MaxDigit]uint16
		for i := range g.Groups {
			group := &g.Groups[i]
			if len(group.Cells) <= 2 {
				continue
			}
			for j, cell := range group.Cells {
				masks[j] = uint16(g.candidates[cell])
			}
			for chosen, union := range closedSets(masks[:len(group.Cells)], size) {
				set, held := pick(group.Cells, chosen), digits(union)
				victims := group.Set.Without(set)
				if g.union(victims)&held == 0 {
					victims = g.CommonPeers(set)
				}
				removed := g.candidatesIn(victims, held)
				if len(removed) == 0 {
					continue
				}
				step := g.eliminating(removed, set, g.say("in %s, %s must hold %s between them", group, set, held),
					g.sights(cellsIn(removed).Without(group.Set), set)...)
				step.premise = premise{set, g.AllDigits()}
				return step
			}
		}
		return nil
	}
}

func cellsIn(candidates []Candidate) (set cells) {
	for _, c := range candidates {
		set.Add(c.Cell)
	}
	return set
}

// hidden is some digits that have only as many cells in a house, where there are other candidates too.
type hidden struct {
	house  *Group
	digits digits
	cells  cells
}

func (g *grid) hiddenSets(size int) iter.Seq[hidden] {
	return func(yield func(hidden) bool) {
		for i := range g.Houses {
			house := &g.Houses[i]
			var masks [puzzle.MaxDigit]uint16
			for j, cell := range house.Cells {
				for digit := range g.candidates[cell].All() {
					masks[digit-1] |= 1 << j
				}
			}
			for chosen, union := range closedSets(masks[:g.Digits()], size) {
				h := hidden{house, digits(chosen), pick(house.Cells, union)}
				if g.union(h.cells) != h.digits && !yield(h) {
					return
				}
			}
		}
	}
}

func (g *grid) hiddenStep(h hidden) *Step {
	step := g.eliminating(g.candidatesIn(h.cells, ^h.digits), h.cells,
		g.say("in %s, %s fit only in %s", h.house, h.digits, h.cells))
	step.premise = premise{h.house.Set, h.digits}
	return step
}

func hiddenSet(size int) func(*grid) *Step {
	return func(g *grid) *Step {
		for h := range g.hiddenSets(size) {
			return g.hiddenStep(h)
		}
		return nil
	}
}

// directHiddenSet finds a hidden set that at once leaves another digit one place in its house.
func directHiddenSet(size int) func(*grid) *Step {
	return func(g *grid) *Step {
		for h := range g.hiddenSets(size) {
			for digit := range (g.union(h.cells) &^ h.digits).All() {
				if left := g.places[digit].And(h.house.Set).Without(h.cells); left.Count() == 1 {
					return g.leaving(g.hiddenStep(h), spread{h.house, digit, left})
				}
			}
		}
		return nil
	}
}
