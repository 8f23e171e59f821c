package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// ruledOut is the probability under which a cell plainly does not hold what is expected of it.
const ruledOut = 0.01

// Shows reports whether the grid is the puzzle with some givens: no cell plainly contradicts them, and most can
// be seen. A given counts in either kind, since a class may have copied its puzzle by hand. Further digits are
// answers, however neat, unless the givens are too few to tell one puzzle from another.
func (e Evidence) Shows(givens puzzle.Board) bool {
	if len(givens) != len(e.Cells) || int(slices.Max(givens)) > e.Geometry.Digits() {
		return false
	}
	s := e.sheet()
	expected, seen, morePrint := 0, 0, false
	for cell := range s.beliefs {
		belief, digit := &s.beliefs[cell], int(givens[cell])
		best := belief.Best()
		if digit == 0 {
			morePrint = morePrint || best.IsGiven() && belief[best] > 1-ruledOut
			continue
		}
		if belief.Digit(digit) < ruledOut && !slices.Contains(s.covered, cell) {
			return false
		}
		if expected++; best.Digit() == digit {
			seen++
		}
	}
	return 2*seen >= expected && (!morePrint || seen >= e.Geometry.Digits()-1)
}

// takeExpected makes some givens certain, and every other digit an entry. Nil expects nothing.
func (s *sheet) takeExpected(givens puzzle.Board) {
	for cell, digit := range givens {
		if s.typed = nil; digit != 0 {
			s.beliefs[cell] = certainly(Given(int(digit)))
			s.certain.Add(cell)
			continue
		}
		for digit := 1; digit <= maxDigit; digit++ {
			b := &s.beliefs[cell]
			b[Given(digit)], b[Entry(digit)] = 0, b.Digit(digit)
		}
	}
}
