package solver_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/solver"
)

// cpuTime is used instead of the clock, so that the figures hold on a busy machine.
func cpuTime(b *testing.B) time.Duration {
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

// BenchmarkVariants proves each variant puzzle unique, tables included, and reports the slowest.
func BenchmarkVariants(b *testing.B) {
	variants := sharedVariants(b, 1)
	var slowest, all time.Duration
	for b.Loop() {
		for _, v := range variants {
			start := cpuTime(b)
			if mustNew(b, v.Spec).Solve(b.Context(), 1).Status != solver.Solved {
				b.Fatalf("%s is not unique", v.Name)
			}
			took := cpuTime(b) - start
			slowest, all = max(slowest, took), all+took
		}
	}
	b.ReportMetric(slowest.Seconds(), "cpu-s/slowest")
	b.ReportMetric(all.Seconds()/float64(b.N), "cpu-s/all")
}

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
