package vision

import (
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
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

	minSharpness     = 0.55
	minGridSharpness = 0.5 // the blur of a photo in which the grid was found did less harm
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
	tiny := slices.ContainsFunc(patterns, mayBeTinyGrid) ||
		!unsupported && (slices.ContainsFunc(p.findings.Patterns, mayBeTinyBoxes) || p.findings.TinyGrids() > 0)
	side := longSide(p.grey.Rect.Size())
	if side < smallPicture || len(p.findings.Grids) == 0 && tiny {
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
func (g *Grid) Flaws() []Flaw { return g.FlawsIn(g.Cells()) }

// FlawsIn is [Grid.Flaws] for a caller that has the pictures of the cells already.
func (g *Grid) FlawsIn(cells []*image.Gray) (flaws []Flaw) {
	l, n := g.in(g.source), float64(g.Size())
	near, far := l.At(0, 0), l.At(n, n)
	if highlight(g.source, image.Rect(int(near.X), int(near.Y), int(far.X), int(far.Y))) < darkLevel {
		flaws = append(flaws, Dark)
	}
	if g.found.CellSide() < smallCell {
		return append(flaws, Small)
	}
	// A twentieth of a cell, in pixels of a tile; but no edge is sharper than the photo's own pixels.
	step := max(2, int(math.Round(1.3*lattice.TileSide/l.CellSide())))
	if s, ok := sharpness(step, cells...); ok && s < minGridSharpness {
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
// within four times that: 1 for a crisp picture, and down to a quarter for a blurred one. A shaken camera
// blurs one way only, so the worst direction counts. It reports false for a picture without edges.
func sharpness(step int, pictures ...*image.Gray) (least float64, ok bool) {
	const (
		minHeight = 12 // grey levels
		every     = 11 // pixels between samples, which each row shifts lest they fall in step with a grid
	)
	least = 1
	for _, way := range [...]image.Point{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
		way = way.Mul(step)
		var near, far [256]int
		total := 0
		for _, grey := range pictures {
			area, ahead := grey.Rect.Intersect(grey.Rect.Sub(way.Mul(4))), way.Y*grey.Stride+way.X
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for at, end := grey.PixOffset(area.Min.X+3*y%every, y), grey.PixOffset(area.Max.X, y); at < end; at += every {
					here, next, farther := grey.Pix[at], grey.Pix[at+ahead], grey.Pix[at+4*ahead]
					near[max(here, next)-min(here, next)]++
					far[max(here, farther)-min(here, farther)]++
					total++
				}
			}
		}
		if height := top(&far, total/100); total > 0 && height >= minHeight {
			least, ok = min(least, float64(top(&near, total/100))/float64(height)), true
		}
	}
	return least, ok
}

// top returns the level that the given number of samples reach.
func top(counts *[256]int, samples int) int {
	level := 255
	for seen := counts[level]; level > 0 && seen < samples; seen += counts[level] {
		level--
	}
	return level
}
