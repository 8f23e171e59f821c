// Package reader turns pictures of a sheet into probabilities, knowing none of the puzzle's rules. A small net reads
// each cell, a second model amends those readings by the rest of the grid, and Tesseract votes on every digit.
// Further nets see the marks. Package ocr is its public face.
package reader

import (
	"errors"
	"fmt"
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader/internal/net"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
	"github.com/inkdoku/inkdoku/internal/reader/internal/tesseract"
)

// Reader holds the models and Tesseract, warm. It is slow to make, so keep it. It is for one goroutine at a time.
type Reader struct {
	weights   map[string][]byte
	net       cellNet
	page      *page.Model
	marks     markNets
	notes     *net.Net // loaded on first use
	tesseract *tesseract.Engine
}

// New loads what every grid needs from the weights, which are usually models.Files, and starts Tesseract.
func New(weights map[string][]byte) (*Reader, error) {
	cells, err := loadNet(weights, "cell.onnx", lattice.TileSide, 1)
	if err != nil {
		return nil, err
	}
	r := &Reader{weights: weights, net: cellNet{Net: cells, known: map[*image.Gray]cellOutput{}}}
	if r.page, err = page.Load(weights["page.weights"]); err != nil {
		return nil, fmt.Errorf("loading the page model: %w", err)
	}
	if r.tesseract, err = tesseract.New(); err != nil {
		return nil, fmt.Errorf("starting Tesseract: %w", err)
	}
	return r, nil
}

// loadNet lays a net out for square pictures of the given side and number of planes.
func loadNet(weights map[string][]byte, name string, side, planes int) (*net.Net, error) {
	loaded, err := net.LoadPlanes(weights[name], side, planes)
	if err != nil {
		return nil, fmt.Errorf("loading %s: %w", name, err)
	}
	return loaded, nil
}

// Close frees Tesseract. Closing twice is harmless.
func (r *Reader) Close() error {
	r.tesseract.Close()
	return nil
}

// Options choose who reads. The zero value uses both the net and Tesseract.
type Options struct {
	SkipTesseract bool
	SkipNet       bool // every digit then counts as print
}

var errNobodyReads = errors.New("reader: both the net and Tesseract are skipped")
