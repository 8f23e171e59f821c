package finder

import (
	"slices"
)

// side is one of a window's four outer lines.
type side struct {
	window
	axis, index int
}

// crossing returns the one that lies along cells down the side and depth cells into the window.
func (s side) crossing(along, depth int) node {
	if s.index > 0 {
		depth = -depth
	}
	return s.node(s.axis, along, s.index+depth)
}

// beyond returns the first crossing of a block of cells, span deep, that lies along cells down the side and depth cells outside it.
func (s side) beyond(along, depth, span int) node {
	if s.index == 0 {
		return s.node(s.axis, along, -depth-span)
	}
	return s.node(s.axis, along, s.index+depth)
}

// borders returns the sides of the square around the window.
func (w window) borders() [4]side {
	return [4]side{{w, 0, 0}, {w, 0, w.size}, {w, 1, 0}, {w, 1, w.size}}
}

// sides returns those of the window's grids that lie on the square around it.
func (w window) sides() (sides []side) {
	for _, square := range w.squares() {
		for axis := range axes {
			for _, index := range [2]int{0, square.size} {
				if at := coordinate(square.origin.Sub(w.origin), 1-axis) + index; at == 0 || at == w.size {
					sides = append(sides, side{square, axis, index})
				}
			}
		}
	}
	return sides
}

// mendSides places anew the crossings of each side where the mesh did not find the border.
// Whatever scraps of line were seen there are not the grid's.
func (m *mesh) mendSides(w window) {
	const ruled = 0.5 // share of a border that is found
	for _, s := range w.sides() {
		if m.lineShare(s.window, s.axis, s.index) < ruled || m.detached(s) {
			m.extend(s)
		}
		m.seekSqueezedBorder(s)
	}
}

// extrapolate returns where the row or column that ends at a side would end, by its inner crossings alone.
func (m *mesh) extrapolate(s side, along int) point {
	in := func(depth int) point { return m.get(s.crossing(along, depth)).at }
	if s.size < 6 {
		return in(1).Mul(2).Sub(in(2))
	}
	return in(1).Mul(15.0 / 8).Sub(in(3).Mul(10.0 / 8)).Add(in(5).Mul(3.0 / 8)) // a parabola follows perspective
}

// extend places a side by extrapolation, for a grid that has no border or runs off the picture.
func (m *mesh) extend(s side) {
	for along := range s.size + 1 {
		m.place(s.crossing(along, 0), m.extrapolate(s, along))
	}
}

// detached reports whether what was taken for a border lies further out than the inner lines reach,
// as a row of text or a frame beside a borderless grid does.
func (m *mesh) detached(s side) bool {
	const minGap = 0.15 // of a cell
	var shares []float64
	for along := 1; along < s.size; along++ {
		border, inner := m.get(s.crossing(along, 0)).at, m.get(s.crossing(along, 1)).at
		shares = append(shares, m.extrapolate(s, along).Sub(inner).Len()/border.Sub(inner).Len())
	}
	share := median(shares)
	return share < 1-minGap && m.dividersEnd(s, share, (1+share)/2)
}

// seekBorderPastCages takes a heavier line for the border where one runs further out, as the inner lines foretell.
// The mesh has then followed a cage's outline. It reports whether it found any.
func (m *mesh) seekBorderPastCages(s side) (changed bool) {
	for along := range s.size {
		first := s.crossing(along, 0)
		l, from, to := &m.get(first).lines[s.axis], m.extrapolate(s, along), m.extrapolate(s, along+1)
		outward := m.get(first).at.Sub(m.get(s.crossing(along, 1)).at)
		if !l.found || offset(from.Towards(to, 0.5).Sub(l.from), l.to.Sub(l.from), outward) < onFit {
			continue
		}
		if outer := m.probe(from, to, outward, pinned, pinned); outer.ink > l.ink && outer.depth > l.depth { // a spine's shadow is broad, but shallow
			*l, changed = outer, true
		}
	}
	return changed
}

// runsOn reports whether the lines that lead to a side go on past it, when they are sought as closely as those within.
func (m *mesh) runsOn(s side) bool {
	found := 0
	for along := 1; along < s.size; along++ {
		outer, inner := m.get(s.crossing(along, 0)).at, m.get(s.crossing(along, 1)).at
		if m.bold(m.confirm(outer, inner.Towards(outer, 2), m.get(s.crossing(along+1, 0)).at.Sub(outer), true)) {
			found++
		}
	}
	return float64(found) > maxBeyondShare*float64(s.size-1)
}

// seekDarkBorder takes the edge of a dark background for the border where the two merge.
// That is no ridge, so the mesh has found nothing there, or the outline of a cage just inside it.
func (m *mesh) seekDarkBorder(s side) {
	const maxMissed = 0.25 // of the border
	box := slices.Max(m.weights(s.cells(), s.axis))
	if plainly*m.weight(s.crossing(0, 0), s.axis, s.size) > box {
		return
	}
	lines, missed := make([]line, s.size), 0
	for along := range lines {
		from, to := m.get(s.crossing(along, 0)).at, m.get(s.crossing(along+1, 0)).at
		if lines[along] = m.darkEdge(from, to, from.Sub(m.get(s.crossing(along, 1)).at)); !lines[along].found {
			missed++
		}
		if float64(missed) > maxMissed*float64(s.size) {
			return
		}
	}
	for along, l := range lines {
		l.ink = box
		m.get(s.crossing(along, 0)).lines[s.axis] = l
	}
}

// seekSqueezedBorder looks for a border nearer than a mesh reaches, as where a page curves into a book's spine.
func (m *mesh) seekSqueezedBorder(s side) {
	const (
		squeeze  = 0.62 // of a cell: the middle of the band searched
		minShare = 0.75 // of the border; a column of printed ones gives less
	)
	guess := func(along int) (at, inward point) {
		outer, inner := m.get(s.crossing(along, 0)).at, m.get(s.crossing(along, 1)).at
		return inner.Towards(outer, squeeze), inner.Sub(outer)
	}
	border := m.weight(s.crossing(0, 0), s.axis, s.size) // a lighter line inside it is a cage's
	lines := make([]line, s.size)
	var moves []float64
	for along := range lines {
		from, inward := guess(along)
		to, _ := guess(along + 1)
		if l := m.probe(from, to, inward, reach-2, reach-2); l.clarity >= fullClarity && m.bold(l) && plainly*l.ink > border {
			lines[along] = l
			moves = append(moves, l.from.Sub(from).Dot(inward)/inward.Dot(inward))
		}
		if missed := along + 1 - len(moves); float64(missed) > (1-minShare)*float64(s.size) {
			return
		}
	}
	usual := median(moves)
	if !m.dividersEnd(s, squeeze-usual+0.08, squeeze-usual+0.25) {
		return // the grid's lines run on past it, so it is a fold
	}
	for along := range s.size + 1 {
		at, inward := guess(along)
		switch at = at.Add(inward.Mul(usual)); {
		case along < s.size && lines[along].found:
			at = lines[along].from
		case along > 0 && lines[along-1].found:
			at = lines[along-1].to
		}
		outer, inner := s.crossing(along, 0), s.crossing(along, 1)
		m.place(outer, at)
		if divider := &m.get(node{X: min(outer.X, inner.X), Y: min(outer.Y, inner.Y)}).lines[1-s.axis]; !divider.found {
			sideways := m.get(s.crossing(1, 1)).at.Sub(m.get(s.crossing(0, 1)).at)
			*divider = m.accept(m.probe(at, m.get(inner).at, sideways, reach, pinned))
		}
	}
}

// dividersEnd reports whether most of the lines that lead to a side are missing between two shares of their way there.
func (m *mesh) dividersEnd(s side, from, to float64) bool {
	missing := 0
	for along := 1; along < s.size; along++ {
		outer, inner := m.get(s.crossing(along, 0)).at, m.get(s.crossing(along, 1)).at
		sideways := m.get(s.crossing(along+1, 1)).at.Sub(inner)
		if !m.bold(m.probe(inner.Towards(outer, from), inner.Towards(outer, to), sideways, pinned, pinned)) {
			missing++
		}
	}
	return 2*missing > s.size
}
