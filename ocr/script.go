package ocr

import (
	"image"
	"slices"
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
	alike := func(a, b int) bool { return correlation(figureOf(tiles[a]), figureOf(tiles[b])) >= twinCorrelation }
	twins, pairs := 0, 0
	for digit, same := range written {
		if len(same) == 0 {
			continue
		}
		if len(printed[digit]) > 0 && !alike(same[0], printed[digit][0]) {
			return
		}
		// Any two ones are much alike.
		for i := 1; i < len(same) && digit > 0; i++ {
			if pairs++; alike(same[i-1], same[i]) {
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
