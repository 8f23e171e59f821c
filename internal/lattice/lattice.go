// Package lattice maps between a sudoku's cells and the photo of it, and cuts the cells out.
// Serving and training both cut their cells here, so the two cannot drift.
package lattice

import "math"

// Point is a position in a picture. Pixel (0, 0) covers the square from 0 to 1.
type Point struct{ X, Y float64 }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive when q points clockwise of p on a screen.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Len returns p's distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Towards returns the point a share t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Lattice holds every crossing of a grid's lines, so that it follows curved and creased paper.
type Lattice struct {
	Size   int     // cells along a side
	Points []Point // (Size+1)² crossings, row by row
}

// New returns the lattice whose crossing in column u and row v lies at at(u, v).
func New(size int, at func(u, v float64) Point) Lattice {
	l := Lattice{Size: size, Points: make([]Point, 0, (size+1)*(size+1))}
	for v := range size + 1 {
		for u := range size + 1 {
			l.Points = append(l.Points, at(float64(u), float64(v)))
		}
	}
	return l
}

// At returns the point u cells right of the top left corner and v cells below it.
// Outside the grid it continues the outermost cells.
func (l Lattice) At(u, v float64) Point {
	column := min(max(int(u), 0), l.Size-1)
	row := min(max(int(v), 0), l.Size-1)
	u, v = u-float64(column), v-float64(row)
	i := row*(l.Size+1) + column
	top := l.Points[i].Towards(l.Points[i+1], u)
	bottom := l.Points[i+l.Size+1].Towards(l.Points[i+l.Size+2], u)
	return top.Towards(bottom, v)
}

// Scaled returns the lattice in a picture that is x times as wide and y times as high.
func (l Lattice) Scaled(x, y float64) Lattice {
	return New(l.Size, func(u, v float64) Point {
		p := l.At(u, v)
		return Point{p.X * x, p.Y * y}
	})
}

// Upright renumbers a lattice whose content lies the given number of quarter turns clockwise,
// so that it starts at the content's own top left.
func (l Lattice) Upright(turns int) Lattice {
	return New(l.Size, func(u, v float64) Point {
		for range turns & 3 {
			u, v = float64(l.Size)-v, u
		}
		return l.At(u, v)
	})
}

// Area returns the grid's area in square pixels.
func (l Lattice) Area() float64 {
	n := float64(l.Size)
	return math.Abs(l.At(n, n).Sub(l.At(0, 0)).Cross(l.At(0, n).Sub(l.At(n, 0)))) / 2
}

// CellSide returns the side of an average cell, in pixels.
func (l Lattice) CellSide() float64 { return math.Sqrt(l.Area()) / float64(l.Size) }
