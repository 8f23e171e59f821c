package solver_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// oriented is a puzzle and its solution transposed, upside down and mirrored, as the three bits of a number say. It
// is not ok where that would be another puzzle: a pill is read in reading order.
func oriented(v variant, bits int) (turned variant, ok bool) {
	g := puzzle.Geometry{Size: puzzle.SizeOf(len(v.Givens))}
	move := func(cell int) int {
		row, column := g.Place(cell)
		if bits&1 != 0 {
			row, column = column, row
		}
		if bits&2 != 0 {
			row = g.Size - 1 - row
		}
		if bits&4 != 0 {
			column = g.Size - 1 - column
		}
		return row*g.Size + column
	}
	grid := func(text string) string {
		moved := []byte(text)
		for cell := range moved {
			moved[move(cell)] = text[cell]
		}
		return string(moved)
	}
	cells := func(names []solver.Cell) (moved []solver.Cell) {
		for _, name := range names {
			cell, _ := g.ParseCell(string(name))
			moved = append(moved, solver.Cell(g.CellName(move(cell))))
		}
		return moved
	}
	v.Name, v.Givens, v.Regions, v.Solution = fmt.Sprint(v.Name, "/", bits), grid(v.Givens), grid(v.Regions), grid(v.Solution)
	if v.Box.Rows == 0 {
		v.Box.Rows, v.Box.Columns = g.Box()
	}
	if bits&1 != 0 {
		v.Box.Rows, v.Box.Columns = v.Box.Columns, v.Box.Rows
	}
	v.Cages, v.Clues = slices.Clone(v.Cages), slices.Clone(v.Clues)
	for i := range v.Cages {
		v.Cages[i].Cells = cells(v.Cages[i].Cells)
	}
	for i, clue := range v.Clues {
		v.Clues[i].Cells = cells(clue.Cells)
		if clue.Kind == puzzle.PillArrow {
			first, _ := g.ParseCell(string(clue.Cells[0]))
			second, _ := g.ParseCell(string(clue.Cells[1]))
			if first < second != (move(first) < move(second)) {
				return v, false
			}
		}
	}
	return v, true
}

// wantSettled fails unless a listed puzzle gets its listed status, and its solution if it has one.
func wantSettled(t testing.TB, v variant, got solver.Result) {
	t.Helper()
	if v.Status == "" {
		v.Status = solver.Solved
	}
	if got.Status != v.Status || v.Solution != "" && got.Solutions[0] != v.Solution {
		t.Errorf("%s: got %+v, want %s %s", v.Name, got, v.Status, v.Solution)
	}
}

func TestSharedPuzzlesOfMoreKinds(t *testing.T) {
	for _, v := range sharedPuzzles(t, "more-clues.jsonl", 1) {
		// A limit of steps catches a weaker search, as a limit of time could not on a busy machine.
		ctx, cancel := solver.WithStepLimit(t.Context(), 300_000)
		wantSettled(t, v, mustNew(t, v.Spec).Solve(ctx, 1))
		cancel()
	}
}

// BenchmarkEveryOrientation settles each clued puzzle in all eight orientations, which shows up a search that was only lucky.
func BenchmarkEveryOrientation(b *testing.B) {
	var slowest, all time.Duration
	var slowestName string
	listed := cluedPuzzles(b)
	for b.Loop() {
		for _, upright := range listed {
			for bits := range 8 {
				v, ok := oriented(upright, bits)
				if !ok {
					continue
				}
				start := cpuTime(b)
				wantSettled(b, v, mustNew(b, v.Spec).Solve(b.Context(), 1))
				took := cpuTime(b) - start
				if all += took; took > slowest {
					slowest, slowestName = took, v.Name
				}
			}
		}
	}
	b.Log("the slowest is", slowestName)
	b.ReportMetric(slowest.Seconds(), "cpu-s/slowest")
	b.ReportMetric(all.Seconds()/float64(b.N), "cpu-s/all")
}

// misreadings lists a puzzle as a scan may misread it: with all clues of one kind taken for another of the same look,
// with one clue missed, or with one number wrong.
func misreadings(v variant) (specs []solver.Spec) {
	edited := func(edit func(clues []solver.Clue) []solver.Clue) {
		spec := v.Spec
		spec.Clues = edit(slices.Clone(v.Clues))
		spec.Rules = slices.DeleteFunc(slices.Clone(v.Rules), func(name string) bool { return puzzle.RuleOf(name).Needs == puzzle.NeedsClues })
		if _, err := solver.New(spec); err == nil {
			specs = append(specs, spec)
		}
	}
	if len(v.Clues) == 0 {
		return nil
	}
	first := puzzle.KindOf(v.Clues[0].Kind)
	for _, other := range puzzle.Kinds() {
		if other != first && other.Form == first.Form && other.Takes == first.Takes {
			edited(func(clues []solver.Clue) []solver.Clue {
				for i := range clues {
					if clues[i].Kind == first.Name {
						clues[i].Kind = other.Name
					}
				}
				return clues
			})
		}
	}
	for _, i := range []int{0, len(v.Clues) / 2} {
		edited(func(clues []solver.Clue) []solver.Clue { return slices.Delete(clues, i, i+1) })
		if value := v.Clues[i].Value; value != nil {
			edited(func(clues []solver.Clue) []solver.Clue {
				clues[i].Value = new(*value + 1)
				return clues
			})
		}
	}
	return specs
}

// BenchmarkMisreadVariants is what a scan does while it chooses among the readings of a variant, nearly all of them wrong.
func BenchmarkMisreadVariants(b *testing.B) {
	const steps = 200_000
	var times []time.Duration
	undecided := 0
	for b.Loop() {
		for _, v := range cluedPuzzles(b) {
			for _, spec := range misreadings(v) {
				ctx, cancel := solver.WithStepLimit(b.Context(), steps)
				start := cpuTime(b)
				if mustNew(b, spec).Solve(ctx, 1).Status == solver.Undecided {
					undecided++
					b.Log(v.Name, "is undecided with", len(spec.Clues), "clues, the first", spec.Clues[0].Kind)
				}
				times = append(times, cpuTime(b)-start)
				cancel()
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)/b.N), "readings")
	b.ReportMetric(float64(undecided/b.N), "undecided")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "cpu-ms/median")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "cpu-ms/95th")
}

func cluedPuzzles(t testing.TB) []variant {
	t.Helper()
	return slices.Concat(sharedPuzzles(t, "clued.jsonl", 1), sharedPuzzles(t, "more-clues.jsonl", 1))
}
