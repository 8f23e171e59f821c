package solver_test

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

var full = flag.Bool("full", false, "test every puzzle of the shared lists, and each property twenty times as often")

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
	Name, Solution, Tier string
	Status               solver.Status
}

func sharedPuzzles(t testing.TB, name string, nth int) (variants []variant) {
	t.Helper()
	for _, line := range sharedLines(t, name, nth) {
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

// newspaper is an easy puzzle with one solution.
const (
	newspaper         = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	newspaperSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

type examples struct {
	NoHorse []struct {
		Givens          string
		KnightConflicts int `json:"knight_conflicts"`
	} `json:"no_horse"`
	Unique       []struct{ Givens, Solution string }
	AllSolutions struct {
		Givens    string
		Solutions []string
	} `json:"all_solutions"`
	Stages map[string]string
}

func workedExamples(t testing.TB) (e examples) {
	t.Helper()
	data, err := os.ReadFile("testdata/examples.json")
	if err == nil {
		err = json.Unmarshal(data, &e)
	}
	if err != nil || len(e.Unique) == 0 || len(e.NoHorse) == 0 {
		t.Fatalf("reading the examples: %v", err)
	}
	return e
}

func wantRefusal(t *testing.T, err error, field, reason string) {
	t.Helper()
	if refusal, ok := errors.AsType[*solver.InputError](err); !ok || refusal.Field != field || !strings.Contains(refusal.Reason, reason) {
		t.Errorf("got %v, want %s: ...%s...", err, field, reason)
	}
}
