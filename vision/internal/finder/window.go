package finder

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Shares of a group of lines that were found.
const (
	minRimShare    = 0.45 // of those between the cells along one side: fewer, and that row is not the grid's
	maxBeyondShare = 0.6  // of those that lead on past one side: more, and the pattern is larger than the window
	minRoughShare  = 0.5  // of those inside a window, before it is settled
)

// bounds returns the least and the greatest placed crossing.
func (m *mesh) bounds() image.Rectangle {
	var r image.Rectangle
	for _, n := range m.placed {
		r.Min, r.Max = node{X: min(r.Min.X, n.X), Y: min(r.Min.Y, n.Y)}, node{X: max(r.Max.X, n.X), Y: max(r.Max.Y, n.Y)}
	}
	return r
}

// dividerShare returns the share of lines found between the cells of one row or column, which may lie outside the window.
func (m *mesh) dividerShare(w window, axis, index int) float64 {
	found, inside := 0, index >= 0 && index < w.size
	for across := 1; across < w.size; across++ {
		if l := &m.get(w.node(axis, index, across)).lines[axis]; l.found && (inside || m.bold(*l)) {
			found++
		}
	}
	return float64(found) / float64(w.size-1)
}

// lineShare returns the share found of one whole line across the window.
func (m *mesh) lineShare(w window, axis, index int) float64 {
	found := 0
	for along := range w.size {
		if m.bold(m.get(w.node(axis, along, index)).lines[axis]) {
			found++
		}
	}
	return float64(found) / float64(w.size)
}

// support is how well the lines bear a window out.
type support struct{ inner, rim, border float64 }

func (m *mesh) support(w window) support {
	m.budget.spend(w.size * w.size / cellsPerStep)
	s, squares := support{rim: 1}, w.squares()
	for _, square := range squares {
		for axis := range axes {
			for index := range square.size {
				share := m.dividerShare(square, axis, index)
				s.inner += share / float64(2*square.size*len(squares))
				if index == 0 || index == square.size-1 {
					s.rim = min(s.rim, share)
				}
			}
			s.border += (m.lineShare(square, axis, 0) + m.lineShare(square, axis, square.size)) / float64(4*len(squares))
		}
	}
	return s
}

// lateShare returns the share of a window's inner lines that growth missed.
func (m *mesh) lateShare(w window) (share float64) {
	for _, n := range w.nodes() {
		for _, l := range m.get(n).lines {
			if l.late {
				share++
			}
		}
	}
	square := w.squares()[0].size
	return share / float64(2*square*(square-1)*len(w.squares()))
}

// open reports whether the pattern goes on past a side of the window.
func (m *mesh) open(w window) bool {
	if w.parts != nil {
		return m.boxBeside(w)
	}
	for _, s := range w.borders() {
		if m.leadsOn(s) && !m.outweighs(s) {
			return true
		}
	}
	return false
}

// onRuledPaper reports whether lines lead on from a window that is not open.
func (m *mesh) onRuledPaper(w window) bool {
	borders := w.borders()
	return w.parts == nil && slices.ContainsFunc(borders[:], m.leadsOn)
}

// leadsOn reports whether the mesh has most of the lines that would go on past a side.
func (m *mesh) leadsOn(s side) bool {
	beyond := -1
	if s.index > 0 {
		beyond = s.size
	}
	return m.dividerShare(s.window, 1-s.axis, beyond) > maxBeyondShare
}

// outweighs reports whether a border is plainly heavier than every line that leads on from it.
// Those are then the ruling of the paper that the grid is drawn on: a larger grid's heavy lines would run on too.
func (m *mesh) outweighs(s side) bool {
	heaviest := 0.0
	for along := range s.size + 1 {
		heaviest = max(heaviest, m.get(s.beyond(along, 0, 1)).lines[1-s.axis].ink)
	}
	heavier := 0
	for along := range s.size {
		if m.get(s.crossing(along, 0)).lines[s.axis].ink > plainly*heaviest {
			heavier++
		}
	}
	return 4*heavier >= 3*s.size
}

// bestWindow returns the place at which a shape holds most lines. It may reach one crossing
// past the mesh on each side, since many grids have no border.
// It passes over the grids that share boxes with another, and reports whether it met any.
func (m *mesh) bestWindow(s *shape, taken func(point) bool) (best window, ok, joined bool) {
	bounds := m.bounds().Inset(-1).Intersect(image.Rect(-meshReach, -meshReach, meshReach, meshReach))
	bestScore := 0.0
	for y := bounds.Min.Y; y+s.size <= bounds.Max.Y; y++ {
		for x := bounds.Min.X; x+s.size <= bounds.Max.X; x++ {
			w := window{node{X: x, Y: y}, s}
			// Only a 9x9 is sought inside a larger pattern, where its boxes mark it out.
			open := m.open(w)
			if open && (s.size != classic.size || !m.mayBeBoxed(w)) {
				continue
			}
			if middle := m.get(w.origin.Add(node{X: s.size / 2, Y: s.size / 2})); middle.placed && taken(middle.at) && s.size <= classic.size {
				continue
			}
			seen := m.support(w)
			if seen.inner < minRoughShare {
				continue
			}
			if s.size == classic.size && m.joined(w) {
				joined = joined || m.boxContrast(w) >= plainly && m.allBoxes(w)
				continue
			}
			score := seen.inner + (seen.border+seen.rim)/float64(2*s.size) + min(m.boxContrast(w)-1, 1)/10
			if open && (node{}).In(w.cells()) { // among grids that adjoin, the mesh is truest near its seed
				score -= 1 / float64(4*s.size)
			} else if open {
				score -= 1 / float64(s.size)
			}
			if score > bestScore {
				best, bestScore, ok = w, score, true
			}
		}
	}
	return best, ok, joined
}

// sudoku returns the grid that the mesh holds, if it holds one. Where it holds none,
// joined says whether that is because its 9x9 grids overlap in a way that is not in the table.
// taken tells the places of the grids that are known, since one mesh may span two puzzles that adjoin.
func (m *mesh) sudoku(shapes []shape, taken func(point) bool) (g Grid, ok, joined bool) {
	for i := range shapes {
		w, ok, shared := m.bestWindow(&shapes[i], taken)
		if joined = joined || shared; !ok {
			continue
		}
		if trial := m.clone(); trial.settle(w) {
			if g, ok := trial.whole(w); ok {
				return g, true, false
			}
		}
	}
	return Grid{}, false, joined
}

// whole returns the grid in a settled window, unless it lacks too many lines or is only a piece of a larger one.
func (m *mesh) whole(w window) (Grid, bool) {
	const slipPenalty = 0.6 // support lost for each unit of unusual unevenness, so that other seeds get their turn
	seen, boxed := m.support(w), m.boxContrast(w) >= plainly
	open := m.open(w)
	if seen.inner < w.minInner || seen.rim < minRimShare || open && (w.size != classic.size || !boxed) {
		return Grid{}, false
	}
	grown := seen.inner - m.lateShare(w)
	if w.size < classic.size && (!boxed && grown < w.minInner || slices.ContainsFunc(w.sides(), func(s side) bool { return m.runsOn(s) && (!boxed || !m.outweighs(s)) })) {
		return Grid{}, false
	}
	// Heavy lines differ enough for one to mimic a larger box, but only a 4x4's cross mimics a 9x9's.
	if cells := m.boxCells(w.cells()); cells > 0 && cells != w.size && w.parts == nil && (!boxed || cells == classic.size && w.size > 4) {
		return Grid{}, false
	}
	// Without boxes, a block of the paper's own squares in a heavy frame would pass for a grid.
	if !boxed && w.size != classic.size && (m.atEdge().leaving || m.onRuledPaper(w)) {
		return Grid{}, false
	}
	g := m.grid(w)
	g.support, g.boxed = grown-slipPenalty*max(m.unevenness(w)-usualUnevenness, 0), boxed
	if open { // the mesh may have slipped from the border onto a neighbour's line
		g.support = min(g.support, (g.support+seen.rim)/2)
	}
	g.open, g.standsOut = open, w.parts == nil && !slices.ContainsFunc(w.sides(), func(s side) bool { return !m.outweighs(s) })
	return g, true
}

func (m *mesh) grid(w window) Grid {
	nodes := w.nodes()
	g := Grid{Lattice: lattice.Lattice{Size: w.size}, thinDepth: m.thinDepth(), Subdivided: m.subdivided(w.cells())}
	g.Points, g.inks = slices.Grow(g.Points, len(nodes)), slices.Grow(g.inks, len(nodes))
	for _, n := range nodes {
		c := m.get(n)
		g.Points = append(g.Points, c.at)
		g.inks = append(g.inks, [2]float64{c.lines[0].ink, c.lines[1].ink})
	}
	return g
}
