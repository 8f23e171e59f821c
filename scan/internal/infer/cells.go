package infer

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// cellReading is the likeliest account of a sheet's cells under its rules.
type cellReading struct {
	contents []Content
	beliefs  []Belief // given the rules too
	seen     []Belief // by the pixels alone
	givens   settled
	solution puzzle.Board // that the entries are heading for; nil if there is none
	doubts   []Doubt      // least sure first
}

// readCells settles the givens, then reads the entries in the light of their solution, and then lists what is still unsure.
func readCells(ctx context.Context, rules *rulebook, s *sheet) *cellReading {
	ctx, cancel := halfOf(ctx)
	defer cancel()
	s.lookAgainAtGivens()
	givens := settleGivens(ctx, rules, s)
	r := &cellReading{contents: slices.Clone(givens.contents), beliefs: givens.beliefs, seen: s.beliefs, givens: givens}
	if r.solution = guideFor(ctx, rules, givens.trial, givens.contents, s); r.solution != nil {
		r.readEntries(s)
	}
	// No content can say what these hold, so there is no confidence in any, and they come first in review.
	for _, cell := range slices.Concat(s.misfits, s.covered) {
		if r.contents[cell] == None && !s.certain.Has(cell) {
			r.beliefs[cell] = Belief{}
		}
	}
	for _, cell := range r.review(ctx, rules, s) {
		r.doubts = append(r.doubts, r.doubtOf(cell, s))
	}
	return r
}

// confidence returns the probability that a cell holds what it is read as.
func (r *cellReading) confidence(cell int) float64 { return r.beliefs[cell][r.contents[cell]] }

func (r *cellReading) puzzle(ctx context.Context, rules *rulebook) *solver.Puzzle {
	return rules.try(ctx, boardOf(r.contents, Content.IsGiven)).puzzle
}

func (r *cellReading) describe(s *sheet) []Cell {
	cells := make([]Cell, len(r.contents))
	for cell, content := range r.contents {
		cells[cell] = Cell{
			Kind: s.kind(cell, content), Digit: content.Digit(), Confidence: r.confidence(cell), Belief: r.beliefs[cell], Seen: r.seen[cell],
			Repaired: content != r.seen[cell].Best() && !s.certain.Has(cell), Certain: s.certain.Has(cell), Corrected: s.corrected.Has(cell),
		}
	}
	return cells
}

func (s *sheet) kind(cell int, content Content) features.Kind {
	switch {
	case content.IsEntry(), content.IsGiven() && s.byHand:
		return features.Handwritten
	case content.IsGiven():
		return features.Printed
	case s.certain.Has(cell):
		return features.Empty
	case slices.Contains(s.covered, cell):
		return features.Covered
	case s.scribbled.Has(cell):
		return features.Notes
	}
	return features.Empty
}
