package scan

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPositionsFollowReadingOrderHoweverThePageLies(t *testing.T) {
	const columns, rows = 5, 7
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		sin, cos := math.Sincos(random.Float64() * 2 * math.Pi)
		tiltX, tiltY := (random.Float64()-0.5)*0.08, (random.Float64()-0.5)*0.06
		order := random.Perm(columns * rows)
		puzzles := make([]Puzzle, len(order))
		for i, place := range order {
			for corner, offset := range [4][2]float64{{0, 0}, {0.9, 0}, {0.9, 0.9}, {0, 0.9}} {
				x, y := float64(place%columns)+offset[0], float64(place/columns)+offset[1]
				scale := 200 / (1 + tiltX*x + tiltY*y)
				puzzles[i].Corners[corner] = [2]int{int((x*cos - y*sin) * scale), int((x*sin + y*cos) * scale)}
			}
		}
		for i, position := range positions(puzzles, 0, Size{Width: 2000, Height: 1500}) {
			if position != order[i]+1 {
				t.Fatalf("with tilt %.3f, %.3f the puzzle at place %d has position %d", tiltX, tiltY, order[i]+1, position)
			}
		}
	}
}

func TestASpreadIsNumberedAPageAtATime(t *testing.T) {
	for name, c := range map[string]struct {
		photo   Size
		columns []int // where each starts; grids are 100 wide, in two rows that are 20 apart
		want    []int // row by row
	}{
		"one column a page":     {Size{Width: 340, Height: 260}, []int{30, 210}, []int{1, 3, 2, 4}},
		"two columns a page":    {Size{Width: 560, Height: 380}, []int{25, 145, 315, 435}, []int{1, 2, 5, 6, 3, 4, 7, 8}},
		"a wide page":           {Size{Width: 560, Height: 380}, []int{20, 160, 300, 440}, []int{1, 2, 3, 4, 5, 6, 7, 8}},
		"a page in a wide shot": {Size{Width: 480, Height: 300}, []int{130, 250}, []int{1, 2, 3, 4}},
		"a tall page":           {Size{Width: 340, Height: 480}, []int{30, 210}, []int{1, 2, 3, 4}},
	} {
		var puzzles []Puzzle
		for _, y := range []int{20, 140} {
			for _, x := range c.columns {
				puzzles = append(puzzles, Puzzle{Corners: Corners{{x, y}, {x + 100, y}, {x + 100, y + 100}, {x, y + 100}}})
			}
		}
		if got := positions(puzzles, 0, c.photo); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
