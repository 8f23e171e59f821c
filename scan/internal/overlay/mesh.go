package overlay

import "math"

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }
func (p point) turned() point         { return point{p.y, -p.x} }

func (p point) towards(q point, t float64) point { return p.plus(q.minus(p).times(t)) }

func (p point) unit() point {
	if n := p.length(); n > 0 {
		return p.times(1 / n)
	}
	return p
}

// A mesh holds where the grid's lines cross on the canvas.
type mesh struct {
	size      int
	crossings []point
}

func newMesh(size int, at func(u, v float64) (x, y float64)) mesh {
	m := mesh{size: size}
	for row := range size + 1 {
		for column := range size + 1 {
			x, y := at(float64(column), float64(row))
			m.crossings = append(m.crossings, point{x, y})
		}
	}
	return m
}

// project maps grid coordinates to the canvas. Beyond the grid, the outermost cells carry on.
func (m mesh) project(p point) point {
	column := min(max(int(p.x), 0), m.size-1)
	row := min(max(int(p.y), 0), m.size-1)
	u, v := p.x-float64(column), p.y-float64(row)
	top := m.crossings[row*(m.size+1)+column:]
	bottom := top[m.size+1:]
	return top[0].towards(top[1], u).towards(bottom[0].towards(bottom[1], u), v)
}

// covers reports whether a point of the canvas lies within the grid's four corners.
func (m mesh) covers(p point) bool {
	n := float64(m.size)
	corners := [4]point{m.project(point{0, 0}), m.project(point{n, 0}), m.project(point{n, n}), m.project(point{0, n})}
	leftTurns := 0
	for i, from := range corners {
		if corners[(i+1)%4].minus(from).cross(p.minus(from)) < 0 {
			leftTurns++
		}
	}
	return leftTurns == 0 || leftTurns == 4
}
