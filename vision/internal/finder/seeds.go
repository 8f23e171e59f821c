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
	minCellSide = 8                                     // pixels: smaller cells hold no legible digit
	minCellArea = (minCellSide - 2) * (minCellSide - 2) // of the paper between its lines
	minQuadFill = 0.72                                  // of its four corners' area that a patch of paper must cover
	maxQuadFill = 1.3                                   // a disc covers 1.57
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

// middleCell returns a cell at the centre of q, once that is divided into columns and rows.
// It reports false where that makes cells too small, or longer than q was.
func (q quad) middleCell(divisions image.Point) (quad, bool) {
	if divisions == undivided {
		return q, true
	}
	right, down := q.sides()
	before := aspect(right, down)
	right, down = right.Mul(1/float64(divisions.X)), down.Mul(1/float64(divisions.Y))
	if right.Cross(down) < minCellArea || divisions.X != divisions.Y && aspect(right, down) > before {
		return quad{}, false
	}
	first := q.centre().Sub(right.Mul(float64(divisions.X%2) / 2)).Sub(down.Mul(float64(divisions.Y%2) / 2))
	return quad{first, first.Add(right), first.Add(right).Add(down), first.Add(down)}, true
}

// aspect returns the longer of two sides over the shorter.
func aspect(a, b point) float64 { return max(a.Len()/b.Len(), b.Len()/a.Len()) }

// look is one way of telling ink from paper.
type look struct {
	halvings int     // of the picture: broad and broken lines show better in a smaller one
	light    bool    // the lines are lighter than the paper
	contrast float64 // the least that ink has, as a share of the picture's brightness
	// byMean compares a pixel with the mean around it, which is best in noise. Otherwise it is compared with
	// the brightest paper on both sides, which keeps a thin line whole right up to a thick one.
	byMean bool
}

// markPaper leaves in paper a picture that is zero where there is ink.
func (l look) markPaper(grey *image.Gray, paper *gocv.Mat) error {
	const surroundings = 15 // pixels
	photo, err := lattice.Mat(grey)
	if err != nil {
		return err
	}
	defer runtime.KeepAlive(grey)
	defer photo.Close()
	if err := gocv.GaussianBlur(photo, paper, image.Pt(3, 3), 0, 0, gocv.BorderReplicate); err != nil {
		return err
	}
	contrast := float32(max(l.contrast*brightness(grey), 1))
	if l.light {
		if err := gocv.BitwiseNot(*paper, paper); err != nil {
			return err
		}
	}
	if l.byMean {
		return gocv.AdaptiveThreshold(*paper, paper, 255, gocv.AdaptiveThresholdMean, gocv.ThresholdBinary, surroundings, contrast)
	}
	square := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(surroundings-4, surroundings-4))
	defer square.Close()
	if err := gocv.MorphologyEx(*paper, paper, gocv.MorphBlackhat, square); err != nil {
		return err
	}
	gocv.Threshold(*paper, paper, contrast, 255, gocv.ThresholdBinaryInv)
	return nil
}

// seeds returns the four-sided patches of paper that ink encloses, largest first:
// cells, or boxes whose thin lines are too faint to show.
// It returns none where the budget would not cover the work.
func (l look) seeds(grey *image.Gray, b *budget) ([]quad, error) {
	marking := grey.Rect.Dx() * grey.Rect.Dy() / pixelsPerStep
	if marking > b.left {
		return nil, nil
	}
	b.spend(marking)
	paper := gocv.NewMat()
	defer paper.Close()
	if err := l.markPaper(grey, &paper); err != nil {
		return nil, fmt.Errorf("telling ink from paper: %w", err)
	}
	marked, err := paper.DataPtrUint8()
	if err != nil {
		return nil, fmt.Errorf("telling ink from paper: %w", err)
	}
	tracing := turns(marked, grey.Rect.Dx()) / turnsPerStep
	if tracing > b.left {
		return nil, nil
	}
	b.spend(tracing)
	contours := gocv.FindContours(paper, gocv.RetrievalList, gocv.ChainApproxSimple)
	defer contours.Close()

	var seeds []quad
	for i := range contours.Size() {
		contour := contours.At(i)
		area := gocv.ContourArea(contour)
		if area < minCellArea {
			continue
		}
		outline := gocv.ApproxPolyDP(contour, math.Sqrt(area)/12, true)
		q := corners(outline.ToPoints())
		outline.Close()
		right, down := q.sides()
		if area >= minQuadFill*q.area() && area <= maxQuadFill*q.area() && cellShaped([2]point{right, down}) {
			seeds = append(seeds, q.scaled(float64(int(1)<<l.halvings)))
		}
	}
	slices.SortStableFunc(seeds, func(a, b quad) int { return cmp.Compare(b.area(), a.area()) })
	return seeds, nil
}

// turns estimates how often the rows of a marked picture turn between ink and paper.
func turns(marked []uint8, width int) (count int) {
	const every = 16 // rows
	for at := 0; at+width <= len(marked); at += every * width {
		row := marked[at : at+width]
		for x := 1; x < len(row); x++ {
			count += int((row[x] ^ row[x-1]) & 1)
		}
	}
	return count * every
}

// byNeighbours parts seeds into those that have others of their size beside them, the most surrounded first,
// and the lone ones. The cells of a grid are among the first, and hardly any clutter is.
func byNeighbours(seeds []quad, b *budget) (inRows, lone []quad) {
	const (
		nearest, farthest = 0.8, 1.5 // sides between the centres of neighbours
		alike             = 1.2      // the most that one's side is of the other's
		surrounded        = 4
	)
	type patch struct {
		centre           point
		side             float64
		seed, neighbours int
	}
	patches := make([]patch, len(seeds))
	for i, seed := range seeds {
		patches[i] = patch{centre: seed.centre(), side: math.Sqrt(seed.area()), seed: i}
	}
	slices.SortFunc(patches, func(a, b patch) int { return cmp.Compare(a.centre.Y, b.centre.Y) })
	compares := 0
	for i := range patches {
		p := &patches[i]
		for j := i + 1; j < len(patches) && patches[j].centre.Y-p.centre.Y < farthest*p.side; j++ {
			compares++
			q := &patches[j]
			if math.Abs(q.centre.X-p.centre.X) > farthest*p.side || max(p.side, q.side) > alike*min(p.side, q.side) {
				continue
			}
			if apart := q.centre.Sub(p.centre).Len() / p.side; apart > nearest && apart < farthest {
				p.neighbours, q.neighbours = min(p.neighbours+1, surrounded), min(q.neighbours+1, surrounded)
			}
		}
	}
	b.spend(compares / comparesPerStep)
	slices.SortFunc(patches, func(a, b patch) int { return cmp.Or(b.neighbours-a.neighbours, a.seed-b.seed) })
	for _, p := range patches {
		if p.neighbours > 0 {
			inRows = append(inRows, seeds[p.seed])
		} else {
			lone = append(lone, seeds[p.seed])
		}
	}
	return inRows, lone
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
