package solver_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

// explainSoundly fails unless every step is well formed and agrees with every one of the solutions.
func explainSoundly(t *testing.T, puzzle *solver.Puzzle, options solver.ExplainOptions, solutions ...string) solver.Explanation {
	t.Helper()
	e, err := puzzle.Explain(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range e.Steps {
		changes := slices.Concat(step.Placements, step.Eliminations)
		midChain := step.Link != nil && step.Link.Number < step.Link.Of
		if (len(changes) == 0) != midChain || len(step.Cells) == 0 || len(step.Houses) == 0 || !strings.HasSuffix(step.Text, ".") || strings.Contains(step.Text, "%") || strings.Contains(step.Text, "  ") {
			t.Fatalf("%+v: ill-formed step %+v", puzzle.Spec(), step)
		}
		for _, c := range changes {
			if !slices.ContainsFunc(step.Candidates, func(m solver.PencilMarks) bool { return m.Cell == c.Cell && slices.Contains(m.Digits, c.Digit) }) {
				t.Fatalf("%+v: %v is not among the candidates of %+v", puzzle.Spec(), c, step)
			}
		}
		for i, c := range changes {
			for _, solution := range solutions {
				if holds := solution[cellIndex(c.Cell, puzzle.Size())] == symbols[c.Digit]; holds != (i < len(step.Placements)) {
					t.Fatalf("%+v: wrong about %v: %+v", puzzle.Spec(), c, step)
				}
			}
		}
	}
	if len(solutions) == 1 && options.Techniques == nil && options.MaxSteps == 0 && !options.UntilPlacement && (!e.Finished || e.Grid != solutions[0]) {
		t.Fatalf("%+v: the steps end at %s", puzzle.Spec(), e.Grid)
	}
	return e
}

func uses(e solver.Explanation, technique string) bool {
	return slices.ContainsFunc(e.Steps, func(step solver.Step) bool { return step.Technique == technique })
}

func TestRatedPuzzles(t *testing.T) {
	band := func(rating float64) string {
		i, _ := slices.BinarySearch([]float64{1.45, 2.45, 4.95}, rating)
		return []string{"easy", "medium", "hard", "diabolical"}[i]
	}
	lines := sharedLines(t, "rated.txt", 5)
	var sameBand, sameRating, gap float64
	for _, line := range lines {
		givens, text, _ := strings.Cut(line, " ")
		rating, _ := strconv.ParseFloat(text, 64)
		puzzle := puzzleOf(t, givens)
		e := explainSoundly(t, puzzle, solver.ExplainOptions{}, allSolutions(t, puzzle)...)
		if uses(e, "trial-and-error") || rating < 5 && uses(e, "forcing-chain") {
			t.Errorf("%s, rated %v, took a last resort", givens, rating)
		}
		if e.Difficulty == band(rating) {
			sameBand++
		}
		if e.Rating == rating {
			sameRating++
		}
		gap += math.Abs(e.Rating - rating)
	}
	n := float64(len(lines))
	t.Logf("of %v puzzles, %v have the bank's band and %v its rating; the mean gap is %.2f", n, sameBand, sameRating, gap/n)
	if sameBand < 0.97*n {
		t.Errorf("the band agrees on only %v of %v", sameBand, n)
	}
}

func TestExplainingSharedVariants(t *testing.T) {
	variants, searched := sharedPuzzles(t, "variants.jsonl", 4), 0
	for _, v := range variants {
		if uses(explainSoundly(t, mustNew(t, v.Spec), solver.ExplainOptions{}, v.Solution), "trial-and-error") {
			searched++
		}
	}
	t.Logf("%d of %d puzzles need trial and error", searched, len(variants))
}

func TestStepsAreSoundUnderAnyRules(t *testing.T) {
	_, err := puzzleOf(t, empty9).Explain(t.Context(), solver.ExplainOptions{Techniques: []string{"guess"}})
	wantRefusal(t, err, "techniques", "the techniques are naked-single, ")
	_, list, _ := strings.Cut(err.Error(), "techniques are ")
	techniques := strings.Split(list, ", ")
	for seed := range rounds(49) {
		rng := seeded(seed)
		shape := []struct{ size, blanks int }{{4, 16}, {6, 36}, {9, 66}, {9, 62}, {6, 36}, {9, 64}, {16, 140}}[seed%7]
		variant := randomVariant(t, rng, shape.size)
		puzzle := minimal(t, rng, variant, shape.blanks)
		explainSoundly(t, puzzle, solver.ExplainOptions{}, variant.String())
		// Without the easier techniques, the harder ones get positions that they would never meet.
		for range 4 {
			few := []string{"naked-single", techniques[rng.IntN(len(techniques))], techniques[rng.IntN(len(techniques))]}
			explainSoundly(t, puzzle, solver.ExplainOptions{Techniques: few[rng.IntN(2):]}, variant.String())
			explainSoundly(t, puzzle, solver.ExplainOptions{Techniques: few, UntilPlacement: true}, variant.String())
		}
	}
}

func TestStepsHoldForEverySolution(t *testing.T) {
	for seed := range rounds(40) {
		rng := seeded(seed)
		variant := randomVariant(t, rng, 6)
		puzzle := with(t, variant, string(blanked(rng, variant.String(), 28)))
		explainSoundly(t, puzzle, solver.ExplainOptions{}, allSolutions(t, puzzle)...)
	}
	five := workedExamples(t).AllSolutions
	if e := explainSoundly(t, puzzleOf(t, five.Givens), solver.ExplainOptions{}, five.Solutions...); e.Finished || len(e.Steps) == 0 || e.Status != solver.Multiple {
		t.Errorf("got %+v", e)
	}
}

func TestStages(t *testing.T) {
	stages := workedExamples(t).Stages
	for stage, techniques := range map[string]string{
		"after_naked_singles":      "naked-single",
		"after_box_hidden_singles": "Naked Single,hidden_single_box",
	} {
		if e := explainSoundly(t, puzzleOf(t, stages["givens"]), solver.ExplainOptions{Techniques: []string{techniques}}); e.Grid != stages[stage] {
			t.Errorf("%s: got %s", stage, e.Grid)
		}
	}
}

func TestMaxStepsStillRatesTheWholePuzzle(t *testing.T) {
	puzzle := puzzleOf(t, needing["x-wing"])
	whole, first := explainSoundly(t, puzzle, solver.ExplainOptions{}), explainSoundly(t, puzzle, solver.ExplainOptions{MaxSteps: 2})
	if len(first.Steps) != 2 || first.Finished || first.Rating != whole.Rating || strings.Count(first.Grid, ".") != strings.Count(puzzle.String(), ".")-2 {
		t.Errorf("got %+v", first)
	}
}

func TestHint(t *testing.T) {
	puzzle := puzzleOf(t, needing["x-wing"])
	entries, longest := []byte(empty9), 0
	for range strings.Count(puzzle.String(), ".") {
		hint, err := puzzle.Hint(t.Context(), string(entries))
		last := slices.IndexFunc(hint.Steps, func(step solver.Step) bool { return len(step.Placements) > 0 })
		if err != nil || last < 0 || last != len(hint.Steps)-1 || len(hint.Mistakes) > 0 {
			t.Fatalf("from %s: %+v, %v", entries, hint, err)
		}
		placed := hint.Steps[last].Placements[0]
		entries[cellIndex(placed.Cell, 9)], longest = symbols[placed.Digit], max(longest, last)
	}
	if check, _ := puzzle.Check(t.Context(), string(entries)); check.Verdict != solver.Correct || longest == 0 {
		t.Errorf("following the hints gives %+v", check)
	}
	hint, _ := puzzleOf(t, newspaper).Hint(t.Context(), written(9, "r1c3=1"))
	if got := fmt.Sprint(hint); got != "{[] [{r1c3 1 4}] []}" {
		t.Errorf("with a mistake: %s", got)
	}
}

func TestAHiddenSinglesCandidatesShowItsOnePlace(t *testing.T) {
	singles := 0
	for _, step := range explainSoundly(t, puzzleOf(t, needing["swordfish"]), solver.ExplainOptions{}).Steps {
		if !strings.HasPrefix(step.Technique, "hidden-single") {
			continue
		}
		placed, house := step.Placements[0], step.Houses[0]
		for _, marks := range step.Candidates {
			if slices.Contains(house.Cells, marks.Cell) && slices.Contains(marks.Digits, placed.Digit) != (marks.Cell == placed.Cell) {
				t.Errorf("%s, yet it has %v", step.Text, marks)
			}
		}
		if strings.Contains(step.Text, "earlier steps") {
			singles++
		}
	}
	if singles == 0 {
		t.Error("no single rests on an earlier step")
	}
}

func TestHintLevelsKeepTheDigitBack(t *testing.T) {
	puzzle := puzzleOf(t, newspaper)
	for _, level := range []string{"where", "Why"} {
		e, err := puzzle.Explain(t.Context(), solver.ExplainOptions{HintLevel: level})
		if err != nil || len(e.Steps) != 1 || len(e.Steps[0].Placements) > 0 || e.Grid != newspaper {
			t.Errorf("%s: %+v, %v", level, e, err)
		}
		if e, _ = puzzle.Explain(t.Context(), solver.ExplainOptions{HintLevel: level, Entries: written(9, "r1c3=1")}); e.Mistakes[0].Expected != 0 {
			t.Errorf("%s: %+v", level, e)
		}
	}
	_, err := puzzle.Explain(t.Context(), solver.ExplainOptions{HintLevel: "all"})
	wantRefusal(t, err, "hint_level", "where, why, digit")
}

func TestNothingToExplain(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for givens, ctx := range map[string]context.Context{"535" + newspaper[3:]: t.Context(), "531" + newspaper[3:]: t.Context(), newspaper: ended} {
		e, err := puzzleOf(t, givens).Explain(ctx, solver.ExplainOptions{})
		if err != nil || e.Steps == nil || len(e.Steps) > 0 || e.Finished || e.Grid != givens || e.Difficulty != "unrated" {
			t.Errorf("%s: %+v, %v", givens, e, err)
		}
	}
}

func TestAFullGridNeedsNoHint(t *testing.T) {
	hint, err := puzzleOf(t, newspaper).Hint(t.Context(), newspaperSolution)
	if err != nil || len(hint.Steps) > 0 || len(hint.Mistakes) > 0 {
		t.Errorf("%+v, %v", hint, err)
	}
}

func TestStepsNameTheVariant(t *testing.T) {
	for _, c := range []struct {
		spec solver.Spec
		want string
	}{
		{solver.Spec{Givens: written(9, "r3c4=4", "r5c1=1", "r5c2=2", "r5c3=3", "r5c7=5", "r5c8=6", "r1c5=7", "r9c5=8"), Rules: []string{"anti-knight"}},
			"r5c5 can only be 9: every other digit is ruled out by a cell that it sees (r5c5 can't be 4: r3c4 is a knight's move away)."},
		{solver.Spec{Givens: written(9, "r1c2=2", "r2c1=8", "r1c4=4", "r5c1=6"), Rules: []string{"non-consecutive"}},
			"r1c1 can only be 5: every other digit is ruled out by a cell that it sees (r1c1 can't be 1: it is next to the 2 in r1c2; r1c1 can't be 3: it is next to the 2 in r1c2; r1c1 can't be 7: it is next to the 8 in r2c1; and so on)."},
	} {
		hint, _ := mustNew(t, c.spec).Explain(t.Context(), solver.ExplainOptions{Techniques: []string{"naked-single"}, UntilPlacement: true})
		if len(hint.Steps) == 0 || hint.Steps[0].Text != c.want {
			t.Errorf("got %+v\nwant %s", hint, c.want)
		}
	}
}

func TestEachTechniqueIsFound(t *testing.T) {
	for technique, givens := range needing {
		puzzle := puzzleOf(t, givens)
		if !uses(explainSoundly(t, puzzle, solver.ExplainOptions{}, allSolutions(t, puzzle)...), technique) {
			t.Errorf("%s is solved without %s", givens, technique)
		}
	}
}

// These are nearly always forestalled by an easier technique.
func TestRareTechniquesAreFound(t *testing.T) {
	for _, technique := range []string{"direct-claiming", "jellyfish", "hidden-quad"} {
		found := false
		for _, givens := range needing {
			puzzle := puzzleOf(t, givens)
			options := solver.ExplainOptions{Techniques: []string{"naked-single", technique}}
			found = uses(explainSoundly(t, puzzle, options, allSolutions(t, puzzle)...), technique) || found
		}
		if !found {
			t.Errorf("no puzzle uses %s", technique)
		}
	}
}

// needing has, for each classic technique, a random puzzle whose explanation uses it.
var needing = map[string]string{
	"hidden-single-box":    "3.7.8..1..6.........5...7.8.....5..46.1.29......13.....5...4.9..7....3.5....9....",
	"naked-single":         "3.7.8..1..6.........5...7.8.....5..46.1.29......13.....5...4.9..7....3.5....9....",
	"hidden-single-line":   ".1...8.4...4.2637.6....9.....5..3.87.......9....4..1......9.8.1.6..15....7....2..",
	"direct-pointing":      "..657...8...2...67.4..6.3..1..8.34...8...1.95............3.......8..7..26....5.3.",
	"direct-hidden-pair":   "...67.3.5.4.........6..2...5..7...2....34..9..9.1..43.3.72...6..19.............7.",
	"direct-hidden-triple": "...56.....89.3.....5....6.39..7.......6...418......5...6....7....3.1..4..17.432..",
	"pointing":             ".6.4...5...9682.....7...........4......935.6.......52748....3..35..6.9.......8...",
	"claiming":             "......36.81.7...4....9..2...5..4....2....86...8......993.2......713...8.....16...",
	"naked-pair":           "..2...693...........4..2.....7....56.26..4....1.97..4..4.1.3..7..36..4......253..",
	"x-wing":               "....2.9......4..83..78.......42...9.26....5.7.3...7.2.4.....7..1786.4..9..6..3...",
	"hidden-pair":          "..9....1..6.4.....12.56...9......4.2....9...68...72...24....1.7..8.2....7......5.",
	"naked-triple":         "..64...3.5..9.24...4....15.3.2....8..........9.5.8..2..6...3..5....7.....976..2..",
	"swordfish":            "3.98.4.6....5...1.8......24...62.....8.7.......4........14....2....69..1.5....79.",
	"hidden-triple":        "2......8.4.71.5....8..4...5.......68..2..6.1...3.9.7...1..3......8.....7...9.7..2",
	"skyscraper":           ".2.47...97...2.3..9...........6..9...35.9.2.......24.1..1..8.....8.3...25...1..6.",
	"two-string-kite":      "..3..1968..7...2...8.3...4.7.....1......9......5....2...6.13..9..95..8....1..7..3",
	"xy-wing":              "..8..9..3......5....6....4...7.....2..1.32..682..5..7.7...8.....1..23..5..4.6...1",
	"turbot-fish":          "9.......8..3......2.59..6.1..1.72.8..5...8.7....5......2.4.65...9....3.........67",
	"xyz-wing":             ".6.7...4..5..........13..26.85.1..7.4...2..3.2.7.9.45.......3...1.9...6....4....2",
	"unique-rectangle":     ".17....545.4.2.....6......37....2.6....16.......3...9..21....3.63..5...18..2.....",
	"w-wing":               "97......4.243.75......8......9.....5..6...8.9......3.67..2..41..3.5.8.6.6...4....",
	"bug-plus-one":         "...5.9.8....84...6..3............8..5.8....1297..2.3.....45.23...7.....4..17.....",
	"alternating-chain":    "2....6.4..67........8..........3..61.12.8.7..6....7..5..687...2.8.....5....1.5.87",
	"naked-quad":           "2......7....7.93....9.4.12..468.....71...5..9..3.7............3.6.1..2...5.4...8.",
	"forcing-chain":        "...593..27432...........8..9..4......6..8.....1....53.......1.......9.75..2..4.8.",
}
