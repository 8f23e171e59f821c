package solver

import (
	"sync/atomic"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Puzzle is a grid of givens under a set of rules. It never changes, and goroutines may share it.
type Puzzle struct {
	model   puzzle.Puzzle
	engine  *engine
	decided atomic.Pointer[Result] // the first two solutions, which most questions start from
}

// New builds a puzzle. Givens that clash or have no solution are no error; a spec that makes
// no sense is an [*InputError].
func New(spec Spec) (*Puzzle, error) {
	model, err := modelOf(spec)
	if err != nil {
		return nil, err
	}
	return fromModel(model)
}

func fromModel(model puzzle.Puzzle) (*Puzzle, error) {
	checked, err := model.Checked()
	if err != nil {
		return nil, refusal(model.Geometry, err)
	}
	return &Puzzle{model: checked, engine: engineFor(checked)}, nil
}

// WithGivens is the puzzle with the same rules and other givens, of the same size. It builds
// no tables, so it is cheap enough to call for every guess at a doubtful cell.
func (p *Puzzle) WithGivens(givens string) (*Puzzle, error) {
	b, err := p.parseAlike("givens", givens)
	if err != nil {
		return nil, err
	}
	return p.withBoard(b), nil
}

func (p *Puzzle) withBoard(givens puzzle.Board) *Puzzle {
	other := &Puzzle{model: p.model, engine: p.engine}
	other.model.Givens = givens
	return other
}

// Size is the number of cells in a row: 21 for a samurai.
func (p *Puzzle) Size() int { return p.model.Size }

// Digits is the highest digit: the Size, or 9 for a samurai.
func (p *Puzzle) Digits() int { return p.model.Digits() }

// Rules lists the puzzle's rules by their canonical names.
func (p *Puzzle) Rules() []Rule { return ruleNames(p.model.Rules) }

// Spec describes the puzzle in canonical form, with its Box filled in, and Cages not nil.
func (p *Puzzle) Spec() Spec {
	spec := specOf(p.model)
	spec.Cages = append([]Cage{}, spec.Cages...)
	return spec
}

// Shapes draws the puzzle's rules and clues as publishers do, in the order of painting. The grid's
// own lines and digits are left to the painter. The list is never nil.
func (p *Puzzle) Shapes() []Shape { return p.model.Shapes() }

// Conflicts lists every way in which the givens break the rules: one conflict for each rule
// and pair of cells, and one for each cage or clue that can no longer be met. It is never nil.
func (p *Puzzle) Conflicts() []Conflict { return p.conflicts(p.engine.Clashes(p.model.Givens)) }

func (p *Puzzle) conflicts(clashes []puzzle.Clash) []Conflict {
	conflicts := make([]Conflict, len(clashes))
	for i, clash := range clashes {
		conflicts[i] = Conflict{Rule: clash.Rule, Digit: clash.Digit, Cells: cellNames(p.model.Geometry, clash.Cells)}
	}
	return conflicts
}

func (p *Puzzle) cellName(cell int) Cell { return Cell(p.model.CellName(cell)) }

// parseAlike reads a grid that must be of the puzzle's size.
func (p *Puzzle) parseAlike(field, text string) (puzzle.Board, error) {
	b, err := parseBoard(field, text)
	if err != nil {
		return nil, err
	}
	return b, refusal(p.model.Geometry, p.model.CheckBoard(field, b))
}
