package infer

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// The solver's guesses are bounded, and not its time, so that a busy machine reads as an idle one does.
const (
	maxGuesses       = 20_000 // for one reading. Only a hard variant comes near it
	maxSearchGuesses = 50_000 // for all the readings of one search
)

// Tried remembers the rules that were tried on one grid, and what came of them. The zero value is ready to use.
type Tried struct{ books map[string]*rulebook }

func (t *Tried) rulebooks() map[string]*rulebook {
	if t == nil {
		return map[string]*rulebook{}
	}
	if t.books == nil {
		t.books = map[string]*rulebook{}
	}
	return t.books
}

// rulebook is a puzzle without givens. It remembers what came of those that were tried.
type rulebook struct {
	empty  *solver.Puzzle
	trials map[string]trial
}

// trial is some givens under a rulebook, solved.
type trial struct {
	puzzle *solver.Puzzle // nil if the rules make no sense
	solver.Result
}

func newRulebook(spec solver.Spec, g puzzle.Geometry) (*rulebook, error) {
	spec.Givens, spec.Regions = make(puzzle.Board, g.Area()).String(), g.Regions
	spec.Box.Rows, spec.Box.Columns = g.BoxRows, g.BoxColumns
	empty, err := solver.New(spec)
	return &rulebook{empty, map[string]trial{}}, err
}

// housesOf is the rulebook of a grid's rows, columns, and boxes or regions.
func housesOf(g puzzle.Geometry) *rulebook {
	var spec solver.Spec
	if g.Regions != "" {
		spec.Rules = []string{puzzle.Jigsaw}
	}
	book, _ := newRulebook(spec, g) // if it makes no sense, no givens will do
	return book
}

// isProper reports whether some givens have exactly one solution.
func (b *rulebook) isProper(ctx context.Context, givens puzzle.Board) bool {
	return b.try(ctx, givens).Status == solver.Solved
}

func (b *rulebook) try(ctx context.Context, givens puzzle.Board) trial {
	if b.empty == nil {
		return trial{Result: solver.Result{Status: solver.Invalid}}
	}
	t, known := b.trials[string(givens)]
	if !known {
		var err error
		if t.puzzle, err = b.empty.WithGivens(givens.String()); err != nil {
			panic(fmt.Sprintf("infer: a reading is not a grid: %v", err)) // beliefs hold no digit that is too high
		}
		limited, cancel := solver.WithStepLimit(ctx, maxGuesses)
		defer cancel()
		if t.Result = t.puzzle.Solve(limited, 1); ctx.Err() == nil { // else it had less than its share
			b.trials[string(givens)] = t
		}
	}
	return t
}

// insist is try for the reading that will most likely be the answer, which gets half of the time that is left.
func (b *rulebook) insist(ctx context.Context, givens puzzle.Board) trial {
	t := b.try(ctx, givens)
	if t.Status == solver.Undecided {
		ctx, cancel := halfOf(ctx)
		defer cancel()
		t.Result = t.puzzle.Solve(ctx, 1)
		b.trials[string(givens)] = t
	}
	return t
}

// SuggestRules is the solver's, within the guesses of one reading: a scan must not wait for a courtesy.
func SuggestRules(ctx context.Context, p *solver.Puzzle) []solver.Rule {
	ctx, cancel := solver.WithStepLimit(ctx, maxGuesses)
	defer cancel()
	return p.SuggestRules(ctx)
}

// isClassic counts a samurai as classic: its shape brings that rule, and no person's choice.
func (b *rulebook) isClassic() bool {
	rules := b.empty.Rules()
	return len(rules) == 1 && (rules[0] == puzzle.Classic || rules[0] == puzzle.Samurai)
}

// solution is the first that was found, or nil.
func (t trial) solution() puzzle.Board {
	if len(t.Solutions) == 0 {
		return nil
	}
	return puzzle.BoardOf(t.Solutions[0])
}

// clashes lists the cells of each way in which the givens break a rule.
func (t trial) clashes() (clashes [][]int) {
	if t.puzzle == nil || t.Status != solver.Invalid {
		return nil
	}
	for _, conflict := range t.puzzle.Conflicts() {
		clashes = append(clashes, puzzle.Indexes(puzzle.Geometry{Size: t.puzzle.Size()}, conflict.Cells))
	}
	return clashes
}

func (t trial) firstClash() (cells puzzle.Cells, found bool) {
	if clashes := t.clashes(); len(clashes) > 0 {
		return puzzle.CellsOf(clashes[0]...), true
	}
	return cells, false
}

// withClues returns a spec with further clues, of which cages are a kind.
func withClues(spec solver.Spec, g puzzle.Geometry, clues []puzzle.Clue) solver.Spec {
	spec.Cages, spec.Clues = slices.Clone(spec.Cages), slices.Clone(spec.Clues)
	for _, clue := range clues {
		cells := puzzle.Names[solver.Cell](g, clue.Cells)
		switch {
		case clue.Kind == puzzle.Cage:
			spec.Cages = append(spec.Cages, solver.Cage{Sum: clue.Value, Cells: cells})
		case puzzle.KindOf(clue.Kind).Takes == puzzle.TakesValue:
			spec.Clues = append(spec.Clues, solver.Clue{Kind: clue.Kind, Cells: cells, Value: new(clue.Value)})
		default:
			spec.Clues = append(spec.Clues, solver.Clue{Kind: clue.Kind, Cells: cells, Digits: clue.Digits})
		}
	}
	return spec
}

// halfOf leaves half of the time that there is to whatever comes next.
func halfOf(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	return context.WithCancel(ctx)
}
