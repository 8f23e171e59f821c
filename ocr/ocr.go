// Package ocr reads the cells of a sudoku, knowing none of its rules. A small neural net reads each cell, a second
// model amends those readings by the rest of the page, and Tesseract votes on every digit.
package ocr

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/models"
	"github.com/inkdoku/inkdoku/ocr/internal/net"
	"github.com/inkdoku/inkdoku/ocr/internal/page"
	"github.com/inkdoku/inkdoku/ocr/internal/tesseract"
)

// Reader holds the models and Tesseract, warm. It is slow to make, so keep it. It is for one goroutine at a time.
type Reader struct {
	net       cellNet
	page      *page.Model
	marks     markNets
	tesseract *tesseract.Engine
}

// NewReader loads the models and starts Tesseract.
func NewReader() (*Reader, error) {
	cells, err := net.Load(models.Cell(), lattice.TileSide)
	if err != nil {
		return nil, fmt.Errorf("loading the cell net: %w", err)
	}
	pages, err := page.Load(models.Page())
	if err != nil {
		return nil, fmt.Errorf("loading the page model: %w", err)
	}
	engine, err := tesseract.New()
	if err != nil {
		return nil, fmt.Errorf("starting Tesseract: %w", err)
	}
	return &Reader{net: cellNet{Net: cells, known: map[*image.Gray]cellOutput{}}, page: pages, tesseract: engine}, nil
}

// Close frees Tesseract. Closing twice is harmless.
func (r *Reader) Close() error {
	r.tesseract.Close()
	return nil
}

// Options choose who reads. The zero value hears both.
type Options struct {
	SkipTesseract bool
	SkipNet       bool // every digit then counts as print
}

var errNobodyReads = errors.New("ocr: both the net and Tesseract are skipped")

// Cell is the reading of one cell. Its probabilities add up to 1.
type Cell struct {
	Empty, Notes         float64    // Notes is all else that is no digit from 1 to 9, a covered cell included
	Printed, Handwritten [9]float64 // of the digits 1 to 9
	Tesseract            int        // Tesseract's own reading, 0 for none

	embedding []float32
}

// Likeness says how alike two cells look, from -1 to 1; 0 where the net did not see both.
func (c Cell) Likeness(other Cell) float64 { return features.Likeness(c.embedding, other.embedding) }

// Grid is the reading of a grid.
type Grid struct {
	Turns int    // quarter turns clockwise that the pictures lay from upright
	Cells []Cell // row by row, as a person holds the puzzle
}

// Read reads a square grid of cell pictures as package vision cuts them, row by row, whichever way up they lie.
// It is [Reader.Orient] and [Reader.Observe] for the digits 1 to 9, without the photo's colour.
func (r *Reader) Read(pictures []*image.Gray, options Options) (Grid, error) {
	if err := checkTiles(pictures); err != nil || len(pictures) == 0 {
		return Grid{Cells: []Cell{}}, err
	}
	sampler := lattice.FromTiles(pictures)
	way, err := r.Orient(sampler, options)
	if err != nil {
		return Grid{}, err
	}
	seen, err := r.Observe(sampler.Upright(way.Turns), "", options)
	if err != nil {
		return Grid{}, err
	}
	grid := Grid{Turns: way.Turns}
	for _, reading := range seen.Cells {
		kinds := reading.Kinds
		c := Cell{Empty: kinds[features.Empty], Notes: kinds[features.Notes] + kinds[features.Covered], embedding: reading.Embedding}
		for i, p := range reading.Values {
			if i < len(c.Printed) {
				c.Printed[i], c.Handwritten[i] = p*(kinds[features.Printed]+kinds[features.Typed]), p*kinds[features.Handwritten]
			} else {
				c.Notes += p * reading.Lettered()
			}
		}
		if reading.Tesseract <= len(c.Printed) {
			c.Tesseract = reading.Tesseract
		}
		grid.Cells = append(grid.Cells, c)
	}
	return grid, nil
}

func checkTiles(pictures []*image.Gray) error {
	if size := int(math.Sqrt(float64(len(pictures)))); size*size != len(pictures) {
		return fmt.Errorf("ocr: %d cells make no square", len(pictures))
	}
	bounds := image.Rect(0, 0, lattice.TileSide, lattice.TileSide)
	if slices.ContainsFunc(pictures, func(p *image.Gray) bool { return p == nil || p.Rect != bounds || p.Stride != lattice.TileSide }) {
		return fmt.Errorf("ocr: a cell's picture must be %d by %[1]d pixels", lattice.TileSide)
	}
	return nil
}
