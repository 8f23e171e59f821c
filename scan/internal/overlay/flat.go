package overlay

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Lengths round a flat grid, in cells.
const (
	flatMargin  = 0.3
	clueMargin  = 1.2  // where clues stand outside the grid
	captionRoom = 0.36 // for each cell of the grid's side: enough for the tallest caption
)

// FlatCell is the side in pixels of a flat grid's cells: as the photo has them, if
// the picture then stays within longestSide and its caption can be read.
func FlatCell(g Grid, photoCell float64, longestSide int) float64 {
	const narrowestGrid = 500 // pixels
	n := float64(g.Size)
	height := n + 2*marginOf(g)
	if !g.NoCaption {
		height += captionRoom * n
	}
	return min(max(photoCell, narrowestGrid/n), float64(longestSide)/height)
}

func marginOf(g Grid) float64 {
	for _, shape := range g.Drawing {
		for _, p := range shape.Points {
			if min(p[0], p[1]) < 0 || max(p[0], p[1]) > float64(g.Size) {
				return clueMargin
			}
		}
	}
	return flatMargin
}

// DrawFlat cuts a grid out of the photo, flat and upright with cells of the given side, and
// draws its answer. A caption gets a strip of its own beneath.
func DrawFlat(photo *image.RGBA, g Grid, cell float64) *image.RGBA {
	n, margin := float64(g.Size), marginOf(g)
	side := int((n + 2*margin) * cell)
	canvas := image.NewRGBA(image.Rect(0, 0, side, side+int(captionRoom*n*cell)))
	square := image.Rect(0, 0, side, side)
	draw.Draw(canvas, square, flatten(photo, g, n+2*margin, side), image.Point{}, draw.Src)

	cell = float64(side) / (n + 2*margin)
	g.At = func(u, v float64) (x, y float64) { return (u + margin) * cell, (v + margin) * cell }
	s := newSheet(canvas, &g)
	words := s.draw()
	if words.title == "" {
		return canvas.SubImage(square).(*image.RGBA)
	}
	p := layOut(words.title, words.detail, usualLetter*n, n)
	gap := p.letter * 0.7
	p.centre = point{n / 2, n + margin + gap + p.height/2}
	strip := image.Rect(0, side, side, side+int(math.Ceil((p.height+2*gap)*cell)))
	paper := medianColour(s.papers)
	draw.Draw(canvas, strip, image.NewUniform(color.RGBA{paper.r, paper.g, paper.b, 255}), image.Point{}, draw.Src)
	s.drawCaption(words, p)
	return canvas.SubImage(square.Union(strip)).(*image.RGBA)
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
