package finder

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"

	"gocv.io/x/gocv"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

const (
	minCellSide = 8    // pixels: smaller cells hold no legible digit
	minQuadFill = 0.72 // of its four corners' area that a patch of paper must cover
	maxQuadFill = 1.3  // a disc covers 1.57
	maxSeeds    = 1500 // bounds the work on a busy picture
)

// quad is four corners, clockwise from the one nearest the top left.
type quad [4]point

func (q quad) sides() (right, down point) {
	return q[1].Sub(q[0]).Towards(q[2].Sub(q[3]), 0.5), q[3].Sub(q[0]).Towards(q[2].Sub(q[1]), 0.5)
}

func (q quad) area() float64 { return q[2].Sub(q[0]).Cross(q[3].Sub(q[1])) / 2 }

func (q quad) centre() point { return meet(q[0], q[2].Sub(q[0]), q[1], q[3].Sub(q[1])) }

func (q quad) scaled(k float64) quad { return quad{q[0].Mul(k), q[1].Mul(k), q[2].Mul(k), q[3].Mul(k)} }

func (q quad) holds(p point) bool {
	for i := range q {
		if q[(i+1)%4].Sub(q[i]).Cross(p.Sub(q[i])) < 0 {
			return false
		}
	}
	return true
}

// middleCell returns the central cell of q divided into an odd number of rows and columns.
func (q quad) middleCell(divisions int) quad {
	if divisions == 1 {
		return q
	}
	right, down := q.sides()
	right, down = right.Mul(0.5/float64(divisions)), down.Mul(0.5/float64(divisions))
	c := q.centre()
	return quad{c.Sub(right).Sub(down), c.Add(right).Sub(down), c.Add(right).Add(down), c.Sub(right).Add(down)}
}

// seeds returns the four-sided patches of paper that ink encloses: cells, or boxes whose thin lines are too
// faint to show. Ink is what differs from its surroundings by the given number of grey levels.
func (s surface) seeds(contrast float64) ([]quad, error) {
	const surroundings = 15 // pixels
	photo, err := lattice.Mat(s.grey)
	if err != nil {
		return nil, err
	}
	defer runtime.KeepAlive(s.grey)
	defer photo.Close()
	paper := gocv.NewMat()
	defer paper.Close()
	kind := gocv.ThresholdBinary
	if s.light {
		kind, contrast = gocv.ThresholdBinaryInv, -contrast
	}
	if err := gocv.GaussianBlur(photo, &paper, image.Pt(3, 3), 0, 0, gocv.BorderReplicate); err != nil {
		return nil, fmt.Errorf("smoothing: %w", err)
	}
	if err := gocv.AdaptiveThreshold(paper, &paper, 255, gocv.AdaptiveThresholdMean, kind, surroundings, float32(contrast)); err != nil {
		return nil, fmt.Errorf("thresholding: %w", err)
	}
	contours := gocv.FindContours(paper, gocv.RetrievalList, gocv.ChainApproxSimple)
	defer contours.Close()

	var seeds []quad
	for i := range contours.Size() {
		contour := contours.At(i)
		area := gocv.ContourArea(contour)
		if area < (minCellSide-2)*(minCellSide-2) {
			continue
		}
		outline := gocv.ApproxPolyDP(contour, math.Sqrt(area)/12, true)
		q := corners(outline.ToPoints())
		outline.Close()
		right, down := q.sides()
		if area >= minQuadFill*q.area() && area <= maxQuadFill*q.area() && cellShaped([2]point{right, down}) {
			seeds = append(seeds, q)
		}
	}
	slices.SortStableFunc(seeds, func(a, b quad) int { return cmp.Compare(b.area(), a.area()) })
	return seeds[:min(len(seeds), maxSeeds)], nil
}

// corners returns the four points of an outline that span it: the ends of its longest chord,
// and the points farthest from that chord on either side.
func corners(outline []image.Point) quad {
	farthest := func(distance func(point) float64) (best point) {
		most := math.Inf(-1)
		for _, pixel := range outline {
			p := point{X: float64(pixel.X) + 0.5, Y: float64(pixel.Y) + 0.5}
			if d := distance(p); d > most {
				best, most = p, d
			}
		}
		return best
	}
	a := farthest(func(p point) float64 { return p.X + p.Y })
	c := farthest(func(p point) float64 { return p.Sub(a).Dot(p.Sub(a)) })
	b := farthest(func(p point) float64 { return p.Sub(a).Cross(c.Sub(a)) })
	d := farthest(func(p point) float64 { return c.Sub(a).Cross(p.Sub(a)) })
	a = farthest(func(p point) float64 { return d.Sub(b).Cross(p.Sub(b)) })
	c = farthest(func(p point) float64 { return p.Sub(b).Cross(d.Sub(b)) })

	best := quad{a, b, c, d}
	rightness := func(q quad) float64 { right, _ := q.sides(); return right.X / right.Len() }
	for _, q := range [3]quad{{b, c, d, a}, {c, d, a, b}, {d, a, b, c}} {
		if rightness(q) > rightness(best) {
			best = q
		}
	}
	return best
}
