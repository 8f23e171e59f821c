package reprint

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// readable has a puzzle of each kind that a scan reads. Its givens are made by the test.
var readable = map[string]struct {
	size int
	spec solver.Spec
}{
	"classic":       {9, solver.Spec{}},
	"4x4":           {4, solver.Spec{}},
	"6x6":           {6, solver.Spec{}},
	"12x12":         {12, solver.Spec{Symbols: "1-16"}},
	"16x16":         {16, solver.Spec{}},
	"samurai":       {21, solver.Spec{}},
	"diagonal":      {9, solver.Spec{Rules: []string{"diagonal"}}},
	"windoku":       {9, solver.Spec{Rules: []string{"windoku"}}},
	"jigsaw":        {9, solver.Spec{Rules: []string{"jigsaw"}, Regions: "AAAABBCCC" + "AAABBBCCC" + "AABBBBCCC" + "DDDEEEFFF" + "DDDEEEEFF" + "DDDEEFFFF" + "GGGHHHIII" + "GGGGHHIII" + "GGHHHHIII"}},
	"killer":        {9, solver.Spec{Rules: []string{"killer"}, Cages: cagesOver(solution)}},
	"kropki":        {9, solver.Spec{Clues: append(clues("white-dot", "r1c2 r1c3", "r4c4 r4c5", "r7c1 r8c1", "r5c8 r6c8"), clues("black-dot", "r2c1 r3c1", "r3c6 r3c7", "r8c4 r8c5", "r8c8 r9c8")...)}},
	"xv":            {9, solver.Spec{Clues: append(clues("x", "r1c2 r1c3", "r4c4 r4c5", "r7c1 r8c1", "r5c8 r6c8"), clues("v", "r2c1 r3c1", "r3c6 r3c7", "r8c4 r8c5", "r8c8 r9c8")...)}},
	"greater-than":  {9, solver.Spec{Clues: clues("greater-than", "r1c2 r1c3", "r4c5 r4c4", "r7c1 r8c1", "r6c8 r5c8", "r2c1 r3c1", "r3c6 r3c7", "r8c5 r8c4", "r8c8 r9c8")}},
	"odd-even":      {9, solver.Spec{Clues: append(clues("odd", "r1c2", "r4c5", "r7c1", "r6c8"), clues("even", "r2c1", "r3c6", "r8c5", "r8c8")...)}},
	"extra-region":  {9, solver.Spec{Clues: clues("extra-region", "r2c2 r2c3 r2c4 r3c2 r4c2 r4c3 r4c4 r5c4 r6c4", "r4c6 r5c6 r6c6 r6c7 r6c8 r7c8 r8c8 r8c7 r8c6")}},
	"anti-knight":   {9, solver.Spec{Rules: []string{"anti-knight"}}},
	"skyscraper":    {9, solver.Spec{Clues: []solver.Clue{{Kind: "skyscraper", Cells: cells("r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9"), Value: new(4)}, {Kind: "skyscraper", Cells: cells("r1c5 r2c5 r3c5 r4c5 r5c5 r6c5 r7c5 r8c5 r9c5"), Value: new(5)}}}},
	"x-sum":         {9, solver.Spec{Clues: []solver.Clue{{Kind: "x-sum", Cells: cells("r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9"), Value: new(17)}, {Kind: "x-sum", Cells: cells("r1c5 r2c5 r3c5 r4c5 r5c5 r6c5 r7c5 r8c5 r9c5"), Value: new(30)}}}},
	"little-killer": {9, solver.Spec{Clues: []solver.Clue{{Kind: "little-killer", Cells: cells("r1c3 r2c2 r3c1"), Value: new(8)}, {Kind: "little-killer", Cells: cells("r9c6 r8c7 r7c8 r6c9"), Value: new(31)}}}},
	"double-arrow":  {9, solver.Spec{Clues: clues("double-arrow", lines...)}},
	"lockout":       {9, solver.Spec{Clues: clues("lockout", lines...)}},
	"zipper":        {9, solver.Spec{Clues: clues("zipper", lines...)}},
	"entropic":      {9, solver.Spec{Clues: clues("entropic", lines...)}},
	"modular":       {9, solver.Spec{Clues: clues("modular", lines...)}},
	"thermometer":   {9, solver.Spec{Clues: clues("thermometer", lines...)}},
	"arrow":         {9, solver.Spec{Clues: clues("arrow", lines...)}},
	"whisper":       {9, solver.Spec{Clues: clues("whisper", lines...)}},
	"renban":        {9, solver.Spec{Clues: clues("renban", lines...)}},
	"palindrome":    {9, solver.Spec{Clues: clues("palindrome", "r1c4 r2c3 r3c2", "r3c6 r4c7 r5c8", "r6c2 r7c3 r8c4", "r6c6 r7c7 r8c8")}},
	"between":       {9, solver.Spec{Clues: clues("between", lines...)}},
	"region-sum":    {9, solver.Spec{Clues: clues("region-sum", lines...)}},
	"quadruple":     {9, solver.Spec{Clues: []solver.Clue{{Kind: "quadruple", Cells: cells("r1c1 r1c2 r2c1 r2c2"), Digits: []int{3, 5, 7}}, {Kind: "quadruple", Cells: cells("r4c6 r4c7 r5c6 r5c7"), Digits: []int{1, 3, 4, 7}}}}},
	"sandwich":      {9, solver.Spec{Clues: []solver.Clue{{Kind: "sandwich", Cells: cells("r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9"), Value: new(12)}, {Kind: "sandwich", Cells: cells("r1c5 r2c5 r3c5 r4c5 r5c5 r6c5 r7c5 r8c5 r9c5"), Value: new(20)}}}},
}

var lines = []string{"r1c1 r1c2 r2c3 r2c4", "r2c8 r3c8 r4c8 r5c7", "r5c2 r6c2 r7c2 r7c3", "r9c8 r9c7 r8c6 r7c5"}

func cells(names string) (all []solver.Cell) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, solver.Cell(name))
	}
	return all
}

func clues(kind string, each ...string) (all []solver.Clue) {
	for _, names := range each {
		all = append(all, solver.Clue{Kind: kind, Cells: cells(names)})
	}
	return all
}

// cagesOver cuts each row of a solution into cages of two or three cells, out of step with the row above.
func cagesOver(solution string) (cages []solver.Cage) {
	cell := 0
	for row := range 9 {
		for _, length := range [][]int{{2, 2, 3, 2}, {3, 2, 2, 2}, {2, 3, 2, 2}}[row%3] {
			var cage solver.Cage
			for range length {
				cage.Sum += int(solution[cell] - '0')
				cage.Cells = append(cage.Cells, solver.Cell(puzzle.Geometry{Size: 9}.CellName(cell)))
				cell++
			}
			cages = append(cages, cage)
		}
	}
	return cages
}

// proper gives a spec givens that leave one solution. Up to 9x9 it has none to spare, so its clues matter.
func proper(t *testing.T, size int, spec solver.Spec) *solver.Puzzle {
	t.Helper()
	spec.Givens = strings.Repeat(".", size*size)
	p := mustNew(t, spec)
	full := p.Solve(t.Context(), 1)
	if len(full.Solutions) == 0 {
		t.Fatalf("the clues are %s", full.Status)
	}
	givens := []byte(full.Solutions[0])
	order := rand.New(rand.NewPCG(1, 2)).Perm(len(givens))
	if size > 9 {
		order = order[:len(order)/2]
	}
	for _, cell := range order {
		fewer := slices.Clone(givens)
		fewer[cell] = '.'
		if tried, err := p.WithGivens(string(fewer)); err == nil && tried.Solve(t.Context(), 1).Status == solver.Solved {
			p, givens = tried, fewer
		}
	}
	return p
}

// facts lists what makes a puzzle, whatever the order of its clues, of their cells, and of its regions' letters.
func facts(p *solver.Puzzle) []string {
	spec := p.Spec()
	all := []string{spec.Givens, fmt.Sprint(spec.Rules, spec.Symbols, puzzle.Geometry{Size: p.Size(), Regions: spec.Regions}.BoxIndexes())}
	for _, cage := range spec.Cages {
		all = append(all, fmt.Sprint(cage.Sum, slices.Sorted(slices.Values(cage.Cells))))
	}
	for _, clue := range spec.Clues {
		all = append(all, fmt.Sprint(clue.Kind, slices.Sorted(slices.Values(clue.Cells))))
	}
	return slices.Sorted(slices.Values(all))
}

func scanned(t *testing.T, scanner *scan.Scanner, file []byte) []scan.Puzzle {
	t.Helper()
	result, err := scanner.Scan(t.Context(), file, scan.Options{Overlay: "none"})
	if err != nil {
		t.Fatal(err)
	}
	return result.Puzzles
}

func TestAReprintScansBackToTheSamePuzzle(t *testing.T) {
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer scanner.Close()
	for name, kind := range readable {
		t.Run(name, func(t *testing.T) {
			want := proper(t, kind.size, kind.spec)
			got := scanned(t, scanner, printed(t, Options{}, Puzzle{want, "117", "Monday"}))[0]
			spec := solver.Spec{Givens: got.Givens, Box: got.Box, Regions: got.Regions, Cages: got.Cages, Clues: got.Clues, Symbols: got.Symbols}
			for _, rule := range got.Rules {
				spec.Rules = append(spec.Rules, string(rule))
			}
			if read := facts(mustNew(t, spec)); !slices.Equal(read, facts(want)) || got.Solution != want.Solve(t.Context(), 1).Solutions[0] {
				t.Errorf("%s:\n got %q\nwant %q", got.Status, read, facts(want))
			}
		})
	}
	t.Run("a full page as a PNG", func(t *testing.T) {
		page := slices.Repeat([]Puzzle{{Puzzle: mustNew(t, solver.Spec{Givens: classic})}}, MaxPerPage)
		got := scanned(t, scanner, printed(t, Options{Format: PNG, PerPage: MaxPerPage}, page...))
		if len(got) != len(page) || slices.ContainsFunc(got, func(p scan.Puzzle) bool { return p.Givens != classic }) {
			t.Errorf("got %d puzzles, or other givens", len(got))
		}
	})
}
