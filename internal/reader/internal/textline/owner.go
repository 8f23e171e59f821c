package textline

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// Block is a title or a paragraph: lines that follow closely under each other.
type Block struct {
	Lines  []Line
	Box    image.Rectangle
	Shared bool // it may as well be about another grid
}

// Blocks returns the blocks of words that concern the page's grid, the nearest first. Those are the ones that no other
// grid is clearly nearer to, and a heading over several grids.
func (p Page) Blocks(lines []Line) (ours []Block) {
	const clearly = 1.6 // times as near
	var above []Block   // others' blocks, from the top down
	for _, b := range blocksOf(lines) {
		own, nearest := distance(b.Box, p.Grid), math.Inf(1)
		for _, other := range p.Others {
			nearest = min(nearest, distance(b.Box, other))
		}
		if own <= clearly*nearest {
			b.Shared = nearest <= clearly*own
			ours = append(ours, b)
		} else if b.Shared = true; b.Box.Max.Y <= p.Grid.Min.Y {
			above = append(above, b)
		}
	}
	// The nearest heading above is ours too: any block if we have no words of our own, else one that spans grids.
	if len(ours) > 0 {
		above = slices.DeleteFunc(above, func(b Block) bool { return !p.spansGrids(b.Box) })
	}
	if len(above) > 0 {
		ours = append(ours, above[len(above)-1])
	}
	slices.SortStableFunc(ours, func(a, b Block) int { return cmp.Compare(distance(a.Box, p.Grid), distance(b.Box, p.Grid)) })
	return ours
}

// spansGrids reports whether a box stands over two grids that lie side by side, or over the gap between them.
func (p Page) spansGrids(box image.Rectangle) bool {
	below := slices.DeleteFunc(append([]image.Rectangle{p.Grid}, p.Others...), func(g image.Rectangle) bool { return g.Min.Y < box.Max.Y })
	for _, left := range below {
		for _, right := range below {
			if gap := (left.Max.X + right.Min.X) / 2; left.Max.X <= right.Min.X && gapY(left, right) < 0 && box.Min.X < gap && gap < box.Max.X &&
				!slices.ContainsFunc(below, func(g image.Rectangle) bool { return g.Min.X < gap && gap < g.Max.X }) {
				return true
			}
		}
	}
	return false
}

func blocksOf(lines []Line) (blocks []Block) {
	for _, l := range lines {
		if !l.IsWords() {
			continue
		}
		i := slices.IndexFunc(blocks, func(b Block) bool {
			last := b.Lines[len(b.Lines)-1]
			return gapX(b.Box, l.Box) < 0 && float64(l.Box.Min.Y-b.Box.Max.Y) < 1.6*min(l.Height, last.Height)
		})
		if i < 0 && !l.isPrint() { // a paragraph's last word may be too short to show that
			continue
		}
		if i < 0 {
			i, blocks = len(blocks), append(blocks, Block{})
		}
		blocks[i].Lines, blocks[i].Box = append(blocks[i].Lines, l), blocks[i].Box.Union(l.Box)
	}
	return blocks
}

// distance is that from text to a grid. Text stands over or under its grid far more often than beside it.
func distance(text, grid image.Rectangle) float64 {
	const sideways = 3
	return float64(sideways*max(gapX(text, grid), 0)+max(gapY(text, grid), 0)) + float64(grid.Dy())/50
}

// The gaps are negative where the rectangles overlap that way.
func gapX(a, b image.Rectangle) int { return max(a.Min.X-b.Max.X, b.Min.X-a.Max.X) }
func gapY(a, b image.Rectangle) int { return max(a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y) }

// Rows returns the rows of text straight above a grid, or straight below it, the nearest first and each from the left.
// They end at the next grid, and at a gap that sets the rest apart.
func (p Page) Rows(lines []Line, below bool) (rows [][]Line) {
	const maxRows = 3
	beyond := func(r image.Rectangle) bool {
		return gapX(r, p.Grid) < 0 && gapY(r, p.Grid) >= 0 && below == (r.Min.Y > p.Grid.Min.Y)
	}
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool {
		return !beyond(l.Box) || l.Height < float64(p.Grid.Dy())/70 || slices.ContainsFunc(p.Others, func(other image.Rectangle) bool {
			return beyond(other) && gapY(other, p.Grid) <= gapY(l.Box, p.Grid) && gapX(other, l.Box) < 0 || gapX(other, l.Box) < gapX(p.Grid, l.Box) && gapX(other, p.Grid) > 0
		})
	})
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(gapY(a.Box, p.Grid), gapY(b.Box, p.Grid)) })
	var last image.Rectangle
	for _, l := range lines {
		switch {
		case len(rows) > 0 && gapY(l.Box, last) < 0:
			rows[len(rows)-1], last = append(rows[len(rows)-1], l), last.Union(l.Box)
		case len(rows) == 0 || len(rows) < maxRows && gapY(l.Box, last) < 2*min(last.Dy(), l.Box.Dy()):
			rows, last = append(rows, []Line{l}), l.Box
		}
	}
	for _, row := range rows {
		slices.SortFunc(row, func(a, b Line) int { return cmp.Compare(a.Box.Min.X, b.Box.Min.X) })
	}
	return rows
}

// Gap returns how far a line lies above or below the grid, in heights of the grid.
func (p Page) Gap(l Line) float64 { return float64(gapY(l.Box, p.Grid)) / float64(p.Grid.Dy()) }
