// Package overlay draws the answer to a sudoku onto the photo of it.
//
// Everything is laid out in grid coordinates, one unit to a cell, and only then
// mapped onto the photo, so digits and marks follow the perspective and the
// curve of the paper.
package overlay

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// Mode chooses what is drawn on a grid.
type Mode string

// The modes, named as in the API.
const (
	Solution Mode = "solution" // fills the empty cells and corrects the wrong ones
	Check    Mode = "check"    // marks wrong and doubtful cells, and shows no digit
	Hint     Mode = "hint"     // shows one step of a hint
	Reading  Mode = "reading"  // shows what was read in each cell
)

// Grid is one puzzle of the photo: where it lies, and what is known about it.
type Grid struct {
	puzzle.Puzzle                // as it was read, but for its clues
	Drawing       []puzzle.Shape // of its rules and clues

	// At maps grid coordinates, from the puzzle's own upright top left, to pixels
	// of the canvas. It is called at the crossings: whole u and v from 0 to Size.
	At func(u, v float64) (x, y float64)

	Mode      Mode
	NoCaption bool
	Told      []string // the rules that came from the sender, whose marks the page may lack

	Noted       []int // cells that hold only notes, whether or not their digits were read
	RuledOut    []int // cells whose notes lack the true digit
	Review      []int
	Corrected   []int     // cells whose digit a person gave, which the photo may not show
	Confidence  []float64 // of each cell; may be nil
	UnreadMarks bool      // the page has clues that are not in Puzzle
	Lower       bool      // the page's letters are in lower case
	LightOnDark bool      // the page is printed light on dark
	ByHand      bool      // the givens are handwritten too, so none can be told from an entry

	Status    solver.Status
	Solution  puzzle.Board // nil for none
	Guess     bool         // a rule or clue that was not read may overturn Solution
	Suggested []string     // rules that would leave one solution of several
	Clashes   []puzzle.Clash
	Verdict   solver.Verdict // empty where nothing is written
	Mistakes  []int
	Step      *Step // of a hint
}

// Lattice is where the grid's lines cross on the canvas.
func (g Grid) Lattice() lattice.Lattice {
	return lattice.New(g.Size, func(u, v float64) lattice.Point {
		x, y := g.At(u, v)
		return lattice.Point{X: x, Y: y}
	})
}

// Draw paints each grid's answer onto the canvas, which holds the opaque photo, and returns it. A hint's
// caption never lies on its grid: where the photo has no room for it, the result is a copy with a strip added beneath.
func Draw(canvas *image.RGBA, grids ...Grid) *image.RGBA {
	// Every sheet is measured before any is drawn on.
	sheets := make([]*sheet, len(grids))
	for i := range grids {
		sheets[i] = newSheet(canvas, &grids[i])
	}
	beneath := make([]caption, len(sheets))
	for i, s := range sheets {
		words := s.draw()
		if words.title == "" {
			continue
		}
		switch p, ok := s.placeCaption(words, sheets); {
		case ok:
			s.drawCaption(words, p)
		case s.Mode == Hint:
			beneath[i] = words
		default:
			s.drawCaption(words, s.slimPlate(words.title))
		}
	}
	for i, words := range beneath {
		if words.title != "" {
			canvas = sheets[i].captionBeneath(canvas, words)
		}
	}
	return canvas
}

// draw paints all but the caption, which it returns.
func (s *sheet) draw() (words caption) {
	overInk := s.writeCorrections()
	s.drawClues()
	switch s.Mode {
	case Solution:
		words = s.drawSolution()
	case Check:
		words = s.drawCheck()
	case Hint:
		words = s.drawHint()
	case Reading:
		words, overInk = s.drawReading(), nil // it labels every cell
	}
	s.labelCorrections(overInk)
	if s.NoCaption {
		return caption{}
	}
	return words
}
