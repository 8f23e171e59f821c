package lattice

import (
	"image"
	"math"
)

// Patch is a parallelogram in grid coordinates, which count cells from the grid's top left corner.
// Right and Down are its top and left sides, so a patch may be turned or mirrored.
type Patch struct{ Origin, Right, Down Point }

// Around returns the upright patch of the given width and height about the point (u, v).
func Around(u, v, width, height float64) Patch {
	return Patch{Origin: Point{u - width/2, v - height/2}, Right: Point{X: width}, Down: Point{Y: height}}
}

func (p Patch) at(x, y float64) Point { return p.Origin.Add(p.Right.Mul(x)).Add(p.Down.Mul(y)) }

// Sampler cuts flat patches out of the photo of a grid. Beyond the photo, its edge continues.
type Sampler struct {
	Lattice // in the pixels of the picture's Luma
	picture Picture

	tiles []*image.Gray // cut on first use
	light lighting      // measured on them

	turned *Sampler // by a quarter, kept for the next call of Upright
}

// NewSampler returns a sampler for the grid that lies at l, in the pixels of the picture's Luma.
func NewSampler(l Lattice, picture Picture) *Sampler { return &Sampler{Lattice: l, picture: picture} }

// Grey returns a patch's brightness as it was photographed.
func (s *Sampler) Grey(patch Patch, width, height int) *image.Gray {
	return s.warp(s.picture.Luma, patch, width, height)
}

// HasColour reports whether the photo has colour.
func (s *Sampler) HasColour() bool { return s.picture.Cb != nil }

// Chroma returns a patch's colour as it was photographed: all Neutral if the photo has none.
func (s *Sampler) Chroma(patch Patch, width, height int) (cb, cr *image.Gray) {
	if !s.HasColour() {
		return filled(width, height, Neutral), filled(width, height, Neutral)
	}
	return s.warp(s.picture.Cb, patch, width, height), s.warp(s.picture.Cr, patch, width, height)
}

// Colour returns a patch as it was photographed, in three planes of one size.
func (s *Sampler) Colour(patch Patch, width, height int) Picture {
	cb, cr := s.Chroma(patch, width, height)
	return Picture{s.Grey(patch, width, height), cb, cr}
}

const (
	// aliasingScale is how many photo pixels one sample may stand for before thin lines start to drop out.
	aliasingScale = 1.6
	// maxSamples bounds the samples that are averaged along each side of a pixel.
	maxSamples = 6
	// meshPitch is the distance in samples between those that are placed exactly. The rest are interpolated.
	meshPitch = 8
	// fraction is the number of bits after the point in a position.
	fraction = 16
)

// position is a place in a plane in fixed point, with whole numbers at the centres of pixels.
type position struct{ x, y int }

// warp flattens a patch of one plane, averaging several samples a pixel where the photo is finer than the patch.
func (s *Sampler) warp(plane *image.Gray, patch Patch, width, height int) *image.Gray {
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

	nodes := (columns+meshPitch-1)/meshPitch + 1
	mesh := make([]position, 3*nodes)
	above, below, row := mesh[:nodes], mesh[nodes:2*nodes], mesh[2*nodes:]
	placeRow := func(into []position, y int) {
		for i := range into {
			p := inPlane((float64(i*meshPitch)+0.5)/float64(columns), (float64(y)+0.5)/float64(rows))
			into[i] = position{int((p.X - 0.5) * (1 << fraction)), int((p.Y - 0.5) * (1 << fraction))}
		}
	}
	placeRow(below, 0)

	flat := image.NewGray(image.Rect(0, 0, width, height))
	sums := make([]int32, (nodes-1)*meshPitch)
	weight := (1 << 24) / (across * down) // a division, as a product
	for y := range rows {
		if y%meshPitch == 0 {
			above, below = below, above
			placeRow(below, y+meshPitch)
		}
		for i, a := range above {
			row[i] = position{a.x + (below[i].x-a.x)*(y%meshPitch)/meshPitch, a.y + (below[i].y-a.y)*(y%meshPitch)/meshPitch}
		}
		for i := range nodes - 1 {
			addRun((*[meshPitch]int32)(sums[i*meshPitch:]), plane, row[i], row[i+1])
		}
		if (y+1)%down != 0 {
			continue
		}
		for x := range width {
			total := 0
			for _, sum := range sums[x*across:][:across] {
				total += int(sum)
			}
			flat.Pix[y/down*width+x] = uint8((total*weight + 1<<39) >> 40)
		}
		clear(sums)
	}
	return flat
}

// addRun adds to sums the plane's levels, times 65536, at even steps from one position towards another.
func addRun(sums *[meshPitch]int32, plane *image.Gray, from, to position) {
	step := position{(to.x - from.x) / meshPitch, (to.y - from.y) / meshPitch}
	last := position{(plane.Rect.Dx() - 1) << fraction, (plane.Rect.Dy() - 1) << fraction}
	pixels, stride := plane.Pix, plane.Stride
	if min(from.x, from.y, to.x, to.y) >= 0 && max(from.x, to.x) < last.x && max(from.y, to.y) < last.y {
		for i := range sums {
			at := from.y>>fraction*stride + from.x>>fraction
			sums[i] += blend(pixels[at], pixels[at+1], pixels[at+stride], pixels[at+stride+1], from)
			from.x, from.y = from.x+step.x, from.y+step.y
		}
		return
	}
	for i := range sums {
		p := position{min(max(from.x+i*step.x, 0), last.x), min(max(from.y+i*step.y, 0), last.y)}
		at := p.y>>fraction*stride + p.x>>fraction
		right, down := min(last.x-p.x, 1), min(last.y-p.y, 1)*stride
		sums[i] += blend(pixels[at], pixels[at+right], pixels[at+down], pixels[at+down+right], p)
	}
}

// blend interpolates between the four pixels about a position.
func blend(a, b, c, d uint8, p position) int32 {
	fx, fy := int32(uint8(p.x>>8)), int32(uint8(p.y>>8))
	upper, lower := int32(a)<<8+(int32(b)-int32(a))*fx, int32(c)<<8+(int32(d)-int32(c))*fx
	return upper<<8 + (lower-upper)*fy
}
