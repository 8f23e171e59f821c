package lattice

// #cgo CFLAGS: -O2
// #include "warp.h"
import "C"

import (
	"image"
	"math"
)

const (
	// aliasingScale is how many photo pixels one sample may stand for before thin lines start to drop out.
	aliasingScale = 1.6
	// maxSamples bounds the samples that are averaged along each side of a pixel.
	maxSamples = 6

	meshPitch = C.INK_MESH_PITCH
)

// warp flattens a patch of one plane, averaging several samples a pixel where the photo is finer than the patch.
func (s *Sampler) warp(plane *image.Gray, patch Patch, width, height int) *image.Gray {
	flat := image.NewGray(image.Rect(0, 0, width, height))
	if flat.Rect.Empty() || plane.Rect.Empty() {
		return flat
	}
	scaleX := float64(plane.Rect.Dx()) / float64(s.picture.Luma.Rect.Dx())
	scaleY := float64(plane.Rect.Dy()) / float64(s.picture.Luma.Rect.Dy())
	inPlane := func(x, y float64) Point {
		g := patch.at(x, y)
		p := s.At(g.X, g.Y)
		return Point{p.X * scaleX, p.Y * scaleY}
	}
	samples := func(side Point, pixels int) int {
		return min(max(int(math.Ceil(side.Len()/(aliasingScale*float64(pixels)))), 1), maxSamples)
	}
	across := samples(inPlane(1, 0.5).Sub(inPlane(0, 0.5)), width)
	down := samples(inPlane(0.5, 1).Sub(inPlane(0.5, 0)), height)
	columns, rows := width*across, height*down

	nodesFor := func(samples int) int { return (samples+meshPitch-1)/meshPitch + 1 }
	nodes := nodesFor(columns)
	mesh := make([]C.ink_position, nodes*nodesFor(rows))
	for i := range mesh {
		p := inPlane((float64(i%nodes*meshPitch)+0.5)/float64(columns), (float64(i/nodes*meshPitch)+0.5)/float64(rows))
		mesh[i] = C.ink_position{x: fixed(p.X), y: fixed(p.Y)}
	}
	sums := make([]C.int32_t, (nodes-1)*meshPitch)
	pixels := plane.Pix[:(plane.Rect.Dy()-1)*plane.Stride+plane.Rect.Dx()] // C checks no bounds
	C.ink_warp((*C.uint8_t)(&pixels[0]),
		C.ink_plane{width: C.int(plane.Rect.Dx()), height: C.int(plane.Rect.Dy()), stride: C.int(plane.Stride)},
		&mesh[0],
		C.ink_patch{width: C.int(width), height: C.int(height), across: C.int(across), down: C.int(down), nodes: C.int(nodes)},
		&sums[0], (*C.uint8_t)(&flat.Pix[0]))
	return flat
}

// fixed turns a coordinate into fixed point, within a range in which no sum overflows, whatever the lattice.
func fixed(coordinate float64) C.int64_t {
	const limit = 1 << 50
	return min(max(C.int64_t((coordinate-0.5)*(1<<C.INK_FRACTION)), -limit), limit)
}
