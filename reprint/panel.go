package reprint

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// Longer numbers and titles are cut, and end in "…".
const (
	longestNumber = 24
	longestTitle  = 200
)

// panel is what is printed for one puzzle or one solution: a heading, a grid, and words below it.
type panel struct {
	number, title string
	model         puzzle.Puzzle // its clues are in shapes
	shapes        []puzzle.Shape
	solution      puzzle.Board // nil but at the back
	words         string
}

func panelsOf(puzzles []Puzzle, options Options) []panel {
	numbered := slices.ContainsFunc(puzzles, func(p Puzzle) bool { return p.Number != "" })
	panels := make([]panel, len(puzzles))
	for i, p := range puzzles {
		spec := p.Puzzle.Spec()
		model := puzzle.Puzzle{
			Geometry: puzzle.Geometry{Size: p.Puzzle.Size(), BoxRows: spec.Box.Rows, BoxColumns: spec.Box.Columns, Regions: spec.Regions},
			Symbols:  puzzle.Symbols(spec.Symbols),
			Rules:    spec.Rules,
			Givens:   puzzle.BoardOf(spec.Givens),
		}
		if options.WithEntries {
			model.Entries, model.Notes = puzzle.BoardOf(spec.Entries), make(puzzle.Notes, model.Area())
			for _, notes := range spec.Notes {
				cell, _ := model.ParseCell(string(notes.Cell))
				model.Notes[cell] = puzzle.DigitsOf(notes.Digits...)
			}
		}
		panels[i] = panel{number: oneLine(p.Number, longestNumber), title: oneLine(p.Title, longestTitle), model: model, shapes: p.Puzzle.Shapes()}
		sentences := model.RulesInWords()
		if options.PerPage > 1 && model.Digits() <= 9 && !model.Has(puzzle.Jigsaw) {
			sentences = sentences[1:] // a book does not repeat the classic rule under each of a page's grids
		}
		panels[i].words = strings.Join(sentences, " ")
		switch {
		case p.Number != "" || len(puzzles) == 1:
		case numbered: // the brackets keep it apart from the printed numbers
			panels[i].number = fmt.Sprintf("(%d)", i+1)
		default:
			panels[i].number = strconv.Itoa(i + 1)
		}
	}
	return panels
}

// solutionsOf gives each puzzle's panel as it stands at the back.
func solutionsOf(ctx context.Context, puzzles []Puzzle, panels []panel) ([]panel, error) {
	solutions := slices.Clone(panels)
	for i, p := range puzzles {
		s := &solutions[i]
		s.model.Entries, s.model.Notes, s.words = nil, nil, ""
		switch result := p.Puzzle.Solve(ctx, 1); result.Status {
		case solver.Solved:
			s.solution = puzzle.BoardOf(result.Solutions[0])
		case solver.Multiple:
			s.words = "This puzzle has more than one solution."
		case solver.Invalid, solver.Unsolvable:
			s.words = "This puzzle has no solution."
		case solver.Undecided:
			return nil, fmt.Errorf("solving puzzle %d: %w", i+1, ctx.Err())
		}
	}
	return solutions, nil
}
