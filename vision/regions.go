package vision

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// borders lists the lines between neighbours, the weakest first.
func (g *Grid) borders(strength func(a, b int) float64) (borders []marks.Border) {
	for _, pair := range (puzzle.Geometry{Size: g.Size()}).Neighbours() {
		borders = append(borders, marks.Border{A: pair[0], B: pair[1], Strength: strength(pair[0], pair[1])})
	}
	slices.SortStableFunc(borders, func(a, b marks.Border) int { return cmp.Compare(a.Strength, b.Strength) })
	return borders
}

// Box returns the shape of the grid's boxes, in cells. Where they are not square the thick lines decide;
// without any they are wider than tall.
func (g *Grid) Box() (rows, columns int) {
	const clearly = 1.1 // times heavier that the lines of tall boxes must be than those of wide ones
	rows, columns = puzzle.UsualBox(g.Size())
	if rows != columns && g.boxInk(columns, rows) > clearly*g.boxInk(rows, columns) {
		return columns, rows
	}
	return rows, columns
}

// Divided reports whether some of the grid's inner lines are plainly heavier than the rest,
// as a sudoku's are and a table's are not.
func (g *Grid) Divided() bool {
	const plainly = 1.5
	borders := g.borders(g.found.Ink)
	return borders[len(borders)*7/8].Strength > plainly*borders[len(borders)*3/8].Strength
}

// boxInk sums the ink of the lines that boxes of one shape would have.
func (g *Grid) boxInk(rows, columns int) (ink float64) {
	n := g.Size()
	for _, b := range g.borders(g.found.Ink) {
		if b.A/n/rows != b.B/n/rows || b.A%n/columns != b.B%n/columns {
			ink += b.Strength
		}
	}
	return ink
}

// Regions reads a jigsaw's regions from its thick lines or its colours, as a letter per cell, row by row.
// It reports false unless they divide the grid into equal parts.
func (g *Grid) Regions() (string, bool) {
	const colourSide = 1000 // pixels: a cell's colour needs no detail
	clues := []func(a, b int) float64{g.found.Ink}
	if picture, err := g.photo.Colour(colourSide); err == nil {
		colours := g.cellColours(picture)
		change := func(a, b int) float64 { return colourChange(colours[a], colours[b]) }
		clues = append(clues, change, func(a, b int) float64 { return g.found.Ink(a, b) * (0.05 + change(a, b)) })
	}
	var best []int
	bestClarity := minRegionClarity
	for _, clue := range clues {
		borders := g.borders(clue)
		if regions, ok := marks.Regions(g.Size(), borders); ok && clarity(regions, borders) > bestClarity {
			best, bestClarity = regions, clarity(regions, borders)
		}
	}
	if best == nil {
		return "", false
	}
	return marks.Letters(best), true
}

// minRegionClarity keeps a grid with no visible regions from being divided by noise.
const minRegionClarity = 0.85

// clarity is the chance that a border between regions is stronger than one inside a region.
func clarity(regions []int, weakestFirst []marks.Border) float64 {
	inside, between, ordered := 0, 0, 0
	for _, b := range weakestFirst {
		if regions[b.A] == regions[b.B] {
			inside++
		} else {
			between++
			ordered += inside
		}
	}
	return float64(ordered) / float64(inside*between)
}

// cellColours returns each cell's median colour, which its digit does not sway.
func (g *Grid) cellColours(picture *image.RGBA) [][3]float64 {
	const samples = 7 // along each side of a cell
	n := g.Size()
	l := rescale(g.found.Lattice, g.photo.Size(), picture.Rect.Size())
	colours := make([][3]float64, n*n)
	for cell := range colours {
		var channels [3][samples * samples]uint8
		for i := range samples * samples {
			p := l.At(float64(cell%n)+0.17+0.11*float64(i%samples), float64(cell/n)+0.17+0.11*float64(i/samples))
			c := picture.RGBAAt(int(p.X), int(p.Y))
			channels[0][i], channels[1][i], channels[2][i] = c.R, c.G, c.B
		}
		for k := range channels {
			slices.Sort(channels[k][:])
			colours[cell][k] = float64(channels[k][samples*samples/2])
		}
	}
	return colours
}

// colourChange counts a change of hue for more than one of brightness, which a shadow also makes.
func colourChange(a, b [3]float64) float64 {
	var ratios [3]float64
	for k := range ratios {
		ratios[k] = math.Log((a[k] + 8) / (b[k] + 8))
	}
	return slices.Max(ratios[:]) - slices.Min(ratios[:]) + math.Abs(ratios[0]+ratios[1]+ratios[2])/9
}
