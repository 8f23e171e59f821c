package vision

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/vision/internal/finder"
)

// Grid is one sudoku grid in a photo.
type Grid struct {
	photo  *Photo
	found  finder.Grid // in the photo's full-size pixels
	source *image.Gray // the picture that cells are cut from
	cells  []*image.Gray
}

// Size returns the number of cells along a side: 4, 6, 8, 9, 12 or 16, or 21 for a samurai,
// whose lattice and cells run on across the four gaps between its grids.
func (g *Grid) Size() int { return g.found.Size }

// At returns the place in the photo, in full-size pixels, that lies u cells right of the grid's
// top left corner and v cells below it. It follows the perspective and the bends of the paper.
func (g *Grid) At(u, v float64) (x, y float64) {
	p := g.found.At(u, v)
	return p.X, p.Y
}

// Cells returns a picture of each cell, row by row: flat, evenly lit, dark on light,
// with a little of its surroundings.
func (g *Grid) Cells() []*image.Gray {
	if g.cells == nil {
		g.cells = g.in(g.source).Tiles(g.source)
	}
	return g.cells
}

// Upright returns the grid as a person would hold it, given that its cells' contents
// lie the given number of quarter turns clockwise.
func (g *Grid) Upright(turns int) *Grid {
	if turns&3 == 0 {
		return g
	}
	return &Grid{photo: g.photo, found: g.found.Upright(turns), source: g.source}
}

// prominence grows with the grid's area, and halves from the photo's centre to its corner.
func (g *Grid) prominence() float64 {
	size, half := g.photo.Size(), float64(g.Size())/2
	centre := lattice.Point{X: float64(size.X) / 2, Y: float64(size.Y) / 2}
	return g.found.Area() * (1 - g.found.At(half, half).Sub(centre).Len()/centre.Len()/2)
}
