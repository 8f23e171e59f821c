package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/band"
)

const hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func engineOf(t *testing.T, spec Spec) *engine {
	t.Helper()
	puzzle, err := New(spec)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.engine
}

func collect(list *[]string) func([]uint8) bool {
	return func(solution []uint8) bool {
		*list = append(*list, puzzle.Board(solution).String())
		return true
	}
}

func TestEnginesAgree(t *testing.T) {
	e := engineOf(t, Spec{Givens: hard})
	rng, counts := rand.New(rand.NewPCG(1, 1)), map[int]bool{}
	for range 60 {
		b := puzzle.BoardOf(hard)
		b[rng.IntN(81)] = uint8(1 + rng.IntN(9))
		b[rng.IntN(81)] = 0
		var fast, general []string
		_ = e.search(t.Context(), b, collect(&fast))
		_ = e.general().Search(t.Context(), e.Candidates(b), collect(&general))
		slices.Sort(fast)
		if slices.Sort(general); !slices.Equal(fast, general) {
			t.Fatalf("%s: the bands find %d solutions, the general engine %d", b, len(fast), len(general))
		}
		counts[min(len(fast), 2)] = true
	}
	if len(counts) != 3 {
		t.Errorf("the grids should have no, one and several solutions, but have only %v", counts)
	}
}

func TestTakingOverLosesAndRepeatsNothing(t *testing.T) {
	e, b := engineOf(t, Spec{Givens: hard}), puzzle.BoardOf(hard)
	b[11] = 0
	var want []string
	_ = e.search(t.Context(), b, collect(&want))
	slices.Sort(want)
	for _, before := range []int{0, 1, len(want) / 2} {
		var got []string
		var s band.Search
		for s.Start(b); len(got) < before && s.Next(t.Context()) == band.Found; {
			collect(&got)(s.Solution())
		}
		_ = e.takeOver(t.Context(), &s, collect(&got))
		if slices.Sort(got); len(want) < 4 || !slices.Equal(got, want) {
			t.Errorf("after %d solutions: got %d in all, want %d", before, len(got), len(want))
		}
	}
}

func TestSparseGridWithNoSolutionIsHandedOver(t *testing.T) {
	const trap = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
	var s band.Search
	if s.Start(puzzle.BoardOf(trap)); s.Next(t.Context()) != band.GaveUp {
		t.Error("the bands were expected to give up")
	}
	if found, err := engineOf(t, Spec{Givens: trap}).solutionOf(t.Context(), puzzle.BoardOf(trap)); found != nil || err != nil {
		t.Errorf("got %v, %v", found, err)
	}
}

func TestClassicSearchDoesNotAllocate(t *testing.T) {
	ctx, b, s, found := t.Context(), puzzle.BoardOf(hard), new(band.Search), 0
	allocations := testing.AllocsPerRun(10, func() {
		for s.Start(b); s.Next(ctx) == band.Found; {
			found += len(s.Solution())
		}
	})
	if allocations != 0 || found == 0 {
		t.Errorf("%v allocations, %d cells found", allocations, found)
	}
}
