package ocr

import (
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// twinCorrelation lies between that of two printings of a digit (a page's median is over 0.92)
// and that of two writings by one hand (under 0.89).
const twinCorrelation = 0.915

// unmaskScript finds print in a face that imitates handwriting, which no single cell gives away:
// its digits repeat exactly, and no digit appears on the page in a second shape.
func unmaskScript(cells []Cell, tiles []*image.Gray) {
	const minPairs = 3
	var written, printed [9][]int
	for i, c := range cells {
		if digit := slices.Index(c.Handwritten[:], slices.Max(c.Handwritten[:])); c.Handwritten[digit] > 0.5 {
			written[digit] = append(written[digit], i)
		} else if digit := slices.Index(c.Printed[:], slices.Max(c.Printed[:])); c.Printed[digit] > 0.5 {
			printed[digit] = append(printed[digit], i)
		}
	}
	twins, pairs := 0, 0
	for digit, same := range written {
		if len(same) == 0 {
			continue
		}
		if len(printed[digit]) > 0 && correlation(tiles[same[0]], tiles[printed[digit][0]]) < twinCorrelation {
			return
		}
		// Any two ones are much alike.
		for i := 1; i < len(same) && digit > 0; i++ {
			if pairs++; correlation(tiles[same[i-1]], tiles[same[i]]) >= twinCorrelation {
				twins++
			}
		}
	}
	if pairs < minPairs || 4*twins < 3*pairs {
		return
	}
	for i := range cells {
		for digit, p := range cells[i].Handwritten {
			cells[i].Printed[digit] += p
		}
		cells[i].Handwritten = [9]float64{}
	}
}

// correlation compares the insides of two tiles, shifted to fit best: 1 if they differ only in contrast.
func correlation(a, b *image.Gray) float64 {
	const (
		inset    = lattice.TileMargin + 5 // clear of the lines
		side     = lattice.TileSide - 2*inset
		maxShift = 3
	)
	best := -1.0
	for dy := -maxShift; dy <= maxShift; dy++ {
		for dx := -maxShift; dx <= maxShift; dx++ {
			var sumA, sumB, squaresA, squaresB, products int
			for y := inset; y < inset+side; y++ {
				rowB := b.Pix[(y+dy)*lattice.TileSide+inset+dx:][:side]
				for x, level := range a.Pix[y*lattice.TileSide+inset:][:side] {
					p, q := int(level), int(rowB[x])
					sumA, sumB, squaresA, squaresB, products = sumA+p, sumB+q, squaresA+p*p, squaresB+q*q, products+p*q
				}
			}
			const n = side * side
			spread := math.Sqrt(float64(n*squaresA-sumA*sumA) * float64(n*squaresB-sumB*sumB))
			best = max(best, float64(n*products-sumA*sumB)/max(spread, 1))
		}
	}
	return best
}
