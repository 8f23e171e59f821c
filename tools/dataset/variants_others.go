package main

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// corners adds quadruples.
func (d designer) corners() {
	share := d.between(0.1, 0.55)
	if len(d.Paths)+len(d.Cages)+len(d.Edges) > 0 {
		share /= 3
	}
	for cell := range pageCells {
		if at := placeOf(cell); at.X == d.n-1 || at.Y == d.n-1 || !d.chance(share) {
			continue
		}
		digits := make([]byte, pick(d.random, 1, 2, 2, 3, 3, 4, 4, 4))
		for i := range digits {
			digits[i] = byte('1' + d.IntN(9))
		}
		if d.chance(0.6) {
			slices.Sort(digits)
		}
		d.Corners[cell] = string(digits)
	}
	// A ring would hide a sum.
	for _, cage := range d.Cages {
		at := placeOf(d.Look.Cage.SumCell(cage, d.n))
		for _, back := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			delete(d.Corners, cellAt(at.Sub(back)))
		}
	}
}

// cousin makes the puzzle a KenKen, a Kakuro or a Str8ts.
func (d designer) cousin() {
	kind := d.IntN(4)
	if kind < 2 {
		groups, signs := d.groups(3), pick(d.random, []string{"+", "−", "×", "÷"}, []string{"+", "–", "×", "÷"}, []string{"+", "-", "x", "/"})
		for _, cells := range groups {
			cage := synth.Cage{Cells: cells, Sum: 1 + d.IntN(pick(d.random, 9, 9, 30, 400))}
			if len(cells) > 1 {
				cage.Sign = pick(d.random, signs...)
			}
			d.Cages = append(d.Cages, cage)
		}
		if look := &d.Look.Cage; d.chance(0.85) {
			look.Bare, look.Margin = true, synth.Point{X: d.between(0.06, 0.14), Y: d.between(0.06, 0.14)}
			d.divide(groups)
		}
		return
	}
	split, share := kind == 2, d.between(0.15, 0.35)
	d.divide([][]int{d.Perm(pageCells)})
	if split {
		d.Look.Block = pick(d.random, color.RGBA{}, d.someShade(0.4, 130, 225), d.someShade(0.4, 130, 225))
	}
	number := func(p float64, most int) string {
		if d.chance(p) {
			return strconv.Itoa(1 + d.IntN(most))
		}
		return ""
	}
	givens := []byte(d.Givens)
	for cell := range pageCells {
		if d.chance(share) {
			d.Blocks[cell], givens[cell] = synth.Block{Texts: [2]string{number(0.3, 9)}}, '.'
			if split {
				d.Blocks[cell] = synth.Block{Split: true, Texts: [2]string{number(0.6, 45), number(0.6, 45)}}
			}
		}
	}
	d.Givens = string(givens)
}

// ornaments adds drawing that belongs to variants which are not read: in cells, on edges or on corners.
func (d designer) ornaments() {
	o := synth.Ornament{
		Shape: synth.OrnamentShape(d.IntN(int(synth.OrnamentShapes))), Size: d.between(0.22, 0.42), Solid: d.chance(0.5),
		Stroke: synth.Stroke{Colour: d.someShade(0.3, 20, 185), Width: d.between(0.015, 0.05)},
	}
	offsets := []synth.Point{{X: 0.5, Y: 0.5}}
	switch {
	case o.Shape == synth.Badge && d.chance(0.5):
		o.Size, o.Text, offsets = d.between(0.15, 0.24), "1", []synth.Point{{X: 1, Y: 0.5}, {X: 0.5, Y: 1}}
	case o.Shape == synth.Badge, o.Shape != synth.Fortress && d.chance(0.3):
		o.Size, offsets = d.between(0.12, 0.24), []synth.Point{{X: 1, Y: 1}}
	}
	for _, cell := range d.Perm(pageCells)[:8+d.IntN(24)] {
		if at := placeOf(cell); max(at.X, at.Y) < d.n-1 && len(d.Corners)+len(d.Edges) == 0 && !d.filled(at) {
			o.At = pick(d.random, offsets...).Add(synth.Point{X: float64(at.X), Y: float64(at.Y)})
			if o.Turn = float64(d.IntN(8)) * math.Pi / 4; o.Text != "" {
				o.Text = strconv.Itoa(1 + d.IntN(9))
			}
			d.Ornaments = append(d.Ornaments, o)
		}
	}
}

// hollow leaves out some boxes, as between a samurai's grids.
func (d designer) hollow() {
	givens, entries := []byte(d.Givens), []byte(d.Entries)
	box := pick(d.random, 0, 1, 2, 3, 5, 6, 7, 8)
	for cell := range pageCells {
		if d.Region(cell) == box {
			givens[cell], entries[cell] = '#', '.'
			delete(d.Notes, cell)
		}
	}
	d.Givens, d.Entries = string(givens), string(entries)
}
