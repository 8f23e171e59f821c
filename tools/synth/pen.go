package synth

import (
	"image"
	"math"
	"slices"
)

// pen is a hand at work on a sheet.
type pen struct {
	*canvas
	*Hand
}

// stroke covers a path, with the pressure swelling and fading along it.
func (w pen) stroke(path []Point, width float64) {
	phase, rate := between(w.rng, 0, 2*math.Pi), between(w.rng, 4, 12)
	swell := between(w.rng, 0.1, 0.25+0.3*w.Mess)
	flick := between(w.rng, 0, 0.7) // how far the pen has lifted by the end
	for i := 1; i < len(path); i++ {
		phase += rate * path[i].Sub(path[i-1]).Len()
		pressure := 1 - swell*(1+math.Sin(phase))/2
		if len(path) > 6 && i >= len(path)-2 {
			pressure *= 1 - flick/float64(len(path)-i)
		}
		w.segment(path[i-1], path[i], width*(0.6+0.45*pressure), pressure)
	}
}

// placing maps a glyph onto the paper: a gentle warp, then a linear map about a centre.
type placing struct {
	centre, right, down Point
	bend, taper, waist  float64
}

func (w pen) place(centre Point, height float64) placing {
	vary := func(spread float64) float64 { return w.rng.NormFloat64() * spread * (0.25 + w.Mess) }
	turn := vary(0.06)
	return placing{
		centre: centre,
		right:  rotate(pt(w.Stretch*(1+vary(0.08)), -w.Slant*0.3), turn).Mul(height),
		down:   rotate(pt(-w.Slant+vary(0.06), 1), turn).Mul(height),
		bend:   vary(0.12), taper: vary(0.18), waist: vary(0.14),
	}
}

func (p placing) warp(g Point) Point {
	return pt(g.X*(1+p.taper*g.Y)+p.bend*(g.Y*g.Y-0.1), g.Y+p.waist*(0.25-g.Y*g.Y))
}

func (p placing) onPaper(g Point) Point {
	g = p.warp(g)
	return p.centre.Add(p.right.Mul(g.X)).Add(p.down.Mul(g.Y))
}

// trace covers a glyph with strokes of the given width; a picture keeps its own.
func (w pen) trace(glyph Glyph, at placing, width float64) {
	if glyph.Ink != nil {
		w.stamp(glyph.Ink, at)
	}
	hasty := w.Mess > tidy && w.rng.Float64() < 0.3*w.Mess
	var lifted Point
	for n, stroke := range glyph.Strokes {
		path := make([]Point, len(stroke))
		for i, p := range stroke {
			path[i] = at.onPaper(p)
		}
		if w.Sprawl > 0 && len(path) > 2 {
			path = w.runOn(path, at)
		}
		w.stroke(path, width)
		switch {
		case !hasty:
		case n == 0: // the pen is already moving as it lands
			w.segment(path[0], path[0].Add(scatter(w.rng, 0.06*at.down.Len())), width*0.8, between(w.rng, 0.4, 1))
		case glyph.ordered: // and it barely leaves the paper between strokes
			w.segment(lifted, path[0], width*0.7, between(w.rng, 0.1, 0.6))
		}
		lifted = path[len(path)-1]
	}
}

// runOn lengthens the ends of a path that are level and point away from the digit.
func (w pen) runOn(path []Point, at placing) []Point {
	for range 2 {
		slices.Reverse(path)
		end := path[len(path)-1]
		heading, outwards := end.Sub(path[len(path)-3]), end.X-at.centre.X
		if math.Abs(heading.Y) < 0.3*math.Abs(heading.X) && heading.X*outwards > 0 {
			step := heading.Mul(between(w.rng, 0, w.Sprawl) * min(at.down.Len()/w.Height, 1) / 3 / heading.Len())
			path = append(path, end.Add(step), end.Add(step.Mul(2)), end.Add(step.Mul(3)))
		}
	}
	return path
}

func (w pen) stamp(ink *image.Alpha, at placing) {
	width, height := float64(ink.Rect.Dx()), float64(ink.Rect.Dy())
	side := max(height, width*0.8) // a very wide digit is written lower
	centre := w.pixel(at.centre)
	box := w.touch(centre, centre, 0.8*w.scale*max(at.right.Len(), at.down.Len()))
	inverse := 1 / (at.right.Cross(at.down) * w.scale)
	level := func(x, y int) float64 { return float64(ink.AlphaAt(ink.Rect.Min.X+x, ink.Rect.Min.Y+y).A) / 255 }
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := pt(float64(x)+0.5, float64(y)+0.5).Sub(centre)
			// The warp serves in either direction, since it is random and small.
			g := at.warp(pt(p.Cross(at.down), at.right.Cross(p)).Mul(inverse)).Mul(side).Add(pt(width+1, height+1).Mul(0.5))
			if g.X < 0 || g.Y < 0 || g.X > width+1 || g.Y > height+1 {
				continue
			}
			left, top := int(g.X), int(g.Y)
			fx, fy := g.X-float64(left), g.Y-float64(top)
			w.cover(x, y, (level(left-1, top-1)*(1-fx)+level(left, top-1)*fx)*(1-fy)+(level(left-1, top)*(1-fx)+level(left, top)*fx)*fy)
		}
	}
}

// lay paints what the pen has covered, at a share of its usual strength.
func (w pen) lay(strength float64) {
	w.paint(w.Colour, w.Opacity*strength*between(w.rng, 1-0.3*w.Mess, 1.1), w.Grain)
}

func (w pen) write(symbol string, centre Point, height, width float64) {
	w.trace(w.shape(symbol, w.rng), w.place(centre, height), width)
}
