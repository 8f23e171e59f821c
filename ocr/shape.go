package ocr

import (
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// The part of a tile that is clear of the grid's lines.
const (
	insideFrom = lattice.TileMargin + 5
	insideSide = lattice.TileSide - 2*insideFrom
)

func insideRow(tile *image.Gray, y int, shift image.Point) []uint8 {
	return tile.Pix[(insideFrom+y+shift.Y)*lattice.TileSide+insideFrom+shift.X:][:insideSide]
}

// shape is a digit's height and the two coordinates of its middle, in pixels, and its darkness, in tenths of a nat.
type shape [4]float64

func shapeOf(tile *image.Gray) shape {
	const haze = 0.3 // share of the ink's depth under which a pixel is paper
	depth := inkDepth(tile)
	var height, down, mass, across float64
	for y := range insideSide {
		darkest := 0.0
		for x, level := range insideRow(tile, y, image.Point{}) {
			ink := min(max((lattice.Paper-float64(level))/depth-haze, 0), 1)
			darkest, mass, across = max(darkest, ink), mass+ink, across+ink*float64(x)
		}
		inked := min(darkest/haze, 1)
		height, down = height+inked, down+inked*float64(y)
	}
	return shape{height, down / max(height, 1), across / max(mass, 1), 10 * math.Log(depth)}
}

// inkDepth returns how many grey levels below the paper a tile's strokes lie, at least 1.
func inkDepth(tile *image.Gray) float64 {
	const strokeArea = insideSide * insideSide / 32 // pixels: less than any digit covers
	var counts [256]int
	for y := range insideSide {
		for _, level := range insideRow(tile, y, image.Point{}) {
			counts[level]++
		}
	}
	level := 0
	for seen := counts[0]; seen < strokeArea; seen += counts[level] {
		level++
	}
	return float64(max(lattice.Paper-level, 1))
}

// correlation compares the insides of two tiles, shifted to fit best: 1 if they differ only in contrast.
func correlation(a, b *image.Gray) float64 {
	shifts := image.Rect(-3, -3, 4, 4)
	var at, came image.Point
	best := correlationAt(a, b, at)
	for {
		from, before := at, came
		for _, way := range [4]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if shift := from.Add(way); shift.In(shifts) && shift != before {
				if fit := correlationAt(a, b, shift); fit > best {
					at, best, came = shift, fit, from
				}
			}
		}
		if at == from {
			return best
		}
	}
}

func correlationAt(a, b *image.Gray, shift image.Point) float64 {
	const n = insideSide * insideSide
	var sumA, sumB, squaresA, squaresB, products int
	for y := range insideSide {
		rowB := insideRow(b, y, shift)
		for x, level := range insideRow(a, y, image.Point{}) {
			p, q := int(level), int(rowB[x])
			sumA, sumB, squaresA, squaresB, products = sumA+p, sumB+q, squaresA+p*p, squaresB+q*q, products+p*q
		}
	}
	spread := math.Sqrt(float64(n*squaresA-sumA*sumA) * float64(n*squaresB-sumB*sumB))
	return float64(n*products-sumA*sumB) / max(spread, 1)
}
