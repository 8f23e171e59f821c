package reconcile

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// sureUnconfirmed is the confidence under which a given goes to review where no proper puzzle vouches for it.
const sureUnconfirmed = 0.98

// maxQuietRepair, in nats, is the most that the rules may overrule the pixels without asking: odds of 20 to 1.
// People miscopy puzzles and papers misprint them, so a dearer repair may be mending what is really there.
const maxQuietRepair = 3.0

// maxSuspects bounds the clear cells sent to review only because the puzzle is broken: nobody confirms more.
const maxSuspects = 8

// review returns the cells that a person should confirm, least sure first.
func review(ctx context.Context, r Reading, givens settled, solution puzzle.Board, page Page) []int {
	leastSure := func(a, b int) int { return cmp.Compare(r.Confidence(a), r.Confidence(b)) }
	corrected := func(cell int) bool { return page.Corrected[cell] }
	cells := slices.DeleteFunc(slices.Concat(r.doubtful(givens.proper, solution), givens.overruled(page), page.Covered), corrected)
	// In a full grid written by hand, a clear clash is the writer's mistake and no sign of a misreading.
	if !page.ByHand || !boardOf(r.Marks, Mark.IsGiven).Full() {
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
func (r *Reading) doubtful(confirmed bool, solution puzzle.Board) (cells []int) {
	for cell, m := range r.Marks {
		sure := Fitted.Sure
		wrong := func(m Mark) bool { return m.IsEntry() && isWrong(m, solution, cell) }
		switch {
		case wrong(m) && slices.Max(solution) > 9:
			sure = math.Inf(1) // no real writer has taught the net letters, or shown when to trust it with them
		case wrong(m):
			sure = Fitted.Accuse
		case !confirmed && m.IsGiven():
			sure = max(sure, sureUnconfirmed)
		}
		if r.Confidence(cell) < sure || !wrong(m) && r.Beliefs[cell].share(wrong) > maxHiddenMistake() {
			cells = append(cells, cell)
		}
	}
	return cells
}

// overruled returns the cells that were repaired against fairly clear pixels.
func (s settled) overruled(page Page) (cells []int) {
	for cell, m := range s.marks {
		if seen := &page.Beliefs[cell]; math.Log(seen[seen.Best()]/seen[m]) > maxQuietRepair {
			cells = append(cells, cell)
		}
	}
	return cells
}

// suspects returns the cells that may be why a puzzle has not exactly one solution.
func suspects(ctx context.Context, givens settled, page Page) (cells []int) {
	switch givens.result.Status {
	case solver.Invalid:
		for _, clash := range givens.puzzle.Clashes(givens.puzzle.Model().Givens) {
			cells = append(cells, clash.Culprits...)
		}
		return puzzle.CellsOf(cells...).List()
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
		if len(givens.solveWithout(ctx, cell).Solutions) > 0 {
			blocking = append(blocking, cell)
		}
	}
	if blocking == nil {
		return all
	}
	return blocking
}

func (s settled) solveWithout(ctx context.Context, cells ...int) solver.Result {
	marks := slices.Clone(s.marks)
	for _, cell := range cells {
		marks[cell] = None
	}
	return solve(ctx, withGivens(s.puzzle, marks))
}

// weighDoubts finds out what hangs on the cells in review. Whether a right digit is print or
// handwriting, or there at all, cannot turn a verdict; that it may be a wrong digit can.
func (r *Reading) weighDoubts(ctx context.Context, givens settled, solution puzzle.Board, page Page) {
	if len(r.Review) == 0 {
		return
	}
	hidden := len(page.hidden()) > 0
	doubted := slices.DeleteFunc(slices.Clone(r.Review), func(cell int) bool { return !givens.marks[cell].IsGiven() })
	switch {
	case solution == nil, len(givens.overruled(page)) > 0:
		r.SolutionInDoubt = true
	case givens.result.Status == solver.Multiple:
		r.SolutionInDoubt = hidden
	case len(doubted) > 0: // the solution must stand without the givens that may be none
		r.SolutionInDoubt = givens.solveWithout(ctx, doubted...).Status != solver.Solved
	}
	for _, cell := range r.Review {
		wrong := func(m Mark) bool { return isWrong(m, solution, cell) }
		if r.Beliefs[cell].share(func(m Mark) bool { return m.IsGiven() && wrong(m) }) > maxHiddenMistake() {
			r.SolutionInDoubt = true
		}
		r.VerdictInDoubt = r.VerdictInDoubt || r.Beliefs[cell].share(wrong) > maxHiddenMistake()
	}
	r.VerdictInDoubt = r.VerdictInDoubt || r.SolutionInDoubt || hidden
}

func isWrong(m Mark, solution puzzle.Board, cell int) bool {
	return m != None && solution != nil && m.Digit() != int(solution[cell])
}
