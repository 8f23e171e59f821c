package logic

import (
	"iter"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

// ruleLinks yields the relations that a rule, not a clue, puts between a cell and its neighbours.
// Like those of a house, they take candidates away as soon as the cell is filled, with no step of their own.
func (g *grid) ruleLinks(cell int) iter.Seq[constraint.Link] {
	return func(yield func(constraint.Link) bool) {
		for _, link := range g.Links[cell] {
			if link.Clue == puzzle.NoClue && !yield(link) {
				return
			}
		}
	}
}

// ruleKind picks the rules whose links a technique follows, which is all that tells its names apart.
type ruleKind func(rule string) bool

func nonConsecutive(rule string) bool { return rule == puzzle.NonConsecutive }
func missingMark(rule string) bool    { return !nonConsecutive(rule) }
func anyRule(string) bool             { return true }

// beside is what a neighbour may hold beside a digit.
func beside(link constraint.Link, digit int) digits { return link.Allowed[digit-1] &^ only(digit) }

// neighbours finds a digit of a neighbour that goes with none of a cell's candidates.
func neighbours(kind ruleKind) finder {
	return each(linkedCells, func(g *grid, cell int) *Step {
		var removed []Candidate
		var says string
		for link := range g.ruleLinks(cell) {
			if !kind(link.Rule) || says != "" && says != link.Says {
				continue
			}
			var allowed digits
			for digit := range g.candidates[cell].All() {
				allowed |= beside(link, digit)
			}
			if lost := g.candidatesIn(cellsOf(link.Other), ^allowed); len(lost) > 0 {
				removed, says = append(removed, lost...), link.Says
			}
		}
		if len(removed) == 0 {
			return nil
		}
		left := eitherDigit(g.candidates[cell])
		return g.eliminating(removed, cellsOf(cell), g.say("%s is %s, and %s", at(cell), left, says)).resting(cellsOf(cell), anyDigit).
			plainly(g.say("the framed cell is %s. Whichever it is, the red digits can't stand beside it", left))
	})
}

func linkedCells(g *grid) iter.Seq[int] {
	if len(g.Checks) == len(g.Cages) {
		return cells{}.All()
	}
	return g.open.And(g.changed).All()
}

// neighbourPlaces finds a cell that is, or is next to, every place of a digit in a house.
func neighbourPlaces(kind ruleKind) finder {
	const mostPlaces = 5 // a cell and its four neighbours
	find := eachSpread(anyHouse, func(g *grid, s spread) *Step {
		if s.places.Count() > mostPlaces {
			return nil
		}
		for first := range g.ruleLinks(s.places.First()) {
			if !kind(first.Rule) {
				continue
			}
			if removed := g.deniedByPlaces(s, first.Rule); len(removed) > 0 {
				return g.eliminating(removed, s.places,
					g.say("in %s, %s can only go in %s, and %s", s.house, only(s.digit), eitherCell(s.places), first.Says)).about(s.house, only(s.digit)).
					plainly(g.say("in %s, %s can only go in a framed cell, and the red digits can't stand beside it", pointed(*s.house.House), only(s.digit)))
			}
		}
		return nil
	})
	return func(g *grid, found func(*Step) bool) {
		if len(g.Checks) > len(g.Cages) {
			find(g, found)
		}
	}
}

// deniedByPlaces lists the candidates that a rule forbids, whichever of its places a digit takes.
func (g *grid) deniedByPlaces(s spread, rule string) (removed []Candidate) {
	victims, denied := g.open, ^only(s.digit)
	for cell := range s.places.All() {
		around := cellsOf(cell)
		for link := range g.ruleLinks(cell) {
			if link.Rule == rule {
				around.Add(link.Other)
				denied &^= link.Allowed[s.digit-1]
			}
		}
		victims = victims.And(around)
	}
	return g.candidatesIn(victims, denied)
}
