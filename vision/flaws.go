package vision

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/finder"
	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Flaw is something about a photo that makes it hard to read, and that another photo could mend.
type Flaw string

// The flaws. More may be added.
const (
	Dark   Flaw = "dark"
	Blurry Flaw = "blurry"
	CutOff Flaw = "cut_off" // a grid runs off the photo
	Small  Flaw = "small"   // a grid has too few pixels
)

const (
	darkLevel    = 70 // grey level that even the brightest twentieth of a dark photo stays under
	smallCell    = 16 // pixels
	smallPicture = 120
	// The widths of edges from which a picture is blurry: in a whole photo as a share of its long side,
	// and in a grid as a share of a cell.
	blurryPhoto = 0.011
	blurryCell  = 0.13
)

// Flaws says why Grids may have found nothing, the likeliest cause first. Call it after Grids.
func (p *Photo) Flaws() (flaws []Flaw) {
	patterns := slices.DeleteFunc(slices.Clone(p.findings.Patterns), func(p finder.Pattern) bool {
		const minFill = 0.6 // of its crossings: clutter grows straggling meshes
		return min(p.Columns, p.Rows) < 2 || max(p.Columns, p.Rows) < 5 || max(p.Columns, p.Rows) > 9 ||
			float64(len(p.Crossings)) < minFill*float64((p.Columns+1)*(p.Rows+1))
	})
	if slices.ContainsFunc(patterns, func(p finder.Pattern) bool { return p.CutOff }) {
		flaws = append(flaws, CutOff)
	}
	if highlight(p.grey, p.grey.Rect) < darkLevel {
		flaws = append(flaws, Dark)
	}
	side := longSide(p.grey.Rect.Size())
	if side < smallPicture || len(p.findings.Grids) == 0 && slices.ContainsFunc(patterns, mayBeTinyGrid) {
		flaws = append(flaws, Small)
	} else if edgeWidth(p.grey, side/40) > blurryPhoto*float64(side) {
		flaws = append(flaws, Blurry)
	}
	return flaws
}

// Flaws says what makes the grid hard to read.
func (g *Grid) Flaws() (flaws []Flaw) {
	l, n := rescale(g.found.Lattice, g.photo.Size(), g.source.Rect.Size()), float64(g.Size())
	near, far := l.At(0, 0), l.At(n, n)
	if highlight(g.source, image.Rect(int(near.X), int(near.Y), int(far.X), int(far.Y))) < darkLevel {
		flaws = append(flaws, Dark)
	}
	if g.found.CellSide() < smallCell {
		return append(flaws, Small)
	}
	const cell = lattice.TileSide - 2*lattice.TileMargin
	var widths []float64
	for _, tile := range g.Cells() {
		if width := edgeWidth(tile, cell/4); width > 0 {
			widths = append(widths, width)
		}
	}
	if slices.Sort(widths); len(widths) > 0 && widths[len(widths)/2] > blurryCell*cell {
		flaws = append(flaws, Blurry)
	}
	return flaws
}

// highlight returns the grey level that a fiftieth of an area exceeds; white if the area is empty.
func highlight(grey *image.Gray, area image.Rectangle) int {
	area = area.Intersect(grey.Rect)
	var counts [256]int
	total := 0
	for y := area.Min.Y; y < area.Max.Y; y += 3 {
		for x := area.Min.X; x < area.Max.X; x += 3 {
			counts[grey.Pix[y*grey.Stride+x]]++
			total++
		}
	}
	level := 255
	for seen := counts[level]; seen < total/50; seen += counts[level] {
		level--
	}
	return level
}

// edgeWidth returns how many pixels the picture's sharpest edges take to climb their height, which is
// measured over span pixels; 0 if it has no edges.
func edgeWidth(grey *image.Gray, span int) float64 {
	const minHeight = 24 // grey levels
	var steps, heights [256]int
	total := 0
	for y := 0; y < grey.Rect.Dy(); y += 4 {
		row := grey.Pix[y*grey.Stride:][:grey.Rect.Dx()]
		for x := span; x < len(row); x++ {
			steps[max(row[x], row[x-2])-min(row[x], row[x-2])]++
			heights[max(row[x], row[x-span])-min(row[x], row[x-span])]++
			total++
		}
	}
	top := func(counts *[256]int) (level int) {
		level = 255
		for seen := counts[level]; level > 1 && seen <= total/200; seen += counts[level] {
			level--
		}
		return level
	}
	if top(&heights) < minHeight {
		return 0
	}
	return 2 * float64(top(&heights)) / float64(top(&steps))
}
