package recognise

import (
	"cmp"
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

	maxSteps     = 20000                  // in listing the readings of one account
	maxTried     = 60                     // readings solved, for the cages and again for the clues
	maxSolveTime = 250 * time.Millisecond // for one of them
	maxSuspects  = 4                      // so that one of the five cells that people confirm is left for a digit
)

func surprise(p float64) float64 { return -math.Log(max(p, 1e-12)) }

// option is one way to read a place on the page: as a clue, or as none if its Kind is empty.
type option struct {
	clue puzzle.Clue
	cost float64
}

// choice is the options for one place, the cheapest first.
type choice struct {
	cell    int // where to ask about it
	options []option
}

func newChoice(cell int, options []option) choice {
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	return choice{cell, options}
}

// margin is how much dearer the second option is than the first.
func (c choice) margin() float64 {
	if len(c.options) < 2 {
		return math.Inf(1)
	}
	return c.options[1].cost - c.options[0].cost
}

// account is a way to take a page as a whole, which leaves a choice at each of its marks.
type account struct {
	cost    float64
	rules   []string
	choices []choice
}

// reading is an account with all its choices made.
type reading struct {
	of    *account
	clues []puzzle.Clue
	cost  float64
}

// readings lists the account's readings that cost at most extra more than its cheapest, and that fit.
// The cheapest comes first if it fits.
func (a *account) readings(extra float64, fits func([]puzzle.Clue) bool) (list []reading) {
	var clues []puzzle.Clue
	var choose func(choices []choice, cost, spare float64)
	steps := 0
	choose = func(choices []choice, cost, spare float64) {
		if len(choices) == 0 {
			if steps++; fits(clues) {
				list = append(list, reading{a, slices.Clone(clues), cost})
			}
			return
		}
		before, options := len(clues), choices[0].options
		for _, o := range options {
			change := o.cost - options[0].cost
			if change > min(spare, maxChangeCost) || steps >= maxSteps {
				break
			}
			if clues = clues[:before]; o.clue.Kind != "" {
				clues = append(clues, o.clue)
			}
			choose(choices[1:], cost+o.cost, spare-change)
		}
	}
	// The most doubtful go last, where they are varied first, in case the steps run out.
	choose(slices.SortedStableFunc(slices.Values(a.choices), func(a, b choice) int { return cmp.Compare(b.margin(), a.margin()) }), a.cost, extra)
	return list
}

func anyClues([]puzzle.Clue) bool { return true }

// asSeen returns the account's cheapest reading.
func (a *account) asSeen() reading { return a.readings(0, anyClues)[0] }

// leastSure returns the cells of the account's most doubtful choices.
func (a *account) leastSure(about string) (doubts []Doubt) {
	choices := slices.SortedStableFunc(slices.Values(a.choices), func(a, b choice) int { return cmp.Compare(a.margin(), b.margin()) })
	for _, c := range choices[:min(len(choices), maxSuspects)] {
		doubts = append(doubts, Doubt{c.cell, about})
	}
	return doubts
}

// settle solves readings, the cheapest first, and charges each for its outcome. It returns the best and its rivals.
func (r *recogniser) settle(ctx context.Context, readings []reading) []reading {
	cheapestFirst := func(a, b reading) int { return cmp.Compare(a.cost, b.cost) }
	slices.SortStableFunc(readings, cheapestFirst)
	if len(readings) == 1 {
		return readings
	}
	var tried []reading
	best := math.Inf(1)
	for _, next := range readings[:min(len(readings), maxTried)] {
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
