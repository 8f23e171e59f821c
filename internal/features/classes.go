// Package features is what the reader's two models are given about a cell, and how their answers are numbered.
// Training and serving share it, so that the two cannot drift: changing anything here means retraining.
package features

import "strconv"

// Kind is what a cell holds.
type Kind int

// The kinds. One tile cannot tell Typed from Printed, so the cell net has only those before it.
const (
	Empty Kind = iota
	Printed
	Handwritten
	Notes   // candidates, scribbles, and what no sudoku holds
	Covered // the paper cannot be seen
	Typed   // a player's digit in an app

	Kinds = iota
)

// Glyphs is the number of shapes that a symbol can have: the numbers 0 to 16, then the letters A to P in either case.
const Glyphs = numbers + 16

const numbers = 17

// Glyph returns the shape of a symbol that is written as a number or a capital.
func Glyph(symbol string) int {
	if number, err := strconv.Atoi(symbol); err == nil {
		return number
	}
	return numbers + int(symbol[0]-'A')
}
