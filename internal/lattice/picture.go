package lattice

import (
	"image"
	"image/color"
)

// Picture is a photo, or a patch of one, as JPEG's planes. Each plane starts at (0, 0) and covers the whole
// picture, so Cb and Cr may be smaller than Luma. They are nil where there is no colour.
type Picture struct{ Luma, Cb, Cr *image.Gray }

// PictureOf splits an image into planes.
func PictureOf(from image.Image) Picture {
	bounds := from.Bounds()
	whole := image.Rectangle{Max: bounds.Size()}
	switch from := from.(type) {
	case *image.Gray:
		return Picture{Luma: &image.Gray{Pix: from.Pix, Stride: from.Stride, Rect: whole}}
	case *image.YCbCr:
		last := from.COffset(bounds.Max.X-1, bounds.Max.Y-1)
		chroma := image.Rect(0, 0, last%from.CStride+1, last/from.CStride+1)
		return Picture{
			Luma: &image.Gray{Pix: from.Y, Stride: from.YStride, Rect: whole},
			Cb:   &image.Gray{Pix: from.Cb, Stride: from.CStride, Rect: chroma},
			Cr:   &image.Gray{Pix: from.Cr, Stride: from.CStride, Rect: chroma},
		}
	}
	at := func(x, y int) color.RGBA { return color.RGBAModel.Convert(from.At(x, y)).(color.RGBA) }
	if rgba, ok := from.(*image.RGBA); ok {
		at = rgba.RGBAAt
	}
	p := Picture{image.NewGray(whole), image.NewGray(whole), image.NewGray(whole)}
	for y := range whole.Dy() {
		for x := range whole.Dx() {
			c, i := at(bounds.Min.X+x, bounds.Min.Y+y), y*whole.Dx()+x
			p.Luma.Pix[i], p.Cb.Pix[i], p.Cr.Pix[i] = color.RGBToYCbCr(c.R, c.G, c.B)
		}
	}
	return p
}

// Neutral is the level of Cb and Cr in a pixel without colour.
const Neutral = 128

func filled(width, height int, level uint8) *image.Gray {
	plane := image.NewGray(image.Rect(0, 0, width, height))
	for i := range plane.Pix {
		plane.Pix[i] = level
	}
	return plane
}

// Quantile returns the least level that the given share of a picture's pixels do not pass.
func Quantile(picture *image.Gray, share float64) float64 {
	var counts [256]int
	size := picture.Rect.Size()
	for y := range size.Y {
		for _, level := range picture.Pix[y*picture.Stride:][:size.X] {
			counts[level]++
		}
	}
	level := 0
	for seen := counts[0]; float64(seen) < share*float64(size.X*size.Y); seen += counts[level] {
		level++
	}
	return float64(level)
}
