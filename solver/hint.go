package solver

import (
	"cmp"
	"context"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/logic"
)

// Hint gives the steps from a person's entries to the placement that has the shortest, easiest proof,
// or else their mistakes. Both lists are empty where no placement follows before the context ends.
// [ExplainOptions.HintLevel] gives a hint that tells less.
func (p *Puzzle) Hint(ctx context.Context, entries string) (Hint, error) {
	e, err := p.Explain(ctx, ExplainOptions{Entries: entries, UntilPlacement: true})
	return Hint{Steps: e.Steps, Mistakes: e.Mistakes}, err
}

// HintFindings is [Puzzle.Hint] at a level, for a board of the puzzle's size, with its steps by index too.
// There are no steps if the digit would go in one of the doubted cells, which is to be asked about first.
func (p *Puzzle) HintFindings(ctx context.Context, entries puzzle.Board, doubted puzzle.Cells, hintLevel string) (Hint, []puzzle.Step, error) {
	level, err := parseHintLevel(hintLevel)
	if err != nil {
		return Hint{}, nil, err
	}
	check, _ := p.Findings(ctx, entries)
	hint := Hint{Steps: []Step{}, Mistakes: toldMistakes(check.Mistakes, level)}
	position, ok := p.position(ctx, entries, check.Verdict)
	if !ok {
		return hint, nil, nil
	}
	proof := logic.Hint(ctx, position)
	if len(proof) == 0 || doubted.Has(proof[len(proof)-1].Placements[0].Cell) {
		return hint, nil, nil
	}
	steps := make([]puzzle.Step, len(proof))
	for i, step := range proof {
		steps[i] = step.Told(level, false)
		hint.Steps = append(hint.Steps, p.namedStep(steps[i], true))
	}
	return hint, steps, nil
}

func parseHintLevel(name string) (logic.Level, error) {
	switch level := cmp.Or(logic.Level(strings.ToLower(strings.TrimSpace(name))), logic.Digit); level {
	case logic.Where, logic.Why, logic.Digit:
		return level, nil
	}
	return "", refuse("hint_level", "%.40q is not one of where, why, digit", name)
}

// toldMistakes keeps the right digits back at the levels that give none away.
func toldMistakes(mistakes []Mistake, level logic.Level) []Mistake {
	if level != logic.Digit {
		for i := range mistakes {
			mistakes[i].Expected = 0
		}
	}
	return mistakes
}
