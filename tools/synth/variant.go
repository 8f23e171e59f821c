package synth

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// Variant is what a puzzle's page shows besides its lines and digits: its clues, and decoration that is no rule.
// Cells are indexes in the puzzle's grid strings.
type Variant struct {
	Cages     []Cage
	Edges     []EdgeMark
	Figures   map[int]Figure
	Paths     []Path
	Corners   map[int]string // digits on the bottom right corner of a cell
	Labels    []Label
	Blocks    map[int]Block
	Ornaments []Ornament
	Captions  []Caption
	Diagonals [2]bool            // drawn from the top left, and from the top right
	Tints     map[int]color.RGBA // windows, coloured cages and regions, highlights
	Letters   map[int]string     // small, in a cell's corner, as on a prize square
	Framed    []int              // cells with an app's cursor round them
	Look      Look
}

// Look is a publisher's way of drawing a Variant. Lengths are in cells.
type Look struct {
	Cage     CageLook
	Edge     EdgeLook
	Figure   FigureLook
	Corner   CornerLook
	Label    LabelLook
	Block    color.RGBA // the puzzle's ink unless set
	Diagonal Stroke
	Halftone float64 // the pitch of the dots that tints are printed in; 0 is solid
	Gutter   float64 // tints stop this far short of other cells
	Tiled    float64 // where set, each tinted cell has a darker rim this wide
	Misprint Point   // colours lie this far off the lines, as when a press's plates are out of register
}

// Stroke is a way of drawing a line.
type Stroke struct {
	Colour    color.RGBA // the puzzle's ink unless set
	Width     float64    // 0.02 unless set
	Dash, Gap float64    // solid without a Gap; dotted without a Dash
}

// Figure is a shape behind a cell's digit.
type Figure int

// The figures. Circles and triangles mostly stand for odd, and squares for even.
const (
	Circle Figure = iota + 1
	Square
	Triangle
)

// FigureLook is a way of drawing figures.
type FigureLook struct {
	Colour  color.RGBA // grey unless set
	Size    float64    // 0.75 unless set
	Outline float64    // where set, the figure is hollow, with a line this wide
}

var figureGrey = RGB(0xc2c2c2)

func middleOf(cell, size int) Point { return pt(float64(cell%size)+0.5, float64(cell/size)+0.5) }

// drawUnderLines draws the part of a variant that the grid's lines are printed over.
func (c *canvas) drawUnderLines(p Puzzle) {
	v, n, ink := p.Variant, p.size(), cmp.Or(p.Style.Ink, newsInk)
	for cell := range n * n {
		if tint, ok := v.Tints[cell]; ok {
			c.drawTint(v, cell, n, tint)
		}
		if figure, ok := v.Figures[cell]; ok {
			c.drawFigure(figure, middleOf(cell, n), v.Look.Figure)
		}
	}
	c.drawPaths(v.Paths, false)
	side := float64(n)
	for i, ends := range [2][2]Point{{pt(0, 0), pt(side, side)}, {pt(side, 0), pt(0, side)}} {
		if v.Diagonals[i] {
			c.strokeLine(ends[0], ends[1], v.Look.Diagonal, 0, nil)
			c.paint(cmp.Or(v.Look.Diagonal.Colour, ink), 1, 0)
		}
	}
}

// drawOverLines draws the rest of a variant.
func (c *canvas) drawOverLines(p Puzzle) {
	v, n, ink := p.Variant, p.size(), cmp.Or(p.Style.Ink, newsInk)
	c.drawPaths(v.Paths, true)
	c.drawCages(p)
	for _, ornament := range v.Ornaments {
		c.drawOrnament(ornament)
	}
	for _, caption := range v.Captions {
		c.drawCaption(caption)
	}
	for _, label := range v.Labels {
		c.drawLabel(p, label)
	}
	for _, mark := range v.Edges {
		c.drawEdgeMark(p, mark)
	}
	for cell := range n * n {
		if digits := v.Corners[cell]; digits != "" {
			c.drawCorner(p, middleOf(cell, n).Add(pt(0.5, 0.5)), digits)
		}
		if block, ok := v.Blocks[cell]; ok {
			c.drawBlock(p, middleOf(cell, n), block)
		}
		if letter := v.Letters[cell]; letter != "" {
			c.text(lettering{Bold(), 0.19, 1}, middleOf(cell, n).Sub(pt(0.42, 0.31)), letter)
			c.paint(ink, 1, 0)
		}
	}
	for _, cell := range v.Framed {
		inset, width := between(c.rng, 0, 0.05), between(c.rng, 0.03, 0.1)
		c.outline(regular(middleOf(cell, n), (0.5-inset)*math.Sqrt2, 4, math.Pi/4), width)
		c.paint(RGB([]uint32{0x1e9be0, 0x2f62c9, 0xe0902a, 0x58b0b0}[c.rng.IntN(4)]), 1, 0)
	}
}

func (c *canvas) drawTint(v *Variant, cell, n int, tint color.RGBA) {
	gutter := func(beyond int, inGrid bool) float64 {
		if inGrid && v.Tints[beyond] == tint {
			return -0.5 / c.scale // overlapping, so that no seam shows
		}
		return v.Look.Gutter
	}
	corner := middleOf(cell, n).Sub(pt(0.5, 0.5)).Add(v.Look.Misprint)
	from := corner.Add(pt(gutter(cell-1, cell%n > 0), gutter(cell-n, cell >= n)))
	to := corner.Add(pt(1-gutter(cell+1, cell%n < n-1), 1-gutter(cell+n, true)))
	if v.Look.Halftone == 0 {
		c.fill(from, to, tint, 1)
		if v.Look.Tiled > 0 {
			c.outline(regular(middleOf(cell, n), (0.5-v.Look.Tiled/2)*math.Sqrt2, 4, math.Pi/4), v.Look.Tiled)
			c.paint(newsInk, 0.25, 0)
		}
		return
	}
	dots := int(1 / v.Look.Halftone)
	for i := range dots * dots {
		dot := corner.Add(pt(float64(i%dots)+0.25+float64(i/dots%2)/2, float64(i/dots)+0.5).Mul(1 / float64(dots)))
		c.segment(dot, dot, 0.7/float64(dots), 1)
	}
	deepen := func(level uint8) uint8 { return uint8(max(255-2.4*float64(255-level), 0)) }
	c.paint(color.RGBA{R: deepen(tint.R), G: deepen(tint.G), B: deepen(tint.B), A: 255}, 1, 0.2)
}

func (c *canvas) drawFigure(figure Figure, middle Point, look FigureLook) {
	half := cmp.Or(look.Size, 0.75) / 2
	var corners []Point
	switch figure {
	case Circle:
		corners = regular(middle, half, 24, 0)
	case Square:
		corners = regular(middle, half*1.35, 4, math.Pi/4)
	case Triangle:
		corners = []Point{middle.Add(pt(0, -half)), middle.Add(pt(half, half)), middle.Add(pt(-half, half))}
	}
	if look.Outline > 0 {
		c.outline(corners, look.Outline)
	} else {
		c.convex(corners)
	}
	c.paint(cmp.Or(look.Colour, figureGrey), 1, 0)
}

// strokeLine covers a line whose dashes start the given distance before it, but for the places that are hidden.
func (c *canvas) strokeLine(from, to Point, s Stroke, phase float64, hidden func(Point) bool) {
	length, width := to.Sub(from).Len(), cmp.Or(s.Width, 0.02)
	dash, pitch := s.Dash, s.Dash+s.Gap
	if s.Gap == 0 {
		dash, pitch = 0.06, 0.06
	}
	for at := -math.Mod(phase, pitch); at < length; at += pitch {
		a, b := from.Towards(to, unit(at/length)), from.Towards(to, unit((at+dash)/length))
		if at+dash >= 0 && (hidden == nil || !hidden(a.Towards(b, 0.5))) {
			c.segment(a, b, width, 1)
		}
	}
}

// regular returns the corners of a regular polygon, clockwise.
func regular(centre Point, radius float64, sides int, turn float64) []Point {
	corners := make([]Point, sides)
	for i := range corners {
		corners[i] = centre.Add(direction(turn + 2*math.Pi*float64(i)/float64(sides)).Mul(radius))
	}
	return corners
}

func (c *canvas) outline(corners []Point, width float64) {
	for i, corner := range corners {
		c.segment(corner, corners[(i+1)%len(corners)], width, 1)
	}
}

// convex covers a convex polygon.
func (c *canvas) convex(corners []Point) {
	if corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[1])) < 0 {
		corners = slices.Clone(corners)
		slices.Reverse(corners)
	}
	from, to := c.pixel(corners[0]), c.pixel(corners[0])
	starts, sides := make([]Point, len(corners)), make([]Point, len(corners))
	for i, corner := range corners {
		p, side := c.pixel(corner), corners[(i+1)%len(corners)].Sub(corner)
		starts[i], sides[i] = p, side.Mul(1/side.Len())
		from, to = pt(min(from.X, p.X), min(from.Y, p.Y)), pt(max(to.X, p.X), max(to.Y, p.Y))
	}
	box := c.touch(from, to, 1)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			depth := 1.0
			for i, start := range starts {
				depth = min(depth, 0.5+sides[i].Cross(pt(float64(x)+0.5, float64(y)+0.5).Sub(start)))
			}
			c.cover(x, y, depth)
		}
	}
}

// colourAt returns what the sheet shows so far at a place.
func (c *canvas) colourAt(p Point) color.RGBA {
	p = c.pixel(p)
	at := min(max(int(p.Y), 0), c.height-1)*c.width + min(max(int(p.X), 0), c.width-1)
	level := func(plane int) uint8 { return toByte(c.planes[plane%len(c.planes)][at]) }
	return color.RGBA{R: level(0), G: level(1), B: level(2), A: 255}
}

// paperAround returns the lightest of the colours near a place, which a line that passes it does not hide.
func (c *canvas) paperAround(at Point) (paper color.RGBA) {
	for _, p := range regular(at, 0.38, 8, math.Pi/8) {
		if colour := c.colourAt(p); lightness(colour) >= lightness(paper) {
			paper = colour
		}
	}
	return paper
}

func lightness(c color.RGBA) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }
