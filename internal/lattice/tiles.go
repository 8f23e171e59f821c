package lattice

import (
	"image"
	"slices"
)

// The shape and the grey levels of a tile. The net is trained on these: changing one means retraining it.
const (
	TileSide   = 48  // pixels
	TileMargin = 4   // pixels around the cell, for digits that cross its lines
	Paper      = 192 // leaves room above for light digits on a dark cell
	Ink        = 32  // the page's darkest ink

	cellSide = TileSide - 2*TileMargin

	// minInkDepth, as a share of the paper's brightness, stops a blank page's noise from being stretched into ink.
	minInkDepth = 0.12
	// flare, in grey levels, is added to the paper's brightness so that black paper divides safely.
	flare = 8
)

// Tiles cuts out every cell, row by row, flattened and evenly lit: dark ink on light paper, even for a
// page in dark mode. One gain serves the whole page, so pencil stays fainter than print.
func (l Lattice) Tiles(grey *image.Gray) []*image.Gray {
	tiles := l.warp(grey)
	levels := make([]tileLevels, len(tiles))
	for i, tile := range tiles {
		levels[i] = measure(tile)
	}
	inverted := lightOnDark(levels)
	depths := make([]float64, len(tiles))
	for i, level := range levels {
		if inverted {
			level = tileLevels{dark: 255 - level.light, light: 255 - level.dark, middle: 255 - level.middle}
			levels[i] = level
		}
		depths[i] = float64(level.middle-level.dark) / float64(level.middle+flare)
	}
	slices.Sort(depths)
	inkDepth := max(depths[len(depths)*7/8], minInkDepth)
	for i, tile := range tiles {
		relight(tile, levels[i].middle, inkDepth, inverted)
	}
	return tiles
}

// tileLevels are the grey levels of a tile's darkest marks, its paper and its lightest marks.
type tileLevels struct{ dark, middle, light int }

func measure(tile *image.Gray) tileLevels {
	const inset = TileMargin + 4 // clear of the lines
	const side = TileSide - 2*inset
	var counts [256]int
	for y := inset; y < inset+side; y++ {
		for _, level := range tile.Pix[y*TileSide+inset:][:side] {
			counts[level]++
		}
	}
	ranks := [3]int{side * side / 50, side * side / 2, side * side * 49 / 50}
	var levels [3]int
	next, seen := 0, 0
	for level, count := range counts {
		for seen += count; next < len(ranks) && seen > ranks[next]; next++ {
			levels[next] = level
		}
	}
	return tileLevels{levels[0], levels[1], levels[2]}
}

func lightOnDark(levels []tileLevels) bool {
	balance := 0
	for _, level := range levels {
		up, down := level.light-level.middle, level.middle-level.dark
		balance += up*up - down*down
	}
	return balance > 0
}

func relight(tile *image.Gray, paper int, inkDepth float64, inverted bool) {
	gain := (Paper - Ink) / (inkDepth * float64(paper+flare))
	var table [256]uint8
	for level := range table {
		seen := level
		if inverted {
			seen = 255 - level
		}
		table[level] = uint8(min(max(Paper+gain*float64(seen-paper)+0.5, 0), 255))
	}
	for i, level := range tile.Pix {
		tile.Pix[i] = table[level]
	}
}
