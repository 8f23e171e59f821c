package solver_test

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

var empty9 = strings.Repeat(".", 81)

func allSolutions(t testing.TB, puzzle *solver.Puzzle) (all []string) {
	t.Helper()
	for solution, err := range puzzle.Solutions(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, solution)
	}
	slices.Sort(all)
	return all
}

func wantUnique(t *testing.T, name string, puzzle *solver.Puzzle, solution string) {
	t.Helper()
	if got := puzzle.Solve(t.Context(), 2); got.Status != solver.Solved || !got.Exhaustive || !slices.Equal(got.Solutions, []string{solution}) {
		t.Errorf("%s: got %+v, want only %s", name, got, solution)
	}
}

func TestWorkedExamples(t *testing.T) {
	examples := workedExamples(t)
	for _, e := range examples.Unique {
		wantUnique(t, e.Givens, puzzleOf(t, e.Givens), e.Solution)
	}
	if got := allSolutions(t, puzzleOf(t, examples.AllSolutions.Givens)); !slices.Equal(got, examples.AllSolutions.Solutions) {
		t.Errorf("all solutions: got %v", got)
	}
	for _, e := range examples.NoHorse {
		if classic, knight := puzzleOf(t, e.Givens).Conflicts(), puzzleOf(t, e.Givens, "no-horse").Conflicts(); len(classic) != 0 || len(knight) != e.KnightConflicts {
			t.Errorf("%s: %d classic and %d knight conflicts, want 0 and %d", e.Givens, len(classic), len(knight), e.KnightConflicts)
		}
	}
}

func TestSolutionCounts(t *testing.T) {
	for _, line := range sharedLines(t, "solution-counts.txt", 1) {
		givens, want, _ := strings.Cut(line, " ")
		if got := len(slices.Compact(allSolutions(t, puzzleOf(t, givens)))); strconv.Itoa(got) != want {
			t.Errorf("%s: %d solutions, want %s", givens, got, want)
		}
	}
}

func TestSharedVariants(t *testing.T) {
	for _, v := range sharedPuzzles(t, "variants.jsonl", 1) {
		wantUnique(t, v.Name, mustNew(t, v.Spec), v.Solution)
	}
}

func TestBenchmarkListsAreUnique(t *testing.T) {
	for _, name := range []string{"17-clue.txt", "top1465.txt", "forum-hardest-1106.txt"} {
		for _, givens := range sharedLines(t, name, 5) {
			puzzle := puzzleOf(t, givens)
			got := puzzle.Solve(t.Context(), 1)
			if got.Status != solver.Solved || oracleFor(puzzle).solutions(got.Solutions[0]) == nil {
				t.Fatalf("%s: %+v", givens, got)
			}
		}
	}
}

func TestSolutionsAgreeWithBruteForce(t *testing.T) {
	statuses := map[solver.Status]int{}
	for seed := range rounds(240) {
		rng := seeded(seed)
		shape := []struct{ size, blanks int }{{4, 14}, {6, 24}, {6, 20}, {9, 42}, {8, 32}, {6, 22}, {12, 56}}[seed%7]
		variant := randomVariant(t, rng, shape.size)
		givens := blanked(rng, variant.String(), shape.blanks)
		if seed%3 == 0 {
			givens[rng.IntN(len(givens))] = symbols[1+rng.IntN(shape.size)]
		}
		puzzle := with(t, variant, string(givens))
		if got, want := allSolutions(t, puzzle), oracleFor(puzzle).solutions(string(givens)); !slices.Equal(got, want) {
			t.Fatalf("seed %d, %+v: %d solutions, want %d", seed, puzzle.Spec(), len(got), len(want))
		}
		statuses[puzzle.Solve(t.Context(), 0).Status]++
	}
	if len(statuses) != 4 {
		t.Errorf("the puzzles should have every status but undecided, and have %v", statuses)
	}
}

func TestSize16(t *testing.T) {
	for seed := range rounds(8) {
		rng := seeded(seed)
		variant := randomVariant(t, rng, 16)
		puzzle := with(t, variant, string(blanked(rng, variant.String(), 150)))
		solutions := puzzle.Solve(t.Context(), 3).Solutions
		for _, solution := range solutions {
			if check, _ := puzzle.Check(t.Context(), solution); check.Verdict != solver.Correct || oracleFor(puzzle).solutions(solution) == nil {
				t.Fatalf("seed %d: %s does not solve %+v", seed, solution, puzzle.Spec())
			}
		}
		if len(solutions) == 0 {
			t.Fatalf("seed %d: no solution to %+v", seed, puzzle.Spec())
		}
	}
}

func qqwing(t testing.TB, puzzles []string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath("qqwing"); err != nil {
		t.Skip("needs qqwing, a Debian package")
	}
	command := exec.Command("qqwing", "--solve", "--count-solutions", "--one-line")
	command.Stdin = strings.NewReader(strings.Join(puzzles, "\n") + "\n")
	return command
}

func TestAgreesWithQQWing(t *testing.T) {
	var puzzles []string
	for seed := 0; len(puzzles) < rounds(150); seed++ {
		rng := seeded(seed)
		if solution := randomSolution(t, rng, puzzleOf(t, empty9)); solution != "" {
			puzzles = append(puzzles, string(blanked(rng, solution, 40+rng.IntN(14))))
		}
	}
	output, err := qqwing(t, puzzles).Output()
	answers := regexp.MustCompile(`(\d{81})\n(?:The solution to the puzzle is unique|There are (\d+) solutions)`).FindAllStringSubmatch(string(output), -1)
	if err != nil || len(answers) != len(puzzles) {
		t.Fatalf("qqwing gave %d answers to %d puzzles: %v", len(answers), len(puzzles), err)
	}
	for i, givens := range puzzles {
		count, _ := strconv.Atoi(answers[i][2])
		if ours := allSolutions(t, puzzleOf(t, givens)); len(ours) != max(count, 1) || !slices.Contains(ours, answers[i][1]) {
			t.Errorf("%s: %d solutions; qqwing has %d, with %s", givens, len(ours), max(count, 1), answers[i][1])
		}
	}
}

func TestLimit(t *testing.T) {
	five := workedExamples(t).AllSolutions.Givens
	for limit := range 7 {
		got := puzzleOf(t, five).Solve(t.Context(), limit)
		if got.Status != solver.Multiple || len(got.Solutions) != min(limit, 5) || got.Exhaustive != (limit >= 5) {
			t.Errorf("limit %d: %+v", limit, got)
		}
	}
	for _, size := range []int{4, 6, 9, 16} {
		if got := puzzleOf(t, strings.Repeat(".", size*size)).Solve(t.Context(), 200); len(got.Solutions) != 200 || got.Exhaustive {
			t.Errorf("empty grid of size %d: %d solutions, exhaustive %v", size, len(got.Solutions), got.Exhaustive)
		}
	}
	if got := len(allSolutions(t, puzzleOf(t, empty9[:16]))); got != 288 {
		t.Errorf("there are 288 4x4 grids, not %d", got)
	}
}

func TestContextEndsASearch(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	puzzle := puzzleOf(t, newspaper)
	if got := puzzle.Solve(ended, 2); got.Status != solver.Undecided || got.Exhaustive || got.Solutions == nil {
		t.Errorf("got %+v, want undecided", got)
	}
	if got := puzzle.Solve(t.Context(), 2); got.Status != solver.Solved {
		t.Errorf("undecided was remembered: %+v", got)
	}
	if got := puzzleOf(t, "11"+empty9[2:]).Solve(ended, 2); got.Status != solver.Invalid {
		t.Errorf("a clash needs no search, but got %+v", got)
	}
	for _, rule := range []string{"classic", "diagonal"} {
		ctx, cancel := context.WithCancel(t.Context())
		var last error
		for _, last = range puzzleOf(t, empty9, rule).Solutions(ctx) {
			cancel()
		}
		if cancel(); !errors.Is(last, context.Canceled) {
			t.Errorf("%s: the solutions ended with %v", rule, last)
		}
	}
}

func TestSuggestRules(t *testing.T) {
	for _, rule := range []string{"diagonal", "anti-knight", "windoku", "non-consecutive"} {
		rng, solution := seeded(1), ""
		for solution == "" {
			solution = randomSolution(t, rng, puzzleOf(t, empty9, rule))
		}
		givens := minimal(t, rng, puzzleOf(t, solution, rule), 60).String()
		if got := puzzleOf(t, givens).SuggestRules(t.Context()); !slices.Contains(got, solver.Rule(rule)) || len(got) > 2 {
			t.Errorf("%s under %s: suggested %v", givens, rule, got)
		}
	}
	if got := puzzleOf(t, newspaper).SuggestRules(t.Context()); got == nil || len(got) != 0 {
		t.Errorf("a proper puzzle needs no rule, but got %#v", got)
	}
}

func TestGoroutinesShareAPuzzle(t *testing.T) {
	for _, rule := range []string{"classic", "diagonal"} {
		puzzle := puzzleOf(t, empty9, rule)
		answers := make([]string, 8)
		var group sync.WaitGroup
		for i := range answers {
			group.Go(func() { answers[i] = fmt.Sprint(puzzle.Solve(t.Context(), 50)) })
		}
		if group.Wait(); len(slices.Compact(answers)) != 1 {
			t.Errorf("%s: the answers differ", rule)
		}
	}
}
