package synth

import (
	"image"
	"image/color"
	"math"
)

// raster is a picture of one grey plane or three colour planes, with levels from 0 to 255.
type raster struct {
	width, height int
	planes        [][]float32
}

func newRaster(width, height, channels int) raster {
	r := raster{width: width, height: height}
	for range channels {
		r.planes = append(r.planes, make([]float32, width*height))
	}
	return r
}

func (r raster) levels(colour color.RGBA) [3]float32 {
	red, green, blue := float32(colour.R), float32(colour.G), float32(colour.B)
	if len(r.planes) == 1 {
		return [3]float32{0.299*red + 0.587*green + 0.114*blue}
	}
	return [3]float32{red, green, blue}
}

func (r raster) flood(colour color.RGBA) {
	levels := r.levels(colour)
	for i, plane := range r.planes {
		for at := range plane {
			plane[at] = levels[i]
		}
	}
}

// tap is one term of a filter: the pixel at an offset, and its weight.
type tap struct {
	x, y   int
	weight float32
}

// filter replaces plane by a weighted sum of shifted copies; beyond the picture its edge continues.
func (r raster) filter(plane []float32, taps []tap) {
	sums := make([]float32, len(plane))
	for y := range r.height {
		out := sums[y*r.width:][:r.width]
		for _, t := range taps {
			row := plane[min(max(y+t.y, 0), r.height-1)*r.width:][:r.width]
			shift := min(max(t.x, 1-r.width), r.width-1)
			first, last := max(-shift, 0), min(r.width-shift, r.width)
			for x := range first {
				out[x] += t.weight * row[0]
			}
			inner := out[first:last]
			for x, level := range row[first+shift:][:len(inner)] {
				inner[x] += t.weight * level
			}
			for x := last; x < r.width; x++ {
				out[x] += t.weight * row[r.width-1]
			}
		}
	}
	copy(plane, sums)
}

func (r raster) blur(plane []float32, sigma float64) {
	reach := int(math.Ceil(2.3 * sigma))
	var across, down []tap
	var total float32
	for i := -reach; i <= reach; i++ {
		weight := float32(math.Exp(-float64(i*i) / (2 * sigma * sigma)))
		across, total = append(across, tap{x: i, weight: weight}), total+weight
	}
	for i := range across {
		across[i].weight /= total
		down = append(down, tap{y: across[i].x, weight: across[i].weight})
	}
	r.filter(plane, across)
	r.filter(plane, down)
}

// blurWithin blurs one part of every plane.
func (r raster) blurWithin(box image.Rectangle, sigma float64) {
	part := newRaster(box.Dx(), box.Dy(), 1)
	for _, plane := range r.planes {
		for y := range part.height {
			copy(part.planes[0][y*part.width:][:part.width], plane[(box.Min.Y+y)*r.width+box.Min.X:])
		}
		part.blur(part.planes[0], sigma)
		for y := range part.height {
			copy(plane[(box.Min.Y+y)*r.width+box.Min.X:][:part.width], part.planes[0][y*part.width:])
		}
	}
}

// smear drags the plane along a path of the given length and direction, as a moving camera does.
func (r raster) smear(plane []float32, path Point) {
	taps := make([]tap, int(path.Len())+2)
	for i := range taps {
		p := path.Mul(float64(i)/float64(len(taps)-1) - 0.5)
		taps[i] = tap{int(math.Round(p.X)), int(math.Round(p.Y)), 1 / float32(len(taps))}
	}
	r.filter(plane, taps)
}

func (r raster) image() image.Image {
	bounds := image.Rect(0, 0, r.width, r.height)
	if len(r.planes) == 1 {
		grey := image.NewGray(bounds)
		for at, level := range r.planes[0] {
			grey.Pix[at] = toByte(level)
		}
		return grey
	}
	picture := image.NewRGBA(bounds)
	for at := range r.planes[0] {
		for i, plane := range r.planes {
			picture.Pix[4*at+i] = toByte(plane[at])
		}
		picture.Pix[4*at+3] = 255
	}
	return picture
}

func toByte(level float32) uint8 { return uint8(min(max(int(level+0.5), 0), 255)) }
