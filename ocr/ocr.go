// Package ocr reads the cells of one grid in a picture, knowing none of the puzzle's rules: it reports what stands
// there, even where that breaks them. Package scan finds the grids as well, and lets the rules settle doubts.
package ocr

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/models"
)

// Reader holds the models and Tesseract, warm. It is slow to make, so keep it. It is for one goroutine at a time.
type Reader struct{ engine *reader.Reader }

// NewReader loads the models and starts Tesseract.
func NewReader() (*Reader, error) {
	engine, err := reader.New(models.Files())
	if err != nil {
		return nil, err
	}
	return &Reader{engine}, nil
}

// Close frees Tesseract. Closing twice is harmless.
func (r *Reader) Close() error { return r.engine.Close() }

// Grid says where a grid lies in a picture. The grids that package vision finds are such.
type Grid interface {
	// Size returns the number of cells along a side, from 4 to 16.
	Size() int
	// At returns the point u cells right of the grid's top left corner and v cells below it,
	// in pixels from the picture's top left corner.
	At(u, v float64) (x, y float64)
}

// Kind is what a cell holds.
type Kind string

// The kinds of cell.
const (
	Empty       Kind = "empty"
	Printed     Kind = "printed"
	Handwritten Kind = "handwritten" // or typed by the player in an app
	Notes       Kind = "notes"       // a player's candidates, or scribbles
	Covered     Kind = "covered"     // the paper can't be seen there
)

var kinds = [features.Kinds]Kind{
	features.Empty: Empty, features.Printed: Printed, features.Handwritten: Handwritten,
	features.Typed: Handwritten, features.Notes: Notes, features.Covered: Covered,
}

// Cell is the likeliest reading of one cell.
type Cell struct {
	Kind       Kind
	Digit      int     // of a printed or handwritten cell, from 1 to 16; otherwise 0
	Confidence float64 // the probability that both are right
}

// Read returns a grid's cells row by row, as a person would hold it, whichever way up it lies in the picture.
func (r *Reader) Read(picture image.Image, grid Grid) ([]Cell, error) {
	if picture.Bounds().Empty() {
		return nil, errors.New("ocr: the picture is empty")
	}
	if size := grid.Size(); size < 4 || size > features.MaxValue {
		return nil, fmt.Errorf("ocr: a grid has 4 to %d cells along a side, not %d", features.MaxValue, size)
	}
	sampler := lattice.NewSampler(lattice.New(grid.Size(), func(u, v float64) (p lattice.Point) {
		p.X, p.Y = grid.At(u, v)
		return p
	}), lattice.PictureOf(picture))
	way, err := r.engine.Orient(sampler, reader.Options{})
	if err != nil {
		return nil, err
	}
	seen, err := r.engine.Observe(sampler.Upright(way.Turns), "", reader.Options{})
	if err != nil {
		return nil, err
	}
	cells := make([]Cell, len(seen.Cells))
	for i, reading := range seen.Cells {
		cells[i] = likeliest(reading)
	}
	return cells, nil
}

func likeliest(reading features.Reading) Cell {
	ofKind, ofDigit := slices.Max(reading.Kinds[:]), slices.Max(reading.Values[:])
	kind := kinds[slices.Index(reading.Kinds[:], ofKind)]
	if kind != Printed && kind != Handwritten {
		return Cell{Kind: kind, Confidence: ofKind}
	}
	return Cell{Kind: kind, Digit: slices.Index(reading.Values[:], ofDigit) + 1, Confidence: ofKind * ofDigit}
}
