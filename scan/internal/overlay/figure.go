package overlay

import (
	"math"
	"slices"
)

// A figure is a set of closed outlines. Clockwise ones add to it and the others cut holes.
type figure [][]point

// arcSteps is the number of straight pieces to a quarter circle: within a third
// of a pixel of true for a ring 150 pixels across.
const arcSteps = 10

// longestEdge, in cells, keeps an edge short enough to bend with the paper.
const longestEdge = 0.5

func roundedBox(centre point, width, height, radius float64) figure {
	var outline []point
	for quarter, side := range [4]point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		pivot := centre.plus(point{side.x * (width/2 - radius), side.y * (height/2 - radius)})
		for step := range arcSteps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/arcSteps) * math.Pi / 2)
			outline = append(outline, pivot.plus(point{cos, sin}.times(radius)))
		}
	}
	return figure{subdivided(outline)}
}

func disc(centre point, radius float64) figure {
	return roundedBox(centre, 2*radius, 2*radius, radius)
}

func ring(centre point, radius, width float64) figure {
	return disc(centre, radius+width/2).without(disc(centre, radius-width/2))
}

// frame is the outline of a rounded square.
func frame(centre point, side, radius, width float64) figure {
	outer := roundedBox(centre, side+width, side+width, radius+width/2)
	return outer.without(roundedBox(centre, side-width, side-width, radius-width/2))
}

// bar is a straight line with square-cut ends.
func bar(from, to point, width float64) figure {
	side := to.minus(from).unit().turned().times(width / 2)
	return figure{subdivided([]point{from.plus(side), to.plus(side), to.minus(side), from.minus(side)})}
}

// stroke is a line through the points, with round ends and corners.
func stroke(width float64, points ...point) figure {
	s := disc(points[0], width/2)
	for i, p := range points[1:] {
		s = slices.Concat(s, bar(points[i], p, width), disc(p, width/2))
	}
	return s
}

// dashes is a straight line cut into count dashes, which begins and ends with half a gap.
func dashes(from, to point, width float64, count int) figure {
	var s figure
	for i := range count {
		at := func(t float64) point { return from.towards(to, (float64(i)+t)/float64(count)) }
		s = append(s, bar(at(0.2), at(0.8), width)...)
	}
	return s
}

func (s figure) without(hole figure) figure {
	s = slices.Clone(s)
	for _, outline := range hole {
		outline = slices.Clone(outline)
		slices.Reverse(outline)
		s = append(s, outline)
	}
	return s
}

// placed scales the figure about its origin, and moves the origin to a point.
func (s figure) placed(at point, scale float64) figure {
	moved := make(figure, len(s))
	for i, outline := range s {
		moved[i] = make([]point, len(outline))
		for j, p := range outline {
			moved[i][j] = at.plus(p.times(scale))
		}
	}
	return moved
}

// grown pushes every edge outwards.
func (s figure) grown(by float64) figure {
	fat := make(figure, len(s))
	for i, outline := range s {
		n := len(outline)
		for j, p := range outline {
			before := p.minus(outline[(j+n-1)%n]).unit().turned()
			after := outline[(j+1)%n].minus(p).unit().turned()
			between := before.plus(after).unit()
			fat[i] = append(fat[i], p.plus(before.times(by)), p.plus(between.times(by)), p.plus(after.times(by)))
		}
	}
	return fat
}

func subdivided(outline []point) []point {
	fine := make([]point, 0, len(outline))
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		pieces := math.Ceil(to.minus(from).length()/longestEdge - 1e-9)
		for piece := 0.0; piece < pieces; piece++ {
			fine = append(fine, from.towards(to, piece/pieces))
		}
	}
	return fine
}
