package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// answer says all that follows from a sheet's reading: by name for the sender, and by index in the sheet's outcome.
func (j *job) answer(ctx context.Context, index int, rules *solver.Puzzle, reading reconcile.Reading) (Puzzle, error) {
	s := j.sheets[index]
	read, err := rules.WithGivens(reading.Givens())
	if err != nil {
		return Puzzle{}, err
	}
	model := read.Model()
	model.Entries = puzzle.BoardOf(reading.Entries())
	spec, result := read.Spec(), read.Solve(ctx, 1)
	doubts := s.doubtMarks(&reading, result.Status)
	answer := Puzzle{
		Size: model.Size, Digits: model.Digits(), Symbols: string(model.Symbols), Box: spec.Box,
		Rules: read.Rules(), Regions: spec.Regions, Cages: spec.Cages, Clues: append([]solver.Clue{}, spec.Clues...), Shapes: model.Shapes(),
		AnswerKey: s.answerKey,
		Corners:   cornersOf(s.grid, 0, 0, model.Size),
		Givens:    model.Givens.String(), Entries: model.Entries.String(),
		Review: cellNames(model.Geometry, reading.Review),
		Cells:  s.describe(reading),
		Status: result.Status, Conflicts: read.Conflicts(), SuggestedRules: read.SuggestRules(ctx),
	}
	s.tellOfMarks(&answer, doubts)
	s.outcome = overlay.Grid{
		Puzzle: model, Review: reading.Review, Corrected: s.corrected, UnreadMarks: s.variant.Unread != "", ByHand: s.page.ByHand,
		Status: result.Status, Suggested: names(answer.SuggestedRules), Clashes: read.Clashes(model.Givens), Lower: s.lower,
	}
	for cell, described := range answer.Cells {
		s.outcome.Confidence = append(s.outcome.Confidence, described.Confidence)
		if described.Kind == Notes {
			s.outcome.Notes = append(s.outcome.Notes, cell)
		}
	}

	if s.page.ByHand && model.Givens.Full() {
		answer.Check, s.outcome.Mistakes = checkCopy(read, reading)
	} else if slices.Max(model.Entries) > 0 {
		answer.Check, s.outcome.Mistakes = checkEntries(ctx, read, reading)
	}
	if answer.Check != nil {
		s.outcome.Verdict = answer.Check.Verdict
	}
	if len(result.Solutions) > 0 {
		answer.Solution = result.Solutions[0]
		if answer.Status == solver.Multiple && answer.Check != nil {
			answer.Solution = solutionHolding(ctx, read, sureEntries(reading).Without(s.outcome.Mistakes), answer.Solution)
		}
		s.outcome.Solution = puzzle.BoardOf(answer.Solution)
	}
	if j.wantsHint(index) && (index == j.subject() || !s.answerKey) {
		answer.Hint, s.outcome.Step, err = j.hint(ctx, index, read, reading)
	}
	return answer, err
}

// solutionHolding returns, of several solutions, one that keeps the entries, so that the overlay does not correct them.
func solutionHolding(ctx context.Context, read *solver.Puzzle, entries puzzle.Board, otherwise string) string {
	if narrowed, err := read.WithGivens(entries.Over(read.Model().Givens).String()); err == nil {
		if result := narrowed.Solve(ctx, 1); len(result.Solutions) > 0 {
			return result.Solutions[0]
		}
	}
	return otherwise
}

func cellNames(g puzzle.Geometry, cells []int) []solver.Cell {
	names := make([]solver.Cell, len(cells))
	for i, cell := range cells {
		names[i] = solver.Cell(g.CellName(cell))
	}
	return names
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
