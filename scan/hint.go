package scan

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// hint gives the hint that goes on from the sure entries, and the step of it that the overlay draws, if any.
func (j *job) hint(ctx context.Context, _ int, read *solver.Puzzle, reading reconcile.Reading) (*solver.Hint, *overlay.Step, error) {
	hint, err := read.Hint(ctx, sureEntries(reading).String())
	if err != nil || len(hint.Steps) == 0 {
		return &hint, nil, err
	}
	last, model := hint.Steps[len(hint.Steps)-1], read.Model()
	step := &overlay.Step{Title: "Hint", Sentence: last.Text}
	for _, name := range last.Cells {
		cell, _ := model.ParseCell(string(name))
		step.Cells = append(step.Cells, cell)
	}
	for _, placed := range last.Placements {
		cell, _ := model.ParseCell(string(placed.Cell))
		step.Placements = append(step.Placements, puzzle.Candidate{Cell: cell, Digit: placed.Digit})
	}
	return &hint, step, nil
}
