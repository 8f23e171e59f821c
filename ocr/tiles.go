package ocr

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

var tileBounds = image.Rect(0, 0, lattice.TileSide, lattice.TileSide)

// blankContrast, in a tile's grey levels, is under that of the faintest pencil.
const blankContrast = 14

// witnessesOfTurn is how many inked cells decide which way up a grid lies.
const witnessesOfTurn = 12

func sideOf(tiles []*image.Gray) int { return int(math.Sqrt(float64(len(tiles)))) }

// contrast is the spread of grey levels in the middle of a tile, where an answer would lie, with noise averaged out.
func contrast(tile *image.Gray) int {
	const inset = lattice.TileMargin + 6 // clear of the lines
	darkest, lightest := 4*255, 0
	for y := inset; y < lattice.TileSide-inset-1; y++ {
		upper, lower := tile.Pix[y*lattice.TileSide:], tile.Pix[(y+1)*lattice.TileSide:]
		for x := inset; x < lattice.TileSide-inset-1; x++ {
			block := int(upper[x]) + int(upper[x+1]) + int(lower[x]) + int(lower[x+1])
			darkest, lightest = min(darkest, block), max(lightest, block)
		}
	}
	return (lightest - darkest) / 4
}

// inked lists the tiles that are not plainly blank, the boldest first.
func inked(tiles []*image.Gray) (cells []int) {
	contrasts := make([]int, len(tiles))
	for cell, tile := range tiles {
		if contrasts[cell] = contrast(tile); contrasts[cell] >= blankContrast {
			cells = append(cells, cell)
		}
	}
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(contrasts[b], contrasts[a]) })
	return cells
}

// turnBack undoes one quarter turn clockwise of a square that is laid out row by row.
func turnBack[T any](square []T, side int) []T {
	turned := make([]T, len(square))
	for row := range side {
		for column := range side {
			turned[row*side+column] = square[column*side+side-1-row]
		}
	}
	return turned
}

func uprightTile(tile *image.Gray, turns int) *image.Gray {
	for range turns {
		tile = &image.Gray{Pix: turnBack(tile.Pix, lattice.TileSide), Stride: lattice.TileSide, Rect: tileBounds}
	}
	return tile
}

func uprightGrid(tiles []*image.Gray, turns int) []*image.Gray {
	tiles = slices.Clone(tiles)
	for range turns {
		tiles = turnBack(tiles, sideOf(tiles))
	}
	for cell, tile := range tiles {
		tiles[cell] = uprightTile(tile, turns)
	}
	return tiles
}
