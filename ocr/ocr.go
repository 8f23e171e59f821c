// Package ocr reads the cells of a sudoku with two witnesses: Tesseract, and a small neural net that
// also tells print from handwriting and notes.
package ocr

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/models"
	"github.com/inkdoku/inkdoku/ocr/internal/net"
	"github.com/inkdoku/inkdoku/ocr/internal/tesseract"
)

// Reader holds both witnesses, warm. It is slow to make, so keep it. It is for one goroutine at a time.
type Reader struct {
	net       *net.Net
	tesseract *tesseract.Engine
}

// NewReader loads the net and starts Tesseract.
func NewReader() (*Reader, error) {
	digits, err := net.Load(models.Digits(), lattice.TileSide)
	if err != nil {
		return nil, fmt.Errorf("loading the digit net: %w", err)
	}
	engine, err := tesseract.New()
	if err != nil {
		return nil, fmt.Errorf("starting Tesseract: %w", err)
	}
	return &Reader{net: digits, tesseract: engine}, nil
}

// Close frees the witnesses. Closing twice is harmless.
func (r *Reader) Close() error {
	r.tesseract.Close()
	return nil
}

// Options choose the witnesses. The zero value hears both.
type Options struct {
	SkipTesseract bool
	SkipNet       bool // every digit then counts as print
}

// Cell is the reading of one cell. Its probabilities add up to 1.
type Cell struct {
	Empty, Notes         float64
	Printed, Handwritten [9]float64 // of the digits 1 to 9
	Tesseract            int        // Tesseract's own reading, 0 for none

	look []float32 // the net's summary of the shape, of unit length
}

// Likeness says how alike two cells look, from -1 to 1; 0 where the net did not see both.
func (c Cell) Likeness(other Cell) float64 {
	if c.look == nil || other.look == nil {
		return 0
	}
	var dot float32
	for i, value := range c.look {
		dot += value * other.look[i]
	}
	return float64(dot)
}

// Grid is the reading of a grid.
type Grid struct {
	Turns int    // quarter turns clockwise that the pictures lay from upright
	Cells []Cell // row by row, as a person holds the puzzle
}

// Read reads a square grid of cell pictures as package vision cuts them, row by row, whichever way up they lie.
func (r *Reader) Read(pictures []*image.Gray, options Options) (Grid, error) {
	if err := check(pictures, options); err != nil {
		return Grid{}, err
	}
	if options.SkipNet {
		return r.readByTesseract(pictures)
	}
	grid, upright, err := r.readByNet(pictures)
	if err != nil || options.SkipTesseract {
		return grid, err
	}
	return grid, r.addTesseract(grid.Cells, upright)
}

func check(pictures []*image.Gray, options Options) error {
	if options.SkipNet && options.SkipTesseract {
		return errors.New("ocr: both witnesses are skipped")
	}
	if size := sideOf(pictures); size*size != len(pictures) {
		return fmt.Errorf("ocr: %d cells make no square", len(pictures))
	}
	if slices.ContainsFunc(pictures, func(p *image.Gray) bool { return p == nil || p.Rect != tileBounds || p.Stride != lattice.TileSide }) {
		return fmt.Errorf("ocr: a cell's picture must be %d by %[1]d pixels", lattice.TileSide)
	}
	return nil
}
