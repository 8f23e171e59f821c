package tesseract

import (
	"fmt"
	"image"
	"slices"
)

// The line's measures, in its pixels.
const (
	lineHeight = 36 // that of the model's input, so that Tesseract scales nothing
	lineMargin = 8
	lineMiddle = 21 // of the glyphs: a little low, where the model expects text

	skipCost = 12 // leaving a glyph or a symbol unmatched, against moving a symbol this far
)

// setting is a way to set glyphs. Tesseract's time goes with the line's length.
type setting struct {
	height, gap  int
	widthPercent int // widening a glyph opens its loops
}

var (
	tight = setting{height: 14, gap: 1, widthPercent: 100}
	small = setting{height: 14, gap: 2, widthPercent: 115}
	large = setting{height: 22, gap: 6, widthPercent: 115}
)

// line is a row of glyphs, set like a long number.
type line struct {
	pgm     []byte // Tesseract takes an encoded image, and this is the cheapest to decode
	centres []int
}

// newLine returns a black line of the given width: as a file, and as a picture that shares the file's pixels.
func newLine(width int) (pgm []byte, picture *image.Gray) {
	header := fmt.Appendf(nil, "P5 %d %d 255\n", width, lineHeight)
	pgm = slices.Concat(header, make([]byte, width*lineHeight))
	return pgm, &image.Gray{Pix: pgm[len(header):], Stride: width, Rect: image.Rect(0, 0, width, lineHeight)}
}

func setLine(glyphs []*Glyph, s setting) line {
	boxes := make([]image.Rectangle, len(glyphs))
	x, top := lineMargin, lineMiddle-s.height/2
	for i, g := range glyphs {
		width := min(s.height*g.Box.Dx()*s.widthPercent/100/g.Box.Dy()+1, s.height)
		boxes[i] = image.Rect(x, top, x+width, top+s.height)
		x += width + s.gap
	}
	width := x - s.gap + lineMargin

	pgm, page := newLine(width)
	l := line{pgm: pgm}
	for i, g := range glyphs {
		g.draw(page, boxes[i])
		l.centres = append(l.centres, (boxes[i].Min.X+boxes[i].Max.X)/2)
	}
	for i, ink := range page.Pix {
		page.Pix[i] = 255 - ink
	}
	return l
}

// draw scales the glyph's ink into box, bilinearly; its soft edge spills a pixel beyond.
func (g *Glyph) draw(page *image.Gray, box image.Rectangle) {
	const one = 256 // fixed point
	source := func(i, from, span, sourceFrom, sourceSpan int) (whole, fraction int) {
		at := sourceFrom*one + (2*(i-from)+1)*sourceSpan*one/(2*span) - one/2
		at = min(max(at, 0), (side-1)*one-1)
		return at / one, at % one
	}
	area := box.Inset(-1).Intersect(page.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		sy, fy := source(y, box.Min.Y, box.Dy(), g.Box.Min.Y, g.Box.Dy())
		for x := area.Min.X; x < area.Max.X; x++ {
			sx, fx := source(x, box.Min.X, box.Dx(), g.Box.Min.X, g.Box.Dx())
			ink := g.ink[sy*side+sx:]
			upper := int(ink[0])*(one-fx) + int(ink[1])*fx
			lower := int(ink[side])*(one-fx) + int(ink[side+1])*fx
			page.Pix[y*page.Stride+x] = uint8((upper*(one-fy) + lower*fy) / (one * one))
		}
	}
}

// symbol is a character that Tesseract saw in a line.
type symbol struct {
	Reading
	centre int
}

// match gives each glyph its symbol, or none. Both are in order, but a glyph can
// yield no symbol or two, and Tesseract's boxes are often off by half a glyph, so
// this finds the alignment that moves the symbols least.
func (l line) match(symbols []symbol) []Reading {
	cost := make([][]int, len(l.centres)+1) // of aligning the glyphs from g with the symbols from s
	paired := func(g, s int) int {
		off := l.centres[g] - symbols[s].centre
		return cost[g+1][s+1] + max(off, -off)
	}
	for g := len(l.centres); g >= 0; g-- {
		cost[g] = make([]int, len(symbols)+1)
		for s := len(symbols); s >= 0; s-- {
			if g == len(l.centres) || s == len(symbols) {
				cost[g][s] = skipCost * (len(l.centres) - g + len(symbols) - s)
			} else {
				cost[g][s] = min(paired(g, s), cost[g+1][s]+skipCost, cost[g][s+1]+skipCost)
			}
		}
	}
	readings := make([]Reading, len(l.centres))
	for g, s := 0, 0; g < len(l.centres) && s < len(symbols); {
		switch cost[g][s] {
		case paired(g, s):
			readings[g] = symbols[s].Reading
			g, s = g+1, s+1
		case cost[g+1][s] + skipCost:
			g++
		default:
			s++
		}
	}
	return readings
}
