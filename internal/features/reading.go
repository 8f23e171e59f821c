package features

import "github.com/inkdoku/inkdoku/internal/puzzle"

// MaxValue is the highest value in any grid.
const MaxValue = 16

// Values holds a probability for each value, from 1.
type Values [MaxValue]float64

// Orientation is the way that a grid lies.
type Orientation struct {
	Turns    int  // quarter turns clockwise from upright
	Mirrored bool // its digits are plainly mirror images; Turns then means nothing
}

// Page is the reading of one upright grid, made without knowing its rules.
type Page struct {
	Symbols puzzle.Symbols
	Lower   bool      // its letters are printed in lower case
	Cells   []Reading // row by row; a place outside a samurai is certainly empty
}

// Reading is what was seen in one cell.
type Reading struct {
	Kinds     [Kinds]float64 // probabilities
	Values    Values         // of its symbol, if it has one
	Tesseract int            // the value that Tesseract read, 0 for none
	Embedding []float32      // the cell net's summary of the shape, of unit length; nil if it was not asked
}

// Lettered returns the probability that the cell holds a symbol.
func (r *Reading) Lettered() float64 { return r.Kinds[Printed] + r.Kinds[Handwritten] + r.Kinds[Typed] }

// Likeness says how alike two embeddings are, from -1 to 1; 0 where either is missing.
func Likeness(a, b []float32) float64 {
	var dot float32
	for i := range min(len(a), len(b)) {
		dot += a[i] * b[i]
	}
	return float64(dot)
}
