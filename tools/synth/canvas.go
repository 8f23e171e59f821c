package synth

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
)

// canvas is the flat sheet. Shapes gather in a coverage mask, which paint then lays on in one colour,
// so that the overlapping pieces of a stroke do not darken each other.
type canvas struct {
	raster
	origin Point   // the paper position of the top left pixel
	scale  float64 // pixels a cell
	mask   []float32
	dirty  image.Rectangle
	rng    *rand.Rand
	glyphs map[glyphKey]typeGlyph
}

func newCanvas(from, to Point, scale float64, grey bool, rng *rand.Rand) *canvas {
	channels := 3
	if grey {
		channels = 1
	}
	r := newRaster(int((to.X-from.X)*scale)+2, int((to.Y-from.Y)*scale)+2, channels)
	return &canvas{raster: r, origin: from, scale: scale, mask: make([]float32, r.width*r.height), rng: rng, glyphs: map[glyphKey]typeGlyph{}}
}

func (c *canvas) pixel(p Point) Point { return p.Sub(c.origin).Mul(c.scale) }

// end returns the paper position of the bottom right corner.
func (c *canvas) end() Point {
	return c.origin.Add(pt(float64(c.width), float64(c.height)).Mul(1 / c.scale))
}

// touch returns the canvas pixels within reach of the box from a to b, and marks them for painting.
func (c *canvas) touch(a, b Point, reach float64) image.Rectangle {
	box := image.Rect(int(min(a.X, b.X)-reach), int(min(a.Y, b.Y)-reach), int(max(a.X, b.X)+reach)+1, int(max(a.Y, b.Y)+reach)+1)
	box = box.Intersect(image.Rect(0, 0, c.width, c.height))
	c.dirty = c.dirty.Union(box)
	return box
}

func (c *canvas) cover(x, y int, amount float64) {
	if at := &c.mask[y*c.width+x]; float32(amount) > *at {
		*at = float32(amount)
	}
}

func (c *canvas) rectangle(from, to Point) {
	a, b := c.pixel(from), c.pixel(to)
	box := c.touch(a, b, 0)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		tall := max(min(b.Y, float64(y+1))-max(a.Y, float64(y)), 0)
		for x := box.Min.X; x < box.Max.X; x++ {
			if left := float64(x); left >= a.X && left+1 <= b.X {
				c.cover(x, y, tall)
			} else {
				c.cover(x, y, tall*(min(b.X, left+1)-max(a.X, left)))
			}
		}
	}
}

// segment covers a round-ended line; strength is from 0 to 1.
func (c *canvas) segment(from, to Point, width, strength float64) {
	a, b := c.pixel(from), c.pixel(to)
	radius := width * c.scale / 2
	if radius < 0.5 { // thinner than a pixel: fainter instead
		strength, radius = strength*radius*2, 0.5
	}
	along := b.Sub(a)
	inverse := 1 / (along.Dot(along) + 1e-9)
	box := c.touch(a, b, radius)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := pt(float64(x)+0.5, float64(y)+0.5).Sub(a)
			inside := radius + 0.5 - p.Sub(along.Mul(unit(p.Dot(along)*inverse))).Len()
			if inside > 0 {
				c.cover(x, y, strength*unit(inside))
			}
		}
	}
}

// smudge covers a soft round patch.
func (c *canvas) smudge(centre Point, radius float64) {
	p, r := c.pixel(centre), radius*c.scale
	box := c.touch(p, p, r)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			c.cover(x, y, smoothstep(1-pt(float64(x), float64(y)).Sub(p).Len()/r))
		}
	}
}

// paint lays what has been covered on the sheet. Grain, from 0 to 1, lets the paper's tooth show, as under a pencil.
func (c *canvas) paint(colour color.RGBA, opacity, grain float64) {
	levels := c.levels(colour)
	for y := c.dirty.Min.Y; y < c.dirty.Max.Y; y++ {
		start := y*c.width + c.dirty.Min.X
		row := c.mask[start : start+c.dirty.Dx()]
		for x, amount := range row {
			if amount == 0 {
				continue
			}
			amount *= float32(opacity)
			if grain > 0 {
				amount *= 1 + float32(grain)*(2*c.rng.Float32()-1.2)
			}
			if amount > 1 {
				amount = 1
			}
			for i, plane := range c.planes {
				plane[start+x] += (levels[i] - plane[start+x]) * amount
			}
		}
		clear(row)
	}
	c.dirty = image.Rectangle{}
}

func (c *canvas) fill(from, to Point, colour color.RGBA, opacity float64) {
	c.rectangle(from, to)
	c.paint(colour, opacity, 0)
}

func unit(x float64) float64 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

func smoothstep(x float64) float64 {
	x = unit(x)
	return x * x * (3 - 2*x)
}

func direction(radians float64) Point {
	sin, cos := math.Sincos(radians)
	return pt(cos, sin)
}

func rotate(p Point, radians float64) Point {
	d := direction(radians)
	return pt(p.X*d.X-p.Y*d.Y, p.X*d.Y+p.Y*d.X)
}

// RGB returns the opaque colour written as 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}
