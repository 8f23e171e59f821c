package vision

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/vision/internal/finder"
)

// searchSides are the least long sides, in pixels, at which a photo is searched in turn.
// The first is enough unless a grid is small in its picture.
var searchSides = [...]int{640, 1500, 3000}

const (
	legibleCell = 30   // pixels: a grid with smaller cells is cut from a finer picture, if the file has one
	tinyCell    = 14   // pixels: a pattern of smaller cells may be a grid that a finer picture would show whole
	finestSide  = 4000 // pixels: bounds the memory for cutting a tiny grid
)

// MaxGrids is the most grids that are found in one photo.
const MaxGrids = finder.MaxGrids

// Grids returns every whole grid, the likeliest subject of the photo first: large and central.
// They go by lines alone, so a blank table of the right shape is among them. Each starts at the
// corner nearest the photo's top left; Grid.Upright mends that for a puzzle that lies otherwise.
func (p *Photo) Grids(ctx context.Context) ([]*Grid, error) {
	if err := p.search(ctx); err != nil {
		return nil, err
	}
	return p.grids()
}

// grids returns those of the last search, the likeliest subject first.
func (p *Photo) grids() ([]*Grid, error) {
	var grids []*Grid
	for _, found := range p.findings.Grids {
		grid, err := p.grid(found)
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	slices.SortStableFunc(grids, func(a, b *Grid) int { return cmp.Compare(b.prominence(), a.prominence()) })
	return grids[:min(len(grids), MaxGrids)], nil
}

// search goes on to a finer picture where it sees signs of a tiny grid. Where it sees no grid at all,
// it tries one finer picture: the finest would cost a second decoding.
func (p *Photo) search(ctx context.Context) error {
	effort, searched := finder.Thorough, image.Rectangle{}
	for i, side := range searchSides {
		grey, err := p.page.Grey(side)
		if err != nil {
			return err
		}
		if grey.Rect == searched {
			continue
		}
		findings, err := finder.Find(ctx, grey, effort)
		if err != nil {
			return err
		}
		if searched = grey.Rect; i == 0 || findings.Cells() >= max(p.findings.Cells(), 1) {
			p.grey, p.findings = grey, findings
		}
		switch tiny := tinyCells(findings); {
		case tiny > 0:
			effort = finder.Closer.For(tiny)
		case i == 0 && !slices.ContainsFunc(findings.Grids, isPlain):
			effort = finder.Finer
		default:
			return nil
		}
	}
	return nil
}

// tinyCells counts the cells that there are signs of, and that a finer picture would show better.
func tinyCells(findings finder.Findings) (cells int) {
	const inABox = 9
	cells = inABox * inABox * findings.TinyGrids()
	for _, g := range findings.Grids {
		if g.Subdivided && g.CellSide() < 3*legibleCell {
			cells += inABox * g.Size * g.Size
		} else if g.CellSide() < tinyCell {
			cells += g.Size * g.Size
		}
	}
	for _, p := range findings.Patterns {
		if mayBeTinyGrid(p) {
			cells += len(p.Crossings)
		} else if mayBeTinyBoxes(p) && findings.Beside(p) {
			cells += inABox * len(p.Crossings)
		}
	}
	return cells
}

// isPlain reports whether a finer picture would show no more of a grid. A doubtful 4x4 may be a 16x16's boxes.
func isPlain(g finder.Grid) bool { return g.Certain() || g.Size > 4 && g.CellSide() >= legibleCell }

func mayBeTinyGrid(p finder.Pattern) bool {
	const maxSide = 23 // cells: a samurai, and a straggler on each side
	return p.CellSide < tinyCell && !p.CutOff && min(p.Columns, p.Rows) >= 5 && max(p.Columns, p.Rows) <= maxSide
}

// mayBeTinyBoxes reports whether a pattern's cells may be the boxes of small grids. Of a crowded page, no more may show.
func mayBeTinyBoxes(p finder.Pattern) bool {
	return p.Subdivided && p.CellSide < 3*legibleCell && min(p.Columns, p.Rows) >= 3 && (!p.CutOff || min(p.Columns, p.Rows) > 4)
}

func (p *Photo) grid(found finder.Grid) (g *Grid, err error) {
	g = &Grid{photo: p, found: found, source: p.grey}
	g.found.Lattice = rescale(found.Lattice, p.grey.Rect.Size(), p.Size())
	switch {
	case p.page.Bare() != nil:
		if g.source, err = p.annotatedCopy(); err == nil {
			g.enlargeAnswers()
		}
	case found.CellSide() < legibleCell:
		wanted := int(float64(longSide(p.grey.Rect.Size())) * legibleCell / found.CellSide())
		g.source, err = p.page.Grey(min(wanted, finestSide))
	}
	return g, err
}

func rescale(l lattice.Lattice, from, to image.Point) lattice.Lattice {
	return l.Scaled(float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y))
}
