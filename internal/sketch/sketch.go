// Package sketch draws the plain pictures that show why a photo was read as it was.
package sketch

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// The colours of a sketch.
var (
	Black = color.RGBA{A: 255}
	Blue  = color.RGBA{R: 30, G: 90, B: 255, A: 255}
	Green = color.RGBA{G: 190, B: 60, A: 255}
	Red   = color.RGBA{R: 230, G: 20, B: 20, A: 255}
)

// Canvas is a picture to draw on.
type Canvas struct{ *image.RGBA }

// Blank returns a white canvas.
func Blank(width, height int) Canvas {
	c := Canvas{image.NewRGBA(image.Rect(0, 0, width, height))}
	draw.Draw(c.RGBA, c.Rect, image.White, image.Point{}, draw.Src)
	return c
}

// Of returns a canvas that holds a copy of a picture.
func Of(picture image.Image) Canvas {
	c := Canvas{image.NewRGBA(picture.Bounds())}
	c.Paste(picture, picture.Bounds(), image.Point{})
	return c
}

// Paste copies part of a picture to a place on the canvas.
func (c Canvas) Paste(picture image.Image, part image.Rectangle, at image.Point) {
	draw.Draw(c.RGBA, part.Sub(part.Min).Add(at), picture, part.Min, draw.Src)
}

// Dot marks a point.
func (c Canvas) Dot(p lattice.Point, colour color.RGBA) {
	around := image.Rect(-2, -2, 3, 3).Add(image.Pt(int(p.X), int(p.Y)))
	draw.Draw(c.RGBA, around, image.NewUniform(colour), image.Point{}, draw.Src)
}

// Outline draws a closed polygon.
func (c Canvas) Outline(corners []lattice.Point, colour color.RGBA) {
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		steps := int(to.Sub(from).Len()) + 1
		for step := range steps {
			p := from.Towards(to, float64(step)/float64(steps))
			c.SetRGBA(int(p.X), int(p.Y), colour)
		}
	}
}

// Lattice draws every cell's outline and every crossing.
func (c Canvas) Lattice(l lattice.Lattice, colour color.RGBA) {
	for cell := range l.Size * l.Size {
		u, v := float64(cell%l.Size), float64(cell/l.Size)
		c.Outline([]lattice.Point{l.At(u, v), l.At(u+1, v), l.At(u+1, v+1), l.At(u, v+1)}, colour)
	}
	for _, p := range l.Points {
		c.Dot(p, colour)
	}
}

// Text writes a line that starts at the given point of its baseline, 7 pixels to a letter.
func (c Canvas) Text(text string, at image.Point, colour color.RGBA) {
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(colour), Face: basicfont.Face7x13, Dot: fixed.P(at.X, at.Y)}
	pen.DrawString(text)
}
