package scan

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// hint gives the hint that goes on from the sure entries, and the step of it that the overlay draws, if any.
func (j *job) hint(ctx context.Context, index int, read *solver.Puzzle, reading reconcile.Reading) (*solver.Hint, *overlay.Step, error) {
	hint, steps, err := read.HintFindings(ctx, sureEntries(reading), puzzle.CellsOf(reading.Review...), j.HintLevel)
	if reading.SolutionInDoubt {
		hint.Mistakes = []solver.Mistake{} // as in a check, nobody is accused on a doubtful solution
	}
	if err != nil || len(steps) == 0 {
		return &hint, nil, err
	}
	number := cmp.Or(j.HintStep, len(steps))
	if number > len(steps) && index == j.subject() {
		return nil, nil, badRequest("hint_step: there is no step %d; the hint has %d", number, len(steps))
	}
	number = min(number, len(steps))
	step := pictureOf(steps[number-1])
	if len(steps) > 1 {
		step.Title = fmt.Sprintf("Step %d of %d · %s", number, len(steps), step.Title)
	}
	return &hint, step, nil
}

// pictureOf keeps to the candidates that a step is about, in the cells that it frames: all of them would bury it.
func pictureOf(step puzzle.Step) *overlay.Step {
	picture := &overlay.Step{
		Title: step.Title, Sentence: step.Caption,
		Cells: step.Cells, Eliminations: step.Eliminations, Placements: step.Placements,
	}
	for _, house := range step.Houses {
		picture.Area = append(picture.Area, house.Cells...)
	}
	for _, marks := range step.Candidates {
		if slices.Contains(step.Cells, marks.Cell) {
			for digit := range cmp.Or(marks.Digits&step.Digits, marks.Digits).All() {
				picture.Candidates = append(picture.Candidates, puzzle.Candidate{Cell: marks.Cell, Digit: digit})
			}
		}
	}
	return picture
}
