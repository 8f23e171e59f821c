package main

import (
	"bytes"
	"image/color"
	"image/jpeg"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// unknown labels what the picture can't be expected to show.
const unknown = 255

// records renders a page. Its record is the flat picture's three planes, then each cell's labels.
// Each sum's record is its picture, its value (0 for none) and its corner. models/train/marks/sets.py reads both.
func (s markStock) records(r random) (page, sums []byte, err error) {
	scene := s.scene(r)
	photo := synth.Render(scene)
	if r.chance(0.4) {
		if photo.Image, err = jpeg.Decode(bytes.NewReader(photo.JPEG(45 + r.IntN(50)))); err != nil {
			return nil, nil, err
		}
	}
	fitted := misfitted(r, drawnInwards(photo.Lattice, r.sometimes(0.2, 0.08)))
	cutter := marks.NewCutter(lattice.NewSampler(fitted, lattice.PictureOf(photo.Image)))
	flat, truth := cutter.Flatten(0, pageSide), newTruth(scene.Puzzle)
	page = slices.Concat(flat.Luma.Pix, flat.Cb.Pix, flat.Cr.Pix)
	for cell := range pageCells {
		page = append(page, truth.labels(cell)...)
		if corner := truth.Look.Cage.Corner; truth.sums[cell] > 0 || len(truth.Cages) > 0 && r.chance(0.05) {
			sums = append(append(sums, cutter.Sum(cell, corner).Pix...), byte(truth.sums[cell]), byte(corner))
		}
	}
	return page, sums, nil
}

// drawnInwards moves a lattice's border as cages' outlines may draw that of a fitted one.
func drawnInwards(exact lattice.Lattice, cells float64) lattice.Lattice {
	moved := func(line float64) float64 { return line + cells*(max(1-line, 0)-max(line-pageSide+1, 0)) }
	return lattice.New(pageSide, func(u, v float64) synth.Point { return exact.At(moved(u), moved(v)) })
}

// truth is what a page shows, by cell.
type truth struct {
	*synth.Variant
	puzzle     synth.Puzzle
	cage, sums [pageCells]int // cages count from 1
	onPath     [pageCells]bool
	tints      map[color.RGBA]bool
}

func newTruth(p synth.Puzzle) truth {
	t := truth{Variant: p.Variant, puzzle: p, tints: map[color.RGBA]bool{}}
	for i, cage := range t.Cages {
		t.sums[t.Look.Cage.SumCell(cage, pageSide)] = cage.Sum
		for _, cell := range cage.Cells {
			t.cage[cell] = i + 1
		}
	}
	for _, path := range t.Paths {
		for _, cell := range path.Cells {
			t.onPath[cell] = true
		}
	}
	for _, tint := range t.Tints {
		t.tints[tint] = true
	}
	return t
}

// labels returns, for each side of a cell from the top: cage, heavy, tint and sign.
// Then for the cell: caged, shaded, line, the two diagonals, figure, and the sum's corner from 1.
func (t truth) labels(cell int) (labels []byte) {
	row, column := cell/pageSide, cell%pageSide
	for side, other := range [4]int{cell - pageSide, cell + 1, cell + pageSide, cell - 1} {
		if other < 0 || other >= pageCells || other/pageSide != row && other%pageSide != column {
			labels = append(labels, unknown, unknown, unknown, unknown)
			continue
		}
		labels = append(labels, bit(t.cage[cell] != t.cage[other]), t.heavy(cell, other),
			bit(t.Tints[cell] != t.Tints[other]), byte(t.sign(cell, other, marks.Side(side))))
	}
	shaded := bit(t.Tints[cell] != color.RGBA{})
	if len(t.tints) > 1 {
		shaded = unknown
	}
	figure := map[synth.Figure]marks.Figure{synth.Circle: marks.Circle, synth.Square: marks.Square, synth.Triangle: marks.Triangle}
	return append(labels, bit(t.cage[cell] > 0), shaded, bit(t.onPath[cell]),
		bit(t.Diagonals[0] && row == column), bit(t.Diagonals[1] && row+column == pageSide-1),
		byte(figure[t.Figures[cell]]), bit(t.sums[cell] > 0)*byte(1+t.Look.Cage.Corner))
}

func (t truth) heavy(a, b int) byte {
	switch regions := t.puzzle.Regions; {
	case t.puzzle.Style.Lines == synth.HandDrawn:
		return unknown
	case t.puzzle.Style.Shading == synth.ColouredRegions:
		return 0
	case regions != "":
		return bit(regions[a] != regions[b])
	}
	return bit(a/pageSide/3 != b/pageSide/3 || a%pageSide/3 != b%pageSide/3)
}

// sign returns what stands between a cell and the other on the given side of it.
func (t truth) sign(cell, other int, side marks.Side) marks.Sign {
	i := slices.IndexFunc(t.Edges, func(m synth.EdgeMark) bool { return m.A == cell && m.B == other || m.A == other && m.B == cell })
	if i < 0 {
		return marks.NoSign
	}
	if t.Edges[i].B == cell {
		side += 2
	}
	return map[synth.Sign]marks.Sign{
		synth.Ring: marks.Ring, synth.Disc: marks.Disc, synth.Bar: marks.Bar, synth.LetterX: marks.Cross,
		synth.LetterV: marks.Chevron(marks.Bottom), synth.Greater: marks.Chevron(side),
	}[t.Edges[i].Sign]
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}
