package scan_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var shared = sync.OnceValues(func() (*scan.Scanner, error) { return scan.New(scan.Config{}) })

var (
	noEntries  = strings.Repeat(".", 81)
	allEntries = synth.Remaining(synth.Givens9, synth.Solution9)
)

func attempt(t *testing.T, file []byte, options scan.Options) (*scan.Result, error) {
	t.Helper()
	scanner, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	if options.Overlay == "" {
		options.Overlay = "none"
	}
	return scanner.Scan(t.Context(), file, options)
}

func scanned(t *testing.T, file []byte, options scan.Options) *scan.Result {
	t.Helper()
	result, err := attempt(t, file, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func read(t *testing.T, file []byte, options scan.Options) scan.Puzzle {
	t.Helper()
	return scanned(t, file, options).Puzzles[0]
}

func wantRefusal(t *testing.T, err error, code scan.Code, mention string) {
	t.Helper()
	var refusal *scan.Error
	if !errors.As(err, &refusal) || refusal.Code != code || !strings.Contains(refusal.Detail, mention) {
		t.Errorf("got %#v, want %s that mentions %q", err, code, mention)
	}
}

// snap is an everyday phone photo of a puzzle: a little tilted, shaded and soft.
func snap(seed uint64, puzzle synth.Puzzle) []byte {
	return synth.Render(synth.Scene{Seed: seed, Puzzle: puzzle, Camera: everyday}).JPEG(85)
}

var everyday = synth.Camera{Width: 700, Height: 700, Grey: true, Turn: 4, Tilt: synth.Point{Y: 0.12}, Shadow: 0.25, Blur: 0.8, Noise: 2}

func with(grid string, cell int, symbol byte) string {
	return grid[:cell] + string(symbol) + grid[cell+1:]
}

func name(cell int) solver.Cell {
	return solver.Cell([]byte{'r', byte('1' + cell/9), 'c', byte('1' + cell%9)})
}

func wantGrids(t *testing.T, p scan.Puzzle, givens, entries string) {
	t.Helper()
	if p.Givens != givens || p.Entries != entries {
		t.Fatalf("read\n%s and\n%s, want\n%s and\n%s", p.Givens, p.Entries, givens, entries)
	}
}
