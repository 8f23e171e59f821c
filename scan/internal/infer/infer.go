// Package infer weighs what was seen of a grid against the rules of sudoku, and returns the likeliest reading of it:
// its variant, its givens, its entries, and what a person should confirm.
//
// The rules are a prior, and a bounded one. They choose among the readings that the pixels leave open, and never
// overrule a clear digit or mark. Ink that is not understood is not absent: it is reported as unread.
package infer

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/wording"
	"github.com/inkdoku/inkdoku/solver"
)

// Evidence is what was seen of an upright grid, by readers that know no rules.
type Evidence struct {
	Geometry puzzle.Geometry // its size, and its boxes as they are ruled
	Divided  bool            // thick lines divide it
	Symbols  puzzle.Symbols
	Cells    []features.Reading
	Glance   marks.Page   // the marks at its middle
	Marks    marks.Page   // all of them; the zero value unless they were wanted
	Said     wording.Said // by the words near it; the zero value unless they were wanted
	Tried    *Tried       // spares Infer the work that Wants has done; may be nil
	Fetched  Want         // the further looks that have been taken

	AnswerKey bool   // it is a printed solution, so a second colour is no player's
	Annotated []bool // whether a player typed or drew in each cell of a PDF; nil for none

	// LookAgain gives a second opinion on the digit in a cell, at some cost. It may be nil.
	LookAgain func(cell int) features.Values
}

// Told is what the sender said of a grid.
type Told struct {
	// Variant has the named rules, and any box, regions, cages and clues. A list that is empty, and not nil, says that there are none.
	Variant solver.Spec
	Auto    bool // the page may add rules

	Expected                puzzle.Board // givens that are certain; see [Evidence.Shows]
	Givens, Entries, Filled string       // corrections, with '?' for a cell that stays as read
}

// Reading is the likeliest account of a grid.
type Reading struct {
	Puzzle  *solver.Puzzle // with its givens
	Entries puzzle.Board
	Cells   []Cell
	Doubts  []Doubt // the cells that a person should confirm, the most pressing first
	ByHand  bool    // the givens are handwriting

	Unread string   // if there are marks that can't be read, what they are, as in a Doubt
	Spare  bool     // it has such marks, but one solution without them, so Unread is empty
	Unused []string // rules that the page shows, and Puzzle lacks
	NoTop  bool     // nothing in it shows which way is up
}

// Cell is the reading of one cell.
type Cell struct {
	Kind       features.Kind // never Typed: a player's typing counts as handwriting
	Digit      int
	Confidence float64
	Belief     Belief // given the rules too
	Seen       Belief // by the pixels alone
	Repaired   bool   // the rules, not the pixels, chose it
	Certain    bool   // it was expected or corrected
	Corrected  bool
}

// Doubt is a cell to ask about, as in [solver.Doubt].
type Doubt struct {
	Cell   int
	About  string
	Rivals []int
}

// Infer reads a grid. It leaves some of ctx's time for judging the result. The only error is a
// [*solver.InputError], for something told that makes no sense or does not fit the grid.
func Infer(ctx context.Context, e Evidence, told Told) (Reading, error) {
	s := e.sheet()
	s.takeExpected(told.Expected)

	// The marks come first, since they say which rules the digits obey.
	v, err := readVariant(ctx, e, s, told, brokenCost)
	if err != nil {
		return Reading{}, err
	}
	rules, err := v.finish()
	if err != nil {
		return Reading{}, err
	}

	s.lacksMarks = len(v.doubts) > 0 || v.unread != "" && !v.vague
	s.assignRoles(ctx, rules, v.showsPrint())
	if err := s.correct(told); err != nil {
		return Reading{}, err
	}
	cells := readCells(ctx, rules, s)

	unread, doubts := v.leftOver(cells.givens, s.byHand)
	return Reading{
		Puzzle: cells.puzzle(ctx, rules), Entries: boardOf(cells.contents, Content.IsEntry), Cells: cells.describe(s),
		Doubts: marksFirst(doubts, cells.doubts), ByHand: s.byHand, Unread: unread, Spare: unread != v.unread && !v.vague, Unused: v.unused, NoTop: e.hasNoTop() && e.Fetched&Upright == 0 && len(e.Said.Rules) == 0,
	}, nil
}

// WithoutSpoilers is the reading with nothing in it that the solution put there. A doubtful entry that
// is the solution's digit more than the writer's is read by its pixels, and so are every cell's rivals.
func (r Reading) WithoutSpoilers() Reading {
	r.Entries, r.Cells, r.Doubts = slices.Clone(r.Entries), slices.Clone(r.Cells), slices.Clone(r.Doubts)
	for cell := range r.Cells {
		r.Cells[cell].Belief = r.Cells[cell].Seen
	}
	for i, doubt := range r.Doubts {
		cell := &r.Cells[doubt.Cell]
		if seen := cell.Seen.Best(); cell.Repaired && r.Entries[doubt.Cell] != 0 {
			cell.Digit, cell.Confidence, cell.Repaired, r.Entries[doubt.Cell] = seen.Digit(), cell.Seen[seen], false, uint8(seen.Digit())
			if seen == None {
				cell.Kind = features.Empty
			}
		}
		if len(doubt.Rivals) > 0 { // a list of the wrong ones would give the right one away
			r.Doubts[i].Rivals = slices.Collect(puzzle.Span(1, r.Puzzle.Digits()).All())
		}
	}
	return r
}

// marksFirst joins the doubts about marks and those about cells, with one for each cell.
func marksFirst(ofMarks, ofCells []Doubt) (doubts []Doubt) {
	var asked puzzle.Cells
	for _, doubt := range append(ofMarks, ofCells...) {
		if !asked.Has(doubt.Cell) {
			asked.Add(doubt.Cell)
			doubts = append(doubts, doubt)
		}
	}
	return doubts
}
