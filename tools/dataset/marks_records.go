package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
	"strconv"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// records renders a page, and returns its records for the drawing net and for the number net.
// The first is the flat picture's three planes and then each cell's labels. models/train/marks/sets.py reads both.
func (s markStock) records(r random) (page, numbers []byte, err error) {
	design := designSheet
	if r.chance(0.14) {
		design = designNumbers
	}
	scene := s.scene(r, design)
	photo := synth.Render(scene)
	if r.chance(0.35) {
		if photo.Image, err = jpeg.Decode(bytes.NewReader(photo.JPEG(45 + r.IntN(50)))); err != nil {
			return nil, nil, err
		}
	}
	fitted := drawnInwards(photo.Lattice, r.sometimes(0.15, 0.08))
	if r.chance(0.65) { // a flat page is fitted all but exactly
		fitted = misfitted(r, fitted)
	}
	cutter := marks.NewCutter(lattice.NewSampler(fitted, lattice.PictureOf(photo.Image)))
	flat := cutter.Flatten(-1, framedSide)
	page = slices.Concat(flat.Luma.Pix, flat.Cb.Pix, flat.Cr.Pix, newTruth(scene.Puzzle).labels)
	return page, numberRecords(r, cutter, scene.Puzzle.Variant), nil
}

// drawnInwards moves a lattice's border as cages' outlines may draw that of a fitted one.
func drawnInwards(exact lattice.Lattice, cells float64) lattice.Lattice {
	moved := func(line float64) float64 { return line + cells*(max(1-line, 0)-max(line-pageSide+1, 0)) }
	return lattice.New(pageSide, func(u, v float64) synth.Point { return exact.At(moved(u), moved(v)) })
}

// numberRecords cuts a page's numbers, and a few spots without one. Each record is the picture, the kind of spot,
// whether it is a sum in a rare corner, its digits from the last, and whether a sign follows them.
func numberRecords(r random, cutter marks.Cutter, v *synth.Variant) (records []byte) {
	add := func(spot marks.Spot, text string, signed bool) {
		records = append(append(records, cutter.Number(spot).Pix...), byte(spot.Kind), bit(spot.Kind == marks.OfSum && v.Look.Cage.Corner != 0))
		for place := range marks.Places {
			digit := byte(marks.NoDigit)
			if place < len(text) && text[0] <= '9' {
				digit = text[len(text)-1-place] - '0'
			}
			records = append(records, digit)
		}
		records = append(records, bit(signed))
	}
	sums := map[int]synth.Cage{}
	for _, cage := range v.Cages {
		sums[v.Look.Cage.SumCell(cage, pageSide)] = cage
	}
	for cell := range pageCells {
		at := placeOf(cell)
		if cage, spot := sums[cell], marks.SumSpot(at, marks.Corners[v.Look.Cage.Corner]); cage.Sum > 0 {
			add(spot, strconv.Itoa(cage.Sum), cage.Sign != "")
		} else if len(v.Cages) > 0 && r.chance(0.05) {
			add(spot, "", false)
		}
		if v.Corners[cell] != "" || r.chance(0.002) {
			add(marks.CornerSpot(at), v.Corners[cell], false)
		}
	}
	texts := map[image.Point]string{}
	for _, label := range v.Labels {
		texts[label.At] = label.Text
	}
	for _, side := range marks.Sides {
		for i := range pageSide + 1 {
			at := inMargin(side, i-max(side.X-side.Y, 0))                                                                     // each corner once
			if texts[at] != "" && r.chance(0.35) || r.chance(0.005) || side.X == 0 && len(v.Captions) > 0 && r.chance(0.05) { // they are many, and easy
				add(marks.LabelSpot(at), texts[at], false)
			}
		}
	}
	return records
}
