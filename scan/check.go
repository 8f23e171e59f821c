package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// sureEntries returns the entries without those in review, which nobody is to be blamed for.
func sureEntries(reading reconcile.Reading) puzzle.Board {
	return puzzle.BoardOf(reading.Entries()).Without(reading.Review)
}

// checkEntries judges the handwriting, and lists the wrong cells. It accuses only where neither the entry
// nor the solution is in doubt, and approves only where no doubt could hide a mistake.
func checkEntries(ctx context.Context, read *solver.Puzzle, reading reconcile.Reading) (_ *solver.Check, wrong []int) {
	check, found := read.Findings(ctx, puzzle.BoardOf(reading.Entries()))
	if check.Verdict != solver.Uncheckable && len(reading.Review) > 0 {
		var sure solver.Check
		sure, found = read.Findings(ctx, sureEntries(reading))
		if check.Mistakes = sure.Mistakes; reading.SolutionInDoubt {
			check.Mistakes, found.Mistakes = []solver.Mistake{}, nil
		}
		switch {
		case len(check.Mistakes) > 0:
			check.Verdict = solver.Mistakes
		case reading.VerdictInDoubt || check.Verdict == solver.Mistakes:
			check.Verdict = solver.Unsure
		}
	}
	for _, mistake := range found.Mistakes {
		wrong = append(wrong, mistake.Cell)
	}
	return &check, wrong
}

// checkCopy judges a full grid with no print in it, where nothing but a clash shows a mistake.
func checkCopy(read *solver.Puzzle, reading reconcile.Reading) (_ *solver.Check, wrong []int) {
	check := &solver.Check{Verdict: solver.Correct, Mistakes: []solver.Mistake{}, Conflicts: read.Conflicts()}
	model, doubted := read.Model(), puzzle.CellsOf(reading.Review...)
	for _, clash := range read.Clashes(model.Givens) {
		if !slices.ContainsFunc(clash.Cells, doubted.Has) {
			wrong = append(wrong, clash.Cells...)
		}
	}
	wrong = puzzle.CellsOf(wrong...).List()
	for _, cell := range wrong {
		check.Mistakes = append(check.Mistakes, solver.Mistake{Cell: solver.Cell(model.CellName(cell)), Written: int(model.Givens[cell])})
	}
	switch {
	case len(wrong) > 0:
		check.Verdict = solver.Mistakes
	case len(reading.Review) > 0:
		check.Verdict = solver.Unsure
	}
	return check, wrong
}
