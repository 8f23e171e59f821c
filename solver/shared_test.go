package solver_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

var full = flag.Bool("full", false, "test every puzzle of the shared lists, not a sample")

func sharedPath(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join("..", "..", "shared", "puzzles", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("needs the puzzle lists in ../shared: %v", err)
	}
	return path
}

// sharedLines is every nth line of a shared list, or with -full all of them.
func sharedLines(t testing.TB, name string, nth int) (lines []string) {
	t.Helper()
	data, err := os.ReadFile(sharedPath(t, name))
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
		if *full || i%nth == 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

type variant struct {
	solver.Spec
	Name, Solution string
}

func sharedVariants(t testing.TB, nth int) (variants []variant) {
	t.Helper()
	for _, line := range sharedLines(t, "variants.jsonl", nth) {
		var v variant
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		variants = append(variants, v)
	}
	return variants
}

func mustNew(t testing.TB, spec solver.Spec) *solver.Puzzle {
	t.Helper()
	puzzle, err := solver.New(spec)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func puzzleOf(t testing.TB, givens string, rules ...string) *solver.Puzzle {
	t.Helper()
	return mustNew(t, solver.Spec{Givens: givens, Rules: rules})
}
