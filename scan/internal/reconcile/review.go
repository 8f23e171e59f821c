package reconcile

import (
	"cmp"
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/solver"
)

// The confidence under which a cell goes to review.
const (
	sureConfirmed   = 0.9   // in a proper puzzle, whose rules would have caught most misreadings
	sureUnconfirmed = 0.98  // where nothing but the pixels speaks for the reading
	sureAmongDoubts = 0.995 // of a mistake, on a page with manyDoubts

	manyDoubts = 3
)

// maxHiddenMistake is the chance of a wrong digit that may be passed over in silence.
const maxHiddenMistake = 0.05

// maxSuspects bounds the clear cells sent to review only because the puzzle is broken: nobody confirms more.
const maxSuspects = 8

// review returns the cells that a person should confirm, least sure first.
func review(ctx context.Context, r Reading, givens settled, solution string, page Page) []int {
	leastSure := func(a, b int) int { return cmp.Compare(r.Confidence(a), r.Confidence(b)) }
	corrected := func(cell int) bool { return page.Corrected[cell] }
	cells := slices.DeleteFunc(r.doubtful(givens.proper, solution), corrected)
	// In a full grid written by hand, a clear clash is the writer's mistake and no sign of a misreading.
	if !page.ByHand || slices.Contains(r.Marks, None) {
		others := slices.DeleteFunc(suspects(ctx, givens, page), corrected)
		slices.SortStableFunc(others, leastSure)
		cells = append(cells, others[:min(len(others), maxSuspects)]...)
	}
	slices.Sort(cells)
	cells = slices.Compact(cells)
	slices.SortStableFunc(cells, leastSure)
	return cells
}

// doubtful returns the cells whose reading is not sure enough for what hangs on it.
func (r *Reading) doubtful(confirmed bool, solution string) []int {
	sure := sureUnconfirmed
	if confirmed {
		sure = sureConfirmed
	}
	var cells, accused []int
	illegible := 0
	for cell, m := range r.Marks {
		suspected := m.IsEntry() && r.mayBeWrong(cell, solution)
		switch {
		case suspected && (r.Confidence(cell) < sure || !isWrong(m, solution, cell)):
			cells, illegible = append(cells, cell), illegible+1
		case r.Confidence(cell) < sure:
			cells = append(cells, cell)
		case suspected && r.Confidence(cell) < sureAmongDoubts:
			accused = append(accused, cell)
		}
	}
	// On a page with several illegible entries, the pixels are less to be trusted than they claim.
	if illegible >= manyDoubts {
		return append(cells, accused...)
	}
	return cells
}

// suspects returns the cells that may be why a puzzle has not exactly one solution.
func suspects(ctx context.Context, givens settled, page Page) []int {
	switch givens.result.Status {
	case solver.Invalid:
		return cellsOf(givens.puzzle.Size(), givens.puzzle.Conflicts()...)
	case solver.Unsolvable:
		return blockingGivens(ctx, givens)
	case solver.Multiple:
		return hidingPlaces(givens, page)
	default:
		return nil
	}
}

// hidingPlaces returns the marked cells, under which a given may be lost, unless there are so many that they must be notes.
func hidingPlaces(givens settled, page Page) (cells []int) {
	const maxBlots = 4
	for cell, m := range givens.marks {
		if m == None && page.Marked[cell] {
			cells = append(cells, cell)
		}
	}
	if givens.proper || len(cells) > maxBlots {
		return nil
	}
	return cells
}

// blockingGivens returns the givens without any one of which there is a solution, or else all.
func blockingGivens(ctx context.Context, givens settled) []int {
	var all, blocking []int
	for cell, m := range givens.marks {
		if !m.IsGiven() {
			continue
		}
		all = append(all, cell)
		without := slices.Clone(givens.marks)
		without[cell] = None
		if len(solve(ctx, withGivens(givens.puzzle, without)).Solutions) > 0 {
			blocking = append(blocking, cell)
		}
	}
	if blocking == nil {
		return all
	}
	return blocking
}

// weighDoubts finds out what hangs on the cells in review. Whether a right digit is print or
// handwriting, or there at all, cannot turn a verdict; that it may be a wrong digit can.
func (r *Reading) weighDoubts(solution string) {
	for _, cell := range r.Review {
		if solution == "" {
			r.SolutionInDoubt, r.VerdictInDoubt = true, true
			return
		}
		wrong := func(m Mark) bool { return isWrong(m, solution, cell) }
		belief := &r.Beliefs[cell]
		if belief.share(func(m Mark) bool { return m.IsGiven() && wrong(m) }) > maxHiddenMistake {
			r.SolutionInDoubt = true
		}
		if r.mayBeWrong(cell, solution) {
			r.VerdictInDoubt = true
		}
	}
}

func (r *Reading) mayBeWrong(cell int, solution string) bool {
	return solution != "" && r.Beliefs[cell].share(func(m Mark) bool { return isWrong(m, solution, cell) }) > maxHiddenMistake
}

func isWrong(m Mark, solution string, cell int) bool {
	return m != None && m.Digit() != int(solution[cell]-'0')
}
