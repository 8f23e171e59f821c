package vision

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/vision/internal/finder"
)

// Flaw is something about a photo that makes it hard to read, and that another photo could mend.
type Flaw string

// The flaws. More may be added.
const (
	Dark   Flaw = "dark"
	Blurry Flaw = "blurry"
	CutOff Flaw = "cut_off" // a grid runs off the photo
	Small  Flaw = "small"   // a grid has too few pixels

	MoreGrids        Flaw = "more_grids"        // the photo has grids beside those that were found
	UnsupportedShape Flaw = "unsupported_shape" // a whole grid, but of no size or shape that is read
	NotFound         Flaw = "not_found"         // the reason for finding no grid in a photo that has no flaw
)

const (
	darkLevel    = 70  // grey level that even the highlights of a dark photo stay under
	smallCell    = 16  // pixels
	smallPicture = 120 // pixels: no grid in it has legible cells
	minSharpness = 0.55
)

// Flaws says why Grids may have found nothing, the likeliest cause first. Call it after Grids.
// It never lists NotFound.
func (p *Photo) Flaws() (flaws []Flaw) {
	unsupported := slices.ContainsFunc(p.findings.Patterns, finder.Pattern.Unsupported)
	patterns := slices.DeleteFunc(slices.Clone(p.findings.Patterns), func(p finder.Pattern) bool { return !p.MayBeSudoku() })
	if !unsupported && slices.ContainsFunc(patterns, func(p finder.Pattern) bool { return p.CutOff }) {
		flaws = append(flaws, CutOff)
	}
	if highlight(p.grey, p.grey.Rect) < darkLevel {
		flaws = append(flaws, Dark)
	}
	side := longSide(p.grey.Rect.Size())
	if side < smallPicture || len(p.findings.Grids) == 0 && slices.ContainsFunc(patterns, mayBeTinyGrid) {
		flaws = append(flaws, Small)
	} else if s, ok := sharpness(max(side/200, 1), p.grey); ok && s < minSharpness {
		flaws = append(flaws, Blurry)
	}
	if unsupported { // last, since a poor photo may have lost some of a sudoku's lines
		flaws = append(flaws, UnsupportedShape)
	}
	return flaws
}

// Missed says why grids that were seen are not among those that Grids returned: CutOff or MoreGrids.
// Call it after Grids.
func (p *Photo) Missed() (flaws []Flaw) {
	left := p.findings.LeftOut()
	if slices.ContainsFunc(left, func(p finder.Pattern) bool { return p.CutOff }) {
		flaws = append(flaws, CutOff)
	}
	if len(p.findings.Grids) > MaxGrids || p.findings.Unfinished || slices.ContainsFunc(left, func(p finder.Pattern) bool { return !p.CutOff }) {
		flaws = append(flaws, MoreGrids)
	}
	return flaws
}

// Flaws says what makes the grid hard to read.
func (g *Grid) Flaws() (flaws []Flaw) {
	l, n := g.in(g.source), float64(g.Size())
	near, far := l.At(0, 0), l.At(n, n)
	if highlight(g.source, image.Rect(int(near.X), int(near.Y), int(far.X), int(far.Y))) < darkLevel {
		flaws = append(flaws, Dark)
	}
	if g.found.CellSide() < smallCell {
		return append(flaws, Small)
	}
	const step = 2 // pixels of a tile: a twentieth of a cell
	if s, ok := sharpness(step, g.Cells()...); ok && s < minSharpness {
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
	return top(&counts, total/50)
}

// sharpness returns how much of their height the strongest edges climb within step pixels, as against
// within four times that: 1 for a crisp picture, and down to a quarter for a blurred one.
// It reports false for a picture without edges.
func sharpness(step int, pictures ...*image.Gray) (float64, bool) {
	const minHeight = 12 // grey levels
	var near, far [256]int
	total := 0
	for _, grey := range pictures {
		for y := 0; y < grey.Rect.Dy(); y += 4 {
			row := grey.Pix[y*grey.Stride:][:grey.Rect.Dx()]
			for x := 4 * step; x < len(row); x++ {
				near[max(row[x], row[x-step])-min(row[x], row[x-step])]++
				far[max(row[x], row[x-4*step])-min(row[x], row[x-4*step])]++
				total++
			}
		}
	}
	height := top(&far, total/100)
	return float64(top(&near, total/100)) / float64(max(height, 1)), height >= minHeight
}

// top returns the level that the given number of samples reach.
func top(counts *[256]int, samples int) int {
	level := 255
	for seen := counts[level]; level > 0 && seen < samples; seen += counts[level] {
		level--
	}
	return level
}
