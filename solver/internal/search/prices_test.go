package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

// diagonalSums is a search of an empty 9x9 grid, with a little killer on each falling diagonal that starts at one of some cells.
func diagonalSums(t *testing.T, starts []int, total func(cells []int) int) *search {
	t.Helper()
	p := puzzle.Puzzle{Geometry: puzzle.Geometry{Size: 9}}
	for _, cell := range starts {
		cells := []int{cell}
		for ; cell%9 < 8 && cell/9 < 8; cell += 10 {
			cells = append(cells, cell+10)
		}
		p.Clues = append(p.Clues, puzzle.Clue{Kind: "little-killer", Cells: cells, Value: total(cells)})
	}
	p, err := p.Checked()
	if err != nil {
		t.Fatal(err)
	}
	s := newSearch(New(constraint.New(p)))
	s.blame.reset()
	return s
}

func TestPricesSeeSumsCompeteForDigits(t *testing.T) {
	s := diagonalSums(t, []int{0, 1, 2, 9, 18}, func(cells []int) int { return 7 * len(cells) })
	if !s.load(nil) {
		t.Fatal("each sum can be met alone")
	}
	if s.survivesPricing() {
		t.Error("five diagonals that hold three whole boxes cannot average 7")
	}
}

func TestPricesKeepEverySolution(t *testing.T) {
	narrowed := 0
	for seed := range 60 {
		rng := rand.New(rand.NewPCG(uint64(seed), 3))
		names, solution, candidates := rng.Perm(9), make([]int, 81), make([]digits, 81)
		for cell := range solution {
			solution[cell] = 1 + names[(cell/9%3*3+cell/27+cell%9)%9]
			candidates[cell] = (puzzle.Only(solution[cell]) | digits(rng.Uint32()&rng.Uint32()) | digits(rng.Uint32()&rng.Uint32())) & puzzle.Span(1, 9)
		}
		s := diagonalSums(t, []int{0, 1, 2, 3, 9, 18, 27}, func(cells []int) (total int) {
			for _, cell := range cells {
				total += solution[cell]
			}
			return total
		})
		ok := s.load(candidates)
		before := s.candidates
		if !ok || !s.survivesPricing() {
			t.Fatalf("seed %d: a grid with a solution is ruled out", seed)
		}
		for cell, digit := range solution {
			if !s.candidates[cell].Has(digit) {
				t.Fatalf("seed %d: cell %d lost its %d", seed, cell, digit)
			}
		}
		if !slices.Equal(before[:], s.candidates[:]) {
			narrowed++
		}
	}
	if narrowed == 0 {
		t.Error("no grid was narrowed")
	}
}
