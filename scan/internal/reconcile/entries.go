package reconcile

import (
	"cmp"
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// wrongDigitOdds weighs a particular wrong digit against the right one, before the pixels are seen.
// It is the bound on the solution's say: writing that is this much clearer than that stays wrong.
const wrongDigitOdds = 1.0 / 150

// usualEntries is how many of a sheet's own entries count as much as those odds. One mistake leads to others,
// so a doubtful digit is likelier to be wrong on a sheet that has several, and right on one that has none.
const usualEntries = 40.0

// rightDigitOdds weighs the solution's digit against an empty cell. The readers share their belief in
// a digit among nine, and the solution says which.
const rightDigitOdds = 9.0

// On a sheet that is all but finished, a faint trace of the right digit is likelier than a gap.
const (
	nearlyFull   = 0.85 // share of the cells to fill
	finishedOdds = 300.0
)

// guideFor returns the solution that the entries are probably heading for, or nil. Of several,
// that is the one which holds most of them, taking the clearest first.
func guideFor(ctx context.Context, givens settled, page Page) puzzle.Board {
	switch {
	case givens.result.Status == solver.Solved:
		return puzzle.BoardOf(givens.result.Solutions[0])
	case givens.result.Status != solver.Multiple || !hasEntries(givens.marks):
		return nil
	}
	var entries []int
	for cell, m := range givens.marks {
		if m.IsEntry() {
			entries = append(entries, cell)
		}
	}
	clearness := func(cell int) float64 { return page.Beliefs[cell][givens.marks[cell]] }
	slices.SortStableFunc(entries, func(a, b int) int { return cmp.Compare(clearness(b), clearness(a)) })

	solution := puzzle.BoardOf(givens.result.Solutions[0])
	held := slices.Clone(givens.marks)
	for _, cell := range entries {
		digit := held[cell].Digit()
		held[cell] = Given(digit)
		if int(solution[cell]) == digit {
			continue
		}
		if result := solve(ctx, withGivens(givens.puzzle, held)); len(result.Solutions) > 0 {
			solution = puzzle.BoardOf(result.Solutions[0])
		} else {
			held[cell] = None
		}
	}
	return solution
}

// follow rereads the cells that are not givens, knowing that each is probably empty or right.
// Where that leaves a chance of a wrong entry, it looks harder before anyone is accused.
func (r *Reading) follow(solution puzzle.Board, page Page) {
	hand, writtenOdds := handOf(page, solution), r.writtenOdds(solution)
	wrongIn := func(cell int) func(Mark) bool { return func(m Mark) bool { return isWrong(m, solution, cell) } }
	guided := func(cell int, wrongOdds float64) Belief {
		return r.Beliefs[cell].Weighed(func(m Mark) float64 {
			switch {
			case m == None:
				return 1
			case isWrong(m, solution, cell):
				return writtenOdds * wrongOdds
			default:
				return writtenOdds
			}
		})
	}
	own, sheet := map[int]record{}, record{}
	for cell, m := range r.Marks {
		if m.IsGiven() || page.Corrected[cell] || solution[cell] == 0 || m == None && slices.Contains(page.Covered, cell) {
			continue
		}
		if first := guided(cell, wrongDigitOdds); first.share(wrongIn(cell)) > maxHiddenMistake() {
			r.Beliefs[cell] = page.secondLook(cell, r.Beliefs[cell])
		}
		if r.Beliefs[cell].share(wrongIn(cell)) > maxHiddenMistake() {
			r.Beliefs[cell] = hand.reread(cell, r.Beliefs[cell])
		}
		usual := guided(cell, wrongDigitOdds)
		own[cell] = record{right: usual[Entry(int(solution[cell]))], wrong: usual.share(wrongIn(cell))}
		sheet.right, sheet.wrong = sheet.right+own[cell].right, sheet.wrong+own[cell].wrong
	}
	for cell, entry := range own {
		r.Beliefs[cell] = guided(cell, record{sheet.right - entry.right, sheet.wrong - entry.wrong}.wrongOdds())
		// A given that agrees with the solution can be added without changing it.
		allowed := r.Beliefs[cell].Without(func(m Mark) bool { return m.IsGiven() && isWrong(m, solution, cell) })
		r.Marks[cell] = allowed.Best()
	}
}

// record is how many entries are expected to be right, and how many wrong.
type record struct{ right, wrong float64 }

// wrongOdds returns wrongDigitOdds for one more entry by the same person.
func (r record) wrongOdds() float64 {
	const otherDigits = 8
	return (usualEntries*wrongDigitOdds + r.wrong/otherDigits) / (usualEntries + r.right)
}

func (r *Reading) writtenOdds(solution puzzle.Board) float64 {
	open, filled := 0.0, 0.0
	for cell, m := range r.Marks {
		if !m.IsGiven() && solution[cell] != 0 {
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
