package puzzle

import "math"

// Point is a place in grid coordinates: x, then y, in cells from the top left corner of the picture.
// The centre of r1c1 is {0.5, 0.5}. A clue beside the grid lies less than a cell outside it.
type Point [2]float64

// ShapeKind is the way to paint a Shape.
type ShapeKind string

// The kinds of shape.
const (
	Line    ShapeKind = "line"    // through Points, with round ends and joins
	Outline ShapeKind = "outline" // the closed polygon through Points
	Circle  ShapeKind = "circle"  // of Radius about its one point
	Label   ShapeKind = "label"   // Text centred on its one point, in the Stroke tone, on a patch of Fill if there is one
)

// Tone names a colour, which each painter picks to suit its paper.
type Tone string

// The tones. The hues are pale enough to read digits through.
const (
	Ink    Tone = "ink"   // as the grid's lines
	Paper  Tone = "paper" // hides what lies under it
	Grey   Tone = "grey"
	Shade  Tone = "shade" // a faint tint over whole cells
	Green  Tone = "green"
	Purple Tone = "purple"
	Blue   Tone = "blue"
	Orange Tone = "orange"
	Teal   Tone = "teal"
)

// Shape is one piece of the drawing of a rule or clue. All lengths are in cells.
type Shape struct {
	Kind   ShapeKind `json:"kind"`
	Points []Point   `json:"points"`
	Radius float64   `json:"radius,omitempty"`
	Text   string    `json:"text,omitempty"`
	Height float64   `json:"height,omitempty"` // of Text's capitals
	Stroke Tone      `json:"stroke,omitempty"`
	Width  float64   `json:"width,omitempty"` // of the stroke
	Dashed bool      `json:"dashed,omitempty"`
	Fill   Tone      `json:"fill,omitempty"`
	Under  bool      `json:"under,omitempty"` // it lies under the grid's lines and digits

	Rule string `json:"rule"`
	Clue int    `json:"-"` // its index in the puzzle's Clues, or NoClue
}

// Shapes draws a checked puzzle's rules and clues as publishers do, in the order of painting. The
// grid's own lines and digits are left to the painter. The list is never nil.
func (p Puzzle) Shapes() []Shape {
	under, over := []Shape{}, []Shape{}
	add := func(shapes []Shape, rule string, clue int) {
		for _, s := range shapes {
			if s.Rule, s.Clue = rule, clue; s.Under {
				under = append(under, s)
			} else {
				over = append(over, s)
			}
		}
	}
	for _, rule := range rules {
		if rule.shapes != nil && p.Has(rule.Name) {
			add(rule.shapes(p), rule.Name, NoClue)
		}
	}
	for i, clue := range p.Clues {
		kind := KindOf(clue.Kind)
		add(kind.shapes(p, clue), kind.Rule, i)
	}
	return append(under, over...)
}

// Centre is the middle of some cells: of one cell, of the side between two, or the corner among four.
func (g Geometry) Centre(cells ...int) Point {
	var sum Point
	for _, cell := range cells {
		row, column := g.Place(cell)
		sum = Point{sum[0] + float64(column) + 0.5, sum[1] + float64(row) + 0.5}
	}
	return Point{sum[0] / float64(len(cells)), sum[1] / float64(len(cells))}
}

func (g Geometry) centres(cells []int) []Point {
	points := make([]Point, len(cells))
	for i, cell := range cells {
		points[i] = g.Centre(cell)
	}
	return points
}

// moved is a point shifted, and rounded so that its JSON is short.
func (p Point) moved(x, y float64) Point {
	return Point{math.Round((p[0]+x)*1000) / 1000, math.Round((p[1]+y)*1000) / 1000}
}

// towards is the point that lies a distance from p on the way to another.
func (p Point) towards(to Point, distance float64) Point {
	x, y := to[0]-p[0], to[1]-p[1]
	share := distance / math.Hypot(x, y)
	return p.moved(x*share, y*share)
}

// shading tints some cells.
func (g Geometry) shading(cells []int) (shapes []Shape) {
	// A run of cells in a row at a time, since one polygon could not leave a hole.
	for set := CellsOf(cells...); !set.Empty(); {
		first, run := set.First(), []int{}
		for cell := first; set.Has(cell) && cell/g.Size == first/g.Size; cell++ {
			set.Remove(cell)
			run = append(run, cell)
		}
		shapes = append(shapes, Shape{Kind: Outline, Points: g.Outlines(run, 0)[0], Fill: Shade, Under: true})
	}
	return shapes
}

// Outlines traces round some cells, an inset within their border: a loop for each piece, and for each hole.
func (g Geometry) Outlines(cells []int, inset float64) (loops [][]Point) {
	set := CellsOf(cells...)
	holds := func(cell int, o offset) bool {
		other, ok := g.step(cell, o)
		return ok && set.Has(other)
	}
	type side struct {
		cell int
		out  offset
	}
	traced := map[side]bool{}
	for cell := range set.All() {
		for _, out := range []offset{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
			var loop []Point
			for s := (side{cell, out}); !traced[s] && !holds(s.cell, s.out); {
				traced[s] = true
				// The border runs clockwise, and turns towards the cell or away from it where the side ends.
				along := offset{s.out.columns, -s.out.rows}
				corner := func(reach float64) Point {
					return g.Centre(s.cell).moved(
						float64(s.out.columns)*(0.5-inset)+float64(along.columns)*reach,
						float64(s.out.rows)*(0.5-inset)+float64(along.rows)*reach)
				}
				switch across := (offset{along.rows + s.out.rows, along.columns + s.out.columns}); {
				case !holds(s.cell, along):
					loop, s.out = append(loop, corner(0.5-inset)), along
				case holds(s.cell, across):
					loop = append(loop, corner(0.5+inset))
					s.cell, _ = g.step(s.cell, across)
					s.out = offset{-along.rows, -along.columns}
				default:
					s.cell, _ = g.step(s.cell, along)
				}
			}
			if loop != nil {
				loops = append(loops, loop)
			}
		}
	}
	return loops
}
