package finder

import (
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// quad is four corners, clockwise from the one nearest the top left.
type quad [4]point

func (q quad) sides() (right, down point) {
	return q[1].Sub(q[0]).Towards(q[2].Sub(q[3]), 0.5), q[3].Sub(q[0]).Towards(q[2].Sub(q[1]), 0.5)
}

func (q quad) area() float64 { return q[2].Sub(q[0]).Cross(q[3].Sub(q[1])) / 2 }

func (q quad) centre() point { return meet(q[0], q[2].Sub(q[0]), q[1], q[3].Sub(q[1])) }

func (q quad) scaled(k float64) quad { return quad{q[0].Mul(k), q[1].Mul(k), q[2].Mul(k), q[3].Mul(k)} }

func (q quad) holds(p point) bool {
	for i := range q {
		if q[(i+1)%4].Sub(q[i]).Cross(p.Sub(q[i])) < 0 {
			return false
		}
	}
	return true
}

// overlaps reports whether either of two quads holds the other's centre.
func (q quad) overlaps(r quad) bool { return q.holds(r.centre()) || r.holds(q.centre()) }

// middleCell returns a cell at the centre of q, once that is divided into columns and rows.
// It reports false where that makes cells too small, or longer than q was.
func (q quad) middleCell(divisions image.Point) (quad, bool) {
	if divisions == undivided {
		return q, true
	}
	right, down := q.sides()
	before := aspect(right, down)
	right, down = right.Mul(1/float64(divisions.X)), down.Mul(1/float64(divisions.Y))
	if right.Cross(down) < minCellArea || divisions.X != divisions.Y && aspect(right, down) > before {
		return quad{}, false
	}
	first := q.centre().Sub(right.Mul(float64(divisions.X%2) / 2)).Sub(down.Mul(float64(divisions.Y%2) / 2))
	return quad{first, first.Add(right), first.Add(right).Add(down), first.Add(down)}, true
}

// aspect returns the longer of two sides over the shorter.
func aspect(a, b point) float64 { return max(a.Len()/b.Len(), b.Len()/a.Len()) }

// lattice divides q into cells as perspective would divide a flat square.
func (q quad) lattice(size int) lattice.Lattice {
	skew := q[0].Sub(q[1]).Add(q[2]).Sub(q[3])
	a, b := q[1].Sub(q[2]), q[3].Sub(q[2])
	g, h := skew.Cross(b)/a.Cross(b), a.Cross(skew)/a.Cross(b)
	right, down := q[1].Mul(1+g).Sub(q[0]), q[3].Mul(1+h).Sub(q[0])
	return lattice.New(size, func(u, v float64) point {
		u, v = u/float64(size), v/float64(size)
		return q[0].Add(right.Mul(u)).Add(down.Mul(v)).Mul(1 / (1 + g*u + h*v))
	})
}

// corners returns the four points of an outline that span it: the ends of its longest chord,
// and the points farthest from that chord on either side.
func corners(outline []point) quad {
	// extremes returns the points that lie farthest against a direction and along it.
	extremes := func(way point) (least, most point) {
		low, high := math.Inf(1), math.Inf(-1)
		for _, p := range outline {
			along := p.Dot(way)
			if along < low {
				least, low = p, along
			}
			if along > high {
				most, high = p, along
			}
		}
		return least, most
	}
	clockwise := func(p point) point { return point{X: -p.Y, Y: p.X} }
	_, a := extremes(point{X: 1, Y: 1})
	c := a
	for _, p := range outline {
		if p.Sub(a).Dot(p.Sub(a)) > c.Sub(a).Dot(c.Sub(a)) {
			c = p
		}
	}
	b, d := extremes(clockwise(c.Sub(a)))
	c, a = extremes(clockwise(d.Sub(b)))

	best := quad{a, b, c, d}
	rightness := func(q quad) float64 { right, _ := q.sides(); return right.X / right.Len() }
	for _, q := range [3]quad{{b, c, d, a}, {c, d, a, b}, {d, a, b, c}} {
		if rightness(q) > rightness(best) {
			best = q
		}
	}
	return best
}
