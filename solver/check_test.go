package solver_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

// written is a grid of entries such as "r1c3=4".
func written(size int, entries ...string) string {
	grid := []byte(strings.Repeat(".", size*size))
	for _, entry := range entries {
		cell, digit, _ := strings.Cut(entry, "=")
		grid[cellIndex(solver.Cell(cell), size)] = digit[0]
	}
	return string(grid)
}

func TestCheck(t *testing.T) {
	five := workedExamples(t).AllSolutions
	for _, c := range []struct {
		name, givens, entries, want string
		conflicts                   int
	}{
		{"none", newspaper, "", "correct-so-far []", 0},
		{"right so far", newspaper, written(9, "r1c3=4"), "correct-so-far []", 0},
		{"full, givens repeated", newspaper, newspaperSolution, "correct []", 0},
		{"wrong, clashing with nothing", newspaper, written(9, "r1c3=1"), "mistakes [{r1c3 1 4}]", 0},
		{"only the wrong one of a clash", newspaper, written(9, "r1c3=4", "r1c6=4"), "mistakes [{r1c6 4 8}]", 1},
		{"a given miscopied", newspaper, written(9, "r1c1=1"), "mistakes [{r1c1 1 5}]", 0},
		{"no solution", "531" + newspaper[3:], written(9, "r1c4=6"), "uncheckable []", 0},
		{"givens clash", "535" + newspaper[3:], "", "uncheckable []", 2},
		{"any of several solutions", five.Givens, five.Solutions[3], "correct []", 0},
		{"fits none, determined", five.Givens, written(9, "r1c2=1"), "mistakes [{r1c2 1 8}]", 0},
		{"fits none, not determined", five.Givens, written(9, "r1c7=5"), "mistakes [{r1c7 5 0}]", 0},
		{"clash, each fitting alone", five.Givens, written(9, "r1c7=4", "r1c8=4"), "mistakes [{r1c7 4 0} {r1c8 4 0}]", 2},
		{"clash with a certain entry", five.Givens, written(9, "r1c2=8", "r1c6=8"), "mistakes [{r1c6 8 1}]", 1},
		{"fit alone but not together", five.Givens, written(9, "r1c2=8", "r1c7=4", "r9c9=2"), "mistakes [{r1c7 4 0} {r9c9 2 0}]", 0},
	} {
		puzzle := puzzleOf(t, c.givens)
		check, err := puzzle.Check(t.Context(), c.entries)
		if got := fmt.Sprint(check.Verdict, " ", check.Mistakes); err != nil || got != c.want || len(check.Conflicts) != c.conflicts {
			t.Errorf("%s: got %s, %v, %v; want %s and %d conflicts", c.name, got, check.Conflicts, err, c.want, c.conflicts)
		}
	}
	_, err := puzzleOf(t, newspaper).Check(t.Context(), empty9[:16])
	wantRefusal(t, err, "entries", "4x4")
}

func TestCheckAccusesNobodyWhenTimeRunsOut(t *testing.T) {
	puzzle := puzzleOf(t, workedExamples(t).AllSolutions.Givens)
	puzzle.Solve(t.Context(), 1)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if check, _ := puzzle.Check(ended, written(9, "r1c2=1")); check.Verdict != solver.Uncheckable || len(check.Mistakes) != 0 {
		t.Errorf("got %+v", check)
	}
}

func TestCheckAgreesWithTheSolutions(t *testing.T) {
	for seed := range rounds(150) {
		rng := seeded(seed)
		variant := randomVariant(t, rng, 6)
		puzzle := with(t, variant, string(blanked(rng, variant.String(), 27)))
		solutions := allSolutions(t, puzzle)
		entries := blanked(rng, variant.String(), 28)
		entries[rng.IntN(36)] = solutions[rng.IntN(len(solutions))][rng.IntN(36)]
		right := slices.ContainsFunc(solutions, func(solution string) bool {
			for cell, digit := range entries {
				if digit != '.' && digit != solution[cell] {
					return false
				}
			}
			return true
		})
		check, _ := puzzle.Check(t.Context(), string(entries))
		if (check.Verdict == solver.CorrectSoFar) != right || (len(check.Mistakes) == 0) != right {
			t.Fatalf("seed %d: %+v, though right is %v", seed, check, right)
		}
		for _, m := range check.Mistakes {
			cell, want := cellIndex(m.Cell, 6), 0
			if !slices.ContainsFunc(solutions, func(s string) bool { return s[cell] != solutions[0][cell] }) {
				want = int(solutions[0][cell] - '0')
			}
			if m.Expected != want || m.Written == want {
				t.Fatalf("seed %d: %+v, want %d expected", seed, m, want)
			}
		}
	}
}
