package main

import (
	"encoding/binary"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Every page of a set is 9x9, even where it has the symbols of a big grid: the page model takes any number of cells.
const (
	pageSide  = 9
	pageCells = pageSide * pageSide
)

// pageBytes is the length of a page in a set.
var pageBytes = pageCells * (lattice.TileSide*lattice.TileSide + binary.Size(label{}) + binary.Size(features.Cell{}))

// kinds has a bit for each features.Kind that a cell may be; where its source leaves a doubt, it has several.
type kinds uint8

const (
	empty       kinds = 1 << features.Empty
	printed     kinds = 1 << features.Printed
	handwritten kinds = 1 << features.Handwritten
	notes       kinds = 1 << features.Notes
	covered     kinds = 1 << features.Covered
	typed       kinds = 1 << features.Typed
	anything    kinds = 1<<features.Kinds - 1
)

// noGlyph labels a cell that shows no symbol.
const noGlyph = 255

// label is the truth about a cell. models/train/sets.py reads its fields in this order.
type label struct {
	OnPage   kinds // given the whole page
	Alone    kinds // as far as its own tile can tell
	Glyph    uint8
	Alphabet uint8 // 0 for the digits 1 to 9, or else one more than the index in puzzle.AllSymbols
	Weight   uint8 // how often the cell net is shown the tile
}

// Weights: blank cells are plentiful and easy, and untidy ones are neither.
const (
	plainWeight   = 1
	printWeight   = 5
	writingWeight = 10
	untidyWeight  = 14
)

func unlettered(k kinds, weight uint8) label {
	return label{OnPage: k, Alone: k, Glyph: noGlyph, Weight: weight}
}

func lettered(k kinds, symbol string) label {
	l := label{OnPage: k, Alone: k, Glyph: uint8(features.Glyph(symbol)), Weight: printWeight}
	if k&typed != 0 {
		l.Alone = k&^typed | printed
	}
	if k&handwritten != 0 {
		l.Weight = writingWeight
	}
	return l
}

// allow admits further kinds.
func (l *label) allow(k kinds) { l.OnPage, l.Alone = l.OnPage|k, l.Alone|k }

// records returns a page as a set stores it: for each cell its tile, its label and its features.
// Symbols are empty for a small grid.
func records(s *lattice.Sampler, labels []label, symbols puzzle.Symbols) (page []byte, err error) {
	for cell, measured := range features.Measure(s, puzzle.Geometry{Size: pageSide}.Cells()) {
		l := labels[cell]
		l.Alphabet = uint8(slices.Index(puzzle.AllSymbols, symbols) + 1)
		page = append(page, s.Tiles()[cell].Pix...)
		for _, part := range []any{l, measured.Ink[:], measured.Paper[:], measured.Thumbnail[:]} {
			if page, err = binary.Append(page, binary.LittleEndian, part); err != nil {
				return nil, err
			}
		}
	}
	return page, nil
}
