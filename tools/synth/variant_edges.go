package synth

import (
	"cmp"
	"image/color"
	"math"
)

// EdgeMark is a sign on the line between two neighbours.
type EdgeMark struct {
	Sign Sign
	A, B int
}

// Sign is what an EdgeMark shows.
type Sign int

// The signs.
const (
	Ring Sign = iota + 1 // a white dot
	Disc                 // a black or coloured dot
	Bar                  // along the line, as in consecutive sudoku
	LetterX
	LetterV
	Greater // A is greater than B
)

// EdgeLook is a way of drawing edge marks. Lengths are in cells.
type EdgeLook struct {
	Colour  color.RGBA // the puzzle's ink unless set
	Size    float64    // across the mark; 0.26 unless set
	Width   float64    // of its lines; 0.025 unless set
	Clear   bool       // the grid's line shows through it
	Hollow  bool       // bars are outlines
	Filling float64    // the share of the mark's colour that fills rings and hollow bars
	Diamond bool       // dots have four corners
	Solid   bool       // greater-than signs are triangles
	Bent    bool       // the line itself is bent into the greater-than sign
	Ringed  bool       // letters stand in a ring
	Typeset bool       // letters are in the puzzle's face, where it has them
	Aspect  float64    // a factor on the width of letters, the depth of signs and the length of bars
}

func (c *canvas) drawEdgeMark(p Puzzle, mark EdgeMark) {
	look, n := p.Variant.Look.Edge, p.size()
	a, b := middleOf(mark.A, n), middleOf(mark.B, n)
	at, across := a.Towards(b, 0.5), b.Sub(a)
	if look.Colour != (color.RGBA{}) {
		at = at.Add(p.Variant.Look.Misprint)
	}
	along := pt(-across.Y, across.X)
	half, width, aspect := cmp.Or(look.Size, 0.26)/2, cmp.Or(look.Width, 0.025), cmp.Or(look.Aspect, 1)
	paper := c.paperAround(at)
	oblong := func(length, breadth float64) []Point {
		u, v := across.Mul(breadth), along.Mul(length)
		return []Point{at.Sub(u).Sub(v), at.Add(u).Sub(v), at.Add(u).Add(v), at.Sub(u).Add(v)}
	}
	blank := func(corners []Point) {
		if !look.Clear {
			c.convex(corners)
			c.paint(paper, 1, 0)
		}
	}
	ink, dot := cmp.Or(look.Colour, p.Style.Ink, newsInk), regular(at, half, 16, 0)
	if look.Diamond {
		dot = regular(at, 1.2*half, 4, 0)
	}
	hollow := func(corners []Point, width float64) {
		blank(corners)
		c.convex(corners)
		c.paint(ink, look.Filling, 0)
		c.outline(corners, width)
	}
	switch mark.Sign {
	case Ring:
		hollow(dot, min(width, half/2.5))
	case Disc:
		c.convex(dot)
		c.outline(dot, width)
	case Bar:
		if corners := oblong(min(0.29*aspect, 0.42), 0.02+half*half*2); look.Hollow {
			hollow(corners, min(width, 0.03))
		} else {
			c.convex(corners)
		}
	case LetterX, LetterV:
		if look.Ringed {
			blank(regular(at, half*1.5, 16, 0))
			c.outline(regular(at, half*1.5, 16, 0), 0.012)
		} else {
			blank(oblong(half*1.15, half))
		}
		c.letterOnEdge(mark.Sign, at, pt(half*0.8*aspect, half), width, look.Typeset, cmp.Or(p.Style.Face, Medium()))
	case Greater:
		depth := half * 0.7 * aspect
		if look.Bent {
			half, depth = math.Min(3*half, 0.48), math.Min(depth, 0.09)
			at, look.Clear = at.Add(across.Mul(depth)), false
		}
		back := at.Sub(across.Mul(depth))
		corners := []Point{back.Sub(along.Mul(half)), at.Add(across.Mul(depth)), back.Add(along.Mul(half))}
		blank(oblong(half, depth+0.04))
		c.segment(corners[0], corners[1], width, 1)
		c.segment(corners[1], corners[2], width, 1)
		if look.Solid && !look.Bent {
			c.convex(corners)
		}
	}
	c.paint(ink, 1, p.Style.Wear)
}

// letterOnEdge covers an X or a V that reaches the given distances from its middle.
func (c *canvas) letterOnEdge(sign Sign, at, reach Point, width float64, typeset bool, face *Face) {
	letter, foot := 'X', reach.X
	if sign == LetterV {
		letter, foot = 'V', 0
	}
	if outline, _ := face.outline(letter); typeset && len(outline) > 0 {
		c.centredText(lettering{face, 2 * reach.Y, 1}, at, string(letter))
		return
	}
	c.segment(at.Sub(reach), at.Add(pt(foot, reach.Y)), width, 1)
	c.segment(at.Add(pt(reach.X, -reach.Y)), at.Add(pt(-foot, reach.Y)), width, 1)
}
