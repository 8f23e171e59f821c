package solver_test

import (
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// samuraiOracle reads a samurai as five plain grids. Rules about neighbours also reach from one grid into another.
type samuraiOracle struct{ grid, picture oracle }

func (o samuraiOracle) fits(digits []int, cell int) bool {
	for other, digit := range digits {
		if other == cell || digit < 1 {
			continue
		}
		for _, rule := range o.picture.broken(cell, other, digits[cell], digit) {
			if rule == "anti-knight" || rule == "anti-king" || rule == "non-consecutive" {
				return false
			}
		}
		for _, corner := range [][2]int{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}} {
			r1, c1, r2, c2 := cell/21-corner[0], cell%21-corner[1], other/21-corner[0], other%21-corner[1]
			if min(r1, c1, r2, c2) >= 0 && max(r1, c1, r2, c2) < 9 && o.grid.broken(r1*9+c1, r2*9+c2, digits[cell], digit) != nil {
				return false
			}
		}
	}
	return true
}

func (o samuraiOracle) solutions(grid []byte, digits []int) (all []string) {
	cell := slices.Index(digits, 0)
	if cell < 0 {
		return []string{string(grid)}
	}
	for digits[cell] = 1; digits[cell] <= 9; digits[cell]++ {
		if grid[cell] = symbols[digits[cell]]; o.fits(digits, cell) {
			all = append(all, o.solutions(grid, digits)...)
		}
	}
	digits[cell] = 0
	return all
}

func TestSamuraiAgreesWithBruteForce(t *testing.T) {
	rules, several := []string{"samurai", "diagonal", "samurai", "windoku", "anti-king", "disjoint-groups", "anti-knight"}, false
	for seed := range rounds(len(rules)) {
		rng, rule := seeded(seed), rules[seed%len(rules)]
		p := fromModel(t, emptied(rng, randomGrid(t, rng, puzzle.Geometry{Size: 21}, rule), 0.4))
		spec := solver.Spec{Rules: []string{rule}, Box: solver.Box{Rows: 3, Columns: 3}}
		want := samuraiOracle{oracle{Spec: spec, size: 9}, oracle{Spec: spec, size: 21}}.solutions([]byte(p.String()), digitsOf(p.String()))
		if got := allSolutions(t, p); len(want) == 0 || !slices.Equal(got, want) {
			t.Fatalf("%+v: %d solutions, want %d", p.Spec(), len(got), len(want))
		}
		explainSoundly(t, p, solver.ExplainOptions{}, want...)
		several = several || len(want) > 1
	}
	if !several {
		t.Error("no puzzle had several solutions")
	}
}
