package solver_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

func fromModel(t testing.TB, model puzzle.Puzzle) *solver.Puzzle {
	t.Helper()
	p, err := solver.FromModel(model)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// randomGrid is a full grid with no clues.
func randomGrid(t testing.TB, rng *rand.Rand, g puzzle.Geometry, rules ...string) puzzle.Puzzle {
	t.Helper()
	for {
		m := puzzle.Puzzle{Geometry: g, Rules: rules, Givens: make(puzzle.Board, g.Area())}
		for _, digit := range rng.Perm(g.Digits()) {
			m.Givens[g.Cells()[rng.IntN(len(g.Cells()))]] = uint8(digit + 1)
		}
		if found := fromModel(t, m).Solve(t.Context(), 1).Solutions; len(found) > 0 {
			m.Givens = puzzle.BoardOf(found[0])
			return m
		}
	}
}

// addClues marks a full grid with some clues of a kind, or with every mark that one of the unmarkedPairs rules needs.
func addClues(rng *rand.Rand, m *puzzle.Puzzle, name string) {
	if rule, ok := unmarkedPairs[name]; ok {
		m.Rules = append(m.Rules, name)
		for _, pair := range breaksUnmarked(*m, name, m.Givens) {
			for _, kind := range rule.forbidden {
				if clue := (puzzle.Clue{Kind: kind, Cells: pair}); meets(m.Geometry, clue, m.Givens) {
					m.Clues = append(m.Clues, clue)
					break
				}
			}
		}
		return
	}
	for range 1 + rng.IntN(m.Size) {
		clue, ok := randomClue(rng, m.Geometry, puzzle.KindOf(name), m.Givens)
		overlaps := func(other puzzle.Clue) bool {
			return other.Kind == name && !puzzle.CellsOf(other.Cells...).And(puzzle.CellsOf(clue.Cells...)).Empty()
		}
		if !ok || (name == puzzle.Cage || name == puzzle.Candidates) && slices.ContainsFunc(m.Clues, overlaps) {
			continue
		}
		if m.Clues = append(m.Clues, clue); name == puzzle.Cage {
			m.Rules = append(m.Rules, puzzle.Killer)
		}
	}
}

// eachClued tries every kind and every rule of missing marks, alone and with others, on full grids.
func eachClued(t *testing.T, times int, geometries []puzzle.Geometry, try func(*testing.T, *rand.Rand, puzzle.Puzzle)) {
	names := slices.Sorted(maps.Keys(unmarkedPairs))
	for _, kind := range puzzle.Kinds() {
		if names = append(names, kind.Name); readings[kind.Name] == nil {
			t.Fatalf("%s has no plain reading to be compared with", kind.Name)
		}
	}
	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			clues := 0
			for seed := range rounds(times) {
				rng, g := seeded(seed*len(names)+i), geometries[seed%len(geometries)]
				var rules []string
				if g.Regions != "" {
					rules = []string{"jigsaw"}
				}
				m := randomGrid(t, rng, g, rules...)
				addClues(rng, &m, name)
				clues += len(m.Clues)
				for range rng.IntN(3) {
					addClues(rng, &m, names[rng.IntN(len(names))])
				}
				try(t, rng, fromModel(t, m).Model())
			}
			if clues == 0 {
				t.Error("no clue was tried")
			}
		})
	}
}

func emptied(rng *rand.Rand, m puzzle.Puzzle, share float64) puzzle.Puzzle {
	m.Givens = slices.Clone(m.Givens)
	cells := m.Cells()
	for _, i := range rng.Perm(len(cells))[:int(share*float64(len(cells)))] {
		m.Givens[cells[i]] = 0
	}
	return m
}

// bruteForce lists the grids that fit the houses, and keeps those that every reading accepts.
func bruteForce(t *testing.T, m puzzle.Puzzle) []string {
	plain := puzzle.Puzzle{Geometry: m.Geometry, Givens: m.Givens}
	if m.Regions != "" {
		plain.Rules = []string{"jigsaw"}
	}
	return slices.DeleteFunc(allSolutions(t, fromModel(t, plain)), func(grid string) bool {
		return len(brokenClues(m, puzzle.BoardOf(grid))) > 0
	})
}

// brokenClues words each clue and missing mark that a board breaks, as a conflict prints.
func brokenClues(m puzzle.Puzzle, board puzzle.Board) (broken []string) {
	for _, clue := range m.Clues {
		if !meets(m.Geometry, clue, board) {
			broken = append(broken, fmt.Sprint(puzzle.KindOf(clue.Kind).Rule, clue.Cells))
		}
	}
	for rule := range unmarkedPairs {
		if m.Has(rule) {
			for _, pair := range breaksUnmarked(m, rule, board) {
				broken = append(broken, fmt.Sprint(rule, pair))
			}
		}
	}
	return broken
}

var (
	smallGrids = []puzzle.Geometry{{Size: 4}, {Size: 6}, {Size: 6, BoxRows: 3, BoxColumns: 2}, {Size: 6, Regions: jigsaws[6]}, {Size: 9}}
	everyGrid  = append([]puzzle.Geometry{{Size: 8}, {Size: 12}, {Size: 16}, {Size: 21}}, smallGrids...)
)

// emptyShare is how much of a grid can be emptied before its plain solutions are too many to list.
var emptyShare = map[int]float64{4: 1, 6: 0.72, 8: 0.62, 9: 0.6, 12: 0.5, 16: 0.45, 21: 0.45}

func TestCluedSolutionsAgreeWithBruteForce(t *testing.T) {
	eachClued(t, 18, everyGrid, func(t *testing.T, rng *rand.Rand, m puzzle.Puzzle) {
		m = emptied(rng, m, emptyShare[m.Size])
		p := fromModel(t, m)
		if got, want := allSolutions(t, p), bruteForce(t, m); len(want) == 0 || !slices.Equal(got, want) {
			t.Fatalf("%+v: %d solutions, want %d", p.Spec(), len(got), len(want))
		}
		if got := p.Conflicts(); len(got) > 0 {
			t.Fatalf("%+v has a solution, yet %v", p.Spec(), got)
		}
	})
}

func TestBrokenCluesAreNamed(t *testing.T) {
	eachClued(t, 9, everyGrid, func(t *testing.T, rng *rand.Rand, m puzzle.Puzzle) {
		// Two digits exchanged throughout keep every house, and some clues.
		a, b := uint8(1+rng.IntN(m.Digits())), uint8(1+rng.IntN(m.Digits()))
		board := slices.Clone(m.Givens)
		for cell, digit := range board {
			if digit == a || digit == b {
				board[cell] = a + b - digit
			}
		}
		var got []string
		for _, clash := range fromModel(t, m).Clashes(board) {
			got = append(got, fmt.Sprint(clash.Rule, clash.Cells))
		}
		want := brokenClues(m, board)
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("%s:\n got %v\nwant %v", board, got, want)
		}
	})
}

func TestCluedStepsKeepEveryRightDigit(t *testing.T) {
	eachClued(t, 9, everyGrid, func(t *testing.T, rng *rand.Rand, m puzzle.Puzzle) {
		p := fromModel(t, emptied(rng, m, emptyShare[m.Size]))
		solutions := allSolutions(t, p)
		explainSoundly(t, p, solver.ExplainOptions{}, solutions...)
		// Without the easier techniques, the clues have more to say.
		explainSoundly(t, p, solver.ExplainOptions{Techniques: []string{"clue,clue-pointing,missing-mark,unique-rectangle"}}, solutions...)
	})
}

// Where givens are few, the solution often hangs on a clue that tells two digits apart.
func TestUniquenessArgumentsHeedClues(t *testing.T) {
	eachClued(t, 5, smallGrids, func(t *testing.T, rng *rand.Rand, m puzzle.Puzzle) {
		full := fromModel(t, m)
		p := minimal(t, rng, full, 64)
		explainSoundly(t, p, solver.ExplainOptions{}, full.String())
		options := solver.ExplainOptions{Techniques: []string{"naked-single,hidden-single-box,hidden-single-line,unique-rectangle,bug-plus-one"}}
		explainSoundly(t, p, options, full.String())
	})
}

func TestSharedCluedPuzzles(t *testing.T) {
	const defaultDeadline = 5 * time.Second
	all := sharedPuzzles(t, "clued.jsonl", 1)
	if len(all) != 69 {
		t.Errorf("there are %d puzzles, not 69", len(all))
	}
	for _, v := range all {
		start := cpuTime(t)
		wantUnique(t, v.Name, mustNew(t, v.Spec), v.Solution)
		if took := cpuTime(t) - start; took > defaultDeadline {
			t.Errorf("%s took %v, and would be undecided", v.Name, took)
		} else if took > defaultDeadline/50 {
			t.Logf("%s took %v", v.Name, took)
		}
	}
}

// Only long searches restart, and rest their implied sums.
func TestSharedHardKillers(t *testing.T) {
	for _, v := range sharedPuzzles(t, "hard-killers.jsonl", 7) {
		wantUnique(t, v.Name, mustNew(t, v.Spec), v.Solution)
	}
}
