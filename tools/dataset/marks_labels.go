package main

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

const (
	unknown    = 255          // labels what the picture can't be expected to show
	framedSide = pageSide + 2 // a page's cells with those of its margin
)

// truth holds the right answer to each of the drawing net's questions, for each cell of a page and its margin.
type truth struct {
	synth.Puzzle
	*synth.Variant
	labels []byte
}

func newTruth(p synth.Puzzle) truth {
	t := truth{p, p.Variant, make([]byte, framedSide*framedSide*marks.Slots)}
	t.labelCells()
	t.labelSigns()
	t.labelDiagonals()
	for _, path := range t.Paths {
		t.labelPath(path)
	}
	for _, label := range t.Labels {
		if label.Text[0] <= '9' {
			t.set(label.At, marks.AskLabel, image.Point{}, 1)
		}
		if label.Aim != (image.Point{}) {
			t.set(label.At, marks.AskAim, image.Point{}, byte(marks.AskAim.Class(label.Aim)))
		}
	}
	for _, o := range t.Ornaments {
		for _, way := range marks.Corners {
			at := image.Pt(int(math.Floor(o.At.X+0.1*float64(way.X))), int(math.Floor(o.At.Y+0.1*float64(way.Y))))
			t.set(at, marks.AskOther, image.Point{}, 1)
		}
	}
	return t
}

func (t truth) label(at image.Point, q *marks.Question, place image.Point) *byte {
	return &t.labels[((at.Y+1)*framedSide+at.X+1)*marks.Slots+q.Slot+q.Place(place)]
}

func (t truth) set(at image.Point, q *marks.Question, place image.Point, class byte) {
	*t.label(at, q, place) = class
}

// setBetween labels what lies between two cells, as each of them sees it.
func (t truth) setBetween(a, b image.Point, q *marks.Question, class byte) {
	t.set(a, q, b.Sub(a), class)
	t.set(b, q, a.Sub(b), class)
}

func (t truth) inside(at image.Point) bool { return at.In(gridBounds) && t.Givens[cellAt(at)] != '#' }

func (t truth) labelCells() {
	var cages [pageCells]int // counted from 1
	for i, cage := range t.Cages {
		for _, cell := range cage.Cells {
			cages[cell] = i + 1
		}
		if cage.Sum > 0 {
			t.set(placeOf(t.Look.Cage.SumCell(cage, pageSide)), marks.AskSum, image.Point{}, byte(1+t.Look.Cage.Corner))
		}
	}
	tints := map[color.RGBA]bool{}
	for _, tint := range t.Tints {
		tints[tint] = true
	}
	for cell := range pageCells {
		at := placeOf(cell)
		own := func(q *marks.Question, class byte) { t.set(at, q, image.Point{}, class) }
		own(marks.AskDigit, t.digit(cell))
		own(marks.AskCaged, bit(cages[cell] > 0))
		own(marks.AskFigure, byte(t.Figures[cell]))
		if t.Style.Shading == synth.GivensOnDiscs && t.Givens[cell] != '.' {
			own(marks.AskFigure, byte(marks.Circle))
		}
		if own(marks.AskShaded, bit(t.Tints[cell] != color.RGBA{})); len(tints) > 1 || len(t.Blocks) > 0 {
			own(marks.AskShaded, unknown)
		}
		if block, ok := t.Blocks[cell]; ok {
			own(marks.AskBlock, byte(marks.Black)+bit(block.Split))
		}
		for _, way := range marks.Corners {
			if t.Corners[cell] != "" {
				t.set(at.Add(image.Pt(1-way.X, 1-way.Y).Div(2)), marks.AskDigits, way, 1)
			}
		}
		for _, side := range marks.Sides {
			next := at.Add(side)
			cage, heavy, tint := byte(unknown), byte(unknown), byte(unknown)
			if other := cellAt(next); t.inside(at) && t.inside(next) && len(t.Blocks) == 0 {
				cage, heavy, tint = bit(cages[cell] != cages[other]), t.heavy(cell, other), bit(t.Tints[cell] != t.Tints[other])
			}
			t.setBetween(at, next, marks.AskCage, cage)
			t.setBetween(at, next, marks.AskHeavy, heavy)
			t.setBetween(at, next, marks.AskTint, tint)
		}
	}
}

func (t truth) digit(cell int) byte {
	_, blocked := t.Blocks[cell]
	switch {
	case blocked || t.Marks[cell] == synth.Scribbled:
		return unknown
	case t.Givens[cell] != '.' && t.Givens[cell] != '#':
		return byte(marks.Printed)
	case t.Entries != "" && t.Entries[cell] != '.':
		return byte(marks.Written)
	}
	return 0
}

func (t truth) heavy(a, b int) byte {
	switch {
	case t.Style.Lines == synth.HandDrawn:
		return unknown
	case t.Style.Shading == synth.ColouredRegions:
		return 0
	}
	return bit(t.Region(a) != t.Region(b))
}

func (t truth) labelSigns() {
	for _, edge := range t.Edges {
		a, b := placeOf(edge.A), placeOf(edge.B)
		t.setBetween(a, b, marks.AskSign, byte(map[synth.Sign]marks.Sign{
			synth.Ring: marks.Ring, synth.Disc: marks.Disc, synth.Bar: marks.Bar, synth.LetterX: marks.Cross,
			synth.LetterV: marks.Chevron(marks.Bottom), synth.Greater: marks.Sign(marks.AskSign.Class(b.Sub(a))),
		}[edge.Sign]))
	}
}

// labelDiagonals labels the grid's diagonals as links too, since only their ends tell them from lines.
func (t truth) labelDiagonals() {
	for i, step := range [2]image.Point{{1, 1}, {-1, 1}} {
		for at := image.Pt(i*(pageSide-1), 0); t.Diagonals[i] && at.In(gridBounds); at = at.Add(step) {
			t.set(at, marks.AskDiagonal, step, 1)
			if at.Add(step).In(gridBounds) {
				t.setBetween(at, at.Add(step), marks.AskLink, byte(marks.WidthClass(t.Look.Diagonal.Width)))
			}
		}
	}
}

func (t truth) labelPath(path synth.Path) {
	cells, last := path.Cells, len(path.Cells)-1
	for i, at := range cells[:last] {
		step := cells[i+1].Sub(at)
		t.setBetween(at, cells[i+1], marks.AskLink, byte(marks.WidthClass(path.Look.Width)))
		if i > 0 && at.Sub(cells[i-1]) == step && slices.Contains(marks.Corners, step) && path.Look.Width < 0.13 && *t.label(at, marks.AskDiagonal, step) == 0 {
			t.set(at, marks.AskDiagonal, step, unknown)
		}
	}
	end := func(at image.Point, end marks.End) { // a ring hides a bulb
		label := t.label(at, marks.AskEnd, image.Point{})
		*label = max(*label, byte(end))
	}
	end(cells[0], path.From)
	if path.From == marks.Pill {
		end(path.Pill[0], marks.Pill)
		end(path.Pill[1], marks.Pill)
		t.setBetween(path.Pill[0], path.Pill[1], marks.AskPill, 1)
	}
	if path.To == marks.Arrowhead {
		t.set(cells[last], marks.AskHead, cells[last-1].Sub(cells[last]), 1)
	} else {
		end(cells[last], path.To)
	}
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}
