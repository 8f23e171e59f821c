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

// figure is a digit by itself, for comparing with the others on its page.
type figure struct {
	tile  *image.Gray // its strokes on even paper
	shape shape
}

func figureOf(tile *image.Gray) figure {
	strokes := lattice.Strokes(tile)
	return figure{strokes, shapeOf(strokes)}
}

type shape [features]float64

// What a shape measures.
const (
	height = iota // in pixels, as is its middle
	middleX
	middleY
	darkness // in tenths of a nat
	features
)

func shapeOf(tile *image.Gray) shape {
	const haze = 0.3 // share of the ink's depth under which a pixel is paper
	depth := inkDepth(tile)
	var rows, down, mass, across float64
	for y := range insideSide {
		darkest := 0.0
		for x, level := range insideRow(tile, y, image.Point{}) {
			ink := min(max((lattice.Paper-float64(level))/depth-haze, 0), 1)
			darkest, mass, across = max(darkest, ink), mass+ink, across+ink*float64(x)
		}
		inked := min(darkest/haze, 1)
		rows, down = rows+inked, down+inked*float64(y)
	}
	return shape{height: rows, middleX: across / max(mass, 1), middleY: down / max(rows, 1), darkness: 10 * math.Log(depth)}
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

// correlation compares two figures, shifted to fit best: 1 if they differ only in contrast.
func correlation(a, b figure) float64 {
	const maxShift = insideFrom
	shifts := image.Rect(-maxShift, -maxShift, maxShift+1, maxShift+1)
	apart := func(feature int) int {
		return min(max(int(math.Round(b.shape[feature]-a.shape[feature])), -maxShift), maxShift)
	}
	at := image.Pt(apart(middleX), apart(middleY))
	came, best := at, correlationAt(a.tile, b.tile, at)
	for {
		from, before := at, came
		for _, way := range [4]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if shift := from.Add(way); shift.In(shifts) && shift != before {
				if fit := correlationAt(a.tile, b.tile, shift); fit > best {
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
