package finder

import (
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// framedBoxes are those of the grids that are sought by their thick lines alone, as columns and rows of cells.
// A larger grid's digits are past reading by the time that its thin lines are lost.
var framedBoxes = [...]image.Point{{X: 3, Y: 3}, {X: 3, Y: 2}, {X: 2, Y: 3}, {X: 2, Y: 2}}

// divide takes an outline for a grid's border if thick lines divide it into boxes.
// In a blurred photo those are often all that is left, and no mesh can grow.
func (s *search) divide(outline quad) error {
	const (
		minFramedCell  = 2 * minCellSide
		maxSmallAspect = 1.5 // of a small grid's outline: a longer one with so few lines is a table
	)
	side := math.Sqrt(outline.area())
	if s.spent() || side < 4*minFramedCell || slices.ContainsFunc(s.Grids, func(g Grid) bool {
		return g.support >= fullSupport && (g.outline().holds(outline.centre()) || outline.holds(g.outline().centre()))
	}) {
		return nil
	}
	for _, box := range framedBoxes {
		cellSide := side / float64(box.X*box.Y)
		if cellSide < minFramedCell || box.X*box.Y < classic.size && aspect(outline.sides()) > maxSmallAspect {
			continue
		}
		grey, scale, err := s.levelFor(cellSide)
		if err != nil {
			return err
		}
		if g, ok := (surface{grey, s.light, s.budget}).framed(outline.scaled(1/scale), box); ok && g.within(grey.Rect.Size()) {
			g.Lattice = g.Scaled(scale, scale)
			s.add(g)
		}
	}
	return nil
}

// nineBoxes returns the outline of a mesh of three by three cells, which may be the boxes of a grid.
func (m *mesh) nineBoxes() (quad, bool) {
	if bounds := m.bounds(); max(bounds.Dx(), bounds.Dy()) > 5 {
		return quad{}, false
	}
	w, ok := m.bestWindow(&shape{size: 3})
	if !ok || !m.settle(w) {
		return quad{}, false
	}
	return m.grid(w).outline(), true
}

func (s surface) framed(outline quad, box image.Point) (Grid, bool) {
	const minBoxLineShare = 0.75
	w := window{shape: &shape{size: box.X * box.Y}}
	flat := outline.lattice(w.size)
	basisAt := func(n node) [2]point {
		u, v := float64(n.X), float64(n.Y)
		return [2]point{flat.At(u+0.5, v).Sub(flat.At(u-0.5, v)), flat.At(u, v+0.5).Sub(flat.At(u, v-0.5))}
	}
	m := &mesh{surface: s, depths: []float64{0}}
	ruled := func(axis, index int) bool {
		seen := 0
		for along := range w.size {
			n := w.node(axis, along, index)
			from, basis := flat.At(float64(n.X), float64(n.Y)), basisAt(n)
			l := m.vet(s.probe(from, from.Add(basis[axis]), basis[1-axis], reach, reach))
			if m.get(n).lines[axis] = l; l.clarity >= fullClarity {
				seen++
			}
		}
		return float64(seen) >= minBoxLineShare*float64(w.size)
	}
	runsOn := func(axis, index, along int) bool {
		n := w.node(axis, along, index)
		from, basis := flat.At(float64(n.X), float64(n.Y)), basisAt(n)
		l := s.probe(from, from.Add(basis[axis]), basis[1-axis], reach, reach)
		return s.holds(from) && s.holds(from.Add(basis[axis])) && l.clarity >= fullClarity && m.bold(l)
	}
	for axis, every := range [2]int{box.Y, box.X} {
		for index := every; index < w.size; index += every {
			if !ruled(axis, index) {
				return Grid{}, false
			}
		}
		// Where they all run on past the outline, it is part of a table or of a larger grid.
		for _, along := range [2]int{-1, w.size} {
			if runsOn(axis, every, along) && runsOn(axis, w.size-every, along) {
				return Grid{}, false
			}
		}
		// The few inner lines of a small grid prove little without its border.
		if first, last := ruled(axis, 0), ruled(axis, w.size); w.size < 9 && (!first || !last) {
			return Grid{}, false
		}
	}

	// The boxes' corners show how the paper bends away from the flat lattice.
	shifts := map[node]point{}
	for y := 0; y <= w.size; y += box.Y {
		for x := 0; x <= w.size; x += box.X {
			n, guess := node{X: x, Y: y}, flat.At(float64(x), float64(y))
			at, _, _ := m.locate(n, guess, basisAt(n))
			shifts[n] = at.Sub(guess)
		}
	}
	for _, n := range w.nodes() {
		first := node{X: min(n.X/box.X*box.X, w.size-box.X), Y: min(n.Y/box.Y*box.Y, w.size-box.Y)}
		across, down := float64(n.X-first.X)/float64(box.X), float64(n.Y-first.Y)/float64(box.Y)
		top := shifts[first].Towards(shifts[first.Add(node{X: box.X})], across)
		bottom := shifts[first.Add(node{Y: box.Y})].Towards(shifts[first.Add(box)], across)
		m.place(n, flat.At(float64(n.X), float64(n.Y)).Add(top.Towards(bottom, down)))
	}
	g := m.grid(w)
	g.support, g.framed = m.support(w).inner, true
	return g, true
}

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
