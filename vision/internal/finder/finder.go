// Package finder finds sudoku grids in a grey picture by their inner structure.
//
// OpenCV finds patches of paper that look like one cell. From each, a mesh grows along the lines that
// leave it. A mesh whose cells make a shape in the table of sudokus is a grid, with or without a border;
// any other is reported as a pattern.
package finder

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// MaxGrids is the number of grids past which a search ends. A page of answer keys has up to about 50.
const MaxGrids = 120

// maxCellSide, in pixels, is the largest cell in which a probe's steps cannot skip a hairline.
const maxCellSide = 1.7 * stepsPerCell

// fullSupport is the share of a grid's lines from which no other seed is tried on it.
const fullSupport = 0.88

// Findings are what a search saw, in the pixels of the picture searched.
type Findings struct {
	Grids    []Grid
	Seeds    [][4]lattice.Point // the patches that looked like cells
	Patterns []Pattern          // the meshes that grew, but into no sudoku
	// Unfinished says that the budget ended while there were cells to follow like those of the grids.
	Unfinished bool
	Steps      int // the work done
}

// binarizers are tried in turn until one shows a grid beyond doubt.
var binarizers = [...]binarizer{
	{contrast: 0.06},
	{contrast: 0.025, byMean: true},
	{contrast: 0.025, byMean: true, light: true},
	{contrast: 0.012, byMean: true, halvings: 1},
	{contrast: 0.025, halvings: 1},
	{contrast: 0.06, light: true, halvings: 1},
	{contrast: 0.2},
}

var undivided = image.Pt(1, 1)

// divisions are the columns and rows of cells that a seed may hold: where thin lines are too faint
// to enclose cells, a box or the whole grid leads to them.
var divisions = [...]image.Point{{3, 3}, {9, 9}, {4, 4}, {2, 2}, {3, 2}, {2, 3}, {4, 3}, {3, 4}, {4, 2}, {2, 4}}

// Find returns the grids in a picture.
func Find(ctx context.Context, grey *image.Gray, effort Effort) (Findings, error) {
	s := search{pyramid: []*image.Gray{grey}, budget: &budget{effort.steps}}
	for i, b := range effort.binarizers {
		// A small grid is often the children's one, beside a puzzle that a second pass will show.
		if slices.ContainsFunc(s.Grids, func(g Grid) bool { return g.Certain() && (g.Size >= classic.size || i > 1) }) {
			break
		}
		// Half is kept back, lest clutter in one pass use up the steps of those that would show the grid.
		s.reserve = 0
		if i < len(effort.binarizers)-1 {
			s.reserve = s.budget.left / 2
		}
		if err := s.pass(ctx, b); err != nil {
			return Findings{}, err
		}
	}
	s.Unfinished = s.cellsLeft()
	s.Steps = effort.steps + s.earned - s.budget.left
	return s.Findings, nil
}

type search struct {
	Findings
	pyramid []*image.Gray // each half the size of the one before
	budget  *budget
	earned  int       // steps that the grids have given back
	endless []Pattern // those that grew as far as a mesh may

	unfollowed []quad // cells in rows that the budget did not reach

	// Of the present pass:
	light        bool
	reserve      int // steps that it must leave
	firstPattern int
}

func (s *search) spent() bool { return s.budget.left <= s.reserve || len(s.Grids) > MaxGrids }

// pass follows the seeds that one binarizer shows, the likeliest first.
func (s *search) pass(ctx context.Context, b binarizer) error {
	const maxDivided = 100 // seeds: boxes and whole grids are among the largest
	grey, err := s.level(b.halvings)
	if err != nil || min(grey.Rect.Dx(), grey.Rect.Dy()) < 4*minCellSide || s.spent() {
		return err
	}
	before := s.budget.left
	seeds, err := b.seeds(grey, s.budget)
	if err != nil {
		return err
	}
	s.reserve = max(s.reserve-(before-s.budget.left)/2, 0)
	for _, seed := range seeds {
		s.Seeds = append(s.Seeds, seed)
	}
	s.light, s.firstPattern = b.light, len(s.Patterns)
	inRows, lone := byNeighbours(seeds, s.budget)
	if err := s.followAll(ctx, inRows, undivided); err != nil {
		return err
	}
	if s.spent() && len(inRows) > len(s.unfollowed) {
		s.unfollowed = inRows
	}
	largest := seeds[:min(len(seeds), maxDivided+len(s.Grids))]
	for _, division := range divisions {
		if err := s.followAll(ctx, largest, division); err != nil {
			return err
		}
	}
	for _, seed := range largest {
		if err := s.divideOutline(seed); err != nil || s.spent() {
			return err
		}
	}
	return s.followAll(ctx, lone, undivided)
}

// followAll follows the middle cell of each seed, while the budget lasts.
func (s *search) followAll(ctx context.Context, seeds []quad, division image.Point) error {
	for _, seed := range seeds {
		if err := ctx.Err(); err != nil || s.spent() {
			return err
		}
		cell, ok := seed.middleCell(division)
		if !ok || division == undivided && s.onSquaredPaper(cell) || s.explored(cell) {
			continue
		}
		if err := s.follow(cell); err != nil {
			return err
		}
	}
	return nil
}

// onSquaredPaper reports whether a mesh of such cells has already outgrown every puzzle.
// A puzzle that is drawn on that paper is reached from its boxes.
func (s *search) onSquaredPaper(cell quad) bool {
	return slices.ContainsFunc(s.endless, func(p Pattern) bool { return p.like(math.Sqrt(cell.area())) })
}

// explored reports whether growing from a cell would only repeat earlier work.
func (s *search) explored(cell quad) bool {
	const maxRepeats = 2 // another seed may get past the place that stopped the first
	centre, side := cell.centre(), math.Sqrt(cell.area())
	for i := range s.Grids {
		if g := &s.Grids[i]; g.support >= fullSupport && g.outline().holds(centre) && (g.Certain() || side > 0.6*g.CellSide()) {
			return true
		}
	}
	patterns := s.Patterns[s.firstPattern:]
	repeats, compares := 0, len(patterns)
	for i := 0; i < len(patterns) && repeats < maxRepeats; i++ {
		if p := &patterns[i]; p.like(side) && image.Pt(int(centre.X), int(centre.Y)).In(p.around) {
			compares += len(p.Crossings)
			if within(p.Crossings, centre, p.CellSide) {
				repeats++
			}
		}
	}
	s.budget.spend((compares + comparesPerStep/2) / comparesPerStep)
	return repeats >= maxRepeats
}

// follow grows a mesh from one cell and records what it turns out to be.
func (s *search) follow(cell quad) error {
	const minCrossings = 9 // of a pattern worth remembering
	grey, scale, err := s.levelFor(math.Sqrt(cell.area()))
	if err != nil {
		return err
	}
	m := startMesh(surface{grey, s.light, s.budget}, cell.scaled(1/scale))
	if m == nil {
		return nil
	}
	if m.grow(); len(m.placed) < minCrossings {
		return nil
	}
	g, ok, joined := m.sudoku(func(p point) bool {
		return slices.ContainsFunc(s.Grids, func(g Grid) bool { return g.Certain() && g.outline().holds(p.Mul(scale)) })
	})
	ok = ok && g.within(grey.Rect.Size())
	if !ok || g.support < fullSupport {
		s.addPattern(m.pattern(scale, joined))
	}
	if ok {
		g.Lattice = g.Scaled(scale, scale)
		s.add(g)
	}
	if ok && g.Size > 4 {
		return nil
	}
	return s.divideMesh(m, scale)
}

// addPattern drops the grids that a pattern refutes at once, lest a piece of a grid keep the whole from being found.
func (s *search) addPattern(p Pattern) {
	s.Patterns = append(s.Patterns, p)
	if p.endless() {
		s.endless = append(s.endless, p)
	}
	s.Grids = slices.DeleteFunc(s.Grids, func(g Grid) bool { return p.refutes(g, s.budget) })
}

// add records a grid. Of two that overlap, the one with more merit stays.
func (s *search) add(g Grid) {
	if slices.ContainsFunc(s.Patterns, func(p Pattern) bool { return p.refutes(g, s.budget) }) {
		return
	}
	overlaps := func(other Grid) bool { return other.outline().overlaps(g.outline()) }
	if slices.ContainsFunc(s.Grids, func(other Grid) bool { return overlaps(other) && other.merit() >= g.merit() }) {
		return
	}
	s.Grids = append(slices.DeleteFunc(s.Grids, overlaps), g)
	if due := s.Cells()*stepsPerCellFound - s.earned; due > 0 {
		s.earned += due
		s.budget.spend(-due)
	}
}

// Cells returns the number of cells in the squares of all the grids.
func (f Findings) Cells() (cells int) {
	for _, g := range f.Grids {
		cells += g.Size * g.Size
	}
	return cells
}
