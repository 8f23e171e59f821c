package finder

import (
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Pattern is a mesh of lines that is not a whole sudoku.
type Pattern struct {
	Crossings     []lattice.Point
	Columns, Rows int
	CellSide      float64
	CutOff        bool // its lines run off the picture

	thinDepth float64
}

// Solid reports whether the pattern is really ruled; in clutter a mesh straggles.
func (p Pattern) Solid() bool {
	const minFill = 0.6 // of its crossings
	return min(p.Columns, p.Rows) >= 2 && max(p.Columns, p.Rows) >= 5 &&
		float64(len(p.Crossings)) >= minFill*float64((p.Columns+1)*(p.Rows+1))
}

// like reports whether a pattern's cells are about the given size.
func (p Pattern) like(cellSide float64) bool {
	return cellSide > 0.65*p.CellSide && cellSide < 1.3*p.CellSide
}

// refutes reports whether a grid is only a piece of the pattern, or is laid across the pattern's lines.
func (p Pattern) refutes(g Grid) bool {
	const (
		near      = 0.25 // of a cell
		minShared = 0.6  // of the pattern's crossings, for it to be the grid seen in part
	)
	outline, inside, shared := g.outline(), 0, 0
	for _, at := range p.Crossings {
		if outline.holds(at) {
			inside++
		}
		if slices.ContainsFunc(g.Points, func(crossing point) bool { return crossing.Sub(at).Len() < near*g.CellSide() }) {
			shared++
		}
	}
	across := p.Solid() && inside >= 4 && float64(shared) < minShared*float64(len(p.Crossings))
	switch {
	case g.Size < 9 && p.like(g.CellSide()) && inside >= g.Size && max(p.Columns, p.Rows) > g.Size+1:
		return true
	case g.framed:
		return across
	default: // it skips every other line, and not because those are the faint ones of squared paper
		return across && inside > len(g.Points) && p.thinDepth > 0.7*g.thinDepth
	}
}

func (m *mesh) pattern(scale float64) Pattern {
	_, basis, _ := m.fitPlane(node{})
	side := math.Sqrt(math.Abs(basis[0].Cross(basis[1])))
	p := Pattern{Columns: m.bounds().Dx(), Rows: m.bounds().Dy(), CellSide: side * scale, thinDepth: m.thinDepth()}
	leaving := 0
	for _, n := range m.placed {
		p.Crossings = append(p.Crossings, m.get(n).at.Mul(scale))
		if m.runsOff(m.get(n).at, basis) {
			leaving++
		}
	}
	p.CutOff = leaving >= 3
	return p
}

// runsOff reports whether a line leaves a crossing towards a next one that would lie off the picture.
func (m *mesh) runsOff(at point, basis [2]point) bool {
	const from, to = 0.1, 0.2 // of a cell: a stub that is clear of the crossing
	for axis, way := range basis {
		for _, step := range [2]point{way, way.Mul(-1)} {
			if !m.holds(at.Add(step)) && (!m.holds(at.Add(step.Mul(from))) ||
				m.bold(m.probe(at.Add(step.Mul(from)), at.Add(step.Mul(to)), basis[1-axis], pinned, pinned))) {
				return true
			}
		}
	}
	return false
}
