package main

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// inkThreshold is the coverage, out of 255, above which a pixel is part of a stroke.
const inkThreshold = 90

// bitmap is a binary picture with a clear border.
type bitmap struct {
	width int
	set   []bool
}

// trace finds the middle lines of a digit's strokes, so that any pen can redraw it: MNIST's strokes are three times
// as thick as a ballpoint's. It also returns the greatest thickness, as a share of the digit's height.
func trace(ink *image.Alpha) (strokes [][]synth.Point, thickness float64) {
	const zoom = 2
	large := image.NewAlpha(image.Rect(0, 0, zoom*ink.Rect.Dx()+2, zoom*ink.Rect.Dy()+2))
	draw.ApproxBiLinear.Scale(large, large.Rect.Inset(1), ink, ink.Rect, draw.Src, nil)
	b := bitmap{large.Stride, make([]bool, len(large.Pix))}
	for i, level := range large.Pix {
		b.set[i] = level > inkThreshold
	}
	layers := b.thin()
	return normalised(b.paths()), 2 * float64(layers) / float64(large.Rect.Dy())
}

// ring returns the offsets of a pixel's neighbours, clockwise from above.
func (b bitmap) ring() [8]int {
	w := b.width
	return [8]int{-w, -w + 1, 1, w + 1, w, w - 1, -1, -w - 1}
}

// around returns a pixel's neighbours, how many of them are set, and in how many separate runs.
func (b bitmap) around(at int) (neighbours [8]bool, count, runs int) {
	for i, offset := range b.ring() {
		neighbours[i] = b.set[at+offset]
	}
	for i, set := range neighbours {
		if set {
			count++
			if !neighbours[(i+7)%8] {
				runs++
			}
		}
	}
	return neighbours, count, runs
}

// thin peels strokes down to one pixel (Zhang and Suen, with Lü and Wang's mend for diagonals), and counts the layers.
func (b bitmap) thin() int {
	for layers := 0; ; layers++ {
		peeled := 0
		for _, side := range []int{0, 4} {
			var outer []int
			for at, set := range b.set {
				if !set {
					continue
				}
				n, count, runs := b.around(at)
				inner := n[2+side] && n[(4+side)%8] && (n[side] || n[(6+side)%8])
				if count >= 3 && count <= 6 && runs == 1 && !inner {
					outer = append(outer, at)
				}
			}
			for _, at := range outer {
				b.set[at] = false
			}
			peeled += len(outer)
		}
		if peeled == 0 {
			return layers
		}
	}
}

// paths walks a thinned bitmap, from its loose ends first, and drops the whiskers that thinning leaves.
func (b bitmap) paths() [][]synth.Point {
	const whisker = 4 // pixels
	var ends, others []int
	for at, set := range b.set {
		if set {
			if _, _, runs := b.around(at); runs == 1 {
				ends = append(ends, at)
			} else {
				others = append(others, at)
			}
		}
	}
	left := slices.Clone(b.set)
	var paths [][]synth.Point
	for _, start := range append(ends, others...) {
		var path []int
		for at := start; at >= 0 && left[at]; at = b.neighbour(at, func(next int) bool { return left[next] }) {
			path, left[at] = append(path, at), false
		}
		if len(path) == 0 {
			continue
		}
		// Join each end to the stroke that it ran into.
		joined := 0
		for range 2 {
			recent := path[max(len(path)-3, 0):]
			if next := b.neighbour(path[len(path)-1], func(next int) bool { return b.set[next] && !slices.Contains(recent, next) }); next >= 0 {
				path, joined = append(path, next), joined+1
			}
			slices.Reverse(path)
		}
		if joined == 2 || len(path) > whisker {
			paths = append(paths, b.smoothed(path))
		}
	}
	return paths
}

// neighbour returns a pixel beside at that suits, a diagonal one last, or else -1.
func (b bitmap) neighbour(at int, suits func(int) bool) int {
	ring := b.ring()
	for _, i := range [8]int{4, 2, 6, 0, 3, 5, 1, 7} {
		if suits(at + ring[i]) {
			return at + ring[i]
		}
	}
	return -1
}

func (b bitmap) smoothed(path []int) []synth.Point {
	const step = 3 // pixels
	last := len(path) - 1
	var points []synth.Point
	for i := 0; i < last+step; i += step {
		middle := min(i, last)
		reach := min(step, middle, last-middle)
		var sum synth.Point
		for _, at := range path[middle-reach : middle+reach+1] {
			sum = sum.Add(synth.Point{X: float64(at % b.width), Y: float64(at / b.width)})
		}
		points = append(points, sum.Mul(1/float64(2*reach+1)))
	}
	return points
}

// normalised moves strokes to the origin and makes them one unit high, or lower where they are very wide.
func normalised(strokes [][]synth.Point) [][]synth.Point {
	from, to := synth.Point{X: math.Inf(1), Y: math.Inf(1)}, synth.Point{}
	for _, p := range slices.Concat(strokes...) {
		from, to = synth.Point{X: min(from.X, p.X), Y: min(from.Y, p.Y)}, synth.Point{X: max(to.X, p.X), Y: max(to.Y, p.Y)}
	}
	side := max(to.Y-from.Y, 0.9*(to.X-from.X), 1)
	for _, stroke := range strokes {
		for i, p := range stroke {
			stroke[i] = p.Sub(from.Towards(to, 0.5)).Mul(1 / side)
		}
	}
	return strokes
}
