package vision

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Planes returns the whole photo, in enough detail to read the grid from, as the planes of a JPEG.
// Each may be shrunk by a factor of its own from [Grid.PhotoSize], and cb and cr are nil if there is no colour.
// They are shared between calls, and must not be changed.
func (g *Grid) Planes() (luma, cb, cr *image.Gray, err error) {
	const colourCell = 16 // pixels: more than any net takes in
	side := float64(longSide(g.source.Rect.Size()))
	cb, cr, err = g.photo.page.Chroma(int(min(side, side*colourCell/g.in(g.source).CellSide())))
	return g.source, cb, cr, err
}

// PhotoSize returns the full size of the grid's photo, to which [Grid.At] refers.
func (g *Grid) PhotoSize() image.Point { return g.photo.Size() }

// in returns the grid's lattice in a copy of its photo.
func (g *Grid) in(picture *image.Gray) lattice.Lattice {
	return rescale(g.found.Lattice, g.photo.Size(), picture.Rect.Size())
}

// Finer returns the grid with cells of at least the given side in pixels to cut from, as far as the file has them.
func (g *Grid) Finer(cellSide int) (*Grid, error) {
	wanted := int(float64(longSide(g.photo.Size())*cellSide) / g.found.CellSide())
	if wanted <= longSide(g.source.Rect.Size()) {
		return g, nil
	}
	source, err := g.photo.page.Grey(min(wanted, finestSide))
	if err != nil || source.Rect.Dx() <= g.source.Rect.Dx() {
		return g, err
	}
	return &Grid{photo: g.photo, found: g.found, source: source}, nil
}
