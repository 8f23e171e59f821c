package finder

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// rule draws a table from a corner, with every few lines thick unless that is 0.
func rule(picture *image.Gray, corner, cells image.Point, side, thickEvery int) {
	for axis := range axes {
		for index := range coordinate(cells, 1-axis) + 1 {
			line := image.Rectangle{Min: onLine(axis, 0, index*side), Max: onLine(axis, coordinate(cells, axis)*side+1, index*side+1)}
			if thickEvery > 0 && index%thickEvery == 0 {
				line = line.Inset(-1)
			}
			paint(picture, 40, line.Add(corner))
		}
	}
}

func find(t *testing.T, picture *image.Gray, effort Effort) Findings {
	t.Helper()
	findings, err := Find(t.Context(), picture, effort)
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func oneGrid(t *testing.T, picture *image.Gray) Grid {
	t.Helper()
	grids := find(t, picture, Thorough).Grids
	if len(grids) != 1 {
		t.Fatalf("found %d grids", len(grids))
	}
	return grids[0]
}

func TestCrossingsLieInTheMiddleOfTheirLines(t *testing.T) {
	picture := paper(400, 400)
	rule(picture, image.Pt(50, 70), image.Pt(9, 9), 30, 3)
	g := oneGrid(t, picture)
	for i, got := range g.Points {
		if want := (point{X: 50.5 + 30*float64(i%10), Y: 70.5 + 30*float64(i/10)}); got.Sub(want).Len() > 0.5 {
			t.Errorf("crossing %d is at %v, want %v", i, got, want)
		}
	}
	if g.Size != 9 || !g.Certain() {
		t.Errorf("size %d, certain %v", g.Size, g.Certain())
	}
}

func TestInkTurnsWithTheGrid(t *testing.T) {
	picture := paper(260, 260)
	rule(picture, image.Pt(50, 50), image.Pt(4, 4), 40, 4)
	paint(picture, 40, image.Rect(89, 50, 92, 90)) // between the first two cells
	g := oneGrid(t, picture)
	for turns, heavy := range [4][2]int{{0, 1}, {8, 12}, {14, 15}, {3, 7}} {
		if turned := g.Upright(turns); turned.Ink(heavy[0], heavy[1]) < 2*turned.Ink(5, 6) {
			t.Errorf("after %d turns the line between cells %v is thin", turns, heavy)
		}
	}
}

func TestATableIsReportedAsTheCellsThatItHas(t *testing.T) {
	picture := paper(460, 260)
	rule(picture, image.Pt(50, 50), image.Pt(11, 5), 30, 0)
	findings := find(t, picture, Thorough)
	whole := func(p Pattern) bool { return p.Columns == 11 && p.Rows == 5 && p.Solid() && !p.CutOff }
	if len(findings.Grids) > 0 || !slices.ContainsFunc(findings.Patterns, whole) {
		t.Errorf("%d grids, and no 11x5 among %d patterns", len(findings.Grids), len(findings.Patterns))
	}
}

func TestClutterHoldsNoGridAndEndsWithinTheBudget(t *testing.T) {
	const overrun = 6 * maxPlaced // steps: the last mesh is never cut short
	pictures := map[string]*image.Gray{"fine squares": paper(800, 600), "wide squares": paper(800, 600), "specks": paper(800, 600)}
	rule(pictures["fine squares"], image.Pt(3, 3), image.Pt(100, 100), 9, 0)
	rule(pictures["wide squares"], image.Pt(-7, -7), image.Pt(50, 50), 20, 0)
	rng := rand.New(rand.NewPCG(1, 2))
	for range 6000 {
		paint(pictures["specks"], 40, image.Rect(0, 0, 2+rng.IntN(12), 2).Add(image.Pt(rng.IntN(800), rng.IntN(600))))
	}
	for name, picture := range pictures {
		for _, effort := range []Effort{Quick, Thorough} {
			if findings := find(t, picture, effort); len(findings.Grids) > 0 || findings.Steps > effort.steps+overrun {
				t.Errorf("%s: %d grids, in %d steps of %d", name, len(findings.Grids), findings.Steps, effort.steps)
			}
		}
	}
}

func TestEachGridOfACrowdedPagePaysForTheNext(t *testing.T) {
	const columns, rows, pitch = 6, 7, 170
	picture := paper(columns*pitch, rows*pitch)
	for i := range columns * rows {
		rule(picture, image.Pt(13+i%columns*pitch, 13+i/columns*pitch), image.Pt(9, 9), 16, 3)
	}
	if findings := find(t, picture, Thorough); len(findings.Grids) != columns*rows || findings.Steps < Thorough.steps {
		t.Errorf("%d grids in %d steps", len(findings.Grids), findings.Steps)
	}
}

func TestACancelledSearchEnds(t *testing.T) {
	picture := paper(300, 300)
	rule(picture, image.Pt(15, 15), image.Pt(9, 9), 30, 3)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Find(ctx, picture, Thorough); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAQuadIsDividedInPerspective(t *testing.T) {
	q := quad{{X: 30, Y: 10}, {X: 90, Y: 20}, {X: 130, Y: 100}, {X: 0, Y: 110}}
	l := q.lattice(4)
	if got := corners(l.Points); math.Abs(got.area()-q.area()) > 1e-6 || got[0].Sub(q[0]).Len() > 1e-6 {
		t.Errorf("the lattice spans %v", got)
	}
	if middle := l.At(2, 2); middle.Sub(q.centre()).Len() > 1e-6 {
		t.Errorf("its middle is at %v, and the diagonals meet at %v", middle, q.centre())
	}
}
