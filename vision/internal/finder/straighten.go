package finder

import "math"

// Growth puts each crossing on the deepest ridges near it, which may be a cage's dashes, a pen stroke or a finger.
// Straightening weighs all the sightings of a grid's lines against one another, since paper bends smoothly.

// bends are the ways in which lines may depart from a flat grid, as differences between neighbouring
// crossings along a line and across lines. Each has its stiffness, against that of one clear sighting.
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

// rounds go from a stiff fit, which no stray sighting can draw to itself, to one that follows creases.
var rounds = [...]struct {
	trust     float64 // in the sightings
	tolerance float64 // cells from the fit at which a sighting counts for half
}{{0.25, 1}, {0.25, 0.05}, {0.6, 0.035}, {1, 0.035}}

// sighting is where one end of a line lies, in cells across from its place in the flat grid.
type sighting struct {
	crossing       int // in its family
	ridge, between float64
}

// family is the lines of a window that run one way.
type family struct {
	side      int       // crossings along a line, and lines
	offsets   []float64 // of each crossing from the flat grid, line by line, in cells across
	sightings []sighting
}

// straighten moves a window's crossings to the smooth lattice that best fits its lines.
func (m *mesh) straighten(w window) {
	m.budget.spend(w.size * w.size)
	corner := func(x, y int) point { return m.get(w.origin.Add(node{x, y}.Mul(w.size))).at }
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
			for _, s := range m.sightings(w, n, axis, across[i]) {
				f.sightings = append(f.sightings, sighting{i, f.offsets[i] + s.ridge, f.offsets[i] + s.between})
			}
		}
		for i, fitted := range f.fit() {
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

// sightings returns the ends of the two lines that meet at a crossing along one axis, measured from that crossing.
func (m *mesh) sightings(w window, n node, axis int, across point) []sighting {
	seen := make([]sighting, 0, 2)
	for _, first := range [2]node{n.Sub(axes[axis]), n} {
		l, before, after := &m.get(first).lines[axis], w.hasCell(first.Sub(axes[1-axis])), w.hasCell(first)
		if !l.found || !before && !after {
			continue
		}
		along := l.to.Sub(l.from)
		s := sighting{ridge: offset(l.from.Sub(m.get(n).at), along, across)}
		if s.between = s.ridge; before && after { // a border has a cage on one side only
			s.between += offset(l.toMiddle, along, across)
		}
		seen = append(seen, s)
	}
	return seen
}

// fit returns the offsets that best weigh the sightings against the bends.
func (f family) fit() []float64 {
	const (
		sweeps  = 4    // of relaxation in each round
		inertia = 0.01 // holds a crossing that nothing else does
	)
	x := append([]float64(nil), f.offsets...)
	pull, weight := make([]float64, len(x)), make([]float64, len(x))
	for number, round := range rounds {
		for i := range x {
			pull[i], weight[i] = inertia*x[i], inertia
		}
		for _, s := range f.sightings {
			at := s.between
			if number > 0 && math.Abs(s.ridge-x[s.crossing]) < math.Abs(at-x[s.crossing]) {
				at = s.ridge
			}
			miss := (at - x[s.crossing]) / round.tolerance
			trust := round.trust / (1 + miss*miss)
			pull[s.crossing] += trust * at
			weight[s.crossing] += trust
		}
		for range sweeps {
			f.relax(x, pull, weight)
		}
	}
	return x
}

// relax moves each crossing in turn to where the pulls on it balance.
func (f family) relax(x, pull, weight []float64) {
	for i := range x {
		force, stiffness := pull[i]-weight[i]*x[i], weight[i]
		along, index := i%f.side, i/f.side
		for b := range bends {
			bend := &bends[b]
			last := bend.terms[len(bend.terms)-1]
			for _, own := range bend.terms {
				u, v := along-own.along, index-own.index
				if u < 0 || v < 0 || u+last.along >= f.side || v+last.index >= f.side {
					continue
				}
				bent := 0.0
				for _, t := range bend.terms {
					bent += t.factor * x[(v+t.index)*f.side+u+t.along]
				}
				force -= bend.stiffness * own.factor * bent
				stiffness += bend.stiffness * own.factor * own.factor
			}
		}
		x[i] += force / stiffness
	}
}
