package puzzle

import (
	"slices"
	"strconv"
)

// This file has the pieces of drawing that several kinds of clue share.

const (
	thinLine   = 0.025 // the width of a line drawn with the pen of the grid's own
	arrowWidth = 0.05
	endRadius  = 0.4 // of the circle or pill that a line starts in
)

// band is the broad line through a clue's cells.
func band(tone Tone) func(Puzzle, Clue) []Shape {
	return func(p Puzzle, clue Clue) []Shape {
		return []Shape{{Kind: Line, Points: p.centres(clue.Cells), Stroke: tone, Width: 0.22, Under: true}}
	}
}

// chevron is the two strokes that meet at a tip, pointing away from another point.
func chevron(from, tip Point, length, halfWidth float64) []Point {
	base, unit := tip.towards(from, length), Point{}.towards(Point{tip[0] - from[0], tip[1] - from[1]}, halfWidth)
	return []Point{base.moved(-unit[1], unit[0]), tip, base.moved(unit[1], -unit[0])}
}

func arrowhead(from, tip Point) Shape {
	return Shape{Kind: Line, Points: chevron(from, tip, 0.17, 0.15), Stroke: Grey, Width: arrowWidth, Under: true}
}

func endRing(centre Point, fill Tone) Shape {
	return Shape{Kind: Circle, Points: []Point{centre}, Radius: endRadius, Stroke: Grey, Width: arrowWidth, Fill: fill, Under: true}
}

// shaftShapes draws an arrow from the rim of what lies round its first point.
func shaftShapes(points []Point) []Shape {
	points[0] = points[0].towards(points[1], endRadius)
	last := len(points) - 1
	return []Shape{{Kind: Line, Points: points, Stroke: Grey, Width: arrowWidth, Under: true}, arrowhead(points[last-1], points[last])}
}

// route is the points of a line whose cells need not touch. Between two cells on one edge of the grid that do
// not, it runs outside, as such arrows are printed.
func (g Geometry) route(cells []int) (points []Point) {
	for i, cell := range cells {
		if i > 0 && !g.touch(cells[i-1], cell) {
			for _, out := range []offset{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
				_, first := g.step(cells[i-1], out)
				if _, second := g.step(cell, out); !first && !second {
					points = append(points, g.Centre(cells[i-1], cell).moved(0.9*float64(out.columns), 0.9*float64(out.rows)))
					break
				}
			}
		}
		points = append(points, g.Centre(cell))
	}
	return points
}

// lineBetweenEnds is the points of a line that stops at the rims of its two ends, and the centres of those.
func (g Geometry) lineBetweenEnds(cells []int) (points []Point, ends [2]Point) {
	points, last := g.centres(cells), len(cells)-1
	ends = [2]Point{points[0], points[last]}
	points[0], points[last] = ends[0].towards(points[1], endRadius), ends[1].towards(points[last-1], endRadius)
	return points, ends
}

// marginNumber puts a clue's value before its first cell, or before the other end where a samurai has a cell there and
// the clue reads the same from both. Where a puzzle has such numbers of several kinds, a Circle or a square Outline tells them apart.
func marginNumber(frame ShapeKind) func(Puzzle, Clue) []Shape {
	const half = 0.36
	return func(p Puzzle, clue Clue) []Shape {
		end, next := clue.Cells[0], clue.Cells[1]
		if _, taken := p.step(end, p.between(next, end)); taken && frame == "" {
			end, next = clue.Cells[len(clue.Cells)-1], clue.Cells[len(clue.Cells)-2]
		}
		at := p.Centre(end).towards(p.Centre(next), -0.95)
		label := Shape{Kind: Label, Points: []Point{at}, Text: strconv.Itoa(clue.Value), Height: 0.36, Stroke: Ink}
		mixed := slices.ContainsFunc(p.Clues, func(other Clue) bool { return other.Kind != clue.Kind && KindOf(other.Kind).Form == OnRowOrColumn })
		if !mixed || frame == "" {
			return []Shape{label}
		}
		border := Shape{Kind: Circle, Points: label.Points, Radius: half, Stroke: Ink, Width: thinLine}
		if frame == Outline {
			border.Kind, border.Radius = Outline, 0
			border.Points = []Point{at.moved(-half, -half), at.moved(half, -half), at.moved(half, half), at.moved(-half, half)}
		}
		label.Height = 0.3
		return []Shape{border, label}
	}
}
