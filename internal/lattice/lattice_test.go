package lattice_test

import (
	"math"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// creased has cells 20 pixels high, and 10 wide up to the crease at column 2, 30 beyond it.
func creased() lattice.Lattice {
	return lattice.New(4, func(u, v float64) lattice.Point { return lattice.Point{X: 10*u + 20*max(u-2, 0), Y: 20 * v} })
}

func TestAtFollowsEachCellAndContinuesTheOutermost(t *testing.T) {
	for at, want := range map[lattice.Point]lattice.Point{
		{X: 0, Y: 0}:      {X: 0, Y: 0},
		{X: 1.5, Y: 0.25}: {X: 15, Y: 5},
		{X: 2.5, Y: 3}:    {X: 35, Y: 60},
		{X: 4, Y: 4}:      {X: 80, Y: 80},
		{X: -1.5, Y: 5}:   {X: -15, Y: 100},
		{X: 5, Y: -0.5}:   {X: 110, Y: -10},
	} {
		if got := creased().At(at.X, at.Y); got.Sub(want).Len() > 1e-9 {
			t.Errorf("At(%v) = %v, want %v", at, got, want)
		}
	}
}

func TestUprightStartsAtTheContentsOwnCorner(t *testing.T) {
	for turns, want := range map[int]lattice.Point{0: {}, 1: {X: 80}, 2: {X: 80, Y: 80}, 3: {Y: 80}, 4: {}, -1: {Y: 80}} {
		l := creased().Upright(turns)
		if first := l.At(0, 0); first != want || l.At(1, 0).Sub(first).Cross(l.At(0, 1).Sub(first)) <= 0 {
			t.Errorf("after %d turns it starts at %v, want %v, unmirrored", turns, first, want)
		}
	}
}

func TestScalingChangesTheAreaAndTheCells(t *testing.T) {
	l := creased().Scaled(2, 8)
	if l.At(1, 1) != (lattice.Point{X: 20, Y: 160}) || l.Area() != 160*640 || math.Abs(l.CellSide()-80) > 1e-9 {
		t.Errorf("crossing at %v, area %v, cells of %v", l.At(1, 1), l.Area(), l.CellSide())
	}
}
