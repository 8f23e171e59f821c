package finder

import (
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// framedBoxes are those of the grids that are sought by their thick lines, as columns and rows of cells.
// The largest come first, since a grid's lines include those of a coarser one.
var framedBoxes = [...]image.Point{{4, 4}, {4, 3}, {3, 4}, {3, 3}, {4, 2}, {2, 4}, {3, 2}, {2, 3}, {2, 2}}

// A grid that was found by its thick lines ranks just under one that grew, and the higher the more of its border shows.
const framedSupport, borderSupport = 0.55, 0.1

// divideOutline tries a seed as the border of a grid of each size.
func (s *search) divideOutline(outline quad) error {
	for _, box := range framedBoxes {
		if size := box.X * box.Y; s.mayFrame(outline, size) {
			if found, err := s.divide(outline.lattice(size), box); found || err != nil {
				return err
			}
		}
	}
	return nil
}

// mayFrame reports whether an outline suits a grid of the given size, and lies on none that is known.
// A 4x4 without boxes may be the boxes of a 16x16.
func (s *search) mayFrame(outline quad, size int) bool {
	const (
		minFramedCell = 2 * minCellSide
		maxRareAspect = 1.5 // of the outline of any but a 9x9: a longer one is a table or a column of text
	)
	if math.Sqrt(outline.area()) < minFramedCell*float64(size) || size != classic.size && aspect(outline.sides()) > maxRareAspect {
		return false
	}
	return !slices.ContainsFunc(s.Grids, func(g Grid) bool {
		return (g.Certain() || g.support >= fullSupport && g.Size > 4) && g.outline().overlaps(outline)
	})
}

// divide takes a rough lattice for a grid if thick lines divide it into boxes. In a blurred photo
// those are often all that is left, and no mesh of cells can grow.
func (s *search) divide(rough lattice.Lattice, box image.Point) (found bool, err error) {
	if !s.mayFrame(Grid{Lattice: rough}.outline(), rough.Size) {
		return false, nil
	}
	grey, scale, err := s.levelFor(rough.CellSide())
	if err != nil {
		return false, err
	}
	f := frame{
		mesh:   &mesh{surface: surface{grey, s.light, s.budget}, depths: []float64{0}},
		window: window{shape: &shape{size: rough.Size}}, box: box, rough: rough.Scaled(1/scale, 1/scale),
	}
	if !f.ruled() {
		return false, nil
	}
	g := f.fit()
	// Boxes of four cells a side are as likely to be the cells of a small grid or a table.
	if f.unevenness(f.window) > maxUnevenness || !g.within(grey.Rect.Size()) || max(box.X, box.Y) == 4 && !f.showsThinLines() {
		return false, nil
	}
	g.Lattice = g.Scaled(scale, scale)
	s.add(g)
	return true, nil
}

// divideMesh takes the boldest block of a small mesh's cells for the boxes of a grid.
func (s *search) divideMesh(m *mesh, scale float64) error {
	const maxCrossings = 60 // twenty-five, and stragglers in the text around them
	if len(m.placed) > maxCrossings {
		return nil
	}
	for _, box := range framedBoxes {
		boxes := image.Pt(box.Y, box.X) // across and down
		first, ok := m.boldestBlock(boxes)
		if !ok || box.X*box.Y == 4 {
			continue
		}
		block, size := m.clone(), box.X*box.Y
		if !block.keepOnly(nodesOf(image.Rectangle{Min: first, Max: first.Add(boxes)})) {
			continue
		}
		rough := lattice.New(size, func(u, v float64) point {
			u, v = u/float64(box.X), v/float64(box.Y)
			n := node{X: min(int(u), boxes.X-1), Y: min(int(v), boxes.Y-1)}
			at := func(x, y int) point { return block.get(first.Add(n).Add(node{X: x, Y: y})).at.Mul(scale) }
			return at(0, 0).Towards(at(1, 0), u-float64(n.X)).Towards(at(0, 1).Towards(at(1, 1), u-float64(n.X)), v-float64(n.Y))
		})
		if found, err := s.divide(rough, box); found || err != nil {
			return err
		}
	}
	return nil
}

// boldestBlock returns the first crossing of the block of cells that has the deepest lines inside it.
func (m *mesh) boldestBlock(cells image.Point) (first node, ok bool) {
	const minShare = 0.75 // of those lines
	boldest, bounds := 0.0, m.bounds().Inset(-1)
	for y := bounds.Min.Y; y+cells.Y <= bounds.Max.Y; y++ {
		for x := bounds.Min.X; x+cells.X <= bounds.Max.X; x++ {
			if found, depth := m.innerLines(node{X: x, Y: y}, cells); depth > boldest && found >= minShare {
				first, boldest = node{X: x, Y: y}, depth
			}
		}
	}
	m.budget.spend(bounds.Dx() * bounds.Dy() * cells.X * cells.Y / comparesPerStep)
	return first, boldest > 0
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
		// The few inner lines of a small grid prove little without its border.
		if bordered := f.trace(axis, 0) && f.trace(axis, f.size); !bordered && f.size != classic.size {
			return false
		}
	}
	for axis := range axes {
		every := coordinate(f.box, 1-axis)
		for index := every; index < f.size; index += every {
			if !f.trace(axis, index) {
				return false
			}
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
	return (f.size == classic.size || f.evenlyInked()) && (!f.ruledBetween(0) || !f.ruledBetween(1))
}

// evenlyInked reports whether no border is much lighter than the lines between the boxes, as the paper's own ruling would be.
func (f frame) evenlyInked() bool {
	const most = 3 // times lighter
	for axis := range axes {
		weight := func(index int) float64 { return f.weight(onLine(axis, 0, index), axis, f.size) }
		if most*min(weight(0), weight(f.size)) < weight(coordinate(f.box, 1-axis)) {
			return false
		}
	}
	return true
}

// ruledBetween reports whether a line like the frame's own runs through the middles of a row of cells, as on squared paper.
func (f frame) ruledBetween(axis int) bool {
	found := 0
	for along := range f.size {
		n := onLine(axis, along, f.size/2)
		basis := basisAt(f.rough, n)
		from := f.rough.At(float64(n.X), float64(n.Y)).Add(basis[1-axis].Mul(0.5))
		if f.alike(f.probe(from, from.Add(basis[axis]), basis[1-axis], reach, reach)) {
			found++
		}
	}
	return 3*found > 2*f.size
}

// alike reports whether a line is clear, and about as deep as the frame's own.
func (f frame) alike(l line) bool { return l.clarity >= fullClarity && l.depth >= 0.7*f.thinDepth() }

// trace seeks one whole line, and reports whether it is there: most of it, or all of a small grid's.
// Halftone and cages' dashes leave a line less clear, but no fainter than the border.
func (f frame) trace(axis, index int) bool {
	maxMissed, missed := 0, 0
	if f.size >= 8 {
		maxMissed = f.size / 4
	}
	for along := range f.size {
		n := onLine(axis, along, index)
		l := f.seek(n, axis)
		if bordered := len(f.depths) > 2*f.size; l.clarity >= fullClarity || !bordered || !f.bold(l) {
			if l = f.accept(l); l.clarity < fullClarity {
				missed++
			}
		}
		f.get(n).lines[axis] = l
		if missed > maxMissed {
			return false
		}
	}
	return true
}

// showsThinLines reports whether, both ways, a fair share of the lines inside the boxes can be made out at all.
func (f frame) showsThinLines() bool {
	const minShare = 0.45 // over the third that a grid of half the size would give
	for axis, way := range axes {
		found, all := 0.0, 0.0
		for index := range f.size {
			if index%coordinate(f.box, 1-axis) == 0 {
				continue
			}
			for along := range f.size {
				n := onLine(axis, along, index)
				from := f.get(n).at
				if all++; f.probe(from, f.get(n.Add(way)).at, f.get(n.Add(axes[1-axis])).at.Sub(from), pinned, pinned).found {
					found++
				}
			}
		}
		if found < minShare*all {
			return false
		}
	}
	return true
}

// runsOn reports whether a line like the frame's own runs for two cells from a place outside it.
func (f frame) runsOn(axis, along, index int) bool {
	weight := func(index int) float64 { return f.weight(onLine(axis, 0, index), axis, f.size) }
	heaviest := 2 * max(weight(index), weight(coordinate(f.box, 1-axis))) // a blurred row of text is heavier
	for _, n := range [2]node{onLine(axis, along, index), onLine(axis, along+1, index)} {
		if l := f.seek(n, axis); !f.alike(l) || l.ink > heaviest {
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
	f.straighten(f.window, supple)
	g := f.grid(f.window)
	g.support, g.framed = framedSupport+borderSupport*f.support(f.window).border, true
	return g
}

// basisAt returns the two sides of a cell around one of a lattice's crossings.
func basisAt(l lattice.Lattice, n node) [2]point {
	u, v := float64(n.X), float64(n.Y)
	return [2]point{l.At(u+0.5, v).Sub(l.At(u-0.5, v)), l.At(u, v+0.5).Sub(l.At(u, v-0.5))}
}
