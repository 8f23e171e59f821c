package finder

import (
	"math"
	"slices"
)

// Growth puts each crossing on the deepest ridges near it, which may be a cage's dashes, a pen stroke or a finger.
// Straightening weighs all the observations of a grid's lines against one another, since paper bends smoothly.

// bends are the ways in which lines may depart from a flat grid, as differences between neighbouring
// crossings along a line and across lines. Each has its stiffness, against that of one clear observation.
var bends = [...]struct {
	stiffness float64
	terms     []term
}{
	{0.25, []term{{0, 0, 1}, {1, 0, -2}, {2, 0, 1}}},            // a line curves
	{0.5, []term{{0, 0, 1}, {1, 0, -1}, {0, 1, -1}, {1, 1, 1}}}, // two lines part
	{0.03, []term{{0, 0, 1}, {0, 1, -2}, {0, 2, 1}}},            // lines are spaced unevenly
}

type term struct {
	along, index int
	factor       float64
}

// rounds go from a stiff fit, which no stray observation can draw to itself, to one that follows creases.
var rounds = [...]struct {
	trust     float64 // in the observations
	tolerance float64 // cells from the fit at which an observation counts for half
}{{0.25, 1}, {0.25, 0.05}, {0.6, 0.035}, {1, 0.035}}

// observation is where one end of a line lies, in cells across from its place in the flat grid.
type observation struct {
	crossing       int // in its family
	ridge, between float64
}

// family is the lines of a window that run one way.
type family struct {
	side         int       // crossings along a line, and lines
	offsets      []float64 // of each crossing from the flat grid, line by line, in cells across
	observations []observation
}

// How much a fit trusts its observations: enough to follow creases, or only the page's broad curve.
const supple, stiff = 1, 0.03

// straighten moves a window's crossings to the smooth lattice that best fits its lines.
func (m *mesh) straighten(w window, trust float64) {
	m.budget.spend(w.size * w.size)
	corner := func(x, y int) point { return m.get(w.origin.Add(node{X: x, Y: y}.Mul(w.size))).at }
	flat, side := quad{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}.lattice(w.size), w.size+1
	moves := make([]point, side*side)
	for axis := range axes {
		f := family{side: side, offsets: make([]float64, side*side)}
		across := make([]point, side*side)
		for i := range f.offsets {
			local := onLine(axis, i%side, i/side)
			basis, n := basisAt(flat, local), w.origin.Add(local)
			across[i] = basis[1-axis]
			f.offsets[i] = offset(m.get(n).at.Sub(flat.Points[local.Y*side+local.X]), basis[axis], across[i])
			for _, s := range m.observations(w, n, axis, across[i]) {
				f.observations = append(f.observations, observation{i, f.offsets[i] + s.ridge, f.offsets[i] + s.between})
			}
		}
		for i, fitted := range f.fit(trust) {
			local := onLine(axis, i%side, i/side)
			move := &moves[local.Y*side+local.X]
			*move = move.Add(across[i].Mul(fitted - f.offsets[i]))
		}
	}
	for i, n := range w.nodes() {
		m.place(n, m.get(n).at.Add(moves[i]))
	}
}

// offset returns how many times across a step leads away from a line that runs along.
func offset(step, along, across point) float64 { return along.Cross(step) / along.Cross(across) }

// observations returns the ends of the two lines that meet at a crossing along one axis, measured from that crossing.
func (m *mesh) observations(w window, n node, axis int, across point) []observation {
	seen := make([]observation, 0, 2)
	for _, first := range [2]node{n.Sub(axes[axis]), n} {
		l, before, after := &m.get(first).lines[axis], w.hasCell(first.Sub(axes[1-axis])), w.hasCell(first)
		if !l.found || !before && !after {
			continue
		}
		along := l.to.Sub(l.from)
		s := observation{ridge: offset(l.from.Sub(m.get(n).at), along, across)}
		if s.between = s.ridge; before && after { // a border has a cage on one side only
			s.between += offset(l.toMiddle, along, across)
		}
		seen = append(seen, s)
	}
	return seen
}

// fit returns the offsets that best weigh the observations against the bends.
func (f family) fit(trust float64) []float64 {
	const inertia = 0.0005 // holds a crossing that nothing else does
	x, bent := slices.Clone(f.offsets), f.bending()
	system := newBanded(len(x), bent.reach)
	for number, round := range rounds {
		copy(system.entries, bent.entries)
		pull := make([]float64, len(x))
		for i := range x {
			pull[i] = inertia * x[i]
			system.add(i, i, inertia)
		}
		for _, s := range f.observations {
			at := s.between
			if number > 0 && math.Abs(s.ridge-x[s.crossing]) < math.Abs(at-x[s.crossing]) {
				at = s.ridge
			}
			miss := (at - x[s.crossing]) / round.tolerance
			weight := trust * round.trust / (1 + miss*miss)
			pull[s.crossing] += weight * at
			system.add(s.crossing, s.crossing, weight)
		}
		x = system.solve(pull)
	}
	return x
}

// bending returns the matrix that gives the force of all the bends on each crossing.
func (f family) bending() banded {
	forces := newBanded(f.side*f.side, 2*f.side)
	for _, bend := range bends {
		last := bend.terms[len(bend.terms)-1]
		for index := range f.side - last.index {
			for along := range f.side - last.along {
				crossing := func(t term) int { return (index+t.index)*f.side + along + t.along }
				for i, a := range bend.terms {
					for _, b := range bend.terms[i:] {
						forces.add(crossing(a), crossing(b), bend.stiffness*a.factor*b.factor)
					}
				}
			}
		}
	}
	return forces
}
