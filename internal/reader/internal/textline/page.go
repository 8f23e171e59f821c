// Package textline finds the lines of text around a grid, says whose they are, and cuts them out for Tesseract.
// Tesseract's own layout analysis would take longer than the reading, and would read every neighbour's text too.
package textline

import (
	"errors"
	"image"
	"math"
	"runtime"

	"gocv.io/x/gocv"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Quad is the corners of a grid in a photo, clockwise from its top left.
type Quad [4]lattice.Point

// MaxSide is the most pixels that a grid's side needs, for the smallest print that is usual beside it.
const MaxSide = 900

// Page is the surroundings of one grid, flattened by its perspective.
type Page struct {
	Grid   image.Rectangle
	Others []image.Rectangle // the other grids

	blobs   []image.Rectangle // patches of ink that may be letters
	sampler *lattice.Sampler  // its coordinates are those of the rectangles
}

// Around flattens a photo up to reach.X grid widths beside a grid and reach.Y heights above and below it.
func Around(photo *image.Gray, grid Quad, others []Quad, reach lattice.Point) (Page, error) {
	width := (grid[1].Sub(grid[0]).Len() + grid[2].Sub(grid[3]).Len()) / 2
	height := (grid[3].Sub(grid[0]).Len() + grid[2].Sub(grid[1]).Len()) / 2
	scale := min(1, MaxSide/max(width, height))
	square := image.Rect(0, 0, int(width*scale), int(height*scale))
	margin := image.Pt(int(reach.X*width*scale), int(reach.Y*height*scale))
	area := image.Rectangle{Min: square.Min.Sub(margin), Max: square.Max.Add(margin)}

	view := perspective(grid, square)
	defer view.Close()
	if whole, ok := boundsOf(view, quadOf(photo.Rect)); ok {
		area = area.Intersect(whole)
	}
	p := Page{Grid: square.Sub(area.Min)}
	for _, other := range others {
		if bounds, ok := boundsOf(view, other); ok {
			p.Others = append(p.Others, bounds.Sub(area.Min))
		}
	}
	flat, err := flatten(photo, grid, p.Grid, area.Size())
	if err != nil {
		return Page{}, err
	}
	return p.with(flat, max(square.Dx(), square.Dy()), append([]image.Rectangle{p.Grid}, p.Others...))
}

// Whole takes a photo that has no grid as it is.
func Whole(photo *image.Gray) (Page, error) {
	return Page{Grid: photo.Rect}.with(photo, max(photo.Rect.Dx(), photo.Rect.Dy()), nil)
}

func (p Page) with(flat *image.Gray, side int, hidden []image.Rectangle) (_ Page, err error) {
	pixels := lattice.New(1, func(u, v float64) lattice.Point { return lattice.Point{X: u, Y: v} })
	p.sampler = lattice.NewSampler(pixels, lattice.Picture{Luma: flat})
	p.blobs, err = blobsOf(flat, side, hidden)
	return p, err
}

// Upright returns the page as it is read, given that its text lies so many quarter turns clockwise.
func (p Page) Upright(turns int) Page {
	turn := func(r image.Rectangle) image.Rectangle {
		for range turns { // as lattice.Lattice.Upright turns a lattice of one cell
			r = image.Rect(r.Min.Y, 1-r.Max.X, r.Max.Y, 1-r.Min.X)
		}
		return r
	}
	all := func(rectangles []image.Rectangle) (turned []image.Rectangle) {
		for _, r := range rectangles {
			turned = append(turned, turn(r))
		}
		return turned
	}
	sampler := *p.sampler
	sampler.Lattice = sampler.Lattice.Upright(turns)
	return Page{Grid: turn(p.Grid), Others: all(p.Others), blobs: all(p.blobs), sampler: &sampler}
}

func quadOf(r image.Rectangle) Quad {
	left, top, right, bottom := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
	return Quad{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

func perspective(from Quad, to image.Rectangle) gocv.Mat {
	vector := func(q Quad) gocv.Point2fVector {
		var points []gocv.Point2f
		for _, p := range q {
			points = append(points, gocv.Point2f{X: float32(p.X), Y: float32(p.Y)})
		}
		return gocv.NewPoint2fVectorFromPoints(points)
	}
	source, target := vector(from), vector(quadOf(to))
	defer source.Close()
	defer target.Close()
	return gocv.GetPerspectiveTransform2f(source, target)
}

// boundsOf returns the rectangle around a quad in a view, unless the quad reaches the view's horizon.
func boundsOf(view gocv.Mat, q Quad) (bounds image.Rectangle, ok bool) {
	const far = 1 << 20
	for _, p := range q {
		row := func(i int) float64 {
			return view.GetDoubleAt(i, 0)*p.X + view.GetDoubleAt(i, 1)*p.Y + view.GetDoubleAt(i, 2)
		}
		x, y := row(0)/row(2), row(1)/row(2)
		if row(2) <= 0 || math.Hypot(x, y) > far {
			return bounds, false
		}
		bounds = bounds.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1))
	}
	return bounds, true
}

// flatten returns a picture of the given size in which the grid fills the square.
func flatten(photo *image.Gray, grid Quad, square image.Rectangle, size image.Point) (*image.Gray, error) {
	source, err := lattice.Mat(photo)
	if err != nil {
		return nil, err
	}
	defer runtime.KeepAlive(photo)
	view, flat := perspective(grid, square), gocv.NewMat()
	err = gocv.WarpPerspectiveWithParams(source, &flat, view, size, gocv.InterpolationLinear, gocv.BorderReplicate, noInk)
	picture := &image.Gray{Pix: flat.ToBytes(), Stride: flat.Cols(), Rect: image.Rect(0, 0, flat.Cols(), flat.Rows())}
	return picture, errors.Join(err, source.Close(), view.Close(), flat.Close())
}
