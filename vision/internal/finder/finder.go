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

	tiny []quad // outlines that may be grids too fine for this picture
}

// binarizers are tried in turn until one shows a grid beyond doubt. For a dark screen, light and dark change places.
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
	flipped := isDarkScreen(grey)
	for i, b := range effort.binarizers {
		b.light = b.light != flipped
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
	pyramid   []*image.Gray // each half the size of the one before
	budget    *budget
	earned    int       // steps that the grids have given back
	mostCells int       // that the grids have had
	endless   []Pattern // those that grew as far as a mesh may

	unfollowed []seed // cells in rows that the budget did not reach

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
		s.Seeds = append(s.Seeds, seed.quad)
	}
	if err := s.noteTinyGrids(seeds, b.light); err != nil {
		return err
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
		if err := s.divideOutline(seed.quad); err != nil || s.spent() {
			return err
		}
	}
	return s.followAll(ctx, lone, undivided)
}

// followAll follows the middle cell of each seed, while the budget lasts.
func (s *search) followAll(ctx context.Context, seeds []seed, division image.Point) error {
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
	side := math.Sqrt(cell.area()) // far squares are smaller, and so is the paper inside their lines
	return slices.ContainsFunc(s.endless, func(p Pattern) bool { return p.like(side) || p.like(1.5*side) })
}

// explored reports whether growing from a cell would only repeat earlier work.
func (s *search) explored(cell quad) bool {
	const maxRepeats = 2 // another seed may get past the place that stopped the first
	centre, side := cell.centre(), math.Sqrt(cell.area())
	for i := range s.Grids {
		if g := &s.Grids[i]; g.support >= fullSupport && g.outline().holds(centre) && (g.Certain() || side > 0.6*g.CellSide() && (!g.open || side < 2*g.CellSide())) {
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
	const minLeft = 50     // crossings beside a mesh's grids, for it to hold another
	side := math.Sqrt(cell.area())
	grey, scale, err := s.levelFor(side)
	if err != nil {
		return err
	}
	before, cells := s.budget.left, s.Cells()
	m := startMesh(surface{grey, s.light, s.budget}, cell.scaled(1/scale))
	if m == nil {
		return nil
	}
	if m.grow(); len(m.placed) < minCrossings {
		return nil
	}
	// One mesh may span several puzzles that stand close.
	var found []Grid
	taken := func(p point) bool {
		holds := func(g Grid) bool { return g.outline().holds(p.Mul(scale)) }
		return slices.ContainsFunc(found, holds) || slices.ContainsFunc(s.Grids, func(g Grid) bool {
			return g.sound() && g.CellSide() < 2*side && 2*g.CellSide() > side && holds(g)
		})
	}
	shapes := sudokus[:]
	for left := len(m.placed); len(found) == 0 || left > minLeft; {
		g, ok, joined := m.sudoku(shapes, taken)
		ok = ok && g.within(grey.Rect.Size())
		if len(found) == 0 && (!ok || g.support < fullSupport) {
			s.addPattern(m.pattern(scale, joined))
		}
		if !ok || len(found) > 0 && !g.Certain() { // its own seeds will do better
			break
		}
		g.Lattice = g.Scaled(scale, scale)
		s.add(g)
		if found, left = append(found, g), left-len(g.Points); !g.sound() {
			break
		}
		shapes = shapes[slices.IndexFunc(shapes, func(s shape) bool { return s.size == g.Size }):][:1]
	}
	if s.Cells() > cells && found[0].sound() { // work that led to a new grid is free
		s.earn(before - s.budget.left)
	}
	if len(found) > 0 && found[0].open { // it may be some squares of the paper, and its boxes the cells of a puzzle
		if box := (quad{found[0].At(3, 3), found[0].At(6, 3), found[0].At(6, 6), found[0].At(3, 6)}); !s.spent() && !s.explored(box) {
			return s.follow(box)
		}
	}
	if len(found) > 0 && found[0].Size > 4 {
		return nil
	}
	return s.divideMesh(m, scale)
}

// addPattern drops the grids that a pattern refutes at once, lest a piece of a grid keep the whole from being found.
func (s *search) addPattern(p Pattern) {
	s.Patterns = append(s.Patterns, p)
	if p.endless() && !slices.ContainsFunc(s.Grids, func(g Grid) bool { return g.sound() && p.like(g.CellSide()) }) {
		s.endless = append(s.endless, p)
	}
	s.Grids = slices.DeleteFunc(s.Grids, func(g Grid) bool { return p.refutes(g, s.budget) })
}

// add records a grid. Of two that overlap, the better stays.
func (s *search) add(g Grid) {
	if slices.ContainsFunc(s.Patterns, func(p Pattern) bool { return p.refutes(g, s.budget) }) {
		return
	}
	overlaps := func(other Grid) bool { return other.outline().overlaps(g.outline()) }
	if slices.ContainsFunc(s.Grids, func(other Grid) bool { return overlaps(other) && !g.beats(other) }) {
		return
	}
	s.Grids = append(slices.DeleteFunc(s.Grids, overlaps), g)
	if more := s.Cells() - s.mostCells; more > 0 {
		s.mostCells += more
		s.earn(more * stepsPerCellFound)
	}
	if g.Certain() && g.Size >= classic.size { // no pass will follow this one
		s.reserve = 0
	}
}

func (s *search) earn(steps int) {
	steps = min(max(steps, 0), maxEarned-s.earned)
	s.earned += steps
	s.budget.spend(-steps)
}

// Cells returns the number of cells in the squares of all the grids.
func (f Findings) Cells() (cells int) {
	for _, g := range f.Grids {
		cells += g.Size * g.Size
	}
	return cells
}
