package infer

import (
	"cmp"
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// usualEntries is how many of a sheet's own entries count as much as wrongDigitCost. One mistake leads to others,
// so a doubtful digit is likelier to be wrong on a sheet that has several, and right on one that has none.
const usualEntries = 40.0

// nearlyFull is the share of its open cells from which a sheet counts as finished.
const nearlyFull = 0.85

// guideFor returns the solution that the entries are probably heading for, or nil. Of several,
// that is the one which holds most of them, taking the clearest first.
func guideFor(ctx context.Context, rules *rulebook, givens trial, contents []Content, s *sheet) puzzle.Board {
	switch {
	case givens.Status == solver.Solved:
		return givens.solution()
	case givens.Status != solver.Multiple || !hasEntries(contents):
		return nil
	}
	var entries []int
	for cell, content := range contents {
		if content.IsEntry() {
			entries = append(entries, cell)
		}
	}
	clearness := func(cell int) float64 { return s.beliefs[cell][contents[cell]] }
	slices.SortStableFunc(entries, func(a, b int) int { return cmp.Compare(clearness(b), clearness(a)) })

	solution, held := givens.solution(), boardOf(contents, Content.IsGiven)
	for _, cell := range entries {
		if held[cell] = uint8(contents[cell].Digit()); solution[cell] == held[cell] {
			continue
		}
		if other := rules.try(ctx, held).solution(); other != nil {
			solution = other
		} else {
			held[cell] = 0
		}
	}
	return solution
}

// readEntries rereads the cells that are not givens, knowing that each is probably empty or right.
func (r *cellReading) readEntries(s *sheet) {
	hand, writtenOdds := handOf(s, r.solution), r.writtenOdds()
	own, all := map[int]record{}, record{}
	for cell, content := range r.contents {
		if content.IsGiven() || s.certain.Has(cell) || r.solution[cell] == 0 || content == None && slices.Contains(s.covered, cell) {
			continue
		}
		if !s.typeset.Has(cell) {
			r.lookHarder(cell, s, hand, writtenOdds)
		}
		usual := r.guided(cell, writtenOdds, odds(wrongDigitCost))
		own[cell] = record{right: usual[Entry(int(r.solution[cell]))], wrong: usual.share(r.wrongIn(cell))}
		all.right, all.wrong = all.right+own[cell].right, all.wrong+own[cell].wrong
	}
	for cell, entry := range own {
		r.beliefs[cell] = r.guided(cell, writtenOdds, record{all.right - entry.right, all.wrong - entry.wrong}.wrongOdds())
		// A given that agrees with the solution can be added without changing it.
		allowed := r.beliefs[cell].without(func(c Content) bool { return c.IsGiven() && isWrong(c, r.solution, cell) })
		r.contents[cell] = allowed.Best()
	}
}

// lookHarder rereads handwriting that may be wrong, before anyone is accused: from other crops, and then by the writer's other digits.
func (r *cellReading) lookHarder(cell int, s *sheet, hand hand, writtenOdds float64) {
	if first := r.guided(cell, writtenOdds, odds(wrongDigitCost)); first.share(r.wrongIn(cell)) > maxHiddenMistake() {
		r.beliefs[cell] = s.secondLook(cell, r.beliefs[cell])
	}
	if r.beliefs[cell].share(r.wrongIn(cell)) > maxHiddenMistake() {
		r.beliefs[cell] = hand.reread(cell, r.beliefs[cell])
	}
}

// guided weighs a cell's belief by the odds of the right digit against none, and of a wrong one against the right.
func (r *cellReading) guided(cell int, writtenOdds, wrongOdds float64) Belief {
	return r.beliefs[cell].weighed(func(c Content) float64 {
		switch {
		case c == None:
			return 1
		case isWrong(c, r.solution, cell):
			return writtenOdds * wrongOdds
		}
		return writtenOdds
	})
}

func (r *cellReading) wrongIn(cell int) func(Content) bool {
	return func(c Content) bool { return isWrong(c, r.solution, cell) }
}

func isWrong(c Content, solution puzzle.Board, cell int) bool {
	return c != None && solution != nil && c.Digit() != int(solution[cell])
}

// record is how many entries are expected to be right, and how many wrong.
type record struct{ right, wrong float64 }

// wrongOdds returns the odds of a particular wrong digit in one more entry by the same person.
func (r record) wrongOdds() float64 {
	const otherDigits = 8
	return (usualEntries*odds(wrongDigitCost) + r.wrong/otherDigits) / (usualEntries + r.right)
}

func (r *cellReading) writtenOdds() float64 {
	open, filled := 0.0, 0.0
	for cell, content := range r.contents {
		if !content.IsGiven() && r.solution[cell] != 0 {
			open++
		}
		if content.IsEntry() {
			filled++
		}
	}
	if filled > nearlyFull*open {
		return odds(finishedCost)
	}
	return odds(rightDigitCost)
}
