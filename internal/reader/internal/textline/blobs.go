package textline

import (
	"errors"
	"image"
	"image/color"
	"runtime"

	"gocv.io/x/gocv"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

var noInk = color.RGBA{}

// blobsOf returns the patches of ink that are of a letter's or a word's size, beside a grid of the given side.
// Ink is whatever differs from the median around it, so light text on a dark banner is found like any other.
func blobsOf(flat *image.Gray, side int, hidden []image.Rectangle) (blobs []image.Rectangle, err error) {
	const (
		faintest  = 12   // grey levels from the paper
		edgeShare = 0.38 // of the strongest ink nearby: keeps close lines of small print apart
	)
	picture, err := lattice.Mat(flat)
	if err != nil {
		return nil, err
	}
	defer runtime.KeepAlive(flat)
	defer picture.Close()
	var coarse, darkest, lightest, ink, limit, nesting gocv.Mat
	for _, mat := range []*gocv.Mat{&coarse, &darkest, &lightest, &ink, &limit, &nesting} {
		*mat = gocv.NewMat()
		defer mat.Close()
	}
	beside, nearby := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(3, 3)), gocv.GetStructuringElement(gocv.MorphRect, image.Pt(9, 9))
	defer beside.Close()
	defer nearby.Close()
	size, step := flat.Rect.Size(), max(side/160, 4)
	err = errors.Join(
		gocv.Resize(picture, &coarse, size.Div(step).Add(image.Pt(1, 1)), 0, 0, gocv.InterpolationNearestNeighbor),
		gocv.MedianBlur(coarse, &coarse, 9),
		// Where two backgrounds meet, any level between them is background.
		gocv.Erode(coarse, &darkest, beside),
		gocv.Dilate(coarse, &lightest, beside),
		gocv.Resize(darkest, &darkest, size, 0, 0, gocv.InterpolationNearestNeighbor),
		gocv.Resize(lightest, &lightest, size, 0, 0, gocv.InterpolationNearestNeighbor),
		gocv.Subtract(darkest, picture, &darkest),
		gocv.Subtract(picture, lightest, &lightest),
		gocv.Max(darkest, lightest, &ink),
		gocv.Dilate(ink, &limit, nearby),
		limit.ConvertToWithParams(&limit, gocv.MatTypeCV8U, edgeShare, faintest),
		gocv.Compare(ink, limit, &ink, gocv.CompareGT),
	)
	for _, grid := range hidden {
		err = errors.Join(err, gocv.Rectangle(&ink, grid.Inset(-1-grid.Dx()/200), noInk, -1))
	}
	if err != nil {
		return nil, err
	}
	// Tracing takes a fifth of the time of labelling every pixel.
	outlines := gocv.FindContoursWithParams(ink, &nesting, gocv.RetrievalCComp, gocv.ChainApproxSimple)
	if outlines.IsNil() {
		return nil, errors.New("tracing the letters failed")
	}
	defer outlines.Close()
	for i := range outlines.Size() {
		const parent = 3 // of a hole, among an outline's four relations
		if nesting.GetIntAt(0, 4*i+parent) >= 0 {
			continue
		}
		box := gocv.BoundingRect(outlines.At(i))
		width, height := box.Dx(), box.Dy()
		short, long := min(width, height), max(width, height)
		ruling := long > side/20 && long > 12*short
		if long >= 3 && short <= side/5 && long <= side/2 && !ruling {
			blobs = append(blobs, box)
		}
	}
	return blobs, nil
}
