package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// sureEntries returns the entries without those in review, which nobody is to be blamed for.
func sureEntries(reading reconcile.Reading) string {
	entries := []byte(reading.Entries())
	for _, cell := range reading.Review {
		entries[cell] = '.'
	}
	return string(entries)
}

// checkEntries judges the handwriting. It accuses only where neither the entry nor the solution is in doubt,
// and approves only where no doubt could hide a mistake.
func checkEntries(ctx context.Context, puzzle *solver.Puzzle, reading reconcile.Reading) (*solver.Check, error) {
	check, err := puzzle.Check(ctx, reading.Entries())
	if err != nil || check.Verdict == solver.Uncheckable || len(reading.Review) == 0 {
		return &check, err
	}
	sure, err := puzzle.Check(ctx, sureEntries(reading))
	if err != nil {
		return nil, err
	}
	check.Mistakes = sure.Mistakes
	if reading.SolutionInDoubt {
		check.Mistakes = []solver.Mistake{}
	}
	switch {
	case len(check.Mistakes) > 0:
		check.Verdict = solver.Mistakes
	case reading.VerdictInDoubt || check.Verdict == solver.Mistakes:
		check.Verdict = solver.Unsure
	}
	return &check, nil
}

// checkCopy judges a full grid with no print in it, where nothing but a clash shows a mistake.
func checkCopy(answer Puzzle) *solver.Check {
	check := &solver.Check{Verdict: solver.Correct, Mistakes: []solver.Mistake{}, Conflicts: answer.Conflicts}
	inReview := func(cell solver.Cell) bool { return slices.Contains(answer.Review, cell) }
	for _, cell := range answer.Cells {
		if slices.ContainsFunc(answer.Conflicts, func(c solver.Conflict) bool {
			return slices.Contains(c.Cells, cell.Cell) && !slices.ContainsFunc(c.Cells, inReview)
		}) {
			check.Mistakes = append(check.Mistakes, solver.Mistake{Cell: cell.Cell, Written: cell.Digit})
		}
	}
	switch {
	case len(check.Mistakes) > 0:
		check.Verdict = solver.Mistakes
	case len(answer.Review) > 0:
		check.Verdict = solver.Unsure
	}
	return check
}
