package reconcile

import (
	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Mark is one reading of a cell: None, a Given or an Entry.
type Mark int

// None is a cell without an answer in it: empty, or holding notes.
const None Mark = 0

const maxDigit = features.MaxValue

// Given returns the mark of a digit that belongs to the puzzle.
func Given(digit int) Mark { return Mark(digit) }

// Entry returns the mark of a digit that a person wrote as an answer.
func Entry(digit int) Mark { return Mark(maxDigit + digit) }

// IsGiven reports whether the mark is a digit of the puzzle.
func (m Mark) IsGiven() bool { return m > None && m <= maxDigit }

// IsEntry reports whether the mark is a person's answer.
func (m Mark) IsEntry() bool { return m > maxDigit }

// Digit returns the mark's digit, 0 for None.
func (m Mark) Digit() int {
	if m.IsEntry() {
		return int(m) - maxDigit
	}
	return int(m)
}

// Belief holds the probability of each Mark in one cell.
type Belief [1 + 2*maxDigit]float64

// Certain returns the belief that allows one mark only.
func Certain(m Mark) (b Belief) {
	b[m] = 1
	return b
}

// Best returns the likeliest mark.
func (b *Belief) Best() Mark {
	best := None
	for m, p := range b {
		if p > b[best] {
			best = Mark(m)
		}
	}
	return best
}

// Digit returns the probability of a digit in either role, or of none for 0.
func (b *Belief) Digit(digit int) float64 {
	if digit == 0 {
		return b[None]
	}
	return b[Given(digit)] + b[Entry(digit)]
}

func (b *Belief) share(of func(Mark) bool) (sum float64) {
	for m, p := range b {
		if of(Mark(m)) {
			sum += p
		}
	}
	return sum
}

// Weighed returns the belief with each mark's probability multiplied by its weight, adding up to 1 again.
// If that leaves nothing, the cell is empty.
func (b Belief) Weighed(weight func(Mark) float64) Belief {
	sum := 0.0
	for m := range b {
		b[m] *= weight(Mark(m))
		sum += b[m]
	}
	if sum == 0 {
		return Certain(None)
	}
	for m := range b {
		b[m] /= sum
	}
	return b
}

// Without returns the belief with some marks ruled out.
func (b Belief) Without(excluded func(Mark) bool) Belief {
	return b.Weighed(func(m Mark) float64 {
		if excluded(m) {
			return 0
		}
		return 1
	})
}

// boardOf returns the digits of the marks of one role.
func boardOf(marks []Mark, role func(Mark) bool) puzzle.Board {
	board := make(puzzle.Board, len(marks))
	for cell, m := range marks {
		if role(m) {
			board[cell] = uint8(m.Digit())
		}
	}
	return board
}

// gridOf spells out the marks of one role.
func gridOf(marks []Mark, role func(Mark) bool) string { return boardOf(marks, role).String() }
