package finder

import (
	"cmp"
	"encoding/binary"
	"errors"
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
	minGridArea = 5 * minCellSide * 5 * minCellSide
	minQuadFill = 0.72 // of its four corners' area that a patch of paper must cover
	maxQuadFill = 1.3  // a disc covers 1.57
)

// binarizer is one way of telling ink from paper.
type binarizer struct {
	halvings int     // of the picture: broad and broken lines show better in a smaller one
	light    bool    // the lines are lighter than the paper
	contrast float64 // the least that ink has, as a share of the picture's brightness
	// byMean compares a pixel with the mean around it, which is best in noise. Otherwise it is compared with
	// the brightest paper on both sides, which keeps a thin line whole right up to a thick one.
	byMean bool
}

// markPaper leaves in paper a picture that is zero where there is ink.
func (b binarizer) markPaper(grey *image.Gray, paper *gocv.Mat) error {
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
	contrast := float32(max(b.contrast*brightness(grey), 1))
	if b.light {
		if err := gocv.BitwiseNot(*paper, paper); err != nil {
			return err
		}
	}
	if b.byMean {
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

// seed is a four-sided patch of the picture that a grid may be found from.
type seed struct {
	quad
	outline bool // it is the outside of some ink, such as a whole grid, and no patch of paper
}

// seeds returns the four-sided patches of paper that ink encloses, largest first:
// cells, or boxes whose thin lines are too faint to show. The outlines of whole grids are among them.
// It returns none where the budget would not cover the work.
func (b binarizer) seeds(grey *image.Gray, steps *budget) ([]seed, error) {
	marking := grey.Rect.Dx() * grey.Rect.Dy() / pixelsPerStep
	if marking > steps.left {
		return nil, nil
	}
	steps.spend(marking)
	paper := gocv.NewMat()
	defer paper.Close()
	if err := b.markPaper(grey, &paper); err != nil {
		return nil, fmt.Errorf("telling ink from paper: %w", err)
	}
	marked, err := paper.DataPtrUint8()
	if err != nil {
		return nil, fmt.Errorf("telling ink from paper: %w", err)
	}
	tracing := turns(marked, grey.Rect.Dx()) / turnsPerStep
	if tracing > steps.left {
		return nil, nil
	}
	steps.spend(tracing)
	contours := gocv.FindContours(paper, gocv.RetrievalList, gocv.ChainApproxSimple)
	if contours.IsNil() {
		return nil, errors.New("tracing the paper's outlines failed")
	}
	defer contours.Close()

	var seeds []seed
	var outline []point
	for i := range contours.Size() {
		contour := contours.At(i)
		area := gocv.ContourArea(contour)
		if area < minCellArea {
			continue
		}
		outline = appendPoints(outline[:0], contour)
		ink := aroundInk(outline)
		if ink && area < minGridArea {
			continue // a word or a digit
		}
		q := corners(outline)
		right, down := q.sides()
		if area >= minQuadFill*q.area() && area <= maxQuadFill*q.area() && cellShaped([2]point{right, down}) {
			seeds = append(seeds, seed{q.scaled(float64(int(1) << b.halvings)), ink})
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.area(), a.area()) })
	return seeds, nil
}

// appendPoints appends the middles of a contour's pixels. Unlike ToPoints, it makes no call into C for each.
func appendPoints(points []point, contour gocv.PointVector) []point {
	pairs := gocv.NewMatFromPointVector(contour, false)
	defer pairs.Close()
	for pair := range slices.Chunk(pairs.ToBytes(), 8) {
		x, y := binary.NativeEndian.Uint32(pair), binary.NativeEndian.Uint32(pair[4:])
		points = append(points, point{X: float64(x) + 0.5, Y: float64(y) + 0.5})
	}
	return points
}

// aroundInk reports whether an outline is that of a hole in the paper, which OpenCV traces clockwise.
func aroundInk(outline []point) bool {
	area, last := 0.0, outline[len(outline)-1]
	for _, p := range outline {
		area, last = area+last.Cross(p), p
	}
	return area > 0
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
// and the lone ones. The cells of a grid are among the first, and hardly any clutter is, nor the outlines of a page's grids.
func byNeighbours(seeds []seed, b *budget) (inRows, lone []seed) {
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
		if p.neighbours > 0 && !seeds[p.seed].outline {
			inRows = append(inRows, seeds[p.seed])
		} else {
			lone = append(lone, seeds[p.seed])
		}
	}
	return inRows, lone
}
