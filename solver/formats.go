package solver

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/format"
)

// Parsed is a puzzle that [Parse] found in a file.
type Parsed struct {
	Spec

	// Warnings are sentences on what the file says only in words or colour, which may be a rule.
	Warnings []string

	Number, Title string // as the file gives them, if it does
	AnswerKey     bool   // a scan's table says that the grid is a printed solution
}

// Parse yields the puzzles in a file as it reads it, ready for [New]. It tells the format from
// the text: a puzzle to a line, typed or boxed rows, spreadsheets, .sdk, .ss, HoDoKu positions,
// OpenSudoku XML, and f-puzzles, SudokuPad, SudokuWiki and Sudoku Exchange links. The text is
// UTF-8, or UTF-16 with a byte-order mark. Links are never fetched.
//
// Symbols is how the file writes its digits, as in a [Spec]. If it is empty, a grid is taken to be
// written 0-F or A-P only where nothing else fits. The grids yielded always use 1-9 and A-G.
//
// What seems meant as a puzzle but is not one yields an [*InputError] that names the line and
// the cause, and reading goes on. So does a file with no puzzle. Any other error is the reader's.
func Parse(r io.Reader, symbols string) iter.Seq2[Parsed, error] {
	return func(yield func(Parsed, error) bool) {
		known, err := puzzle.ParseSymbols(symbols)
		if err != nil {
			yield(Parsed{}, refusal(puzzle.Geometry{}, err))
			return
		}
		if strings.TrimSpace(symbols) == "" {
			known = ""
		}
		for found, err := range format.Read(r, known) {
			if bad, ok := errors.AsType[*format.Error](err); ok {
				err = refuse("givens", "%v", bad)
			}
			parsed := Parsed{Spec: specOf(found.Puzzle), Warnings: found.Unread, Number: found.Number, Title: found.Title, AnswerKey: found.AnswerKey}
			if parsed.Givens = found.Grid; !yield(parsed, err) {
				return
			}
		}
	}
}

// Read is [Parse] with no symbols named, and without the warnings.
func Read(r io.Reader) iter.Seq2[Spec, error] {
	return func(yield func(Spec, error) bool) {
		for parsed, err := range Parse(r, "") {
			if !yield(parsed.Spec, err) {
				return
			}
		}
	}
}

// String writes the givens as one line, with '.' for an empty cell.
func (p *Puzzle) String() string { return p.model.Givens.String() }

// Board draws the givens, in the puzzle's symbols, with ASCII lines around the boxes or regions.
// It ends with a newline. To draw a solution, use [Puzzle.WithGivens] first.
func (p *Puzzle) Board() string { return format.Board(p.model) }

// SDK writes the givens as an .sdk file, a format that can only name rules, in a comment.
func (p *Puzzle) SDK() string { return format.SDK(p.model) }

// Link writes the puzzle, with its entries and all its rules, as an f-puzzles address.
// It is empty for a puzzle that f-puzzles cannot hold, such as a samurai.
func (p *Puzzle) Link() string { return format.Link(p.model) }

// PadLink is [Puzzle.Link] for SudokuPad.
func (p *Puzzle) PadLink() string { return format.PadLink(p.model) }
