package infer

import (
	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Content is one reading of a cell: None, a Given or an Entry.
type Content int

// None is a cell without an answer in it: empty, or holding notes.
const None Content = 0

const maxDigit = features.MaxValue

// Given returns the content of a digit that belongs to the puzzle.
func Given(digit int) Content { return Content(digit) }

// Entry returns the content of a digit that a person wrote as an answer.
func Entry(digit int) Content { return Content(maxDigit + digit) }

// IsGiven reports whether the content is a digit of the puzzle.
func (c Content) IsGiven() bool { return c > None && c <= maxDigit }

// IsEntry reports whether the content is a person's answer.
func (c Content) IsEntry() bool { return c > maxDigit }

// Digit returns the content's digit, 0 for None.
func (c Content) Digit() int {
	if c.IsEntry() {
		return int(c) - maxDigit
	}
	return int(c)
}

// Belief holds the probability of each Content in one cell.
type Belief [1 + 2*maxDigit]float64

// certainly returns the belief that allows one content only.
func certainly(c Content) (b Belief) {
	b[c] = 1
	return b
}

// Best returns the likeliest content.
func (b *Belief) Best() Content {
	best := None
	for c, p := range b {
		if p > b[best] {
			best = Content(c)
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

func (b *Belief) share(of func(Content) bool) (sum float64) {
	for c, p := range b {
		if of(Content(c)) {
			sum += p
		}
	}
	return sum
}

// weighed returns the belief with each content's probability multiplied by its weight, adding up to 1 again.
// If that leaves nothing, the cell is empty.
func (b Belief) weighed(weight func(Content) float64) Belief {
	sum := 0.0
	for c := range b {
		b[c] *= weight(Content(c))
		sum += b[c]
	}
	if sum == 0 {
		return certainly(None)
	}
	for c := range b {
		b[c] /= sum
	}
	return b
}

func (b Belief) normalised() Belief { return b.weighed(func(Content) float64 { return 1 }) }

// without returns the belief with some contents ruled out.
func (b Belief) without(excluded func(Content) bool) Belief {
	return b.weighed(func(c Content) float64 {
		if excluded(c) {
			return 0
		}
		return 1
	})
}

// boardOf returns the digits of the contents of one role.
func boardOf(contents []Content, role func(Content) bool) puzzle.Board {
	board := make(puzzle.Board, len(contents))
	for cell, c := range contents {
		if role(c) {
			board[cell] = uint8(c.Digit())
		}
	}
	return board
}
