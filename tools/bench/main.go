// Bench times scans against the textbook reader on one core, in one run, and prints the time of each stage.
// docs/performance.md has the method and the targets.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/inkdoku/inkdoku/internal/heap"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/bench/internal/service"
)

func main() {
	photos := flag.String("photos", "", "`folder` of photos, in place of twelve from ../shared")
	source := flag.String("baseline", "../shared/baseline", "`folder` of the textbook reader's source")
	rounds := flag.Int("rounds", 7, "scans of each photo, after one to warm up")
	binary := flag.String("binary", "bin/inkdoku", "the `program` that serves HTTP")
	flag.Parse()
	if err := run(*photos, *source, *binary, max(*rounds, 1)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(folder, source, binary string, rounds int) error {
	photos, err := cameraFiles(folder)
	if err != nil {
		return err
	}
	textbook, err := startBaseline(source)
	if err != nil {
		return err
	}
	defer textbook.stop()
	server, err := service.Start(binary, "--workers=1")
	if err != nil {
		return err
	}
	defer func() { _, _ = server.Stop() }()
	contests := slices.Concat(onCameraFiles, overHTTP(server))
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		return err
	}
	defer scanner.Close()
	runtime.GOMAXPROCS(1) // so that the garbage collector gets no second core
	heap.Pad()            // as the service does

	b := bench{scanner: scanner, rounds: rounds, sums: map[measure]time.Duration{}}
	for _, photo := range photos {
		file, err := os.ReadFile(photo)
		if err == nil {
			err = b.time(contests, file, func(note noter) error {
				whole, decode, err := textbook.time(photo)
				note(baselineName, total, whole)
				note(decodeName, total, decode)
				return err
			})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", photo, err)
		}
	}
	fmt.Printf("Milliseconds for %d camera files: the sum of each one's median over %d rounds.\n\n", len(photos), rounds)
	b.report(slices.Concat([]contest{{name: baselineName}, {name: decodeName}}, contests))
	recognition := b.ms(defaultName, "marks")
	fmt.Printf("\nRecognition adds %.1f%% to a default scan (target 5%%).\n", 100*recognition/(b.ms(defaultName, total)-recognition))

	rendered := onRenderedPages()
	if err := b.time(rendered, nil, func(noter) error { return nil }); err != nil {
		return err
	}
	fmt.Printf("\nMilliseconds for rendered pages, without an overlay: the median over %d rounds.\n\n", rounds)
	b.report(rendered)
	return b.formats(photos[0])
}

type (
	measure struct{ contest, stage string }
	noter   func(contest, stage string, took time.Duration)
)

const total = "total"

type bench struct {
	scanner *scan.Scanner
	rounds  int
	sums    map[measure]time.Duration // of the photos' medians
}

// time takes the rival and the contestants in turn in every round, so that a busy moment slows them alike.
func (b *bench) time(contests []contest, photo []byte, rival func(noter) error) error {
	times := map[measure][]time.Duration{}
	note := func(contest, stage string, took time.Duration) {
		times[measure{contest, stage}] = append(times[measure{contest, stage}], took)
	}
	for range 1 + b.rounds {
		if err := rival(note); err != nil {
			return err
		}
		for _, c := range contests {
			start := time.Now()
			stages, err := c.run(b.scanner, photo)
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			note(c.name, total, time.Since(start))
			for _, stage := range stages {
				note(c.name, stage.Name, stage.Took)
			}
		}
	}
	for m, list := range times {
		b.sums[m] += slices.Sorted(slices.Values(list[1:]))[b.rounds/2]
	}
	return nil
}

func (b *bench) ms(contest, stage string) float64 {
	return b.sums[measure{contest, stage}].Seconds() * 1000
}

func (b *bench) report(contests []contest) {
	columns := []string{"decode", "find", "read", "marks", "solve", "overlay", total}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintf(table, "\t%s\tratio\n", strings.Join(columns, "\t"))
	for _, c := range contests {
		fmt.Fprint(table, c.name, "\t")
		for _, stage := range columns {
			if took := b.ms(c.name, stage); took > 0 {
				fmt.Fprintf(table, "%.1f", took)
			}
			fmt.Fprint(table, "\t")
		}
		if c.against != "" {
			fmt.Fprintf(table, "%.2f of the %s", b.ms(c.name, total)/b.ms(c.against, total), c.against)
		}
		if c.target > 0 {
			fmt.Fprintf(table, " (target %.2f)", c.target)
		}
		fmt.Fprintln(table)
	}
}
