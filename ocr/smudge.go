package ocr

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// markSmudges reads as marked, not empty, a cell whose middle is darker than all its sides: a digit that
// a drop of water or a thumb has blurred. A shadow darkens one side too.
func markSmudges(cells []Cell, tiles []*image.Gray) {
	const (
		minDepth = 22 // grey levels
		patch    = 10 // pixels
		middle   = (lattice.TileSide - patch) / 2
		near     = insideFrom
		far      = lattice.TileSide - insideFrom - patch
	)
	for i, tile := range tiles {
		c := &cells[i]
		if c.Empty < 0.5 {
			continue
		}
		level := func(left, top int) (total int) {
			for y := top; y < top+patch; y++ {
				for _, p := range tile.Pix[y*lattice.TileSide+left:][:patch] {
					total += int(p)
				}
			}
			return total / (patch * patch)
		}
		if slices.Min([]int{level(near, near), level(far, near), level(near, far), level(far, far)})-level(middle, middle) >= minDepth {
			c.Empty, c.Notes = 0, c.Notes+c.Empty
		}
	}
}
