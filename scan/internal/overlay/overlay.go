// Package overlay draws the answer to a sudoku onto the photo of it.
//
// Everything is laid out in grid coordinates, one unit to a cell, and only then
// mapped onto the photo, so digits and marks follow the perspective and the
// curve of the paper.
package overlay

import (
	"image"

	"github.com/inkdoku/inkdoku/solver"
)

// Mode chooses what is drawn on a grid.
type Mode string

// The modes, named as in the API.
const (
	Solution Mode = "solution" // fills the empty cells and corrects the wrong ones
	Check    Mode = "check"    // marks wrong and doubtful cells, and shows no digit
	Hint     Mode = "hint"     // shows the next placement and the cells that justify it
	Reading  Mode = "reading"  // shows what was read in each cell
)

// Grid is one puzzle of the photo: where it lies, and what is known about it.
type Grid struct {
	Mode Mode

	// At maps grid coordinates, from the puzzle's own upright top left, to pixels
	// of the canvas. It is called at the crossings: whole u and v from 0 to Size.
	At func(u, v float64) (x, y float64)

	Size    int
	Box     solver.Box
	Rules   []solver.Rule
	Regions string
	Cages   []solver.Cage

	Givens, Entries string
	Notes           []solver.Cell // cells that hold only pencilled candidates
	Review          []solver.Cell
	Corrected       []solver.Cell // cells whose digit a person gave, which the photo may not show
	Confidence      []float64     // row by row; may be nil

	Status    solver.Status
	Solution  string
	Conflicts []solver.Conflict
	Check     *solver.Check
	Hint      *solver.Hint
}

// Draw paints each grid's answer onto the canvas, which holds the opaque photo.
func Draw(canvas *image.RGBA, grids ...Grid) {
	// Every sheet is measured before any is drawn on.
	sheets := make([]*sheet, len(grids))
	for i := range grids {
		sheets[i] = newSheet(canvas, &grids[i])
	}
	for _, s := range sheets {
		s.drawCorrections()
		s.drawVariant()
		var words caption
		switch s.Mode {
		case Solution:
			words = s.drawSolution()
		case Check:
			words = s.drawCheck()
		case Hint:
			words = s.drawHint()
		case Reading:
			words = s.drawReading()
		}
		s.drawCaption(words, sheets)
	}
}
