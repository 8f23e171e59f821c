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

// divide takes a rough lattice for a grid if thick lines divide it into boxes. In a blurred photo
// those are often all that is left, and no mesh of cells can grow. lay gives the lattice at any size.
func (s *search) divide(outline quad, boxes []image.Point, lay func(size int) lattice.Lattice) error {
	const (
		minFramedCell  = 2 * minCellSide
		maxSmallAspect = 1.5 // of a small grid's outline: a longer one with so few lines is a table
	)
	side := math.Sqrt(outline.area())
	if side < 4*minFramedCell || slices.ContainsFunc(s.Grids, func(g Grid) bool {
		return g.support >= fullSupport && (g.outline().holds(outline.centre()) || outline.holds(g.outline().centre()))
	}) {
		return nil
	}
	for _, box := range boxes {
		size := box.X * box.Y
		if side/float64(size) < minFramedCell || size < classic.size && aspect(outline.sides()) > maxSmallAspect {
			continue
		}
		grey, scale, err := s.levelFor(side / float64(size))
		if err != nil {
			return err
		}
		f := frame{
			mesh:   &mesh{surface: surface{grey, s.light, s.budget}, depths: []float64{0}},
			window: window{shape: &shape{size: size}}, box: box, rough: lay(size).Scaled(1/scale, 1/scale),
		}
		if !f.ruled() {
			continue
		}
		if g := f.fit(); f.even(f.window) && g.within(grey.Rect.Size()) {
			g.Lattice = g.Scaled(scale, scale)
			s.add(g)
		}
	}
	return nil
}

// divideMesh takes the boldest three by three cells of a small mesh for the boxes of a grid.
func (s *search) divideMesh(m *mesh, scale float64) error {
	const (
		maxCrossings = 50   // sixteen, and stragglers in the text around them
		minShare     = 0.75 // of the lines between the boxes
	)
	if len(m.placed) > maxCrossings {
		return nil
	}
	w, boldest, bounds := window{shape: &shape{size: 3}}, 0.0, m.bounds().Inset(-1)
	for y := bounds.Min.Y; y+w.size <= bounds.Max.Y; y++ {
		for x := bounds.Min.X; x+w.size <= bounds.Max.X; x++ {
			if found, depth := m.innerLines(node{x, y}); depth > boldest && found >= minShare {
				w.origin, boldest = node{x, y}, depth
			}
		}
	}
	if boldest == 0 || !m.settle(w) {
		return nil
	}
	boxes := m.grid(w)
	boxes.Lattice = boxes.Scaled(scale, scale)
	return s.divide(boxes.outline(), classic.boxes, func(size int) lattice.Lattice {
		return lattice.New(size, func(u, v float64) point { return boxes.At(u/3, v/3) })
	})
}

// frame is a mesh that is laid by the lines between boxes.
type frame struct {
	*mesh
	window
	box   image.Point
	rough lattice.Lattice
}

// seek probes for the side of a cell where the rough lattice has it.
func (f frame) seek(n node, axis int) line {
	from, next := f.rough.At(float64(n.X), float64(n.Y)), n.Add(axes[axis])
	return f.probe(from, f.rough.At(float64(next.X), float64(next.Y)), basisAt(f.rough, n)[1-axis], reach, reach)
}

// ruled reports whether the lines between the boxes are there, and end at the border.
func (f frame) ruled() bool {
	for axis := range axes {
		every := coordinate(f.box, 1-axis)
		for index := every; index < f.size; index += every {
			if !f.trace(axis, index) {
				return false
			}
		}
		// The few inner lines of a small grid prove little without its border.
		if first, last := f.trace(axis, 0), f.trace(axis, f.size); f.size < classic.size && (!first || !last) {
			return false
		}
		// Where two run on side by side, it is part of a table or of a larger grid.
		for index := 0; index < f.size; index += every {
			for _, beyond := range [2]int{-2, f.size} {
				if f.runsOn(axis, beyond, index) && f.runsOn(axis, beyond, index+every) {
					return false
				}
			}
		}
	}
	return true
}

// trace seeks one whole line, and reports whether it is clear: most of it, or all of a small grid's.
func (f frame) trace(axis, index int) bool {
	maxMissed, missed := 0, 0
	if f.size == classic.size {
		maxMissed = 2
	}
	for along := range f.size {
		n := onLine(axis, along, index)
		l := f.vet(f.seek(n, axis))
		if f.get(n).lines[axis] = l; l.clarity < fullClarity {
			missed++
		}
		if missed > maxMissed {
			return false
		}
	}
	return true
}

// runsOn reports whether a line like the frame's own runs for two cells from a place outside it.
func (f frame) runsOn(axis, along, index int) bool {
	for _, n := range [2]node{onLine(axis, along, index), onLine(axis, along+1, index)} {
		if l := f.seek(n, axis); l.clarity < fullClarity || l.depth < 0.7*f.thinDepth() {
			return false
		}
	}
	return true
}

// fit places every crossing. The boxes' corners show how the paper bends away from the rough lattice,
// and the lines between them how it curves.
func (f frame) fit() Grid {
	shifts, box := map[node]point{}, f.box
	for y := 0; y <= f.size; y += box.Y {
		for x := 0; x <= f.size; x += box.X {
			n, guess := node{X: x, Y: y}, f.rough.At(float64(x), float64(y))
			at, _, _ := f.locate(n, guess, basisAt(f.rough, n))
			shifts[n] = at.Sub(guess)
		}
	}
	for _, n := range f.nodes() {
		first := node{X: min(n.X/box.X*box.X, f.size-box.X), Y: min(n.Y/box.Y*box.Y, f.size-box.Y)}
		across, down := float64(n.X-first.X)/float64(box.X), float64(n.Y-first.Y)/float64(box.Y)
		top := shifts[first].Towards(shifts[first.Add(node{X: box.X})], across)
		bottom := shifts[first.Add(node{Y: box.Y})].Towards(shifts[first.Add(box)], across)
		f.place(n, f.rough.At(float64(n.X), float64(n.Y)).Add(top.Towards(bottom, down)))
	}
	f.straighten(f.window)
	g := f.grid(f.window)
	g.support, g.framed = f.support(f.window).inner, true
	return g
}

// basisAt returns the two sides of a cell around one of a lattice's crossings.
func basisAt(l lattice.Lattice, n node) [2]point {
	u, v := float64(n.X), float64(n.Y)
	return [2]point{l.At(u+0.5, v).Sub(l.At(u-0.5, v)), l.At(u, v+0.5).Sub(l.At(u, v-0.5))}
}
