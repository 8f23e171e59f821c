package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// reconcile finds the likeliest reading of a sheet under its rules, taking the sender's word where there is one.
func (j *job) reconcile(ctx context.Context, index int, rules *solver.Puzzle) (reconcile.Reading, error) {
	s := j.sheets[index]
	if s.expected {
		s.takeExpected(puzzle.BoardOf(j.Expect))
	}
	s.page.AssignRoles(ctx, rules)
	if index == j.subject() {
		if err := s.correct(j.Givens, j.Entries); err != nil {
			return reconcile.Reading{}, err
		}
	}
	reading := reconcile.Reconcile(ctx, rules, s.page)
	if slices.ContainsFunc(reading.Review, func(cell int) bool { return s.kind(cell, reading.Marks[cell]) == Covered }) {
		s.warnings = append(s.warnings, covered)
	}
	return reading, nil
}
