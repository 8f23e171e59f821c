package solver

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// FromModel is [New] for this module's own packages, which hold cells as indexes. What the types
// of package puzzle hold may change, here and wherever else they stand.
func FromModel(model puzzle.Puzzle) (*Puzzle, error) {
	checked, err := model.Checked()
	if err != nil {
		return nil, refusal(model.Geometry, err)
	}
	return &Puzzle{model: checked, engine: engineFor(checked)}, nil
}

// Model is the puzzle with its cells as indexes. Callers must not change its lists.
func (p *Puzzle) Model() puzzle.Puzzle { return p.model }

// Clashes is [Puzzle.Conflicts] by index, for any board of the puzzle's size.
func (p *Puzzle) Clashes(board puzzle.Board) []puzzle.Clash { return p.engine.Clashes(board) }

// Findings is [Puzzle.Check] for a board of the puzzle's size, with its lists by index too.
func (p *Puzzle) Findings(ctx context.Context, entries puzzle.Board) (Check, puzzle.Findings) {
	verdict, found := p.judge(ctx, entries)
	check := Check{Verdict: verdict, Mistakes: make([]Mistake, len(found.Mistakes)), Conflicts: p.conflicts(found.Clashes)}
	for i, mistake := range found.Mistakes {
		check.Mistakes[i] = Mistake{Cell: p.cellName(mistake.Cell), Written: mistake.Written, Expected: mistake.Expected}
	}
	return check, found
}
