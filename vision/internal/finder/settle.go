package finder

import "slices"

// stray is how far, in cells, a crossing may lie from where its neighbours put it.
const stray = 0.12

// uproot removes the crossings that disagree with their neighbours, worst first, and forgets their lines.
func (m *mesh) uproot(nodes []node) {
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
	// What lies outside is no guide to the grid's own crossings.
	for _, n := range slices.Clone(m.placed) {
		if !w.hasNode(n) {
			m.remove(n)
		}
	}
	m.uproot(nodes)
	if !m.fill(nodes, true) || !m.fill(w.nodes(), false) {
		return false
	}
	for _, s := range w.sides() {
		m.seekDarkBorder(s)
	}
	m.straighten(w)
	m.mendSides(w)
	return !slices.ContainsFunc(w.squares(), func(square window) bool { return !m.even(square) })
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

// even reports whether every cell has about the shape of its neighbours. A mesh that has slipped
// from one line to another has not.
func (m *mesh) even(w window) bool {
	const maxChange = 0.55 // of a cell's side, from one cell to the next
	for axis, way := range axes {
		step := func(along, index int) point {
			n := w.node(axis, along, index)
			return m.get(n.Add(way)).at.Sub(m.get(n).at)
		}
		for index := range w.size + 1 {
			for along := range w.size {
				this, before, beside := step(along, index), step(max(along-1, 0), index), step(along, max(index-1, 0))
				if max(this.Sub(before).Len(), this.Sub(beside).Len()) > maxChange*max(this.Len(), before.Len()) {
					return false
				}
			}
		}
	}
	return true
}
