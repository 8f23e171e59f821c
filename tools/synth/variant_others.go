package synth

import (
	"cmp"
	"image/color"
	"math"
)

// Block is a cell that is filled in, as in Str8ts, or halved by a diagonal, as in Kakuro.
type Block struct {
	Split bool
	Texts [2]string // in its middle; or above and below its diagonal
}

func (c *canvas) drawBlock(p Puzzle, middle Point, block Block) {
	ink, half := cmp.Or(p.Style.Ink, newsInk), pt(0.485, 0.485)
	filling := cmp.Or(p.Variant.Look.Block, ink)
	c.fill(middle.Sub(half), middle.Add(half), filling, 1)
	if lightness(filling) < 120 {
		ink = offWhite
	}
	letters := lettering{cmp.Or(p.Style.Face, Medium()), cmp.Or(p.Style.Height, 0.55), 1}
	if block.Split {
		letters.height = 0.1 + letters.height/4
		c.segment(middle.Sub(half), middle.Add(half), cmp.Or(p.Style.Thin, 0.022)+0.01, 1)
		c.centredText(letters, middle.Add(pt(0.22, -0.2)), block.Texts[0])
		c.centredText(letters, middle.Add(pt(-0.2, 0.23)), block.Texts[1])
	} else {
		c.centredText(letters, middle, block.Texts[0])
	}
	c.paint(ink, 1, 0)
}

// Caption is print beside the grid: a line of text, or a band of colour, or text on a band.
type Caption struct {
	At     Point // where the text starts, level with its middle
	Text   string
	Face   *Face
	Height float64
	Colour color.RGBA
	Band   [2]Point // its corners
	Tint   color.RGBA
}

func (c *canvas) drawCaption(caption Caption) {
	if caption.Tint != (color.RGBA{}) {
		c.fill(caption.Band[0], caption.Band[1], caption.Tint, 1)
	}
	c.text(lettering{caption.Face, caption.Height, 1}, caption.At, caption.Text)
	c.paint(caption.Colour, 1, 0)
}

// Ornament is printed drawing of a form that the reader does not know.
type Ornament struct {
	Shape  OrnamentShape
	At     Point
	Size   float64 // its radius, in cells
	Turn   float64 // radians
	Stroke Stroke
	Solid  bool
	Text   string // for a Badge
}

// OrnamentShape is what an Ornament shows.
type OrnamentShape int

// The shapes.
const (
	Pointer OrnamentShape = iota
	Star
	Hexagon
	Saltire
	Chequer
	Badge    // a ring, round its text if it has one
	Fortress // a chevron at each side of a cell
	OrnamentShapes
)

func (c *canvas) drawOrnament(o Ornament) {
	width, way := o.Stroke.Width, direction(o.Turn).Mul(o.Size)
	polygon := func(corners []Point) {
		if c.outline(corners, width); o.Solid {
			c.convex(corners)
		}
	}
	switch o.Shape {
	case Pointer:
		c.arrow(o.At.Sub(way), o.At.Add(way), width*1.5, 0.8*o.Size, o.Solid)
	case Star:
		inner := regular(o.At, 0.45*o.Size, 5, o.Turn+math.Pi/5)
		for i, tip := range regular(o.At, o.Size, 5, o.Turn) {
			polygon([]Point{o.At, inner[(i+4)%5], tip, inner[i]})
		}
	case Hexagon:
		polygon(regular(o.At, o.Size, 6, o.Turn))
	case Saltire:
		for _, tip := range regular(o.At, o.Size, 4, math.Pi/4) {
			c.segment(o.At, tip, 2*width, 1)
		}
	case Chequer:
		reach := pt(o.Size, o.Size).Mul(0.7)
		c.rectangle(o.At.Sub(reach), o.At)
		c.rectangle(o.At, o.At.Add(reach))
		c.outline(regular(o.At, o.Size, 4, math.Pi/4), width)
	case Badge:
		paper := c.paperAround(o.At)
		c.segment(o.At, o.At, 2*o.Size, 1)
		c.paint(paper, 1, 0)
		o.Solid = o.Solid && o.Text == ""
		polygon(regular(o.At, o.Size, 20, 0))
		c.centredText(lettering{Regular(), 1.1 * o.Size, 1}, o.At, o.Text)
	default:
		for _, tip := range regular(o.At, 0.44, 4, 0) {
			c.arrow(tip.Towards(o.At, 0.01), tip, width, 0.14, o.Solid)
		}
	}
	c.paint(o.Stroke.Colour, 1, 0)
}
