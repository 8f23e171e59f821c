package finder

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Pattern is the cells of a mesh that is no whole sudoku.
type Pattern struct {
	Crossings     []lattice.Point
	Columns, Rows int // that are ruled, without the stragglers around them
	CellSide      float64
	CutOff        bool // its lines run off the picture
	Boxed         bool // heavy lines divide it into boxes
	Subdivided    bool // its cells are ruled in thirds, as boxes are
	Joined        bool // it is several 9x9 grids that share boxes

	heavy     []point         // the crossings of heavy lines
	around    image.Rectangle // in pixels, with a cell to spare
	ruled     float64         // the share found of the lines between its cells
	thinDepth float64
}

// Solid reports whether the pattern is really ruled; in clutter a mesh straggles.
func (p Pattern) Solid() bool {
	return p.Joined || min(p.Columns, p.Rows) >= 2 && max(p.Columns, p.Rows) >= 5 &&
		p.ruled >= fullSupport && len(p.Crossings) >= (p.Columns-1)*(p.Rows-1)
}

// Unsupported reports whether the pattern is a whole puzzle of a shape that is not read.
func (p Pattern) Unsupported() bool {
	const largest = 25 // cells: a larger square is squared paper
	listed := slices.ContainsFunc(sudokus[:], func(s shape) bool { return s.size == p.Rows && s.parts == nil })
	square := p.Solid() && !p.Subdivided && p.Columns == p.Rows && p.Rows <= largest
	return !p.CutOff && (p.Joined || square && !listed) || p.Joined && !p.MayBeSudoku()
}

// MayBeSudoku reports whether the pattern could be one of the shapes that are read, seen in part.
func (p Pattern) MayBeSudoku() bool {
	side := max(p.Columns, p.Rows)
	return p.Solid() && (side <= classic.size || side <= sudokus[0].size && (p.Boxed || p.Joined))
}

// endless reports whether the pattern has outgrown every puzzle that is read, as squared paper does.
func (p Pattern) endless() bool { return len(p.Crossings) > (sudokus[0].size+1)*(sudokus[0].size+1) }

// like reports whether a pattern's cells are about the given size.
func (p *Pattern) like(cellSide float64) bool {
	return cellSide > 0.65*p.CellSide && cellSide < 1.3*p.CellSide
}

// refutes reports whether a grid is only a piece of the pattern, or is laid across the pattern's lines.
func (p *Pattern) refutes(g Grid, b *budget) bool {
	const (
		near      = 0.25 // of a cell
		minShared = 0.6  // of the pattern's crossings, for it to be the grid seen in part
	)
	outline, side, inside := g.outline(), g.CellSide(), 0
	if !p.around.Overlaps(around(outline[:], 0)) {
		return false
	}
	for _, at := range p.Crossings {
		if outline.holds(at) {
			inside++
		}
	}
	across := func() bool {
		b.spend(len(p.Crossings) * len(g.Points) / comparesPerStep)
		shared := 0
		for _, at := range p.Crossings {
			if within(g.Points, at, near*side) {
				shared++
			}
		}
		return float64(shared) < minShared*float64(len(p.Crossings))
	}
	whole := g.Size == classic.size || g.boxed && (g.Size > 4 || g.standsOut) || g.standsOut && g.Size > 4 // but four cells lie round any crossing of heavy lines
	larger := max(p.Columns, p.Rows) > g.Size+1 && (!whole || p.Joined)
	asDeep := p.thinDepth > 0.7*g.thinDepth
	switch {
	case larger && p.like(side) && inside >= g.Size:
		return true
	case g.framed && p.Unsupported():
		return inside > len(p.Crossings)/2
	case g.framed:
		return (p.Solid() || p.endless()) && asDeep && inside >= 4 && across()
	default: // it skips every other line, and not because those are the faint ones of squared paper
		return (!whole || !g.boxed) && p.Solid() && inside > len(g.Points) && asDeep && across()
	}
}

// within reports whether one of points lies within a distance of p.
func within(points []point, p point, distance float64) bool {
	return slices.ContainsFunc(points, func(q point) bool { return q.Sub(p).Dot(q.Sub(p)) < distance*distance })
}

// around returns the pixels around some points, with a margin.
func around(points []point, margin float64) (r image.Rectangle) {
	for _, p := range points {
		r = r.Union(image.Rect(int(p.X-margin), int(p.Y-margin), int(p.X+margin)+1, int(p.Y+margin)+1))
	}
	return r
}

func (m *mesh) pattern(scale float64, joined bool) Pattern {
	_, basis, _ := m.fitPlane(node{})
	cells := m.ruledCells()
	p := Pattern{
		Columns: cells.Dx(), Rows: cells.Dy(), CellSide: math.Sqrt(math.Abs(basis[0].Cross(basis[1]))) * scale,
		Boxed: m.boxCells(cells) > 0, Joined: joined, Subdivided: m.subdivided(cells), ruled: m.ruledShare(cells), thinDepth: m.thinDepth(),
	}
	for _, n := range m.placed {
		p.Crossings = append(p.Crossings, m.get(n).at.Mul(scale))
	}
	for _, at := range m.heavyCrossings(cells) {
		p.heavy = append(p.heavy, at.Mul(scale))
	}
	p.around = around(p.Crossings, p.CellSide)
	edge := m.atEdge()
	cropped := edge.spans[0] && edge.spans[1] || (edge.spans[0] || edge.spans[1]) && p.Columns == p.Rows
	p.CutOff = edge.leaving || edge.touching && !cropped
	return p
}

// linesInside yields the sides that the cells of a block share, found or not.
func (m *mesh) linesInside(cells image.Rectangle) iter.Seq[*line] {
	return func(yield func(*line) bool) {
		for axis := range axes {
			for index := 1; index < coordinate(cells.Size(), 1-axis); index++ {
				for along := range coordinate(cells.Size(), axis) {
					if !yield(&m.get(cells.Min.Add(onLine(axis, along, index))).lines[axis]) {
						return
					}
				}
			}
		}
	}
}

// ruledShare returns the share found of the lines inside a block of cells.
func (m *mesh) ruledShare(cells image.Rectangle) float64 {
	found, all := 0.0, 0.0
	for l := range m.linesInside(cells) {
		if all++; l.found {
			found++
		}
	}
	return found / max(all, 1)
}

// ruledCells returns the block of columns and rows that have a fair share of lines between their cells.
func (m *mesh) ruledCells() image.Rectangle {
	const minShare = 0.4 // of the lines in the fullest column or row
	bounds := m.bounds().Inset(-1)
	var first, last [2]int
	for axis := range axes {
		counts := make([]float64, coordinate(bounds.Size(), axis))
		for along := range counts {
			for index := range coordinate(bounds.Size(), 1-axis) {
				if m.get(bounds.Min.Add(onLine(axis, along, index))).lines[axis].found {
					counts[along]++
				}
			}
		}
		least := minShare * slices.Max(counts)
		ruled := func(count float64) bool { return count >= least }
		first[axis] = slices.IndexFunc(counts, ruled)
		slices.Reverse(counts)
		last[axis] = len(counts) - slices.IndexFunc(counts, ruled)
	}
	return image.Rect(first[0], first[1], last[0], last[1]).Add(bounds.Min)
}
