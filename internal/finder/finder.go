// Package finder finds sudoku grids in a grey picture by their inner structure.
//
// OpenCV finds patches of paper that look like one cell. From each, a mesh grows along the lines that
// leave it. A mesh that ends after four, six or nine cells both ways is a grid, with or without a border.
package finder

import (
	"context"
	"image"
	"math"
	"runtime"
	"slices"

	"gocv.io/x/gocv"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// maxCellSide, in pixels, is the largest cell in which a probe's steps cannot skip a hairline.
const maxCellSide = 1.7 * stepsPerCell

// fullSupport is the share of a grid's lines from which no other seed is tried on it.
const fullSupport = 0.88

// Findings are what a search saw, in the pixels of the picture searched.
type Findings struct {
	Grids    []Grid
	Seeds    [][4]lattice.Point // the patches that looked like cells
	Patterns []Pattern          // the meshes that grew, but into no sudoku
}

// Pattern is a mesh of lines that is not a whole sudoku.
type Pattern struct {
	Crossings     []lattice.Point
	Columns, Rows int
	CellSide      float64
	CutOff        bool // it runs off the picture
}

// looks are tried in turn until one shows a 9x9 grid.
var looks = [...]look{
	{contrast: 0.06},
	{contrast: 0.025, byMean: true},
	{contrast: 0.025, byMean: true, light: true},
	{contrast: 0.012, byMean: true, halvings: 1},
	{contrast: 0.025, halvings: 1},
	{contrast: 0.06, light: true, halvings: 1},
	{contrast: 0.2},
}

// Find returns the grids in a picture.
func Find(ctx context.Context, grey *image.Gray) (Findings, error) {
	s := search{pyramid: []*image.Gray{grey}}
	for _, l := range looks {
		if slices.ContainsFunc(s.Grids, func(g Grid) bool { return g.Size == 9 && g.support >= fullSupport }) {
			break
		}
		if err := s.look(ctx, l); err != nil {
			return Findings{}, err
		}
	}
	s.Grids = slices.DeleteFunc(s.Grids, s.partOfLarger)
	return s.Findings, nil
}

// partOfLarger reports whether a small grid is only the piece of a pattern that one mesh happened to reach.
func (s *search) partOfLarger(g Grid) bool {
	outline := g.outline()
	return g.Size < 9 && slices.ContainsFunc(s.Patterns, func(p Pattern) bool {
		inside := 0
		for _, at := range p.Crossings {
			if outline.holds(at) {
				inside++
			}
		}
		return p.like(g.CellSide()) && inside >= g.Size && max(p.Columns, p.Rows) > g.Size+1
	})
}

// like reports whether a pattern's cells are about the given size.
func (p Pattern) like(cellSide float64) bool {
	return cellSide > 0.65*p.CellSide && cellSide < 1.3*p.CellSide
}

type search struct {
	Findings
	pyramid []*image.Gray // each half the size of the one before
}

func (s *search) look(ctx context.Context, l look) error {
	grey, err := s.level(l.halvings)
	if err != nil || min(grey.Rect.Dx(), grey.Rect.Dy()) < 4*minCellSide {
		return err
	}
	seeds, err := l.seeds(grey)
	if err != nil {
		return err
	}
	firstPattern := len(s.Patterns)
	// Where thin lines are too faint to enclose cells, a box or the whole grid leads to them.
	for _, divisions := range [...]image.Point{{1, 1}, {3, 3}, {9, 9}, {2, 2}, {3, 2}, {2, 3}} {
		if divisions.X*divisions.Y%2 == 0 && len(s.Grids) > 0 {
			break
		}
		for _, seed := range seeds {
			if err := ctx.Err(); err != nil {
				return err
			}
			if divisions.X == 1 {
				s.Seeds = append(s.Seeds, seed)
			}
			cell := seed.middleCell(divisions)
			if cell.area() < (minCellSide-2)*(minCellSide-2) || s.explored(cell, s.Patterns[firstPattern:]) {
				continue
			}
			if err := s.follow(cell, l.light); err != nil {
				return err
			}
		}
	}
	for _, seed := range seeds {
		if err := s.divide(seed, l.light); err != nil {
			return err
		}
	}
	return nil
}

// explored reports whether growing from a cell would only repeat earlier work.
func (s *search) explored(cell quad, patterns []Pattern) bool {
	const maxRepeats = 2 // another seed may get past the place that stopped the first
	centre, side := cell.centre(), math.Sqrt(cell.area())
	for _, g := range s.Grids {
		if g.support >= fullSupport && g.outline().holds(centre) && (g.Size == 9 || side > 0.6*g.CellSide()) {
			return true
		}
	}
	repeats := 0
	for _, p := range patterns {
		if p.like(side) && slices.ContainsFunc(p.Crossings, func(at point) bool { return at.Sub(centre).Len() < p.CellSide }) {
			repeats++
		}
	}
	return repeats >= maxRepeats
}

// follow grows a mesh from one cell and records what it turns out to be.
func (s *search) follow(cell quad, light bool) error {
	const minCrossings = 9 // of a pattern worth remembering
	grey, scale, err := s.levelFor(math.Sqrt(cell.area()))
	if err != nil {
		return err
	}
	m := sprout(surface{grey, light}, cell.scaled(1/scale))
	if m == nil {
		return nil
	}
	if m.grow(); len(m.placed) < minCrossings {
		return nil
	}
	g, ok := m.sudoku()
	if !ok || g.support < fullSupport || !g.within(grey.Rect.Size()) {
		s.Patterns = append(s.Patterns, m.pattern(scale))
	}
	if ok && g.within(grey.Rect.Size()) {
		g.Lattice = g.Scaled(scale, scale)
		s.add(g)
	} else if outline, ok := m.nineBoxes(); ok {
		return s.divide(outline.scaled(scale), light)
	}
	return nil
}

// add records a grid. Of two that overlap, the one with more merit stays.
func (s *search) add(g Grid) {
	overlaps := func(other Grid) bool {
		return other.outline().holds(g.outline().centre()) || g.outline().holds(other.outline().centre())
	}
	if !slices.ContainsFunc(s.Grids, func(other Grid) bool { return overlaps(other) && other.merit() >= g.merit() }) {
		s.Grids = append(slices.DeleteFunc(s.Grids, overlaps), g)
	}
}

func (m *mesh) pattern(scale float64) Pattern {
	_, basis, _ := m.fitPlane(node{})
	side := math.Sqrt(math.Abs(basis[0].Cross(basis[1])))
	p := Pattern{Columns: m.bounds().Dx(), Rows: m.bounds().Dy(), CellSide: side * scale}
	leaving := 0
	for _, n := range m.placed {
		at := m.get(n).at
		p.Crossings = append(p.Crossings, at.Mul(scale))
		if !m.holds(at.Add(point{X: side, Y: side})) || !m.holds(at.Sub(point{X: side, Y: side})) {
			leaving++
		}
	}
	p.CutOff = leaving >= 3
	return p
}

// levelFor returns the picture in which to probe cells of the given side, and how many times it is shrunk.
func (s *search) levelFor(cellSide float64) (grey *image.Gray, scale float64, err error) {
	halvings := max(int(math.Ceil(math.Log2(cellSide/maxCellSide))), 0)
	grey, err = s.level(halvings)
	return grey, float64(int(1) << halvings), err
}

// level returns the picture halved the given number of times.
func (s *search) level(halvings int) (*image.Gray, error) {
	for len(s.pyramid) <= halvings {
		half, err := Halve(s.pyramid[len(s.pyramid)-1])
		if err != nil {
			return nil, err
		}
		s.pyramid = append(s.pyramid, half)
	}
	return s.pyramid[halvings], nil
}

// Halve returns a picture at half its size, without a last odd row or column.
func Halve(grey *image.Gray) (*image.Gray, error) {
	size := grey.Rect.Size().Div(2)
	if min(size.X, size.Y) < 2 {
		return grey, nil
	}
	whole, err := lattice.Mat(grey)
	if err != nil {
		return nil, err
	}
	defer runtime.KeepAlive(grey)
	defer whole.Close()
	even := whole.Region(image.Rectangle{Max: size.Mul(2)})
	defer even.Close()
	half := gocv.NewMat()
	defer half.Close()
	if err := gocv.Resize(even, &half, size, 0, 0, gocv.InterpolationArea); err != nil {
		return nil, err
	}
	return &image.Gray{Pix: half.ToBytes(), Stride: size.X, Rect: image.Rectangle{Max: size}}, nil
}

// Brightness returns a picture's mean grey level.
func Brightness(grey *image.Gray) float64 {
	const every = 7 // pixels, both ways
	sum, count := 0, 0
	for y := 0; y < grey.Rect.Dy(); y += every {
		for x := 0; x < grey.Rect.Dx(); x += every {
			sum, count = sum+int(grey.Pix[y*grey.Stride+x]), count+1
		}
	}
	return float64(sum) / float64(max(count, 1))
}
