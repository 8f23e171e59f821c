package reconcile

import (
	"cmp"
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/solver"
)

// wrongDigitOdds weighs a particular wrong digit against the right one, before the pixels are seen.
// It is the bound on the solution's say: writing that is this much clearer than that stays wrong.
const wrongDigitOdds = 1.0 / 25

// rightDigitOdds weighs the solution's digit against an empty cell. The readers share their belief in
// a digit among nine, and the solution says which; less than nine, as notes and ghosts are often right too.
const rightDigitOdds = 2.0

// On a sheet that is all but finished, a faint trace of the right digit is likelier than a gap.
const (
	nearlyFull   = 0.85 // share of the cells to fill
	finishedOdds = 100.0
)

// guideFor returns the solution that the entries are probably heading for. Of several,
// that is the one which holds most of them, taking the clearest first.
func guideFor(ctx context.Context, givens settled, page Page) (solution string, ok bool) {
	switch {
	case givens.result.Status == solver.Solved:
		return givens.result.Solutions[0], true
	case givens.result.Status != solver.Multiple || !hasEntries(givens.marks):
		return "", false
	}
	var entries []int
	for cell, m := range givens.marks {
		if m.IsEntry() {
			entries = append(entries, cell)
		}
	}
	clearness := func(cell int) float64 { return page.Beliefs[cell][givens.marks[cell]] }
	slices.SortStableFunc(entries, func(a, b int) int { return cmp.Compare(clearness(b), clearness(a)) })

	solution = givens.result.Solutions[0]
	held := slices.Clone(givens.marks)
	for _, cell := range entries {
		digit := held[cell].Digit()
		held[cell] = Given(digit)
		if int(solution[cell]-'0') == digit {
			continue
		}
		if result := solve(ctx, withGivens(givens.puzzle, held)); len(result.Solutions) > 0 {
			solution = result.Solutions[0]
		} else {
			held[cell] = None
		}
	}
	return solution, true
}

// follow rereads the cells that are not givens, knowing that each is probably empty or right.
func (r *Reading) follow(solution string, page Page) {
	right := func(cell int) int { return int(solution[cell] - '0') }
	hand := handOf(page, solution)
	writtenOdds := r.writtenOdds()
	for cell, m := range r.Marks {
		if m.IsGiven() || page.Corrected[cell] {
			continue
		}
		r.Beliefs[cell] = hand.reread(cell, r.Beliefs[cell]).Weighed(func(m Mark) float64 {
			switch {
			case m == None:
				return 1
			case m.Digit() == right(cell):
				return writtenOdds
			default:
				return writtenOdds * wrongDigitOdds
			}
		})
		// A given that agrees with the solution can be added without changing it.
		allowed := r.Beliefs[cell].Without(func(m Mark) bool { return m.IsGiven() && m.Digit() != right(cell) })
		r.Marks[cell] = allowed.Best()
	}
}

func (r *Reading) writtenOdds() float64 {
	open, filled := 0.0, 0.0
	for _, m := range r.Marks {
		if !m.IsGiven() {
			open++
		}
		if m.IsEntry() {
			filled++
		}
	}
	if filled > nearlyFull*open {
		return finishedOdds
	}
	return rightDigitOdds
}
