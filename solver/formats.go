package solver

import (
	"context"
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

	// Reading is what a scan's table says was left in doubt, for [Puzzle.Judge].
	Reading Reading
}

// Parse yields the puzzles in a file as it reads it, ready for [New]. It tells the format from
// the text: a puzzle to a line, typed or boxed rows, spreadsheets, .sdk, .ss, HoDoKu positions,
// grids of candidates, OpenSudoku XML, and the links of f-puzzles, SudokuPad, SudokuWiki, Sudoku
// Exchange, Sudoku Coach and puzz.link. The text is UTF-8, or UTF-16 with a byte-order mark. Links
// are never fetched. A rule that a title or a remark names is added if the puzzle has several
// solutions without it.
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
			if err == nil && len(found.Mentioned) > 0 && isOpen(found.Puzzle) {
				found.AddRules(found.Mentioned)
			}
			parsed := Parsed{Spec: specOf(found.Puzzle), Warnings: found.Unread, Number: found.Number, Title: found.Title, AnswerKey: found.AnswerKey}
			parsed.Reading = readingOf(found)
			if parsed.Givens = found.Grid; !yield(parsed, err) {
				return
			}
		}
	}
}

func readingOf(found format.Found) (reading Reading) {
	for _, name := range found.Review {
		reading.Review = append(reading.Review, Cell(name))
	}
	for _, code := range found.Warned {
		switch code {
		case OpenPuzzle:
			reading.Warnings = append(reading.Warnings, Warning{code, "The scan found several solutions, so a rule or a digit may be missing."})
		case UnreadMarks:
			reading.Warnings = append(reading.Warnings, Warning{code, "The scan saw marks that it could not read, so a clue may be missing."})
		}
	}
	return reading
}

// isOpen reports whether a puzzle is not known to have one solution or none, so that it may lack a rule.
func isOpen(model puzzle.Puzzle) bool {
	const steps = 100_000 // a proper puzzle takes far fewer
	p, err := New(specOf(model))
	if err != nil {
		return false
	}
	ctx, cancel := WithStepLimit(context.Background(), steps)
	defer cancel()
	status := p.Solve(ctx, 0).Status
	return status == Multiple || status == Undecided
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

// Link writes the puzzle, with its entries, its notes and all its rules, as an f-puzzles address.
// It is empty for a puzzle that f-puzzles cannot hold, such as a samurai.
func (p *Puzzle) Link() string { return format.Link(p.model) }

// PadLink is [Puzzle.Link] for SudokuPad, where the entries show as single notes.
func (p *Puzzle) PadLink() string { return format.PadLink(p.model) }

// Links gives [Puzzle.Link] and [Puzzle.PadLink], usually for the cost of one.
func (p *Puzzle) Links() (link, padLink string) { return format.Links(p.model) }
