package synth

import (
	"cmp"
)

// Lines is a way of ruling a grid.
type Lines int

// The ways of ruling a grid.
const (
	Solid     Lines = iota
	Dotted          // the thin lines are rows of dots
	Dashed          // the thin lines are dashes
	Double          // the thick lines are pairs of thin ones
	Rounded         // the cells have round corners, as an app's tiles do
	HandDrawn       // every line is drawn freehand, by the page's hand
)

func (c *canvas) drawLines(p Puzzle, hand *Hand) {
	n, style := p.size(), p.Style
	if style.Lines == HandDrawn {
		pen{c, hand}.rule(p)
		return
	}
	colour := cmp.Or(style.LineColour, style.Ink, newsInk)
	thin, thick := cmp.Or(style.Thin, 0.022), cmp.Or(style.Thick, 0.07)
	var heavy, frame [][2]Point
	for line := range n + 1 {
		for i := range n {
			l, at := float64(line), float64(i)
			edges := [2][2]Point{{pt(at, l), pt(at+1, l)}, {pt(l, at), pt(l, at+1)}}
			cells := [2][2]int{{(line-1)*n + i, line*n + i}, {i*n + line - 1, i*n + line}}
			for k, edge := range edges {
				before, after := line > 0 && p.inside(cells[k][0]), line < n && p.inside(cells[k][1])
				switch border := before != after; {
				case !before && !after, border && style.Borderless:
				case border && style.Frame > 0:
					frame = append(frame, edge)
				case border || style.Shading != ColouredRegions && p.Region(cells[k][0]) != p.Region(cells[k][1]):
					heavy = append(heavy, edge)
				default:
					c.thinEdge(edge[0], edge[1], thin, style.Lines)
				}
			}
		}
	}
	c.paint(colour, 1-style.Faint, 0)
	for _, edge := range heavy {
		if style.Lines == Double {
			gap := rotate(edge[1].Sub(edge[0]), quarterTurn).Mul(thick * 0.6)
			c.bar(edge[0].Add(gap), edge[1].Add(gap), thin)
			c.bar(edge[0].Sub(gap), edge[1].Sub(gap), thin)
		} else {
			c.bar(edge[0], edge[1], thick)
		}
	}
	for _, edge := range frame {
		c.bar(edge[0], edge[1], style.Frame)
	}
	c.paint(colour, 1, 0)
}

func (c *canvas) thinEdge(from, to Point, width float64, lines Lines) {
	switch lines {
	case Dotted:
		const dots = 10
		for i := range dots {
			dot := from.Towards(to, float64(i)/dots)
			c.segment(dot, dot, 2*width, 1)
		}
	case Dashed:
		const dashes = 5
		for i := range dashes {
			c.bar(from.Towards(to, (float64(i)+0.25)/dashes), from.Towards(to, (float64(i)+0.75)/dashes), width)
		}
	case Rounded:
		c.bar(from, to, width)
		for i, flare := range []float64{0.1, 0.05, 0.02} {
			reach := 0.03 + 0.03*float64(i)
			c.segment(from, from.Towards(to, reach), width+flare, 1)
			c.segment(to, to.Towards(from, reach), width+flare, 1)
		}
	default:
		c.bar(from, to, width)
	}
}

// bar covers a square-ended line that runs rightwards or downwards.
func (c *canvas) bar(from, to Point, width float64) {
	half := pt(width/2, width/2)
	c.rectangle(from.Sub(half), to.Add(half))
}

// rule draws a grid freehand, going twice over the lines between boxes.
func (w pen) rule(p Puzzle) {
	n := p.size()
	for line := range n + 1 {
		for across := range 2 {
			step := n // to the cell on the other side of the line
			if across == 1 {
				step = 1
			}
			passes := 1
			if line == 0 || line == n || p.Region(line*step) != p.Region((line-1)*step) {
				passes = 2
			}
			for range passes {
				var path []Point
				for i := range 5 {
					at := pt(float64(i)/4*(float64(n)+0.16)-0.08, float64(line))
					if across == 1 {
						at = pt(at.Y, at.X)
					}
					path = append(path, at.Add(scatter(w.rng, 0.022)))
				}
				w.stroke(spline(path, 12), w.Width)
				w.paint(w.Colour, w.Opacity, w.Grain)
			}
		}
	}
}
