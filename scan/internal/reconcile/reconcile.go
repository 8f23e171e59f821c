// Package reconcile weighs what the readers saw in a grid's cells against the rules.
//
// The rules are a prior, and a bounded one: they choose among the readings that the pixels leave open,
// and never overrule a clear digit. What neither settles is left for a person to review.
package reconcile

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/solver"
)

// Page is the evidence about one grid, row by row.
type Page struct {
	Beliefs   []Belief
	Corrected []bool // a person has said what these cells hold
	Marked    []bool // these hold marks that are no digit: notes, or a blot
	Misfits   []int  // these hold a digit that is too high for the grid, which no mark can say
	Covered   []int  // the paper may not be seen in these
	Typed     []int  // these seem to hold a player's digits in an app
	ByHand    bool   // the givens are handwriting

	// Likeness says how alike two cells look, from -1 to 1. It may be nil.
	Likeness func(a, b int) float64
	// LookAgain gives a second opinion on the digit in a cell, at some cost. It may be nil.
	LookAgain func(cell int) features.Values

	looks int // how often it has been asked
}

// Reading is the likeliest account of a page.
type Reading struct {
	Marks    []Mark
	Beliefs  []Belief // given the rules too
	Repaired []bool   // the rules, not the pixels, chose the mark
	Review   []int    // the cells that a person should confirm, least sure first

	SolutionInDoubt bool // a cell in review may be another given than it is read as, so the solution may be another
	VerdictInDoubt  bool // a cell in review may hide a mistake
}

// Givens returns the puzzle's digits as a grid.
func (r Reading) Givens() string { return gridOf(r.Marks, Mark.IsGiven) }

// Entries returns the person's answers as a grid.
func (r Reading) Entries() string { return gridOf(r.Marks, Mark.IsEntry) }

// Confidence returns the probability that a cell holds what it is read as.
func (r Reading) Confidence(cell int) float64 { return r.Beliefs[cell][r.Marks[cell]] }

// Reconcile reads a page under the rules of a puzzle, whose own givens do not matter.
// After half the time that ctx has left it settles for the best reading so far, leaving the rest to solve that.
func Reconcile(ctx context.Context, rules *solver.Puzzle, page Page) Reading {
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	page = page.withGivensLookedAtAgain()
	givens := settleGivens(ctx, rules, page)
	reading := Reading{Marks: slices.Clone(givens.marks), Beliefs: givens.beliefs}
	solution := guideFor(ctx, givens, page)
	if solution != nil {
		reading.follow(solution, page)
	}
	for cell, m := range reading.Marks {
		reading.Repaired = append(reading.Repaired, m != page.Beliefs[cell].Best())
	}
	// No mark can say what these hold, so there is no confidence in any, and they come first in review.
	misfits := slices.DeleteFunc(slices.Clone(page.Misfits), func(cell int) bool { return page.Corrected[cell] })
	for _, cell := range slices.Concat(misfits, page.hidden()) {
		if reading.Marks[cell] == None {
			reading.Beliefs[cell] = Belief{}
		}
	}
	reading.Review = review(ctx, reading, givens, solution, page)
	reading.weighDoubts(ctx, givens, solution, page)
	reading.VerdictInDoubt = reading.VerdictInDoubt || len(misfits) > 0
	return reading
}

// withGivens cannot fail for marks of the puzzle's size and range, which are all that this package makes.
func withGivens(rules *solver.Puzzle, marks []Mark) *solver.Puzzle {
	read, err := rules.WithGivens(gridOf(marks, Mark.IsGiven))
	if err != nil {
		panic(fmt.Sprintf("reconcile: a reading is not a grid: %v", err))
	}
	return read
}
