package synth

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strings"
)

// CornerLook is a way of drawing the digits on a corner. Lengths are in cells.
type CornerLook struct {
	Face      *Face      // the puzzle's unless set
	Colour    color.RGBA // of the ring; the puzzle's ink unless set
	Radius    float64    // 0.3 unless set
	Rim       float64    // the width of the ring's line; 0.02 unless set
	Height    float64    // of the digits, where they fit; 0.16 unless set
	Shift     Point      // of the digits from the ring's middle
	Ringless  bool
	PerRow    int    // 2 unless set
	ShortRow  bool   // of two rows, the upper is the shorter
	Separator string // between the digits of a row
}

func (c *canvas) drawCorner(p Puzzle, at Point, digits string) {
	look, ink := p.Variant.Look.Corner, cmp.Or(p.Style.Ink, newsInk)
	radius, symbols := cmp.Or(look.Radius, 0.3), strings.Split(digits, "")
	rows := []string{strings.Join(symbols, look.Separator)}
	if len(symbols) > cmp.Or(look.PerRow, 2) {
		upper := 2
		if look.ShortRow {
			upper = len(symbols) - 2
		}
		rows = []string{strings.Join(symbols[:upper], look.Separator), strings.Join(symbols[upper:], look.Separator)}
	}
	letters := lettering{cmp.Or(look.Face, p.Style.Face, Medium()), cmp.Or(look.Height, 0.16), 1}
	room := 1.85 * radius
	if len(rows) > 1 {
		letters.height, room = min(letters.height, 0.62*radius), 1.4*radius
	}
	for _, row := range rows {
		letters = c.fitted(letters, row, room)
	}
	paper := c.paperAround(at)
	c.segment(at, at, 2*radius, 1)
	c.paint(paper, 1, 0)
	if !look.Ringless {
		c.outline(regular(at, radius, 24, 0), cmp.Or(look.Rim, 0.02))
		c.paint(cmp.Or(look.Colour, ink), 1, 0)
	}
	for i, row := range rows {
		c.centredText(letters, at.Add(look.Shift).Add(pt(0, 1.35*letters.height*(float64(i)-float64(len(rows)-1)/2))), row)
	}
	c.paint(ink, 1, p.Style.Wear)
}

// Label is a number or letter in a cell of the margin, whose column or row is -1 or the grid's size.
type Label struct {
	At   image.Point
	Text string
	Aim  image.Point // the step along which an arrow points, if there is one
}

// LabelLook is a way of drawing labels. Lengths are in cells.
type LabelLook struct {
	Face   *Face      // the puzzle's unless set
	Colour color.RGBA // the puzzle's ink unless set
	Height float64    // 0.4 unless set
	Gap    float64    // where set, from the grid to the number; otherwise that is in the middle of its cell
	Shift  Point      // of all numbers
	Back   float64    // how far a number is moved away from its arrow, along the grid's side
	Ringed bool

	Arrow     float64 // the arrow's length, as far as the number leaves room; 0.3 unless set
	Tip       float64 // how far before the cell's corner it stops
	Width     float64 // 0.03 unless set
	Head      float64 // 0.13 unless set
	SolidHead bool
}

func (c *canvas) drawLabel(p Puzzle, label Label) {
	const shortest = 0.15 // arrow
	look, n := p.Variant.Look.Label, p.size()
	letters := lettering{cmp.Or(look.Face, p.Style.Face, Medium()), cmp.Or(look.Height, 0.4), 1}
	room := 0.84
	if label.Aim != (image.Point{}) {
		room = 0.68
	}
	letters = c.fitted(letters, label.Text, room)
	half := pt(c.textWidth(letters, label.Text), letters.height).Mul(0.5)
	outside := func(i int) float64 { return float64(max(i-n+1, 0) + min(i, 0)) }
	out, aim := pt(outside(label.At.X), outside(label.At.Y)), pt(float64(label.Aim.X), float64(label.Aim.Y))
	centre := centreOf(label.At).Add(look.Shift)
	if look.Gap > 0 {
		centre = centre.Add(pt(out.X*(look.Gap+half.X-0.5), out.Y*(look.Gap+half.Y-0.5)))
	}
	if label.Aim != (image.Point{}) {
		way, sideways := along(Point{}, aim), aim.Add(out)
		tip := centreOf(label.At).Add(aim.Mul(0.5)).Sub(way.Mul(look.Tip))
		touches := func(length float64) bool {
			off := tip.Sub(way.Mul(length)).Sub(centre)
			return off.X*aim.X < half.X+0.02 && off.Y*aim.Y < half.Y+0.02
		}
		for centre = centre.Sub(sideways.Mul(look.Back)); touches(shortest); {
			centre = centre.Sub(aim.Add(sideways).Mul(0.02))
		}
		length := cmp.Or(look.Arrow, 0.3)
		for length > shortest && touches(length) {
			length -= 0.02
		}
		c.arrow(tip.Sub(way.Mul(length)), tip, cmp.Or(look.Width, 0.03), min(cmp.Or(look.Head, 0.13), 0.8*length), look.SolidHead)
	} else if look.Ringed {
		c.outline(regular(centre, min(max(half.Len()+0.06, letters.height), 0.48), 24, 0), 0.02)
	}
	c.centredText(letters, centre, label.Text)
	c.paint(cmp.Or(look.Colour, p.Style.Ink, newsInk), 1, p.Style.Wear)
}

func (c *canvas) arrow(tail, tip Point, width, head float64, solid bool) {
	back, angle := along(tip, tail), math.Pi/4.5
	if solid {
		angle = math.Pi / 6.5
	}
	barbs := []Point{tip.Add(rotate(back, angle).Mul(head)), tip, tip.Add(rotate(back, -angle).Mul(head))}
	c.segment(tail, tip, width, 1)
	c.polyline(barbs, Stroke{Width: width}, false)
	if solid {
		c.convex(barbs)
	}
}
