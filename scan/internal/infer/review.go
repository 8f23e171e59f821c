package infer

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

// maxSuspectCells bounds the clear cells sent to review only because the puzzle is broken: nobody confirms more.
const maxSuspectCells = 8

// review returns the cells that a person should confirm, least sure first.
func (r *cellReading) review(ctx context.Context, rules *rulebook, s *sheet) []int {
	leastSure := func(a, b int) int { return cmp.Compare(r.confidence(a), r.confidence(b)) }
	var cells []int
	for cell := range r.contents {
		if !s.certain.Has(cell) && (r.isDoubtful(cell) || r.isOverruled(cell) || slices.Contains(s.covered, cell)) {
			cells = append(cells, cell)
		}
	}
	// In a full grid written by hand, a clear clash is the writer's mistake and no sign of a misreading.
	if !s.byHand || !boardOf(r.contents, Content.IsGiven).Full() {
		others := slices.DeleteFunc(r.givens.suspects(ctx, rules, s), s.certain.Has)
		slices.SortStableFunc(others, leastSure)
		cells = append(cells, others[:min(len(others), maxSuspectCells)]...)
	}
	cells = puzzle.CellsOf(cells...).List()
	slices.SortStableFunc(cells, leastSure)
	return cells
}

// isDoubtful reports whether a cell's reading is not sure enough for what hangs on it.
func (r *cellReading) isDoubtful(cell int) bool {
	content, sure := r.contents[cell], Fitted.Sure
	mistake := func(c Content) bool { return c.IsEntry() && isWrong(c, r.solution, cell) }
	switch {
	case mistake(content) && slices.Max(r.solution) > 9:
		sure = math.Inf(1) // no real writer has taught the net letters, or shown when to trust it with them
	case mistake(content):
		sure = Fitted.Accuse
	case !r.givens.proper && content.IsGiven():
		sure = max(sure, sureUnconfirmed)
	}
	return r.confidence(cell) < sure || !mistake(content) && r.beliefs[cell].share(mistake) > maxHiddenMistake()
}

// isOverruled reports whether a given was repaired against fairly clear pixels.
func (r *cellReading) isOverruled(cell int) bool {
	seen := &r.seen[cell]
	return math.Log(seen[seen.Best()]/seen[r.givens.contents[cell]]) > maxQuietCost
}

// doubtOf says what to ask about a cell in review, and which wrong digits it may hold. Whether a right digit
// is print or handwriting, or there at all, cannot turn a verdict.
func (r *cellReading) doubtOf(cell int, s *sheet) Doubt {
	content, belief := r.contents[cell], &r.beliefs[cell]
	doubt := Doubt{Cell: cell, About: solver.AboutDigit}
	ofDigit := belief.Digit(content.Digit())
	switch otherKind := ofDigit - r.confidence(cell); {
	case slices.Contains(s.covered, cell):
		return Doubt{Cell: cell, About: solver.AboutCovered}
	case slices.Contains(s.misfits, cell):
		return Doubt{Cell: cell, About: solver.AboutDigit, Rivals: []int{puzzle.Geometry{Size: puzzle.SizeOf(len(r.contents))}.Digits() + 1}}
	case otherKind > 1-ofDigit:
		doubt.About = solver.AboutKind
	}
	var wrong []int
	unlisted := 0.0
	for digit := 1; digit <= maxDigit; digit++ {
		if digit != content.Digit() && (r.solution == nil || digit != int(r.solution[cell])) {
			wrong, unlisted = append(wrong, digit), unlisted+belief.Digit(digit)
		}
	}
	slices.SortStableFunc(wrong, func(a, b int) int { return cmp.Compare(belief.Digit(b), belief.Digit(a)) })
	for _, digit := range wrong {
		if unlisted > maxHiddenMistake() || r.isOverruled(cell) && digit == r.seen[cell].Best().Digit() {
			doubt.Rivals, unlisted = append(doubt.Rivals, digit), unlisted-belief.Digit(digit)
		}
	}
	return doubt
}

// suspects returns the cells that may be why a puzzle has not exactly one solution.
func (g settled) suspects(ctx context.Context, rules *rulebook, s *sheet) []int {
	givens := boardOf(g.contents, Content.IsGiven)
	switch g.Status {
	case solver.Invalid:
		return slices.DeleteFunc(puzzle.CellsOf(slices.Concat(g.clashes()...)...).List(), func(cell int) bool { return givens[cell] == 0 })
	case solver.Unsolvable:
		return blockingGivens(ctx, rules, givens)
	case solver.Multiple:
		return g.hidingPlaces(s)
	default:
		return nil
	}
}

// hidingPlaces returns the blots, under which a given may be lost, unless there are so many that they must be notes.
func (g settled) hidingPlaces(s *sheet) []int {
	const maxBlots = 4
	cells := slices.DeleteFunc(s.scribbled.List(), func(cell int) bool { return g.contents[cell] != None })
	if g.proper || len(cells) > maxBlots {
		return nil
	}
	return cells
}

// blockingGivens returns the givens without any one of which there is a solution, or else all.
func blockingGivens(ctx context.Context, rules *rulebook, givens puzzle.Board) []int {
	var all, blocking []int
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		all = append(all, cell)
		if rules.try(ctx, givens.Without([]int{cell})).solution() != nil {
			blocking = append(blocking, cell)
		}
	}
	if blocking == nil {
		return all
	}
	return blocking
}
