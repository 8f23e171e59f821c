package solver

import (
	"context"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/logic"
)

// ExplainOptions are the choices for [Puzzle.Explain]. The zero value explains the whole puzzle.
type ExplainOptions struct {
	Entries        string   // a person's entries to go on from, as for [Puzzle.Check]
	MaxSteps       int      // keep only the first steps, though all are rated; 0 keeps all
	Techniques     []string // use only these, by the names that steps have; empty for all
	UntilPlacement bool     // stop at the first step that places a digit, and rate no further
}

// Explanation is a puzzle solved as a person would solve it. Its lists are never nil.
type Explanation struct {
	Status     Status    `json:"status"`
	Steps      []Step    `json:"steps"`
	Grid       string    `json:"grid"`       // where the steps end
	Finished   bool      `json:"finished"`   // Grid is a solution
	Rating     float64   `json:"rating"`     // of the hardest step, on Sudoku Explainer's scale; 0 if there is none
	Difficulty string    `json:"difficulty"` // the rating's band: "easy", "medium", "hard", "diabolical" or "unrated"
	Mistakes   []Mistake `json:"mistakes"`   // wrong entries; where there are any, there are no steps
}

// Explain solves the puzzle step by step, always by the easiest step there is. With several
// solutions the steps go as far as all of them agree, and with none there are no steps. When the
// context ends it returns the steps so far. The only error is an [*InputError].
func (p *Puzzle) Explain(ctx context.Context, options ExplainOptions) (Explanation, error) {
	written, err := p.parseEntries(options.Entries)
	if err != nil {
		return Explanation{}, err
	}
	techniques, err := parseTechniques(options.Techniques)
	if err != nil {
		return Explanation{}, err
	}
	if options.MaxSteps < 0 {
		return Explanation{}, refuse("max_steps", "it cannot be negative")
	}
	check, _ := p.Findings(ctx, written)
	grid := p.model.Givens.Over(written)
	e := Explanation{Status: p.decide(ctx).Status, Steps: []Step{}, Mistakes: check.Mistakes}
	if check.Verdict == Correct || check.Verdict == CorrectSoFar {
		for step := range p.steps(ctx, grid, techniques) {
			e.Rating = max(e.Rating, math.Round(step.Rating*10)/10)
			if options.MaxSteps == 0 || len(e.Steps) < options.MaxSteps {
				e.Steps = append(e.Steps, p.publicStep(step))
				for _, c := range step.Placements {
					grid[c.Cell] = uint8(c.Digit)
				}
			}
			if options.UntilPlacement && len(step.Placements) > 0 {
				break
			}
		}
		e.Finished = grid.Full()
	}
	e.Grid, e.Difficulty = grid.String(), difficulty(e.Rating)
	return e, nil
}

// Hint gives the steps from a person's entries through the next placement, or else their
// mistakes. Both lists are empty where [Puzzle.Explain] has no step to give.
func (p *Puzzle) Hint(ctx context.Context, entries string) (Hint, error) {
	e, err := p.Explain(ctx, ExplainOptions{Entries: entries, UntilPlacement: true})
	return Hint{Steps: e.Steps, Mistakes: e.Mistakes}, err
}

// steps yields the steps from a board that some solution holds.
func (p *Puzzle) steps(ctx context.Context, start puzzle.Board, techniques []string) iter.Seq[logic.Step] {
	return func(yield func(logic.Step) bool) {
		found := p.decide(ctx)
		if !slices.Equal(start, p.model.Givens) && found.Status == Multiple {
			// The entries may have left one solution, and they rule some of the others out.
			found = p.withBoard(slices.Clone(start)).decide(ctx)
		}
		if len(found.Solutions) > 0 {
			logic.Steps(ctx, logic.Puzzle{
				Tables:     p.engine.Tables,
				Symbols:    p.model.Symbols,
				Board:      start,
				Solution:   puzzle.BoardOf(found.Solutions[0]),
				Unique:     found.Status == Solved,
				Techniques: techniques,
			})(yield)
		}
	}
}

func (p *Puzzle) publicStep(step logic.Step) Step {
	named := func(candidates []logic.Candidate) []Candidate {
		list := make([]Candidate, len(candidates))
		for i, c := range candidates {
			list[i] = Candidate{Cell: p.cellName(c.Cell), Digit: c.Digit}
		}
		return list
	}
	return Step{
		Technique:    step.Technique,
		Text:         step.Text,
		Placements:   named(step.Placements),
		Eliminations: named(step.Eliminations),
		Cells:        cellNames(p.model.Geometry, step.Cells),
	}
}

func parseTechniques(names []string) (chosen []string, err error) {
	known := logic.Names()
	for name := range strings.SplitSeq(strings.Join(names, ","), ",") {
		key := puzzle.NameKey(name)
		if key == "" {
			continue
		}
		i := slices.IndexFunc(known, func(technique string) bool { return puzzle.NameKey(technique) == key })
		if i < 0 {
			return nil, refuse("techniques", "unknown technique %.40q; the techniques are %s", strings.TrimSpace(name), strings.Join(known, ", "))
		}
		if !slices.Contains(chosen, known[i]) {
			chosen = append(chosen, known[i])
		}
	}
	return chosen, nil
}

// difficulty names a rating's band, as the Sudoku Exchange puzzle bank does.
func difficulty(rating float64) string {
	switch {
	case rating == 0:
		return "unrated"
	case rating < 1.5:
		return "easy"
	case rating < 2.5:
		return "medium"
	case rating < 5:
		return "hard"
	}
	return "diabolical"
}
