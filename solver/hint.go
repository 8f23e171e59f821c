package solver

import (
	"cmp"
	"context"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/logic"
)

// Hint gives the steps from a person's entries to the placement that has the shortest, easiest proof,
// or else their mistakes. Both lists are empty where no placement follows before the context ends.
// [ExplainOptions.HintLevel] gives a hint that tells less.
func (p *Puzzle) Hint(ctx context.Context, entries string) (Hint, error) {
	e, err := p.Explain(ctx, ExplainOptions{Entries: entries, UntilPlacement: true})
	return e.Hint(), err
}

// Hint is the part of an explanation that makes a hint.
func (e Explanation) Hint() Hint {
	return Hint{Steps: e.Steps, Mistakes: e.Mistakes, RuledOut: e.RuledOut}
}

// HintSpoils reports whether a hint of this level gives a digit away. Whoever asks for one that does not
// should be shown no spoilers either.
func HintSpoils(level string) bool {
	parsed, err := parseHintLevel(level)
	return err != nil || parsed == logic.Digit
}

func parseHintLevel(name string) (logic.Level, error) {
	switch level := cmp.Or(logic.Level(strings.ToLower(strings.TrimSpace(name))), logic.Digit); level {
	case logic.Where, logic.Why, logic.Digit:
		return level, nil
	}
	return "", refuse("hint_level", "%.40q is not one of where, why, digit", name)
}
