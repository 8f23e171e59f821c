package finder

import (
	"image"
	"math"
	"slices"
)

// plainly is how many times heavier than a cell's lines those of a box are, where they leave no doubt.
const plainly = 1.5

// weight returns the usual ink of a line that runs for some cells from a crossing; 0 if most of it is missing.
func (m *mesh) weight(from node, axis, cells int) float64 {
	inks := make([]float64, 0, meshSide)
	for along := range cells {
		inks = append(inks, m.get(from.Add(onLine(axis, along, 0))).lines[axis].ink)
	}
	return median(inks)
}

// weights returns those of the lines along one axis inside a block of cells. The first is line 1.
func (m *mesh) weights(cells image.Rectangle, axis int) []float64 {
	m.budget.spend(cells.Dx() * cells.Dy() / cellsPerStep)
	weights := make([]float64, max(coordinate(cells.Size(), 1-axis)-1, 0))
	for i := range weights {
		weights[i] = m.weight(cells.Min.Add(onLine(axis, 0, i+1)), axis, coordinate(cells.Size(), axis))
	}
	return weights
}

// split parts weights into those of every few lines, starting at the first line given, and the others.
func split(weights []float64, first, every int) (heavy, thin []float64) {
	for i, weight := range weights {
		if (i+1-first)%every == 0 {
			heavy = append(heavy, weight)
		} else {
			thin = append(thin, weight)
		}
	}
	return heavy, thin
}

// boxContrast is how many times heavier the lightest line between a window's boxes is than the other lines.
func (m *mesh) boxContrast(w window) (contrast float64) {
	w = w.squares()[0]
	weights := [2][]float64{m.weights(w.cells(), 0), m.weights(w.cells(), 1)}
	for _, box := range w.boxes {
		least := math.Inf(1)
		for axis := range axes {
			heavy, thin := split(weights[axis], 0, coordinate(box, 1-axis))
			if median(thin) == 0 {
				return 1
			}
			least = min(least, slices.Min(heavy)/median(thin))
		}
		contrast = max(contrast, least)
	}
	return contrast
}

// mayBeBoxed is a quick test that every 9x9 window with plain boxes passes.
func (m *mesh) mayBeBoxed(w window) bool {
	m.budget.spend(1)
	for axis := range axes {
		weight := func(index int) float64 { return m.weight(w.node(axis, 0, index), axis, w.size) }
		if thin := min(weight(4), weight(5)); min(weight(3), weight(6)) <= (1+plainly)/2*thin {
			return false
		}
	}
	return true
}

// largeBoxes are those that show in a piece of a grid, as columns and rows of cells.
var largeBoxes = [...]image.Point{{3, 3}, {4, 3}, {3, 4}, {4, 4}, {5, 5}}

// boxCells returns how many cells the boxes have that a block is cut from, wherever they start; 0 if none show.
func (m *mesh) boxCells(cells image.Rectangle) int {
	const apart = 1.3 // times that the lightest heavy line outweighs the heaviest thin one
	repeats := func(weights []float64, every int) bool {
		for first := range every {
			heavy, thin := split(weights, first, every)
			if len(heavy) > 0 && len(thin) > 0 && slices.Min(heavy) > apart*slices.Max(thin) {
				return true
			}
		}
		return false
	}
	across, down := m.weights(cells, 0), m.weights(cells, 1)
	for _, box := range largeBoxes {
		if repeats(across, box.Y) && repeats(down, box.X) {
			return box.X * box.Y
		}
	}
	return 0
}

// innerLines returns the share that is bold of the lines inside a block of cells, and their total depth.
func (m *mesh) innerLines(first node, cells image.Point) (share, depth float64) {
	found, all := 0.0, 0.0
	for axis := range axes {
		for index := 1; index < coordinate(cells, 1-axis); index++ {
			for along := range coordinate(cells, axis) {
				all++
				if n := first.Add(onLine(axis, along, index)); inReach(n) && m.bold(m.get(n).lines[axis]) {
					found, depth = found+1, depth+m.get(n).lines[axis].depth
				}
			}
		}
	}
	return found / all, depth
}

// ruledBox reports whether the three by three cells from a crossing are ruled.
func (m *mesh) ruledBox(first node) bool {
	const minShare = 0.8
	share, _ := m.innerLines(first, classic.boxes[0])
	return share >= minShare
}

// boxBeside reports whether a box is ruled beside a window of several grids, or in its gaps.
func (m *mesh) boxBeside(w window) bool {
	for y := -3; y <= w.size; y += 3 {
		for x := -3; x <= w.size; x += 3 {
			if first := w.origin.Add(node{X: x, Y: y}); !w.hasCell(first) && m.ruledBox(first) {
				return true
			}
		}
	}
	return false
}

// joined reports whether a 9x9 window shares boxes with another grid, whose own boxes then stand against its side.
// Squared paper has no boxes, and a puzzle that merely adjoins it runs along the whole side for all its three boxes.
func (m *mesh) joined(w window) bool {
	const minBoxes = 2 // twins have as many, and a crossword that happens to line up has not
	boxes := 0
	for _, s := range w.sides() {
		box := func(along, depth int) node { return s.beyond(3*along, 3*depth, 3) }
		whole, boxed := true, 0
		for along := range 3 {
			whole = whole && m.ruledBox(box(along, 0)) && m.ruledBox(box(along, 2))
			if m.isBox(box(along, 0)) {
				boxed++
			}
		}
		if !whole {
			boxes += boxed
		}
	}
	return boxes >= minBoxes
}

// heavyAround reports whether the lines round the three by three cells from a crossing are heavy, where there are any.
func (m *mesh) heavyAround(first node) bool {
	const heavier = (1 + plainly) / 2
	for axis := range axes {
		weight := func(index int) float64 { return m.weight(first.Add(onLine(axis, 0, index)), axis, 3) }
		for _, outer := range [2]float64{weight(0), weight(3)} {
			if outer > 0 && outer <= heavier*max(weight(1), weight(2)) {
				return false
			}
		}
	}
	return true
}

// allBoxes reports whether each ninth of a 9x9 window is a box. One that is laid askew on a grid has some that are not.
func (m *mesh) allBoxes(w window) bool {
	for i := range 9 {
		if !m.isBox(w.origin.Add(node{X: i % 3, Y: i / 3}.Mul(3))) {
			return false
		}
	}
	return true
}

// isBox reports whether the three by three cells from a crossing are ruled, with heavy lines around them.
// Unlike a box, a block that spans the gap between two grids has a row or a column without lines.
func (m *mesh) isBox(first node) bool {
	block := window{first, &shape{size: 3}}
	for axis := range axes {
		for index := range block.size {
			if m.dividerShare(block, axis, index) == 0 {
				return false
			}
		}
	}
	return m.ruledBox(first) && m.heavyAround(first)
}

// heavyCrossings returns those where two lines meet that are plainly heavier than the usual one in a block of cells.
func (m *mesh) heavyCrossings(cells image.Rectangle) (heavy []point) {
	var inks []float64
	for l := range m.linesInside(cells) {
		if l.found {
			inks = append(inks, l.ink)
		}
	}
	least := plainly * median(inks)
	for _, n := range m.placed {
		ink := func(axis int) float64 { return max(m.get(n).lines[axis].ink, m.get(n.Sub(axes[axis])).lines[axis].ink) }
		if min(ink(0), ink(1)) > least {
			heavy = append(heavy, m.get(n).at)
		}
	}
	return heavy
}

// subdivided reports whether fainter lines part the cells in the middle of a block into thirds, both ways.
// Those cells may then be the boxes of a grid that is too fine for the picture.
func (m *mesh) subdivided(cells image.Rectangle) bool {
	const maxMissed, faintest = 3, 0.1 // of twelve lines; of the mesh's own depth
	missed := 0
	for i := -1; i <= 1 && missed <= maxMissed; i++ {
		n := cells.Min.Add(cells.Size().Sub(node{X: 1, Y: 1}).Div(2)).Add(node{X: i, Y: i})
		first, right, below := m.get(n), m.get(n.Add(axes[0])), m.get(n.Add(axes[1]))
		if missed += 4; first.placed && right.placed && below.placed {
			missed -= m.thirds(first.at, [2]point{right.at.Sub(first.at), below.at.Sub(first.at)}, faintest*m.thinDepth())
		}
	}
	return missed <= maxMissed
}

// thirds counts those of the four lines that would part a cell into nine that are at least so deep.
func (s surface) thirds(corner point, basis [2]point, depth float64) (found int) {
	for i := range 4 {
		along, across := basis[i%2], basis[1-i%2]
		from := corner.Add(across.Mul(float64(1+i/2) / 3))
		if s.probe(from, from.Add(along), across, tight, tight).depth >= depth {
			found++
		}
	}
	return found
}
