package logic

import (
	"iter"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

var (
	clues         = each(changedChecks, (*grid).clue)
	cluePointings = each(requirements, (*grid).cluePointing)
)

// changedChecks yields each constraint of a clue that is no cage, if it may have something new to say.
func changedChecks(g *grid) iter.Seq[*constraint.Check] {
	return func(yield func(*constraint.Check) bool) {
		for _, check := range g.Checks {
			if !check.IsCage && check.Clue != puzzle.NoClue && !g.unchanged(check.Set) && !check.Set.And(g.open).Empty() && !yield(check) {
				return
			}
		}
	}
}

// narrow gives the candidates that a constraint rules out, and the digits that one of its open cells must hold.
func (g *grid) narrow(check *constraint.Check) (removed []Candidate, required digits) {
	var placed digits
	own := make([]digits, len(check.Cells))
	for i, cell := range check.Cells {
		if own[i] = g.candidates[cell]; !g.open.Has(cell) {
			own[i] = only(int(g.digit[cell]))
			placed |= own[i]
		}
	}
	required, ok := check.Narrow(own, &g.scratch)
	if !ok { // only within a supposition
		return g.candidatesIn(cellsOf(check.Set.And(g.open).First()), anyDigit), 0
	}
	for i, cell := range check.Cells {
		for digit := range (g.candidates[cell] &^ own[i]).All() {
			removed = append(removed, Candidate{cell, digit})
		}
	}
	return removed, required &^ placed
}

// clue finds the candidates with which a clue cannot be met.
func (g *grid) clue(check *constraint.Check) *Step {
	removed, _ := g.narrow(check)
	if len(removed) == 0 {
		return nil
	}
	clue := g.houseOf(check.Constraint)
	return g.eliminating(removed, check.Set, check.Name+" "+check.Says).resting(check.Set, anyDigit).within(clue).
		plainly(g.say("%s %s, which leaves no room for the red digits", pointed(clue), check.Says))
}

// requirement is a digit that one of a constraint's cells must hold.
type requirement struct {
	check *constraint.Check
	digit int
}

func requirements(g *grid) iter.Seq[requirement] {
	return func(yield func(requirement) bool) {
		for check := range changedChecks(g) {
			_, required := g.narrow(check)
			for digit := range (required & g.union(check.Set)).All() {
				if !yield(requirement{check, digit}) {
					return
				}
			}
		}
	}
}

// cluePointing finds a cell that sees all the places of a digit that a clue needs.
func (g *grid) cluePointing(r requirement) *Step {
	check, places := r.check, g.places[r.digit].And(r.check.Set)
	removed, notes := g.candidatesIn(places, ^only(r.digit)), []string(nil)
	if places.Count() > 1 || len(removed) == 0 {
		victims := g.seeing(places, r.digit)
		removed, notes = g.candidatesIn(victims, only(r.digit)), g.sights(victims.Without(check.Set), places)
	}
	if len(removed) == 0 {
		return nil
	}
	if _, required := g.narrow(check); !required.Has(r.digit) { // in another position
		return nil
	}
	clue := g.houseOf(check.Constraint)
	return g.eliminating(removed, check.Set, g.say("%s %s, which always puts %s in %s", check.Name, check.Says, only(r.digit), eitherCell(places)), notes...).
		resting(check.Set, anyDigit).within(clue).
		plainly(g.say("%s %s. That always takes %s, so the red digits would clash", pointed(clue), check.Says, only(r.digit)))
}
