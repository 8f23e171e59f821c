package overlay

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// A brush paints figures given in grid coordinates onto the canvas.
type brush struct {
	canvas *image.RGBA
	mesh   mesh

	// Reused from figure to figure.
	raster    vector.Rasterizer
	coverage  []uint8
	projected []point
}

// fill paints a figure, antialiased. Its cost is that of the figure's bounding box.
func (b *brush) fill(s figure, colour rgb, opacity float64) {
	box := b.project(s).Intersect(b.canvas.Rect)
	if box.Empty() {
		return
	}
	b.blend(b.rasterise(s, box), box, colour, opacity)
}

// project leaves the figure's points on the canvas in b.projected, and returns their bounds.
func (b *brush) project(s figure) image.Rectangle {
	b.projected = b.projected[:0]
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, outline := range s {
		for _, p := range outline {
			p = b.mesh.project(p)
			b.projected = append(b.projected, p)
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	// A lattice gone wrong must not send the rasteriser off along an endless edge.
	const farthest = 1 << 16
	if sane := low.length() < farthest && high.length() < farthest; !sane {
		return image.Rectangle{}
	}
	return image.Rect(int(math.Floor(low.x)), int(math.Floor(low.y)), int(high.x)+2, int(high.y)+2)
}

func (b *brush) rasterise(s figure, box image.Rectangle) *image.Alpha {
	b.raster.Reset(box.Dx(), box.Dy())
	b.raster.DrawOp = draw.Src
	points := b.projected
	for _, outline := range s {
		for i, p := range points[:len(outline)] {
			x, y := float32(p.x-float64(box.Min.X)), float32(p.y-float64(box.Min.Y))
			if i == 0 {
				b.raster.MoveTo(x, y)
			} else {
				b.raster.LineTo(x, y)
			}
		}
		b.raster.ClosePath()
		points = points[len(outline):]
	}
	area := box.Dx() * box.Dy()
	b.coverage = slices.Grow(b.coverage[:0], area)[:area]
	mask := &image.Alpha{Pix: b.coverage, Stride: box.Dx(), Rect: b.raster.Bounds()}
	b.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func (b *brush) blend(mask *image.Alpha, box image.Rectangle, colour rgb, opacity float64) {
	// The fixed-point rasteriser leaves a trace of rounding error outside the figure.
	const leastCoverage = 3
	strength := int(opacity * 257)
	red, green, blue := int(colour.r), int(colour.g), int(colour.b)
	for y := range box.Dy() {
		row := b.canvas.Pix[b.canvas.PixOffset(box.Min.X, box.Min.Y+y):]
		for x, coverage := range mask.Pix[y*mask.Stride : (y+1)*mask.Stride] {
			if coverage < leastCoverage {
				continue
			}
			alpha := int(coverage) * strength
			pixel := row[4*x : 4*x+3 : 4*x+3]
			pixel[0] += uint8(((red-int(pixel[0]))*alpha + 1<<15) >> 16)
			pixel[1] += uint8(((green-int(pixel[1]))*alpha + 1<<15) >> 16)
			pixel[2] += uint8(((blue-int(pixel[2]))*alpha + 1<<15) >> 16)
		}
	}
}

// pixel returns the colour of the canvas at a point of the grid, or at the nearest edge.
func (b *brush) pixel(p point) rgb {
	p = b.mesh.project(p)
	bounds := b.canvas.Rect
	c := b.canvas.RGBAAt(min(max(int(p.x), bounds.Min.X), bounds.Max.X-1), min(max(int(p.y), bounds.Min.Y), bounds.Max.Y-1))
	return rgb{c.R, c.G, c.B}
}
