// Commands times the built command line by CPU time, workers included, and prints each figure
// as a ratio within one run. docs/performance.md has the targets.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"
)

func main() {
	b := bench{table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	flag.StringVar(&b.binary, "binary", "bin/inkdoku", "the `program` that make build leaves")
	flag.StringVar(&b.data, "data", "../shared", "`folder` that holds puzzles/ and photos/")
	only := flag.String("only", "", "time just this `group`: start, lists, photo, books or upload")
	flag.Parse()
	if err := b.run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

type bench struct {
	binary, data, folder string
	table                *tabwriter.Writer
}

func (b *bench) run(only string) (err error) {
	if b.folder, err = os.MkdirTemp("", "inkdoku-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	defer b.table.Flush()
	fmt.Fprintln(b.table, "\nCommand\tCPU ms\tpeak MiB\tagainst\tCPU ms\tpeak MiB\tratio\ttarget")
	for _, group := range []struct {
		name string
		time func() error
	}{{"start", b.start}, {"lists", b.lists}, {"photo", b.photo}, {"books", b.books}, {"upload", b.upload}} {
		if only == "" || only == group.name {
			if err := group.time(); err != nil {
				return fmt.Errorf("%s: %w", group.name, err)
			}
		}
	}
	return nil
}

// cost is that of a process and all that it waited for; the peak is the largest one's, and no less than this program's own.
type cost struct {
	cpu     time.Duration
	peakKiB int64
}

type command struct {
	args  []string
	stdin string
}

func (b *bench) inkdoku(args ...string) command {
	return command{args: append([]string{b.binary}, args...)}
}

// measure runs the commands in turn in every round, so that a busy moment slows them alike, and gives their medians.
func measure(rounds int, commands ...command) (medians []cost, _ error) {
	// A child's peak starts at this process's, so that is reset.
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
	costs := make([][]cost, len(commands))
	for range rounds {
		for i, c := range commands {
			process := exec.Command(c.args[0], c.args[1:]...) //nolint:gosec // the programs under test
			var stderr strings.Builder
			process.Stdin, process.Stderr = strings.NewReader(c.stdin), &stderr
			if err := process.Run(); err != nil && process.ProcessState.ExitCode()%2 != 1 { // 1 and 3 are answers
				return nil, fmt.Errorf("%s: %w\n%s", c.args[:2], err, &stderr)
			}
			state := process.ProcessState
			costs[i] = append(costs[i], cost{state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss})
		}
	}
	for _, list := range costs {
		slices.SortFunc(list, func(a, b cost) int { return cmp.Compare(a.cpu, b.cpu) })
		medians = append(medians, list[rounds/2])
	}
	return medians, nil
}

func (b *bench) row(name string, got cost, rival string, base cost, target string) {
	fmt.Fprintf(b.table, "%s\t%.1f\t%d\t%s\t%.1f\t%d\t%.2f\t%s\n", name, got.cpu.Seconds()*1000, got.peakKiB>>10,
		rival, base.cpu.Seconds()*1000, base.peakKiB>>10, got.cpu.Seconds()/base.cpu.Seconds(), target)
}
