package finder

import (
	"math"
	"slices"
)

// Lengths in cells.
const (
	stray = 0.12 // that a crossing may lie from where its neighbours put it
	onFit = 0.05 // that a line may lie from the fitted lattice without being sought again

	// Changes from one cell to the next: what perspective gives, what bent paper often does, and what only a spine or a bad hand does.
	flatUnevenness, usualUnevenness, maxUnevenness = 0.09, 0.2, 0.55
)

// dropStrays removes the crossings that disagree with their neighbours, worst first, and forgets their lines.
func (m *mesh) dropStrays(nodes []node) {
	for range len(nodes) / 6 {
		m.budget.spend(len(nodes) / 25)
		var worst node
		farthest := 0.0
		for _, n := range nodes {
			if !m.get(n).placed {
				continue
			}
			expected, votes := m.complete(n)
			// A lone vote is as likely to be off as the crossing itself.
			if distance := m.get(n).at.Sub(expected).Len() * float64(min(votes, 2)) / 2; distance > farthest {
				worst, farthest = n, distance
			}
		}
		_, basis, ok := m.fitPlane(worst)
		if !ok || farthest <= stray*(basis[0].Len()+basis[1].Len())/2 {
			return
		}
		m.remove(worst)
		m.get(worst).lines = [2]line{}
		for axis, way := range axes {
			m.get(worst.Sub(way)).lines[axis] = line{}
		}
	}
}

// settle places all of a window's crossings: it mends those that strayed and adds those that growth missed.
func (m *mesh) settle(w window) bool {
	nodes := slices.DeleteFunc(w.nodes(), func(n node) bool { return !w.hasNode(n) })
	if !m.keepOnly(nodes) || !m.fill(w.nodes(), false) {
		return false
	}
	for _, s := range w.sides() {
		m.seekDarkBorder(s)
	}
	if m.straighten(w, supple); m.unevenness(w) > flatUnevenness && m.seekLinesPastCages(w) {
		m.straighten(w, supple)
	}
	changed := m.reprobe(w, func(l line, from, to, across point, inner bool) line {
		return m.confirm(from, to, across, inner && !l.found)
	})
	for _, s := range w.sides() {
		changed = m.seekBorderPastCages(s) || changed
	}
	if changed {
		m.straighten(w, supple)
	}
	m.mendSides(w)
	return m.unevenness(w) <= maxUnevenness
}

// keepOnly leaves the mesh with just the given crossings, each on its lines. What lies outside is no guide to them.
func (m *mesh) keepOnly(nodes []node) bool {
	for _, n := range slices.Clone(m.placed) {
		if !slices.Contains(nodes, n) {
			m.remove(n)
		}
	}
	m.dropStrays(nodes)
	return m.fill(nodes, true)
}

// reprobe seeks again each line that is missing or lies off the fitted lattice.
// It reports whether it found any.
func (m *mesh) reprobe(w window, seek func(l line, from, to, across point, inner bool) line) (changed bool) {
	for _, n := range w.nodes() {
		for axis, way := range axes {
			sideways := axes[1-axis]
			before, after := w.hasCell(n.Sub(sideways)), w.hasCell(n)
			if !before && !after {
				continue
			}
			from, to := m.get(n).at, m.get(n.Add(way)).at
			across := m.get(n.Add(sideways)).at.Sub(from)
			if !after {
				across = from.Sub(m.get(n.Sub(sideways)).at)
			}
			l := &m.get(n).lines[axis]
			if l.found && math.Abs(offset(l.from.Towards(l.to, 0.5).Sub(from), to.Sub(from), across)) < onFit {
				continue
			}
			if found := seek(*l, from, to, across, before && after); found.found {
				found.late = !l.found
				*l, changed = found, true
			}
		}
	}
	return changed
}

// seekLinesPastCages probes again for inner lines that lie off a stiff fit, and reports whether it found any.
// Growth may have followed the outlines of a column of cages, too far from their line to see it.
func (m *mesh) seekLinesPastCages(w window) bool {
	trial := m.clone()
	trial.straighten(w, stiff)
	changed := trial.reprobe(w, func(l line, from, to, across point, inner bool) line {
		if l.found && inner {
			if l = m.probe(from, to, across, maxInset, maxInset); l.clarity >= fullClarity {
				return m.accept(l)
			}
		}
		return line{}
	})
	for _, n := range w.nodes() {
		m.get(n).lines = trial.get(n).lines
	}
	return changed
}

// confirm probes for a line just where it belongs. Between two cells a change of shade may stand for it.
func (m *mesh) confirm(from, to, across point, orShade bool) line {
	l := m.accept(m.probe(from, to, across, tight, tight))
	if !l.found && orShade {
		return m.shadeEdge(from, to, across)
	}
	return l
}

// fill places the crossings that are missing, those with most neighbours first.
// If they are ruled, it moves them onto their lines.
func (m *mesh) fill(nodes []node, ruled bool) bool {
	missing := slices.DeleteFunc(nodes, func(n node) bool { return m.get(n).placed })
	for len(missing) > 0 {
		m.budget.spend(1 + 9*len(missing)/comparesPerStep)
		next, most := 0, 0
		for i, n := range missing {
			if count := m.neighbours(n); count > most {
				next, most = i, count
			}
		}
		n := missing[next]
		missing = slices.Delete(missing, next, next+1)
		guess, basis, ok := m.predict(n)
		if !ok || !cellShaped(basis) {
			return false
		}
		if ruled {
			if at, _, _ := m.locate(n, guess, basis); at.Sub(guess).Len() <= stray*(basis[0].Len()+basis[1].Len()) {
				guess = at
			}
		}
		m.place(n, guess)
	}
	return true
}

func (m *mesh) neighbours(n node) (count int) {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if m.get(n.Add(node{X: dx, Y: dy})).placed {
				count++
			}
		}
	}
	return count
}

// unevenness is the greatest change from a cell's side to its neighbour's, as a share of it.
// It is large where a mesh has slipped from one line to another.
func (m *mesh) unevenness(w window) (most float64) {
	for _, square := range w.squares() {
		for axis, way := range axes {
			step := func(along, index int) point {
				n := square.node(axis, along, index)
				return m.get(n.Add(way)).at.Sub(m.get(n).at)
			}
			for index := range square.size + 1 {
				for along := range square.size {
					this, before, beside := step(along, index), step(max(along-1, 0), index), step(along, max(index-1, 0))
					most = max(most, max(this.Sub(before).Len(), this.Sub(beside).Len())/max(this.Len(), before.Len()))
				}
			}
		}
	}
	return most
}
