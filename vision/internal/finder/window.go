package finder

import (
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Shares of a group of lines that were found.
const (
	minInnerShare      = 0.66 // of all the lines inside a grid
	minSmallInnerShare = 0.85 // the same for 4x4 and 6x6, which clutter and parts of larger grids mimic more easily
	minRimShare        = 0.45 // of those between the cells along one side: fewer, and that row is not the grid's
	maxBeyondShare     = 0.6  // of those that lead on past one side: more, and the pattern is larger than a sudoku
)

// window is a square of a mesh's cells that may be a sudoku.
type window struct {
	origin node
	size   int
}

func (w window) nodes() []node {
	nodes := make([]node, 0, (w.size+1)*(w.size+1))
	for y := range w.size + 1 {
		for x := range w.size + 1 {
			nodes = append(nodes, w.origin.Add(node{X: x, Y: y}))
		}
	}
	return nodes
}

// node returns the crossing that lies along cells down the line with the given index, of the lines in one direction.
func (w window) node(axis, along, index int) node {
	return w.origin.Add(axes[axis].Mul(along)).Add(axes[1-axis].Mul(index))
}

// bounds returns the least and the greatest placed crossing.
func (m *mesh) bounds() image.Rectangle {
	var r image.Rectangle
	for _, n := range m.placed {
		r.Min, r.Max = node{X: min(r.Min.X, n.X), Y: min(r.Min.Y, n.Y)}, node{X: max(r.Max.X, n.X), Y: max(r.Max.Y, n.Y)}
	}
	return r
}

// rungs returns the share of lines found between the cells of one row or column, which may lie outside the window.
func (m *mesh) rungs(w window, axis, index int) float64 {
	found := 0
	for across := 1; across < w.size; across++ {
		if l := m.get(w.node(axis, index, across)).lines[axis]; m.bold(l) || l.found && index >= 0 && index < w.size {
			found++
		}
	}
	return float64(found) / float64(w.size-1)
}

// rail returns the share found of one whole line across the window.
func (m *mesh) rail(w window, axis, index int) float64 {
	found := 0
	for along := range w.size {
		if m.bold(m.get(w.node(axis, along, index)).lines[axis]) {
			found++
		}
	}
	return float64(found) / float64(w.size)
}

// support is how well the lines bear a window out.
type support struct {
	inner, rim, border float64
	openSides          int // past which the pattern goes on
}

func (m *mesh) support(w window) support {
	s := support{rim: 1}
	for axis := range axes {
		for index := range w.size {
			s.inner += m.rungs(w, axis, index) / float64(2*w.size)
		}
		s.rim = min(s.rim, m.rungs(w, axis, 0), m.rungs(w, axis, w.size-1))
		s.border += (m.rail(w, axis, 0) + m.rail(w, axis, w.size)) / 4
		for _, index := range [2]int{-1, w.size} {
			if m.rungs(w, axis, index) > maxBeyondShare {
				s.openSides++
			}
		}
	}
	return s
}

// bestWindow returns the square of the given size that holds most lines. It may reach one crossing
// past the mesh on each side, since many grids have no border.
func (m *mesh) bestWindow(size int) (best window, ok bool) {
	bounds := m.bounds().Inset(-1).Intersect(image.Rect(-meshReach, -meshReach, meshReach, meshReach))
	bestScore := 0.0
	for y := bounds.Min.Y; y+size <= bounds.Max.Y; y++ {
		for x := bounds.Min.X; x+size <= bounds.Max.X; x++ {
			w := window{node{X: x, Y: y}, size}
			s := m.support(w)
			if s.inner < minInnerShare*0.75 {
				continue
			}
			if score := s.inner + (s.border+s.rim)/float64(2*size) + min(m.boxContrast(w)-1, 1)/10; score > bestScore {
				best, bestScore, ok = w, score, true
			}
		}
	}
	return best, ok
}

// boxContrast is how many times heavier the lightest line of 3x3 boxes is than the others; 1 for other sizes.
func (m *mesh) boxContrast(w window) float64 {
	if w.size != 9 {
		return 1
	}
	contrast := math.Inf(1)
	for axis := range axes {
		var inks [9]float64 // of each inner line
		for index := 1; index < w.size; index++ {
			var sides [9]float64
			for along := range sides {
				sides[along] = m.get(w.node(axis, along, index)).lines[axis].ink
			}
			inks[index] = median(sides[:])
		}
		thin := median([]float64{inks[1], inks[2], inks[4], inks[5], inks[7], inks[8]})
		if thin == 0 {
			return 1
		}
		contrast = min(contrast, inks[3]/thin, inks[6]/thin)
	}
	return contrast
}

// sudoku returns the grid that the mesh holds, if it holds one.
func (m *mesh) sudoku() (Grid, bool) {
	const plainBoxes = 1.5 // boxContrast that marks a 9x9 out even where it adjoins another pattern
	for _, size := range [...]int{9, 6, 4} {
		w, ok := m.bestWindow(size)
		if !ok {
			continue
		}
		trial := m.clone()
		if !trial.settle(w) {
			continue
		}
		s := trial.support(w)
		if size < 9 && s.inner < minSmallInnerShare {
			continue
		}
		if s.inner >= minInnerShare && s.rim >= minRimShare && (s.openSides == 0 || trial.boxContrast(w) >= plainBoxes) {
			g := trial.grid(w)
			g.support = s.inner
			return g, true
		}
	}
	return Grid{}, false
}

func (m *mesh) grid(w window) Grid {
	g := Grid{Lattice: lattice.Lattice{Size: w.size}, thinDepth: m.thinDepth()}
	for _, n := range w.nodes() {
		c := m.get(n)
		g.Points = append(g.Points, c.at)
		g.inks = append(g.inks, [2]float64{c.lines[0].ink, c.lines[1].ink})
	}
	return g
}
