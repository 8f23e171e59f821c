package finder

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"
)

func paper(width, height int) *image.Gray {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	paint(picture, 230, picture.Rect)
	return picture
}

func paint(picture *image.Gray, level uint8, areas ...image.Rectangle) {
	for _, area := range areas {
		draw.Draw(picture, area, image.NewUniform(color.Gray{Y: level}), image.Point{}, draw.Src)
	}
}

// The side of a cell, a pixel to each step, where the tests expect a line.
var from, to, across = point{X: 16, Y: 32}, point{X: 48, Y: 32}, point{Y: stepsPerCell}

func inked(areas ...image.Rectangle) surface {
	picture := paper(64, 64)
	paint(picture, 60, areas...)
	return surface{grey: picture, budget: &budget{}}
}

func TestProbeTellsLinesFromOtherInk(t *testing.T) {
	for name, c := range map[string]struct {
		ink  []image.Rectangle
		want float64 // the line's height; 0 for none
	}{
		"a line":                   {[]image.Rectangle{image.Rect(0, 35, 64, 37)}, 36},
		"a hairline":               {[]image.Rectangle{image.Rect(0, 27, 64, 28)}, 27.5},
		"a line with a sign's gap": {[]image.Rectangle{image.Rect(0, 33, 25, 35), image.Rect(39, 33, 64, 35)}, 34},
		"bare paper":               {},
		"a digit's stroke":         {ink: []image.Rectangle{image.Rect(25, 31, 39, 33)}},
		"half a line":              {ink: []image.Rectangle{image.Rect(0, 31, 32, 33)}},
		"a shadow's edge":          {ink: []image.Rectangle{image.Rect(0, 32, 64, 64)}},
		"letters in two rows":      {ink: []image.Rectangle{image.Rect(0, 31, 25, 33), image.Rect(0, 38, 25, 40), image.Rect(39, 31, 64, 33)}},
	} {
		l := inked(c.ink...).probe(from, to, across, reach, reach)
		if l.found != (c.want > 0) || max(math.Abs(l.from.Y-c.want), math.Abs(l.to.Y-c.want)) > 0.3 {
			t.Errorf("%s: got %+v, want a height of %v", name, l, c.want)
		}
	}
}

func TestInkGrowsWithALinesWidth(t *testing.T) {
	ink := func(width int) float64 {
		return inked(image.Rect(0, 31, 64, 31+width)).probe(from, to, across, reach, reach).ink
	}
	if ratio := ink(3) / ink(1); math.Abs(ratio-3) > 0.5 {
		t.Errorf("a line three times as wide has %.2f times the ink", ratio)
	}
}

func TestTwoCagesShowTheLineBetweenThem(t *testing.T) {
	l := inked(image.Rect(0, 29, 64, 30), image.Rect(0, 36, 64, 37)).probe(from, to, across, reach, reach)
	if middle := l.from.Add(l.toMiddle).Y; math.Abs(middle-33) > 0.6 {
		t.Errorf("the middle is at %.1f, want 33", middle)
	}
}

func TestAChangeOfShadeCountsOnlyWhereTheLineBelongs(t *testing.T) {
	for top, want := range map[int]bool{33: true, 39: false} {
		if l := inked(image.Rect(0, top, 64, 64)).shadeEdge(from, to, across); l.found != want {
			t.Errorf("shaded from %d: found is %v", top, l.found)
		}
	}
}

func TestBandedSolvesWhatItMultiplies(t *testing.T) {
	const size, reach = 30, 7
	rng := rand.New(rand.NewPCG(1, 2))
	matrix, want, product := newBanded(size, reach), make([]float64, size), make([]float64, size)
	for i := range want {
		want[i] = rng.NormFloat64()
	}
	for i := range size {
		matrix.add(i, i, 2*reach+1)
		product[i] += (2*reach + 1) * want[i]
		for j := i + 1; j <= min(i+reach, size-1); j++ {
			entry := rng.Float64()
			matrix.add(i, j, entry)
			product[i] += entry * want[j]
			product[j] += entry * want[i]
		}
	}
	for i, got := range matrix.solve(product) {
		if math.Abs(got-want[i]) > 1e-9 {
			t.Errorf("unknown %d is %v, want %v", i, got, want[i])
		}
	}
}
