package scan

import (
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// answer says all that follows from a sheet's reading.
func (j *job) answer(ctx context.Context, index int, rules *solver.Puzzle, reading reconcile.Reading) (Puzzle, error) {
	s := j.sheets[index]
	puzzle, err := rules.WithGivens(reading.Givens())
	if err != nil {
		return Puzzle{}, err
	}
	size, spec, result := s.grid.Size(), puzzle.Spec(), puzzle.Solve(ctx, 1)
	answer := Puzzle{
		Size: size, Digits: size, Symbols: "1-G", Box: spec.Box, Rules: puzzle.Rules(), Regions: spec.Regions, Cages: spec.Cages,
		AnswerKey: s.answerKey,
		Corners:   cornersOf(s.grid, 0, 0, size),
		Givens:    reading.Givens(), Entries: reading.Entries(),
		Review: []solver.Cell{},
		Cells:  s.describe(reading),
		Status: result.Status, Conflicts: puzzle.Conflicts(), SuggestedRules: puzzle.SuggestRules(ctx),
	}
	for _, cell := range reading.Review {
		answer.Review = append(answer.Review, reconcile.CellName(size, cell))
	}
	if len(result.Solutions) > 0 {
		answer.Solution = result.Solutions[0]
	}
	if s.page.ByHand && !strings.Contains(answer.Givens, ".") {
		answer.Check = checkCopy(answer)
	} else if strings.Trim(answer.Entries, ".") != "" {
		if answer.Check, err = checkEntries(ctx, puzzle, reading); err != nil {
			return Puzzle{}, err
		}
	}
	if answer.Status == solver.Multiple && answer.Check != nil {
		answer.Solution = solutionHolding(ctx, puzzle, answer)
	}
	if j.wantsHint(index) && (index == j.subject() || !s.answerKey) {
		hint, err := puzzle.Hint(ctx, sureEntries(reading))
		if err != nil {
			return Puzzle{}, err
		}
		answer.Hint = &hint
	}
	return answer, nil
}

// solutionHolding returns, of several solutions, one that keeps the entries that are no mistakes,
// so that the overlay does not correct them.
func solutionHolding(ctx context.Context, puzzle *solver.Puzzle, answer Puzzle) string {
	kept := []byte(answer.Givens)
	for i, cell := range answer.Cells {
		wrong := slices.ContainsFunc(answer.Check.Mistakes, func(m solver.Mistake) bool { return m.Cell == cell.Cell })
		if answer.Entries[i] != '.' && !wrong && !slices.Contains(answer.Review, cell.Cell) {
			kept[i] = answer.Entries[i]
		}
	}
	if narrowed, err := puzzle.WithGivens(string(kept)); err == nil {
		if result := narrowed.Solve(ctx, 1); len(result.Solutions) > 0 {
			return result.Solutions[0]
		}
	}
	return answer.Solution
}

// withholdSpoilers takes the right digits out of an answer. A hint keeps its own, having been asked for.
func withholdSpoilers(p *Puzzle) {
	p.Solution = ""
	var lists [][]solver.Mistake
	if p.Check != nil {
		lists = append(lists, p.Check.Mistakes)
	}
	if p.Hint != nil {
		lists = append(lists, p.Hint.Mistakes)
	}
	for _, mistakes := range lists {
		for i := range mistakes {
			mistakes[i].Expected = 0
		}
	}
}
