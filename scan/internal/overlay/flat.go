package overlay

import (
	"image"
	"image/draw"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Lengths round a flat grid, in cells.
const (
	flatMargin  = 0.3
	clueMargin  = 1.4  // where clues stand outside the grid
	captionRoom = 0.32 // of the picture's width: enough for the tallest caption
)

// FlatCell is the side in pixels of a flat grid's cells: as the photo has them, if
// the picture then stays within longestSide and its caption can be read.
func FlatCell(g Grid, photoCell float64, longestSide int) float64 {
	const narrowestGrid = 500 // pixels
	n := float64(g.Size)
	height := n + 2*marginOf(g)
	if !g.NoCaption {
		height *= 1 + captionRoom
	}
	return min(max(photoCell, narrowestGrid/n), float64(longestSide)/height)
}

func marginOf(g Grid) float64 {
	if low, high := g.extent(); low != (point{}) || max(high.x, high.y) > float64(g.Size) {
		return clueMargin
	}
	return flatMargin
}

// DrawFlat cuts a grid out of the photo, flat and upright with cells of the given side, and
// draws its answer. A caption gets a strip of its own beneath.
func DrawFlat(photo *image.RGBA, g Grid, cell float64) *image.RGBA {
	n, margin := float64(g.Size), marginOf(g)
	side := int((n + 2*margin) * cell)
	canvas := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(canvas, canvas.Rect, flatten(photo, g, n+2*margin, side), image.Point{}, draw.Src)

	cell = float64(side) / (n + 2*margin)
	g.At = func(u, v float64) (x, y float64) { return (u + margin) * cell, (v + margin) * cell }
	s := newSheet(canvas, &g)
	if words := s.draw(); words.title != "" {
		return s.captionBeneath(canvas, words)
	}
	return canvas
}

// flatten returns the square of so many cells about the grid's middle.
func flatten(photo *image.RGBA, g Grid, cells float64, side int) image.Image {
	middle := float64(g.Size) / 2
	flat := lattice.NewSampler(g.Lattice(), lattice.PictureOf(photo)).Colour(lattice.Around(middle, middle, cells, cells), side, side)
	return &image.YCbCr{
		Y: flat.Luma.Pix, Cb: flat.Cb.Pix, Cr: flat.Cr.Pix, YStride: flat.Luma.Stride, CStride: flat.Cb.Stride,
		SubsampleRatio: image.YCbCrSubsampleRatio444, Rect: flat.Luma.Rect,
	}
}
