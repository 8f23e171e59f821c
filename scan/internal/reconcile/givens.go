package reconcile

import (
	"context"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/solver"
)

// Costs are in nats: a reading that costs 1 more is e times less likely.
const (
	maxChangeCost     = 6.0 // of one cell. A rival under a 400th as likely is no rival: the cell is clear
	maxCopyChangeCost = 4.0 // in a puzzle that was copied by hand, where a slip is likelier than such a misreading

	// What a reading pays for not being a proper puzzle, and so the most that a repair can cost in all.
	// Leaving a digit out is cheap and often leaves several solutions, so that must not pay much less than a clash.
	multipleCost    = 8.0
	brokenCost      = 10.0
	hiddenGivenCost = 2.0 // in place of multipleCost where cells are covered: one in seven holds a given that is needed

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
	seen := page.likeliest()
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
	if asSeen.result.Status == solver.Solved || isClassic(rules) {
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

// isClassic counts a samurai as classic: its shape brings that rule, and no person's choice.
func isClassic(rules *solver.Puzzle) bool {
	names := rules.Rules()
	return len(names) == 1 && (names[0] == "classic" || names[0] == "samurai")
}

func hasEntries(marks []Mark) bool { return slices.ContainsFunc(marks, Mark.IsEntry) }

func solve(ctx context.Context, puzzle *solver.Puzzle) solver.Result {
	ctx, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	return puzzle.Solve(ctx, 1)
}
