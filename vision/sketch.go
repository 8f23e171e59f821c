package vision

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/sketch"
)

// Sketch returns a picture of what Grids considered: in blue the patches that looked like cells,
// in red the crossings of patterns that were no sudoku, and in green the grids.
func (p *Photo) Sketch() image.Image {
	canvas := sketch.Of(p.grey)
	for _, seed := range p.findings.Seeds {
		canvas.Outline(seed[:], sketch.Blue)
	}
	for _, pattern := range p.findings.Patterns {
		for _, crossing := range pattern.Crossings {
			canvas.Dot(crossing, sketch.Red)
		}
	}
	for _, grid := range p.findings.Grids {
		canvas.Lattice(grid.Lattice, sketch.Green)
	}
	return canvas.RGBA
}
