package recognise

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// Costs are in nats: a reading that costs 1 more is e times less likely. The first three are those of digits.
const (
	maxChangeCost = 7.0  // of one mark. A rival under a thousandth as likely is no rival: the mark is clear
	multipleCost  = 8.0  // of a reading with several solutions
	brokenCost    = 10.0 // of one with none, and so the most that a repair can cost in all
	unprovenCost  = 4.0  // of one that has a solution only without some doubtful givens, or that took too long to try
	rivalMargin   = 3.0  // beyond the best reading, within which another is worth asking about

	maxTried     = 60                     // readings solved for the cages, and twice as many for the clues
	maxSolveTime = 250 * time.Millisecond // for one of them
	maxSuspects  = 4                      // so that one of the five cells that people confirm is left for a digit
)

func surprise(p float64) float64 { return -math.Log(max(p, 1e-12)) }

// settle solves readings in their order, and charges each for its outcome. It returns the best and its rivals.
func (r *recogniser) settle(ctx context.Context, readings []reading) []reading {
	if len(readings) == 1 {
		return readings
	}
	var tried []reading
	best := math.Inf(1)
	for _, next := range readings {
		if next.cost > best+rivalMargin || len(tried) > 0 && ctx.Err() != nil {
			break
		}
		next.cost += r.outcomeCost(ctx, with(r.Puzzle, next.of.rules, next.clues))
		tried, best = append(tried, next), min(best, next.cost)
	}
	slices.SortStableFunc(tried, cheapestFirst)
	return slices.DeleteFunc(tried, func(other reading) bool { return other.cost > best+rivalMargin })
}

func (r *recogniser) outcomeCost(ctx context.Context, p puzzle.Puzzle) float64 {
	switch status(ctx, p, r.Givens) {
	case solver.Solved:
		return 0
	case solver.Multiple:
		return multipleCost
	case solver.Undecided:
		return unprovenCost
	default:
	}
	if slices.Equal(r.Sure, r.Givens) {
		return brokenCost
	}
	switch status(ctx, p, r.Sure) {
	case solver.Solved:
		return unprovenCost
	case solver.Multiple:
		return multipleCost
	default:
		return brokenCost
	}
}

func status(ctx context.Context, p puzzle.Puzzle, givens puzzle.Board) solver.Status {
	ctx, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	// A named rule whose marks are yet to be read would make the puzzle void.
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(rule string) bool { return puzzle.RuleOf(rule).Needs == puzzle.NeedsClues })
	p.Givens = givens
	built, err := solver.FromModel(p)
	if err != nil {
		return solver.Invalid
	}
	return built.Solve(ctx, 1).Status
}

// IsProper reports whether the givens have one solution in a geometry's own houses.
func IsProper(ctx context.Context, g puzzle.Geometry, givens puzzle.Board) bool {
	p := puzzle.Puzzle{Geometry: g}
	if g.Regions != "" {
		p.Rules = []string{puzzle.Jigsaw}
	}
	return status(ctx, p, givens) == solver.Solved
}

// doubt notes the clues on which a rival differs from the best reading.
func (r *recogniser) doubt(best, rival reading, about string) {
	for _, pair := range [2][2]reading{{best, rival}, {rival, best}} {
		for _, clue := range pair[0].clues {
			same := func(c puzzle.Clue) bool {
				return c.Kind == clue.Kind && c.Value == clue.Value && slices.Equal(c.Cells, clue.Cells)
			}
			if doubt := (Doubt{slices.Min(clue.Cells), about}); !slices.ContainsFunc(pair[1].clues, same) && !slices.Contains(r.Doubts, doubt) {
				r.Doubts = append(r.Doubts, doubt)
			}
		}
	}
}

func halfOf(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	return context.WithCancel(ctx)
}
