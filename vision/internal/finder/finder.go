// Package finder finds sudoku grids in a grey picture by their inner structure.
//
// OpenCV finds patches of paper that look like one cell. From each, a mesh grows along the lines that
// leave it. A mesh that ends after four, six or nine cells both ways is a grid, with or without a border.
package finder

import (
	"context"
	"image"
	"math"
	"slices"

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
func Find(ctx context.Context, grey *image.Gray) (Findings, error) { return find(ctx, grey, looks[:]) }

// FindAgain is Find for a finer copy of a picture that was searched already: it leaves out the coarse looks.
func FindAgain(ctx context.Context, grey *image.Gray) (Findings, error) {
	return find(ctx, grey, looks[:3])
}

func find(ctx context.Context, grey *image.Gray, looks []look) (Findings, error) {
	s := search{pyramid: []*image.Gray{grey}}
	for _, l := range looks {
		if slices.ContainsFunc(s.Grids, func(g Grid) bool { return g.Size == 9 && g.support >= fullSupport }) {
			break
		}
		if err := s.look(ctx, l); err != nil {
			return Findings{}, err
		}
	}
	return s.Findings, nil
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
		s.addPattern(m.pattern(scale))
	}
	if ok && g.within(grey.Rect.Size()) {
		g.Lattice = g.Scaled(scale, scale)
		s.add(g)
	} else if outline, ok := m.nineBoxes(); ok {
		return s.divide(outline.scaled(scale), light)
	}
	return nil
}

// addPattern drops the grids that a pattern refutes at once, lest a piece of a grid keep the whole from being found.
func (s *search) addPattern(p Pattern) {
	s.Patterns = append(s.Patterns, p)
	s.Grids = slices.DeleteFunc(s.Grids, p.refutes)
}

// add records a grid. Of two that overlap, the one with more merit stays.
func (s *search) add(g Grid) {
	if slices.ContainsFunc(s.Patterns, func(p Pattern) bool { return p.refutes(g) }) {
		return
	}
	overlaps := func(other Grid) bool {
		return other.outline().holds(g.outline().centre()) || g.outline().holds(other.outline().centre())
	}
	if !slices.ContainsFunc(s.Grids, func(other Grid) bool { return overlaps(other) && other.merit() >= g.merit() }) {
		s.Grids = append(slices.DeleteFunc(s.Grids, overlaps), g)
	}
}
