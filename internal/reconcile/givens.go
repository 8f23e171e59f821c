package reconcile

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/solver"
)

// Costs are in nats: a reading that costs 1 more is e times less likely.
const (
	maxChangeCost = 7.0 // of one cell. A rival under a thousandth as likely is no rival: the cell is clear

	// What a reading pays for not being a proper puzzle, and so the most that a repair can cost in all.
	// Leaving a digit out is cheap and often leaves several solutions, so that must not pay much less than a clash.
	multipleCost = 8.0
	brokenCost   = 10.0

	rivalMargin = 6.0 // beyond the best reading, within which others still take from its confidence

	maxCandidates = 3000                   // readings tried for one grid
	maxSolveTime  = 250 * time.Millisecond // for one of them; only a killer or a nearly empty jigsaw comes near
)

// settled is the outcome of the search for the givens.
type settled struct {
	marks   []Mark
	beliefs []Belief
	puzzle  *solver.Puzzle
	result  solver.Result
	proper  bool // the givens are a proper puzzle, if not under the rules selected then under likelier ones
}

// settleGivens finds the likeliest givens. People select the wrong rules more often than clear print is
// misread, so givens that make a proper classic puzzle, or one under a rule left unselected, stand as they are.
func settleGivens(ctx context.Context, rules *solver.Puzzle, page Page) settled {
	seen := make([]Mark, len(page.Beliefs))
	for cell := range seen {
		seen[cell] = page.Beliefs[cell].Best()
	}
	asSeen := settled{marks: seen, beliefs: slices.Clone(page.Beliefs), puzzle: withGivens(rules, seen)}
	asSeen.result = solve(ctx, asSeen.puzzle)
	if asSeen.result.Status == solver.Multiple && !hasEntries(seen) && len(asSeen.puzzle.SuggestRules(ctx)) > 0 {
		if s := repair(ctx, rules, page, seen, rivalMargin/2); s.proper {
			return s
		}
		asSeen.proper = true
		return asSeen
	}

	selected := repair(ctx, rules, page, seen, brokenCost)
	if asSeen.result.Status == solver.Solved || slices.Equal(rules.Rules(), []solver.Rule{"classic"}) {
		return selected
	}
	classic, err := solver.New(solver.Spec{Givens: gridOf(seen, Mark.IsGiven), Box: rules.Spec().Box})
	if err != nil || rules.Spec().Regions != "" {
		return selected
	}
	plain := repair(ctx, classic, page, seen, brokenCost)
	if !plain.proper || selected.proper && !slices.Equal(plain.marks, seen) {
		return selected
	}
	plain.puzzle = withGivens(rules, plain.marks)
	plain.result = solve(ctx, plain.puzzle)
	return plain
}

func hasEntries(marks []Mark) bool { return slices.ContainsFunc(marks, Mark.IsEntry) }

func solve(ctx context.Context, puzzle *solver.Puzzle) solver.Result {
	ctx, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	return puzzle.Solve(ctx, 1)
}

// change reads one cell otherwise than the pixels would.
type change struct {
	cell int
	to   Mark
	cost float64
}

// changesFor lists the other readings of doubtful cells that would alter the givens, cheapest first.
func changesFor(page Page, seen []Mark) (changes []change) {
	for cell, belief := range page.Beliefs {
		notGiven := belief.Without(Mark.IsGiven)
		for m, p := range belief {
			to := Mark(m)
			if to == seen[cell] || !to.IsGiven() && (!seen[cell].IsGiven() || to != notGiven.Best()) {
				continue
			}
			if cost := math.Log(belief[seen[cell]] / p); cost <= maxChangeCost {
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
}

func (c *candidate) total() float64 {
	switch c.result.Status {
	case solver.Solved:
		return c.cost
	case solver.Multiple, solver.Undecided:
		return c.cost + multipleCost
	default:
		return c.cost + brokenCost
	}
}

// repair tries readings in order of likelihood, changing doubtful cells only, and for at most budget in all.
// Those that were tried share out the belief in each cell.
func repair(ctx context.Context, rules *solver.Puzzle, page Page, seen []Mark, budget float64) settled {
	changes := changesFor(page, seen)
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
		c.result = solve(ctx, c.puzzle)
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
	if best.result.Status != solver.Solved {
		// The rules vouch for no reading, so they change none.
		return settled{marks: seen, beliefs: slices.Clone(page.Beliefs), puzzle: tried[0].puzzle, result: tried[0].result}
	}
	return settled{marks: best.marks, beliefs: marginals(page, tried), puzzle: best.puzzle, result: best.result, proper: true}
}

// successors returns the readings that are one change further on. Where givens clash, one of the
// clashing cells must change, so no other is tried.
func (c *candidate) successors(changes []change, seen []Mark, budget float64) (next []*candidate) {
	var clashing []int
	if c.result.Status == solver.Invalid {
		clashing = cellsOf(c.puzzle.Size(), c.puzzle.Conflicts()[0])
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
