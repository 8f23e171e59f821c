package scan

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
)

// ruledOut is the probability under which a cell plainly does not hold what is expected of it.
const ruledOut = 0.01

// findExpected marks the sheets whose print is the expected puzzle, and warns if there is none.
func (j *job) findExpected() {
	if j.Expect == "" {
		return
	}
	found := false
	for index, s := range j.sheets {
		s.expected = j.covers(index) && !s.answerKey && s.shows(puzzle.BoardOf(j.Expect))
		found = found || s.expected
	}
	if !found {
		j.warn(differentPuzzle)
	}
}

// shows reports whether no cell plainly contradicts the givens, and most of them can be seen.
// A given counts in either kind, since a class may have copied its puzzle by hand.
func (s *sheet) shows(givens puzzle.Board) bool {
	if len(givens) != len(s.page.Beliefs) {
		return false
	}
	expected, seen := 0, 0
	for cell := range s.page.Beliefs {
		belief, digit := &s.page.Beliefs[cell], int(givens[cell])
		if digit == 0 {
			if best := belief.Best(); best.IsGiven() && belief[best] > 1-ruledOut {
				return false
			}
			continue
		}
		if belief.Digit(digit) < ruledOut && !slices.Contains(s.page.Covered, cell) {
			return false
		}
		expected++
		if belief.Best().Digit() == digit {
			seen++
		}
	}
	return 2*seen >= expected
}

// takeExpected makes the givens certain, and all other digits entries.
func (s *sheet) takeExpected(givens puzzle.Board) {
	s.page.Typed = nil
	for cell, belief := range s.page.Beliefs {
		if digit := int(givens[cell]); digit != 0 {
			s.page.Beliefs[cell], s.page.Corrected[cell] = reconcile.Certain(reconcile.Given(digit)), true
		} else {
			s.page.Beliefs[cell] = belief.Without(reconcile.Mark.IsGiven)
		}
	}
}
