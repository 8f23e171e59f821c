package solver_test

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/solver"
)

// cpuTime is used instead of the clock, so that the figures hold on a busy machine.
func cpuTime(b testing.TB) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkAgainstQQWing proves each puzzle of top1465 unique, from its text to its solution's.
func BenchmarkAgainstQQWing(b *testing.B) {
	puzzles := sharedLines(b, "top1465.txt", 1)
	theirs := qqwing(b, puzzles)
	if err := theirs.Run(); err != nil {
		b.Fatal(err)
	}
	start := cpuTime(b)
	for b.Loop() {
		for _, givens := range puzzles {
			if puzzleOf(b, givens).Solve(b.Context(), 1).Status != solver.Solved {
				b.Fatalf("%s is not unique", givens)
			}
		}
	}
	ours := float64(cpuTime(b)-start) / float64(b.N)
	b.ReportMetric(float64(theirs.ProcessState.UserTime()+theirs.ProcessState.SystemTime())/ours, "times-qqwing")
	b.ReportMetric(ours/1e3/float64(len(puzzles)), "cpu-µs/puzzle")
}

// proveUnique reports the CPU time in which puzzles are proved unique, tables included.
func proveUnique(b *testing.B, list []variant) time.Duration {
	b.Helper()
	var slowest, all time.Duration
	for b.Loop() {
		for _, v := range list {
			start := cpuTime(b)
			if got := mustNew(b, v.Spec).Solve(b.Context(), 1); got.Status != solver.Solved || got.Solutions[0] != v.Solution {
				b.Fatalf("%s: %+v", v.Name, got)
			}
			took := cpuTime(b) - start
			slowest, all = max(slowest, took), all+took
		}
	}
	all /= time.Duration(b.N)
	b.ReportMetric(slowest.Seconds(), "cpu-s/slowest")
	b.ReportMetric(all.Seconds(), "cpu-s/all")
	return all
}

func BenchmarkVariants(b *testing.B) { proveUnique(b, sharedPuzzles(b, "variants.jsonl", 1)) }

func BenchmarkClued(b *testing.B) { proveUnique(b, sharedPuzzles(b, "clued.jsonl", 1)) }

// BenchmarkMisreadGrids is what a scan does while it repairs a reading: it solves the same
// rules with one cell changed.
func BenchmarkMisreadGrids(b *testing.B) {
	puzzle, rng := puzzleOf(b, newspaper), seeded(1)
	start := cpuTime(b)
	for b.Loop() {
		givens := []byte(newspaper)
		givens[rng.IntN(81)] = symbols[rng.IntN(10)]
		misread, err := puzzle.WithGivens(string(givens))
		if err != nil {
			b.Fatal(err)
		}
		misread.Solve(b.Context(), 1)
	}
	b.ReportMetric(float64(cpuTime(b)-start)/1e3/float64(b.N), "cpu-µs/grid")
}

func killers(b *testing.B, tier string) []variant {
	b.Helper()
	return slices.DeleteFunc(sharedPuzzles(b, "hard-killers.jsonl", 1), func(v variant) bool { return v.Tier != tier })
}

func BenchmarkHardKillers(b *testing.B) { proveUnique(b, killers(b, "hard")) }

// BenchmarkHardestKillers measures the 14 hardest killers in passes of qqwing over top1465.
func BenchmarkHardestKillers(b *testing.B) {
	const mostPasses = 15
	theirs := qqwing(b, sharedLines(b, "top1465.txt", 1))
	if err := theirs.Run(); err != nil {
		b.Fatal(err)
	}
	passes := float64(proveUnique(b, killers(b, "hardest"))) / float64(theirs.ProcessState.UserTime()+theirs.ProcessState.SystemTime())
	if b.ReportMetric(passes, "qqwing-passes"); passes > mostPasses {
		b.Errorf("they take %.1f passes, and should take at most %d", passes, mostPasses)
	}
}

// BenchmarkVariantHints asks each variant for a hint at its start, and again after each of the first few digits. The
// puzzle is solved beforehand, which other benchmarks time.
func BenchmarkVariantHints(b *testing.B) {
	const hintsEach = 3
	var times []time.Duration
	listed := slices.Concat(cluedPuzzles(b), sharedPuzzles(b, "variants.jsonl", 1))
	for b.Loop() {
		for _, v := range listed {
			p, entries := mustNew(b, v.Spec), []byte(v.Givens)
			for i := 0; i < hintsEach && p.Solve(b.Context(), 1).Status == solver.Solved; i++ {
				start := cpuTime(b)
				hint, err := p.Hint(b.Context(), string(entries))
				if err != nil || len(hint.Steps) == 0 {
					b.Errorf("%s has no hint: %v", v.Name, err)
					break
				}
				times = append(times, cpuTime(b)-start)
				last := hint.Steps[len(hint.Steps)-1]
				if took := times[len(times)-1]; took > 150*time.Millisecond {
					b.Logf("%s, hint %d: %v for %d steps, the last %s", v.Name, i+1, took, len(hint.Steps), last.Technique)
				}
				entries[cellIndex(last.Placements[0].Cell, p.Size())] = symbols[last.Placements[0].Digit]
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "cpu-ms/median")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "cpu-ms/slowest")
}
