package imagefile

// #cgo CFLAGS: -O3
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
