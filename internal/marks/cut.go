package marks

import (
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// The shapes of the pictures, in pixels. The nets are trained on these: changing one means retraining them.
const (
	CellSide   = 48
	Margin     = 16 // round a flat picture's cells
	ChromaStep = 4  // pixels of brightness to one of colour
	SumSide    = 48

	// A sum's picture starts just outside its corner, since sums may touch the lines. Both are in cells.
	sumOverhang = 0.06
	sumSpan     = 0.74

	// Even is the level of the usual paper in each plane of a picture.
	Even = 128
	// flare, in grey levels, is added to brightness so that black divides safely.
	flare = 24
)

// Cutter cuts a grid's pictures, dark on light whatever the page.
type Cutter struct {
	sampler  *lattice.Sampler
	inverted bool
}

// NewCutter returns the cutter of a sampler's grid.
func NewCutter(s *lattice.Sampler) Cutter {
	return Cutter{s, inDarkMode(s.Grey(lattice.Around(2.5, 2.5, 2.5, 2.5), 100, 100))}
}

// Size returns the number of cells along the grid's side.
func (c Cutter) Size() int { return c.sampler.Size }

// inDarkMode reports whether a picture is dark and its fine lines are light. The digits can't say: there may be none.
func inDarkMode(picture *image.Gray) bool {
	const (
		reach   = 4   // pixels: beyond a line's width
		darkest = 110 // the level of a screen's dark background, at most
	)
	skew := 0
	for i := reach; i < len(picture.Pix)-reach; i++ {
		ridge := 2*int(picture.Pix[i]) - int(picture.Pix[i-reach]) - int(picture.Pix[i+reach])
		skew += ridge * ridge * ridge
	}
	return skew > 0 && quantile(picture, 0.5) <= darkest
}

func (c Cutter) grey(patch lattice.Patch, side int) *image.Gray {
	picture := c.sampler.Grey(patch, side, side)
	if c.inverted {
		remap(picture, func(level float64) float64 { return 255 - level })
	}
	return picture
}

// FlatSide returns the side of the flat picture of a square of cells.
func FlatSide(cells int) int { return cells*CellSide + 2*Margin }

// Flatten returns the picture of a square of cells whose top left is first cells from the grid's, both ways.
// Brightness is logarithmic, so that a line has the same depth in shadow as in light, and tints are kept.
func (c Cutter) Flatten(first, cells int) lattice.Picture {
	const (
		lumaGain   = 80  // levels for a factor of e
		chromaGain = 400 // levels for a colour as strong as the paper is bright
	)
	side, middle := FlatSide(cells), float64(first)+float64(cells)/2
	patch := lattice.Around(middle, middle, float64(side)/CellSide, float64(side)/CellSide)
	flat := lattice.Picture{Luma: c.grey(patch, side)}
	flat.Cb, flat.Cr = c.sampler.Chroma(patch, side/ChromaStep, side/ChromaStep)
	paper := quantile(flat.Luma, 0.6) + flare
	remap(flat.Luma, func(level float64) float64 { return Even + lumaGain*math.Log((level+flare)/paper) })
	for _, plane := range []*image.Gray{flat.Cb, flat.Cr} {
		cast := quantile(plane, 0.5)
		remap(plane, func(level float64) float64 { return Even + chromaGain*(level-cast)/paper })
	}
	return flat
}

// Sum returns the picture of a cell's corner, counted clockwise from the top left, with its contrast stretched.
func (c Cutter) Sum(cell, corner int) *image.Gray {
	const (
		inkDepth = 100 // levels below the paper, for the darkest ink
		faintest = 0.1 // of the paper's brightness: less is noise, and is not stretched into ink
		reach    = 0.5 + sumOverhang - sumSpan/2
	)
	right, bottom := float64((corner+1)/2%2), float64(corner/2)
	u, v := float64(cell%c.Size())+0.5+reach*(2*right-1), float64(cell/c.Size())+0.5+reach*(2*bottom-1)
	picture := c.grey(lattice.Around(u, v, sumSpan, sumSpan), SumSide)
	paper := quantile(picture, 0.7)
	depth := max(paper-quantile(picture, 0.02), faintest*(paper+flare))
	remap(picture, func(level float64) float64 { return Even + inkDepth*(level-paper)/depth })
	return picture
}

// quantile returns the level that the given share of a picture is darker than.
func quantile(picture *image.Gray, share float64) float64 {
	var counts [256]int
	for _, level := range picture.Pix {
		counts[level]++
	}
	level := 0
	for seen := counts[0]; float64(seen) < share*float64(len(picture.Pix)); seen += counts[level] {
		level++
	}
	return float64(level)
}

func remap(picture *image.Gray, to func(level float64) float64) {
	var table [256]uint8
	for level := range table {
		table[level] = uint8(min(max(to(float64(level))+0.5, 0), 255))
	}
	for i, level := range picture.Pix {
		picture.Pix[i] = table[level]
	}
}
