package solver

import (
	"slices"
	"sync/atomic"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// Spec describes a puzzle. Only Givens is needed.
type Spec struct {
	Givens  string   // a grid of size 4, 6, 9 or 16, in any layout that [ParseGrid] takes
	Rules   []string // names or aliases, as [ParseRules] takes them
	Box     Box      // zero means 2 rows by 3 columns for size 6, and square otherwise
	Regions string   // for "jigsaw": a letter for each cell, the same throughout a region
	Cages   []Cage   // for "killer"; they need not cover the grid
}

// Puzzle is a grid of givens under a set of rules. It never changes, and goroutines may share it.
type Puzzle struct {
	engine  *engine
	regions string
	givens  board
	decided atomic.Pointer[Result] // the first two solutions, which most questions start from
}

// New builds a puzzle. Givens that clash or have no solution are no error; a spec that makes
// no sense is an [*InputError].
func New(spec Spec) (*Puzzle, error) {
	givens, err := parseBoard("givens", spec.Givens)
	if err != nil {
		return nil, err
	}
	shape, err := shapeOf(spec, givens.size())
	if err != nil {
		return nil, err
	}
	return &Puzzle{engine: engineFor(shape), regions: regionLetters(spec.Regions), givens: givens}, nil
}

// WithGivens is the puzzle with the same rules and other givens, of the same size. It builds
// no tables, so it is cheap enough to call for every guess at a doubtful cell.
func (p *Puzzle) WithGivens(givens string) (*Puzzle, error) {
	b, err := p.parseAlike("givens", givens)
	if err != nil {
		return nil, err
	}
	return &Puzzle{engine: p.engine, regions: p.regions, givens: b}, nil
}

// Size is the number of cells in a row.
func (p *Puzzle) Size() int { return p.engine.Size }

// Rules lists the puzzle's rules by their canonical names.
func (p *Puzzle) Rules() []Rule {
	rules := make([]Rule, len(p.engine.Rules))
	for i, name := range p.engine.Rules {
		rules[i] = Rule(name)
	}
	return rules
}

// Spec describes the puzzle in canonical form, with its Box filled in and Cages not nil.
func (p *Puzzle) Spec() Spec {
	return Spec{
		Givens:  p.givens.String(),
		Rules:   slices.Clone(p.engine.Rules),
		Box:     Box{Rows: p.engine.BoxRows, Columns: p.engine.BoxColumns},
		Regions: p.regions,
		Cages:   namedCages(p.engine.Shape),
	}
}

// Conflicts lists every way in which the givens break the rules: one conflict for each rule
// and pair of cells, and one for each cage that cannot make its sum. It is never nil.
func (p *Puzzle) Conflicts() []Conflict {
	return p.conflicts(p.engine.Clashes(p.givens))
}

// ConflictsAt lists those of the [Puzzle.Conflicts] that involve one cell.
// A cell that the grid does not have is an [*InputError].
func (p *Puzzle) ConflictsAt(cell Cell) ([]Conflict, error) {
	index, ok := layout.ParseCell(string(cell), p.Size())
	if !ok {
		return nil, refuse("cell", "there is no cell %.20q; cells run from r1c1 to r%dc%d", cell, p.Size(), p.Size())
	}
	elsewhere := func(clash layout.Clash) bool { return !slices.Contains(clash.Cells, index) }
	return p.conflicts(slices.DeleteFunc(p.engine.Clashes(p.givens), elsewhere)), nil
}

func (p *Puzzle) conflicts(clashes []layout.Clash) []Conflict {
	conflicts := make([]Conflict, len(clashes))
	for i, clash := range clashes {
		conflicts[i] = Conflict{Rule: clash.Rule, Digit: clash.Digit, Cells: cellNames(p.engine.Shape, clash.Cells)}
	}
	return conflicts
}

func (p *Puzzle) cellName(cell int) Cell { return Cell(p.engine.CellName(cell)) }

func namedCages(shape layout.Shape) []Cage {
	cages := make([]Cage, len(shape.Cages))
	for i, cage := range shape.Cages {
		cages[i] = Cage{Sum: cage.Sum, Cells: cellNames(shape, cage.Cells)}
	}
	return cages
}

func cellNames(shape layout.Shape, cells []int) []Cell {
	names := make([]Cell, len(cells))
	for i, cell := range cells {
		names[i] = Cell(shape.CellName(cell))
	}
	return names
}

// parseAlike reads a grid that must be of the puzzle's size.
func (p *Puzzle) parseAlike(field, text string) (board, error) {
	b, err := parseBoard(field, text)
	if err == nil && len(b) != len(p.givens) {
		return nil, refuse(field, "the grid is %dx%d, but the puzzle is %dx%d", b.size(), b.size(), p.Size(), p.Size())
	}
	return b, err
}
