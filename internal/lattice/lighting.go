package lattice

import (
	"image"
	"slices"
)

const (
	// minInkDepth, as a share of the paper's brightness, stops a blank page's noise from being stretched into ink.
	minInkDepth = 0.12
	// flare, in grey levels, is added to the paper's brightness so that black paper divides safely.
	flare = 8
)

// lighting is what it takes to even out a grid's light.
type lighting struct {
	paper    []int   // each cell's background, after any inversion
	inkDepth float64 // of the page's darkest ink, as a share of the paper's brightness
	inverted bool    // the page is light on dark
}

func lightingOf(tiles []*image.Gray) lighting {
	levels := make([]cellLevels, len(tiles))
	for i, tile := range tiles {
		levels[i].count(tile)
	}
	light := lighting{inverted: lightOnDark(tiles, levels), paper: make([]int, len(tiles))}
	depths := make([]float64, len(tiles))
	for i := range levels {
		cell := &levels[i]
		if light.inverted {
			slices.Reverse(cell.all[:])
			slices.Reverse(cell.rim[:])
		}
		paper := cell.paper()
		light.paper[i], depths[i] = paper, float64(paper-cell.darkest())/float64(paper+flare)
	}
	slices.Sort(depths)
	light.inkDepth = max(depths[len(depths)*7/8], minInkDepth)
	return light
}

// The part of a tile that is clear of the cell's lines, in pixels.
const (
	clearFrom   = TileMargin + 4
	clearSide   = TileSide - 2*clearFrom
	clearPixels = clearSide * clearSide
	rimPixels   = 4 * clearSide
)

// cellLevels counts the grey levels in the clear part of a tile, and along the edge of that.
type cellLevels struct{ all, rim histogram }

func (c *cellLevels) count(tile *image.Gray) {
	row := func(y int) []uint8 { return tile.Pix[(clearFrom+y)*TileSide+clearFrom:][:clearSide] }
	top, bottom := row(0), row(clearSide-1)
	for i := range clearSide {
		levels := row(i)
		for _, level := range levels {
			c.all[level]++
		}
		for _, level := range [...]uint8{top[i], bottom[i], levels[0], levels[clearSide-1]} {
			c.rim[level]++
		}
	}
}

func (c *cellLevels) darkest() int { return c.all.ranked(clearPixels / 50) }

// paper returns the median of what is not ink. A digit in felt pen covers most of a cell, but
// leaves its rim; ink is what is under half as bright as that.
func (c *cellLevels) paper() int {
	inked := 0
	for _, count := range c.all[:c.rim.ranked(rimPixels/2)/2] {
		inked += int(count)
	}
	return c.all.ranked((inked + clearPixels) / 2)
}

// lightOnDark reports whether a page's ink is lighter than its paper. The digits say so. A dark page may have none,
// so there the lines have a say too; on a bright one, white lines often part tinted cells with dark digits.
func lightOnDark(tiles []*image.Gray, levels []cellLevels) bool {
	const darkPaper, digitsOutweigh, grain = 110, 4, 6 // the first and the last in grey levels
	digits, lines, middles := 0, 0, make([]int, len(levels))
	for i := range levels {
		middles[i] = levels[i].all.ranked(clearPixels / 2)
	}
	paper := slices.Sorted(slices.Values(middles))[len(middles)/2]
	for i, middle := range middles {
		// Where a bulb or a broad line fills most of a cell, the paper that shows beside it is no light ink.
		lean := func(lightest, darkest int) int {
			light := max(lightest-max(middle, paper), 0)
			return light*light - (middle-darkest)*(middle-darkest)
		}
		digits += lean(levels[i].all.ranked(clearPixels*49/50), levels[i].darkest())
		acrossLine := tiles[i].Pix[TileSide/2*TileSide:][:clearFrom]
		lines += lean(int(slices.Max(acrossLine)), int(slices.Min(acrossLine)))
	}
	if paper > darkPaper {
		lines = 0
	}
	return digitsOutweigh*digits+lines > digitsOutweigh*grain*grain*len(levels)
}

type histogram [256]uint16

// ranked returns the level of the pixel that has so many before it, from dark to light.
func (h *histogram) ranked(rank int) int {
	for level, count := range h {
		if rank -= int(count); rank < 0 {
			return level
		}
	}
	return len(h) - 1
}

// even relights a patch whose paper has the given level.
func (l lighting) even(tile *image.Gray, paper int) {
	gain := (Paper - Ink) / (l.inkDepth * float64(paper+flare))
	var table [256]uint8
	for level := range table {
		seen := level
		if l.inverted {
			seen = 255 - level
		}
		table[level] = uint8(min(max(Paper+gain*float64(seen-paper)+0.5, 0), 255))
	}
	for i, level := range tile.Pix {
		tile.Pix[i] = table[level]
	}
}
