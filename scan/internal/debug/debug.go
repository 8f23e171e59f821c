// Package debug draws what each stage of a scan saw, for finding out why a photo was read as it was.
package debug

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/sketch"
)

// Lattice draws a lattice on its photo in green, and in red the puzzle's own top left corner.
func Lattice(photo *image.RGBA, l lattice.Lattice) image.Image {
	canvas := sketch.Canvas{RGBA: photo}
	canvas.Lattice(l, sketch.Green)
	canvas.Outline([]lattice.Point{l.At(0, 0), l.At(0.5, 0), l.At(0, 0.5)}, sketch.Red)
	canvas.Dot(l.At(0, 0), sketch.Red)
	return photo
}

// Flattened joins the tiles of a grid, without their margins.
func Flattened(size int, tiles []*image.Gray) image.Image {
	const side = lattice.TileSide - 2*lattice.TileMargin
	canvas := sketch.Blank(size*side, size*side)
	for i, tile := range tiles {
		canvas.Paste(tile, tile.Rect.Inset(lattice.TileMargin), image.Pt(i%size*side, i/size*side))
	}
	return canvas.RGBA
}

// Label is what to write beside a tile: in red if its cell is in review, and in blue if the rules repaired it.
type Label struct {
	Lines              []string
	InReview, Repaired bool
}

// Cells sets each tile beside its label.
func Cells(size int, tiles []*image.Gray, labels []Label) image.Image {
	const width, height, lineHeight = lattice.TileSide + 56, lattice.TileSide + 6, 14
	canvas := sketch.Blank(size*width, size*height)
	for i, label := range labels {
		at := image.Pt(i%size*width, i/size*height)
		canvas.Paste(tiles[i], tiles[i].Rect, at)
		colour := sketch.Black
		if label.InReview {
			colour = sketch.Red
		} else if label.Repaired {
			colour = sketch.Blue
		}
		for n, line := range label.Lines {
			canvas.Text(line, at.Add(image.Pt(lattice.TileSide+3, (n+1)*lineHeight)), colour)
		}
	}
	return canvas.RGBA
}
