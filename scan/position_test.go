package scan

import (
	"math"
	"math/rand/v2"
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
		for i, position := range positions(puzzles, 0) {
			if position != order[i]+1 {
				t.Fatalf("with tilt %.3f, %.3f the puzzle at place %d has position %d", tiltX, tiltY, order[i]+1, position)
			}
		}
	}
}
