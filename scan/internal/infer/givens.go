package infer

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// settled is the outcome of the search for the givens.
type settled struct {
	contents []Content
	beliefs  []Belief
	trial         // under the sheet's rules
	proper   bool // the givens are a proper puzzle, if not under those rules then under likelier ones
}

// settleGivens finds the likeliest givens. People select the wrong rules more often than clear print is
// misread, so givens that make a proper classic puzzle, or one under a rule left unselected, stand as they are.
func settleGivens(ctx context.Context, rules *rulebook, s *sheet) settled {
	seen := s.likeliest()
	asSeen := settled{contents: seen, beliefs: slices.Clone(s.beliefs), trial: rules.insist(ctx, boardOf(seen, Content.IsGiven))}
	if asSeen.Status == solver.Multiple && !hasEntries(seen) && len(SuggestRules(ctx, asSeen.puzzle)) > 0 {
		if repaired := repair(ctx, rules, s, maxQuietCost); repaired.proper {
			return repaired
		}
		asSeen.proper = true
		return asSeen
	}

	selected, spec := repair(ctx, rules, s, brokenCost), rules.empty.Spec()
	if asSeen.Status == solver.Solved || rules.isClassic() || spec.Regions != "" {
		return selected
	}
	plain := repair(ctx, housesOf(puzzle.Geometry{Size: rules.empty.Size(), BoxRows: spec.Box.Rows, BoxColumns: spec.Box.Columns}), s, brokenCost)
	if !plain.proper || selected.proper && !slices.Equal(plain.contents, seen) {
		return selected
	}
	plain.trial = rules.try(ctx, boardOf(plain.contents, Content.IsGiven))
	return plain
}

func hasEntries(contents []Content) bool { return slices.ContainsFunc(contents, Content.IsEntry) }
