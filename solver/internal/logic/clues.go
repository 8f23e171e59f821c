package logic

import (
	"iter"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

// verdict is what one constraint of a clue makes of its cells' candidates.
type verdict struct {
	*constraint.Check
	removed  []Candidate
	required digits // one of its open cells must hold each
}

// verdicts asks each constraint of a clue that is no cage, if it may have something new to say.
func (g *grid) verdicts() iter.Seq[verdict] {
	return func(yield func(verdict) bool) {
		var own []digits
		for _, check := range g.Checks {
			if check.IsCage || check.Clue == puzzle.NoClue || check.Set.And(g.changed).Empty() || check.Set.And(g.open).Empty() {
				continue
			}
			var placed digits
			own = own[:0]
			for _, cell := range check.Cells {
				candidates := g.candidates[cell]
				if !g.open.Has(cell) {
					candidates = only(int(g.digit[cell]))
					placed |= candidates
				}
				own = append(own, candidates)
			}
			required, ok := check.Narrow(own, &g.scratch)
			v := verdict{Check: check, required: required &^ placed}
			if !ok { // only within a supposition
				v.removed, v.required = g.candidatesIn(cellsOf(check.Set.And(g.open).First()), g.AllDigits()), 0
			}
			for i := 0; ok && i < len(own); i++ {
				for digit := range (g.candidates[check.Cells[i]] &^ own[i]).All() {
					v.removed = append(v.removed, Candidate{check.Cells[i], digit})
				}
			}
			if !yield(v) {
				return
			}
		}
	}
}

// clue finds the candidates with which a clue cannot be met.
func (g *grid) clue() *Step {
	for v := range g.verdicts() {
		if len(v.removed) > 0 {
			step := g.eliminating(v.removed, v.Set, v.Name+" "+v.Says)
			step.premise = premise{v.Set, g.AllDigits()}
			return step
		}
	}
	return nil
}

// cluePointing finds a digit that a clue needs, and a cell that sees all its places there.
func (g *grid) cluePointing() *Step {
	for v := range g.verdicts() {
		for digit := range (v.required & g.union(v.Set)).All() {
			places := g.places[digit].And(v.Set)
			removed, notes := g.candidatesIn(places, ^only(digit)), []string(nil)
			if places.Count() > 1 || len(removed) == 0 {
				victims := g.seeing(places, digit)
				removed, notes = g.candidatesIn(victims, only(digit)), g.sights(victims.Without(v.Set), places)
			}
			if len(removed) > 0 {
				step := g.eliminating(removed, v.Set, g.say("%s %s, which always puts %s in %s", v.Name, v.Says, only(digit), eitherCell(places)), notes...)
				step.premise = premise{v.Set, g.AllDigits()}
				return step
			}
		}
	}
	return nil
}
