package reconcile

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// change reads one cell otherwise than the pixels would.
type change struct {
	cell int
	to   Mark
	cost float64
}

// changesFor lists the other readings of doubtful cells that would alter the givens, cheapest first.
func changesFor(page Page, seen []Mark) (changes []change) {
	limit := maxChangeCost
	if page.ByHand {
		limit = maxCopyChangeCost
	}
	for cell, belief := range page.Beliefs {
		if belief[seen[cell]] > 1-math.Exp(-limit)/2 {
			continue
		}
		notGiven := belief.Without(Mark.IsGiven)
		for m, p := range belief {
			to := Mark(m)
			if to == seen[cell] || !to.IsGiven() && (!seen[cell].IsGiven() || to != notGiven.Best()) {
				continue
			}
			if cost := math.Log(belief[seen[cell]] / p); cost <= limit {
				changes = append(changes, change{cell, to, cost})
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.cost, b.cost) })
	return changes
}

// candidate is one reading of all the givens.
type candidate struct {
	marks  []Mark
	cost   float64 // of its changes
	puzzle *solver.Puzzle
	result solver.Result

	partial bool // some cells are covered, so givens may be missing
}

func (c *candidate) total() float64 {
	switch status := c.result.Status; {
	case status == solver.Solved:
		return c.cost
	case status == solver.Multiple && c.partial:
		return c.cost + hiddenGivenCost
	case status == solver.Multiple, status == solver.Undecided:
		return c.cost + multipleCost
	default:
		return c.cost + brokenCost
	}
}

// repair tries readings in order of likelihood, changing doubtful cells only, and for at most budget in all.
// Those that were tried share out the belief in each cell.
func repair(ctx context.Context, rules *solver.Puzzle, page Page, seen []Mark, budget float64) settled {
	changes, partial := changesFor(page, seen), len(page.hidden()) > 0
	queue := []*candidate{{marks: seen}} // the cheapest last
	queued := map[string]bool{}
	var tried []*candidate
	var best *candidate
	for len(queue) > 0 && len(tried) < maxCandidates && (best == nil || ctx.Err() == nil) {
		c := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if best != nil && c.cost > best.total()+rivalMargin {
			break
		}
		c.puzzle = withGivens(rules, c.marks)
		c.result, c.partial = solve(ctx, c.puzzle), partial
		tried = append(tried, c)
		if best == nil || c.total() < best.total() {
			best = c
		}
		for _, next := range c.successors(changes, seen, min(budget, best.total()+rivalMargin)) {
			if key := gridOf(next.marks, Mark.IsGiven); !queued[key] {
				queued[key] = true
				at, _ := slices.BinarySearchFunc(queue, next, func(a, b *candidate) int { return cmp.Compare(b.cost, a.cost) })
				queue = slices.Insert(queue, at, next)
			}
		}
	}
	if len(tried) > 1 && hasEntries(seen) {
		best = hearEntries(ctx, tried, page)
	}
	if best.result.Status != solver.Solved {
		// The rules vouch for no reading, so they change none.
		return settled{marks: seen, beliefs: slices.Clone(page.Beliefs), puzzle: tried[0].puzzle, result: tried[0].result}
	}
	return settled{marks: best.marks, beliefs: marginals(page, tried), puzzle: best.puzzle, result: best.result, proper: true}
}

// hearEntries charges each proper reading for the entries that it would call wrong, beyond those that
// are wrong under any reading, and returns the best. A repair that makes mistakes is probably one itself.
func hearEntries(ctx context.Context, tried []*candidate, page Page) *candidate {
	seen := tried[0]
	wrongUnder := func(solution puzzle.Board) (wrong int) {
		for cell, m := range seen.marks {
			if m.IsEntry() && isWrong(m, solution, cell) {
				wrong++
			}
		}
		return wrong
	}
	fewest := len(seen.marks)
	if solution := guideFor(ctx, settled{marks: seen.marks, puzzle: seen.puzzle, result: seen.result}, page); solution != nil {
		fewest = wrongUnder(solution)
	}
	proper := slices.DeleteFunc(slices.Clone(tried), func(c *candidate) bool { return c.result.Status != solver.Solved })
	for _, c := range proper {
		fewest = min(fewest, wrongUnder(puzzle.BoardOf(c.result.Solutions[0])))
	}
	for _, c := range proper {
		c.cost -= math.Log(wrongDigitOdds) * float64(wrongUnder(puzzle.BoardOf(c.result.Solutions[0]))-fewest)
	}
	return slices.MinFunc(tried, func(a, b *candidate) int { return cmp.Compare(a.total(), b.total()) })
}

// successors returns the readings that are one change further on. Where givens clash, one of the
// clashing cells must change, so no other is tried.
func (c *candidate) successors(changes []change, seen []Mark, budget float64) (next []*candidate) {
	var clashing []int
	if c.result.Status == solver.Invalid {
		clashing = c.puzzle.Clashes(c.puzzle.Model().Givens)[0].Cells
	}
	for _, ch := range changes {
		if c.cost+ch.cost > budget {
			break
		}
		if c.marks[ch.cell] != seen[ch.cell] || clashing != nil && !slices.Contains(clashing, ch.cell) {
			continue
		}
		marks := slices.Clone(c.marks)
		marks[ch.cell] = ch.to
		next = append(next, &candidate{marks: marks, cost: c.cost + ch.cost})
	}
	return next
}

// marginals returns each cell's belief over all the readings tried. Among the marks that are
// not givens the pixels' proportions stay, as the search does not tell those apart.
func marginals(page Page, tried []*candidate) []Belief {
	beliefs := make([]Belief, len(page.Beliefs))
	for cell, seen := range page.Beliefs {
		var weights Belief
		for _, c := range tried {
			m := c.marks[cell]
			if !m.IsGiven() {
				m = None
			}
			weights[m] += math.Exp(-c.total())
		}
		notGiven := seen.share(func(m Mark) bool { return !m.IsGiven() })
		untried := math.Exp(-rivalMargin) * weights[weights.Best()]
		beliefs[cell] = seen.Weighed(func(m Mark) float64 {
			switch {
			case seen[m] == 0:
				return 0
			case m.IsGiven():
				return weights[m]/seen[m] + untried
			default:
				return weights[None]/notGiven + untried
			}
		})
	}
	return beliefs
}
