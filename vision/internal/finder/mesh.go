package finder

import (
	"image"
	"math"
	"slices"
)

const (
	meshReach = 26  // crossings from the seed: a 25x25 grid and enough around it to see that it ends
	meshSide  = 64  // crossings: the reach both ways, and a box beyond it
	blockSide = 4   // crossings: most meshes stay small, so their room comes in blocks
	maxPlaced = 750 // crossings: more than a 25x25 grid has, so the mesh is on squared paper

	maxTries = 2 // at one crossing: a second, better informed try mends a first guess that was off
	pinned   = 3 // steps that a line may pass from a crossing that is already placed

	maxAspect = 2.4  // of a cell's sides; a table's cells are longer
	minSine   = 0.55 // of the angle between a cell's sides
)

// node numbers a crossing, in cells from the seed's top left.
type node = image.Point

// The grid's two directions, which index a crossing's lines.
var axes = [2]node{{X: 1}, {Y: 1}}

type crossing struct {
	at     point
	placed bool
	tries  int
	lines  [2]line // to the next crossing along each axis
}

// mesh is a lattice that grows from one cell, crossing by crossing, for as far as lines lead.
// Each crossing is sought beside those already placed, so the mesh follows any bend of the paper.
type mesh struct {
	surface
	blocks [meshSide / blockSide * meshSide / blockSide]*[blockSide * blockSide]crossing
	placed []node
	depths []float64 // of the clear lines so far, in order
	noises []float64 // around them, likewise
}

// thinDepth is the depth of the mesh's ordinary thin line.
func (m *mesh) thinDepth() float64 { return m.depths[len(m.depths)/4] }

// bold reports whether a line is about as deep as the mesh's own; noise, text and moiré mostly are not.
func (m *mesh) bold(l line) bool { return l.found && l.depth >= 0.5*m.thinDepth() }

// accept drops a line unless it is clear of the noise, or as deep as the others and on paper as bare as theirs.
// In a column of text, strokes line up by chance.
func (m *mesh) accept(l line) line {
	const (
		faintest = 0.2 // of the ordinary depth, as where the photo goes out of focus
		noisiest = 3   // times the ordinary noise
	)
	if l.clarity >= fullClarity && l.depth >= faintest*m.thinDepth() {
		m.depths, m.noises = insert(m.depths, l.depth), insert(m.noises, l.depth/l.clarity)
		return l
	}
	if m.bold(l) && (len(m.noises) == 0 || l.depth/l.clarity <= noisiest*m.noises[len(m.noises)/2]) {
		return l
	}
	return line{}
}

func insert(sorted []float64, value float64) []float64 {
	at, _ := slices.BinarySearch(sorted, value)
	return slices.Insert(sorted, at, value)
}

func (m *mesh) clone() *mesh {
	twin := *m
	twin.placed, twin.depths, twin.noises = slices.Clone(m.placed), slices.Clone(m.depths), slices.Clone(m.noises)
	for i, block := range m.blocks {
		if block != nil {
			copied := *block
			twin.blocks[i] = &copied
		}
	}
	m.budget.spend(len(m.placed) / blockSide)
	return &twin
}

func (m *mesh) remove(n node) {
	m.get(n).placed = false
	m.placed = slices.DeleteFunc(m.placed, func(other node) bool { return other == n })
}

func (m *mesh) get(n node) *crossing {
	x, y := uint(n.X+meshSide/2), uint(n.Y+meshSide/2)
	block := &m.blocks[y/blockSide*(meshSide/blockSide)+x/blockSide]
	if *block == nil {
		*block = new([blockSide * blockSide]crossing)
	}
	return &(*block)[y%blockSide*blockSide+x%blockSide]
}

func inReach(n node) bool { return max(n.X, -n.X, n.Y, -n.Y) <= meshReach }

func (m *mesh) place(n node, at point) {
	c := m.get(n)
	if !c.placed {
		m.placed = append(m.placed, n)
	}
	c.at, c.placed = at, true
}

// startMesh returns the mesh of one cell, or nil unless lines run along its four sides.
func startMesh(s surface, cell quad) *mesh {
	right, down := cell.sides()
	var sides [4]line
	for i, side := range [4]struct{ from, to, across point }{
		{cell[0], cell[1], down}, {cell[0], cell[3], right}, {cell[3], cell[2], down}, {cell[1], cell[2], right},
	} {
		if sides[i] = s.probe(side.from, side.to, side.across, reach-2, reach-2); !sides[i].found {
			return nil
		}
	}
	top, left, bottom, far := sides[0], sides[1], sides[2], sides[3]
	if top.clarity+left.clarity+bottom.clarity+far.clarity < 4*fullClarity {
		return nil
	}
	m := &mesh{surface: s, depths: []float64{top.depth, left.depth, bottom.depth, far.depth}}
	slices.Sort(m.depths)
	m.place(node{X: 0, Y: 0}, meet(top.from, right, left.from, down))
	m.place(node{X: 1, Y: 0}, meet(top.to, right, far.from, down))
	m.place(node{X: 0, Y: 1}, meet(bottom.from, right, left.to, down))
	m.place(node{X: 1, Y: 1}, meet(bottom.to, right, far.to, down))
	m.get(node{}).lines = [2]line{top, left}
	m.get(node{Y: 1}).lines[0], m.get(node{X: 1}).lines[1] = bottom, far
	if m.halved(left, right, down) || m.halved(top, down, right) {
		return nil
	}
	return m
}

// halved reports whether the first cell is really two: a line like its own leaves the middle of one side,
// and unlike a digit's stroke runs on into a further cell.
func (m *mesh) halved(side line, along, across point) bool {
	const alike = 0.7 // of the faintest side's depth; the ruling of squared paper is fainter than what is drawn on it
	ruled := func(cell float64) bool {
		from := side.from.Towards(side.to, 0.5).Add(along.Mul(cell))
		return m.probe(from, from.Add(along), across, pinned, pinned).depth > alike*m.depths[0]
	}
	return ruled(0) && (ruled(1) || ruled(-1))
}

// meet returns where the line through p in direction d crosses the one through q in direction e.
func meet(p, d, q, e point) point { return p.Add(d.Mul(q.Sub(p).Cross(e) / d.Cross(e))) }

// grow places every crossing that lines lead to, nearest the seed first. Those with only two arms
// wait until no surer one is left, since a pen stroke can fake them and lead the mesh astray.
func (m *mesh) grow() {
	var doubtful []node
	for next := 0; len(m.placed) < maxPlaced; {
		for ; next < len(m.placed) && len(m.placed) < maxPlaced; next++ {
			for _, way := range [4]node{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
				n := m.placed[next].Add(way)
				if !inReach(n) || m.get(n).placed || m.get(n).tries == maxTries {
					continue
				}
				m.get(n).tries++
				if m.try(n, 3) == 2 {
					doubtful = append(doubtful, n)
				}
			}
		}
		if len(doubtful) == 0 {
			return
		}
		if n := doubtful[0]; !m.get(n).placed {
			m.try(n, 2)
		}
		doubtful = doubtful[1:]
	}
}

// try places a crossing if it has at least minArms, and returns how many it has; 0 if they do not join the mesh.
func (m *mesh) try(n node, minArms int) int {
	m.budget.spend(1)
	guess, basis, ok := m.predict(n)
	if !ok || !cellShaped(basis) {
		return 0
	}
	at, arms, joined := m.locate(n, guess, basis)
	if !joined || min(arms[0], arms[1]) == 0 {
		return 0
	}
	if arms[0]+arms[1] >= minArms {
		m.place(n, at)
	}
	return arms[0] + arms[1]
}

func cellShaped(basis [2]point) bool {
	a, b := basis[0].Len(), basis[1].Len()
	return min(a, b) >= minCellSide*0.7 && max(a, b) <= maxAspect*min(a, b) && basis[0].Cross(basis[1]) >= minSine*a*b
}

// locate moves a crossing onto the lines that meet near guess. It reports the arms seen along each axis,
// and whether one of them leads to a placed crossing.
func (m *mesh) locate(n node, guess point, basis [2]point) (at point, arms [2]int, joined bool) {
	through := [2]point{guess, guess}
	for axis := range axes {
		ends := make([]point, 0, 2)
		for _, sign := range [2]int{-1, 1} {
			if end, ok := m.arm(n, axis, sign, guess, basis); ok {
				ends = append(ends, end)
				joined = joined || m.get(n.Add(axes[axis].Mul(sign))).placed
			}
		}
		if arms[axis] = len(ends); len(ends) > 0 {
			through[axis] = agree(ends, guess, basis[axis])
		}
	}
	return meet(through[0], basis[0], through[1], basis[1]), arms, joined
}

// arm returns the near end of the line that leaves a crossing in one direction.
func (m *mesh) arm(n node, axis, sign int, at point, basis [2]point) (end point, ok bool) {
	other := n.Add(axes[axis].Mul(sign))
	otherAt, otherSlack := at.Add(basis[axis].Mul(float64(sign))), reach
	if c := m.get(other); c.placed {
		otherAt, otherSlack = c.at, pinned
	}
	if sign > 0 {
		l := &m.get(n).lines[axis]
		if !l.found {
			*l = m.accept(m.probe(at, otherAt, basis[1-axis], reach, otherSlack))
		}
		return l.from, l.found
	}
	l := &m.get(other).lines[axis]
	if !l.found {
		*l = m.accept(m.probe(otherAt, at, basis[1-axis], otherSlack, reach))
	}
	return l.to, l.found
}

// agree merges the ends of two arms of one line; if they lie apart, one is a pen stroke, and the nearer wins.
func agree(ends []point, guess, along point) point {
	const apart = 0.1 // of a cell
	if len(ends) == 1 {
		return ends[0]
	}
	offset := func(p point) float64 { return along.Cross(p.Sub(guess)) / along.Dot(along) }
	first, second := offset(ends[0]), offset(ends[1])
	switch {
	case math.Abs(first-second) < apart:
		return ends[0].Towards(ends[1], 0.5)
	case math.Abs(first) < math.Abs(second):
		return ends[0]
	default:
		return ends[1]
	}
}

// predict guesses where a crossing lies, and the cell's two sides there, from the placed crossings around it.
func (m *mesh) predict(n node) (at point, basis [2]point, ok bool) {
	at, basis, ok = m.fitPlane(n)
	if completed, votes := m.complete(n); votes > 0 {
		at = completed
	}
	return at, basis, ok
}

// complete finishes the parallelograms that have n as their missing corner, and returns their median.
// Unlike a fit, that holds where rows and columns are unevenly spaced.
func (m *mesh) complete(n node) (at point, votes int) {
	var xs, ys [4]float64
	for _, way := range [4]node{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		a, b, c := m.get(n.Add(node{X: way.X})), m.get(n.Add(node{Y: way.Y})), m.get(n.Add(way))
		if a.placed && b.placed && c.placed {
			corner := a.at.Add(b.at).Sub(c.at)
			xs[votes], ys[votes] = corner.X, corner.Y
			votes++
		}
	}
	if votes == 0 {
		return at, 0
	}
	return point{X: median(xs[:votes]), Y: median(ys[:votes])}, votes
}

// fitPlane fits an affine map to the placed crossings near n, weighing the nearest most.
func (m *mesh) fitPlane(n node) (at point, basis [2]point, ok bool) {
	const radius = 3
	var w, u, v, uu, uv, vv float64
	var p, pu, pv point
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			other := n.Add(node{X: dx, Y: dy})
			if !inReach(other) || !m.get(other).placed {
				continue
			}
			x, y, seen := float64(dx), float64(dy), m.get(other).at
			weight := 1 / (1 + x*x + y*y)
			weight *= weight
			w, u, v = w+weight, u+weight*x, v+weight*y
			uu, uv, vv = uu+weight*x*x, uv+weight*x*y, vv+weight*y*y
			p, pu, pv = p.Add(seen.Mul(weight)), pu.Add(seen.Mul(weight*x)), pv.Add(seen.Mul(weight*y))
		}
	}
	if w == 0 {
		return at, basis, false
	}
	u, v, p = u/w, v/w, p.Mul(1/w)
	uu, uv, vv = uu/w-u*u, uv/w-u*v, vv/w-v*v
	pu, pv = pu.Mul(1/w).Sub(p.Mul(u)), pv.Mul(1/w).Sub(p.Mul(v))
	determinant := uu*vv - uv*uv
	if determinant < 1e-3 {
		return at, basis, false
	}
	basis[0] = pu.Mul(vv).Sub(pv.Mul(uv)).Mul(1 / determinant)
	basis[1] = pv.Mul(uu).Sub(pu.Mul(uv)).Mul(1 / determinant)
	return p.Sub(basis[0].Mul(u)).Sub(basis[1].Mul(v)), basis, true
}

// median sorts values.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
