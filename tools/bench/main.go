// Bench times scans against the textbook reader on one core, in one run, and prints the time of each stage.
// docs/performance.md has the method and the targets.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/inkdoku/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
)

// contest is one way of scanning, and what its time is held against.
type contest struct {
	name    string
	options scan.Options
	against string
	target  float64
}

const (
	baselineName = "baseline"
	decodeName   = "grey decode"
	total        = "total"
)

var contests = [...]contest{
	{"default, no overlay", scan.Options{Overlay: "none"}, baselineName, 0.75},
	{"ocr=net, no overlay", scan.Options{Overlay: "none", OCR: "net"}, decodeName, 1.5},
	{"default, with overlay", scan.Options{}, baselineName, 1.25},
	{"ocr=tesseract, no overlay", scan.Options{Overlay: "none", OCR: "tesseract"}, baselineName, 0},
}

func main() {
	photos := flag.String("photos", "../shared/photos/measure/full-size", "`folder` of photos")
	source := flag.String("baseline", "../shared/baseline", "`folder` of the textbook reader's source")
	rounds := flag.Int("rounds", 15, "scans of each photo, after one to warm up")
	flag.Parse()
	if err := run(*photos, *source, max(*rounds, 1)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(folder, source string, rounds int) error {
	photos, err := filepath.Glob(filepath.Join(folder, "*"))
	if err != nil || len(photos) == 0 {
		return fmt.Errorf("no photos in %s; name a folder of them with -photos", folder)
	}
	textbook, err := startBaseline(source)
	if err != nil {
		return err
	}
	defer textbook.stop()
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		return err
	}
	defer scanner.Close()
	runtime.GOMAXPROCS(1) // so that the garbage collector gets no second core
	worker.PadHeap()      // as the service does

	sums := map[measure]time.Duration{}
	for _, photo := range photos {
		times, err := timePhoto(scanner, textbook, photo, rounds)
		if err != nil {
			return fmt.Errorf("%s: %w", photo, err)
		}
		for m, list := range times {
			sums[m] += slices.Sorted(slices.Values(list[1:]))[rounds/2]
		}
	}
	fmt.Printf("Milliseconds for %d photos: the sum of each one's median over %d rounds.\n\n", len(photos), rounds)
	return report(sums)
}

type measure struct{ contest, stage string }

// timePhoto takes the contestants in turn in every round, so that a busy moment slows them alike.
func timePhoto(scanner *scan.Scanner, textbook *baseline, photo string, rounds int) (map[measure][]time.Duration, error) {
	file, err := os.ReadFile(photo)
	if err != nil {
		return nil, err
	}
	times := map[measure][]time.Duration{}
	note := func(contest, stage string, took time.Duration) {
		times[measure{contest, stage}] = append(times[measure{contest, stage}], took)
	}
	for range 1 + rounds {
		whole, decode, err := textbook.time(photo)
		if err != nil {
			return nil, err
		}
		note(baselineName, total, whole)
		note(decodeName, total, decode)
		for _, c := range contests {
			start := time.Now()
			result, err := scanner.Scan(context.Background(), file, c.options)
			if err != nil {
				return nil, err
			}
			note(c.name, total, time.Since(start))
			for _, stage := range result.Stages {
				note(c.name, stage.Name, stage.Took)
			}
		}
	}
	return times, nil
}

func report(sums map[measure]time.Duration) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tdecode\tfind\tread\tsolve\toverlay\ttotal\tratio")
	ms := func(contest, stage string) float64 { return sums[measure{contest, stage}].Seconds() * 1000 }
	for _, name := range [...]string{baselineName, decodeName} {
		fmt.Fprintf(table, "%s\t\t\t\t\t\t%.1f\t\n", name, ms(name, total))
	}
	for _, c := range contests {
		fmt.Fprintf(table, "%s\t", c.name)
		for _, stage := range [...]string{"decode", "find", "read", "solve", "overlay", total} {
			fmt.Fprintf(table, "%.1f\t", ms(c.name, stage))
		}
		fmt.Fprintf(table, "%.2f of the %s", ms(c.name, total)/ms(c.against, total), c.against)
		if c.target > 0 {
			fmt.Fprintf(table, " (target %.2f)", c.target)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
