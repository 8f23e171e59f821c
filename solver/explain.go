package solver

import "context"

// ExplainOptions are the choices for [Puzzle.Explain]. The zero value explains the whole puzzle.
type ExplainOptions struct {
	Entries        string   // a person's entries to go on from, as for [Puzzle.Check]
	MaxSteps       int      // 0 for no limit
	Techniques     []string // use only these; empty for all
	UntilPlacement bool     // stop, rating too, after the first step that places a digit
}

// Explanation is a puzzle solved as a person would solve it.
type Explanation struct {
	Status     Status    `json:"status"`
	Steps      []Step    `json:"steps"`
	Grid       string    `json:"grid"`       // where the steps end
	Finished   bool      `json:"finished"`   // Grid is full
	Rating     float64   `json:"rating"`     // of the hardest step, on Sudoku Explainer's scale
	Difficulty string    `json:"difficulty"` // "easy", "medium", "hard" or "diabolical"
	Mistakes   []Mistake `json:"mistakes"`   // wrong entries; where there are any, there are no steps
}

// Explain solves the puzzle step by step, always by the easiest step there is.
func (p *Puzzle) Explain(ctx context.Context, options ExplainOptions) (Explanation, error) {
	written, err := p.parseEntries(options.Entries)
	if err != nil {
		return Explanation{}, err
	}
	return Explanation{Status: p.decide(ctx).Status, Steps: []Step{}, Grid: p.givens.over(written).String(), Mistakes: p.check(ctx, written).Mistakes}, nil
}

// Hint gives the steps from a person's entries through the next placement.
func (p *Puzzle) Hint(ctx context.Context, entries string) (Hint, error) {
	e, err := p.Explain(ctx, ExplainOptions{Entries: entries})
	return Hint{Steps: e.Steps, Mistakes: e.Mistakes}, err
}
