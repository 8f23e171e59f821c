package imagefile

// #cgo CFLAGS: -O3
// #include "planes.h"
import "C"

import "image"

// suitsPlanes reports whether a picture is so large that its colour is only used at half its size.
// Kept as a JPEG's planes, it then takes under a third of the memory of RGBA and luma, and so less time.
func suitsPlanes(size image.Point) bool {
	return longSide(size) >= 2*workingSide && min(size.X, size.Y) > 1
}

// newPlanes returns the room that ink_put_row fills.
func newPlanes(size image.Point) *raster {
	half := image.Rectangle{Max: halve(size, 1)}
	return &raster{luma: image.NewGray(image.Rectangle{Max: size}), cb: image.NewGray(half), cr: image.NewGray(half)}
}

// fillRGBA merges luma with chroma of half its width and height.
func fillRGBA(out *image.RGBA, luma *image.Gray, chroma [2]*image.Gray) {
	size := out.Rect.Size()
	C.ink_fill_rgba(cBytes(luma.Pix), cBytes(chroma[0].Pix), cBytes(chroma[1].Pix), C.size_t(size.X), C.size_t(size.Y), cBytes(out.Pix))
}
