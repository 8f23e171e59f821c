package lattice

import "image"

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

// Grid is a grid that was found in a photo, such as package vision's.
type Grid interface {
	Size() int
	At(u, v float64) (x, y float64) // in the pixels of PhotoSize
	PhotoSize() image.Point
	Planes() (luma, cb, cr *image.Gray, err error)
}

// SamplerOf returns a new sampler for a grid.
func SamplerOf(grid Grid) (*Sampler, error) {
	luma, cb, cr, err := grid.Planes()
	if err != nil {
		return nil, err
	}
	inPhoto := New(grid.Size(), func(u, v float64) (p Point) {
		p.X, p.Y = grid.At(u, v)
		return p
	})
	full, shrunk := grid.PhotoSize(), luma.Rect.Size()
	return NewSampler(inPhoto.Scaled(float64(shrunk.X)/float64(full.X), float64(shrunk.Y)/float64(full.Y)), Picture{luma, cb, cr}), nil
}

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
