package marks

import (
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// The shapes of the pictures, in pixels. The nets are trained on these: changing one means retraining them.
const (
	CellSide   = 48
	Margin     = CellSide / 2 // round the cells that the drawing net answers for
	Fold       = 4            // the side of the square of pixels that the drawing net takes as one, with one colour
	NumberSide = 48

	// Levels is the number of a picture's levels to one unit of a net's input.
	Levels = 64
	// Even is the level of the usual paper in each plane of a picture.
	Even = 128
	// flare, in grey levels, is added to brightness so that black divides safely.
	flare = 24

	lumaGain   = 80  // a flat picture's levels for a factor of e
	chromaGain = 400 // and for a colour as strong as the paper is bright
)

// Cutter cuts a grid's pictures, dark on light whatever the page.
type Cutter struct {
	sampler  *lattice.Sampler
	inverted bool
}

// NewCutter returns the cutter of a sampler's grid.
func NewCutter(s *lattice.Sampler) Cutter {
	return Cutter{s, s.Inverted()}
}

// Size returns the number of cells along the grid's side.
func (c Cutter) Size() int { return c.sampler.Size }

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
// That is -1 where the square takes in the margin.
// Brightness is logarithmic, so that a line has the same depth in shadow as in light, and tints are kept.
func (c Cutter) Flatten(first, cells int) lattice.Picture {
	side, centre := FlatSide(cells), float64(first)+float64(cells)/2
	patch := lattice.Around(centre, centre, float64(side)/CellSide, float64(side)/CellSide)
	flat := lattice.Picture{Luma: c.grey(patch, side)}
	flat.Cb, flat.Cr = c.sampler.Chroma(patch, side/Fold, side/Fold)
	// What lies beside the grid may be a table or an app's frame, so the paper is judged within it.
	within := func(plane *image.Gray) *image.Gray {
		beyond := (Margin + CellSide*max(-first, 0)) * plane.Rect.Dx() / side
		return plane.SubImage(plane.Rect.Inset(beyond)).(*image.Gray)
	}
	paper := lattice.Quantile(within(flat.Luma), 0.6) + flare
	remap(flat.Luma, func(level float64) float64 { return Even + lumaGain*math.Log((level+flare)/paper) })
	for _, plane := range []*image.Gray{flat.Cb, flat.Cr} {
		cast := lattice.Quantile(within(plane), 0.5)
		remap(plane, func(level float64) float64 { return Even + chromaGain*(level-cast)/paper })
	}
	return flat
}

// Spot is a place where small digits may be printed.
type Spot struct {
	Kind   SpotKind
	Middle lattice.Point
	Span   float64 // the side of its picture, in cells
}

// SpotKind says what a Spot would hold. The number net is told it.
type SpotKind int

// The kinds of spot.
const (
	OfSum SpotKind = iota
	OfCorner
	OfLabel
)

// spans are the sides of the spots' pictures, in cells.
var spans = [...]float64{OfSum: 0.76, OfCorner: 0.84, OfLabel: 1.2}

func spotAt(kind SpotKind, cell, way image.Point, reach float64) Spot {
	return Spot{kind, middle(cell).Add(lattice.Point{X: float64(way.X), Y: float64(way.Y)}.Mul(reach)), spans[kind]}
}

func middle(cell image.Point) lattice.Point {
	return lattice.Point{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}
}

// SumSpot is in a cell's corner. It starts just outside the cell, since sums may touch the lines.
func SumSpot(cell, corner image.Point) Spot { return spotAt(OfSum, cell, corner, 0.57-spans[OfSum]/2) }

// CornerSpot is on a cell's bottom right corner.
func CornerSpot(cell image.Point) Spot { return spotAt(OfCorner, cell, image.Pt(1, 1), 0.5) }

// LabelSpot is a cell of the margin.
func LabelSpot(cell image.Point) Spot { return spotAt(OfLabel, cell, image.Point{}, 0) }

// Number returns the picture of a spot, with its contrast stretched.
func (c Cutter) Number(spot Spot) *image.Gray {
	const (
		inkDepth = 100 // levels below the paper, for the darkest ink
		faintest = 0.1 // of the paper's brightness: less is noise, and is not stretched into ink
	)
	picture := c.grey(lattice.Around(spot.Middle.X, spot.Middle.Y, spot.Span, spot.Span), NumberSide)
	paper := lattice.Quantile(picture, 0.7)
	depth := max(paper-lattice.Quantile(picture, 0.02), faintest*(paper+flare))
	remap(picture, func(level float64) float64 { return Even + inkDepth*(level-paper)/depth })
	return picture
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
