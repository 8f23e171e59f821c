package solver

import (
	"errors"
	"io"
	"iter"

	model "github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/format"
)

// Read yields the puzzles in a file as it reads it, ready for [New]. It tells the format from
// the text: a puzzle to a line, typed or boxed rows, spreadsheets, .sdk, .ss, OpenSudoku XML,
// and f-puzzles, SudokuPad, SudokuWiki and Sudoku Exchange links, in UTF-8 or UTF-16. Only
// f-puzzles and SudokuPad links carry rules. Links are never fetched.
//
// What seems meant as a puzzle but is not one yields an [*InputError] that names the line and
// the cause, and reading goes on. So does a file with no puzzle. Any other error is the reader's.
func Read(r io.Reader) iter.Seq2[Spec, error] {
	return func(yield func(Spec, error) bool) {
		for puzzle, err := range format.Read(r) {
			if bad, ok := errors.AsType[*format.Error](err); ok {
				err = refuse("givens", "%v", bad)
			}
			spec := Spec{
				Givens:  puzzle.Givens,
				Rules:   puzzle.Rules,
				Box:     Box{Rows: puzzle.BoxRows, Columns: puzzle.BoxColumns},
				Regions: puzzle.Regions,
			}
			for _, cage := range puzzle.Cages {
				spec.Cages = append(spec.Cages, Cage{Sum: cage.Sum, Cells: cellNames(model.Geometry{Size: model.SizeOf(len(puzzle.Givens))}, cage.Cells)})
			}
			if !yield(spec, err) {
				return
			}
		}
	}
}

// String writes the givens as one line, with '.' for an empty cell.
func (p *Puzzle) String() string { return p.model.Givens.String() }

// Board draws the givens with ASCII lines around the boxes or regions. It ends with a newline.
// To draw a solution, use [Puzzle.WithGivens] first.
func (p *Puzzle) Board() string { return format.Board(p.engine.Layout, p.model.Givens) }

// SDK writes the givens as an .sdk file, a format that keeps no rules.
func (p *Puzzle) SDK() string { return format.SDK(p.engine.Layout, p.model.Givens) }

// Link writes the puzzle and all its rules as an f-puzzles address, which SudokuPad opens too.
func (p *Puzzle) Link() string { return format.Link(p.engine.Layout, p.model.Givens) }
