// Accuracy scans a folder of labelled photos and prints how well each set is read.
// With -floors it fails if a set is read worse than recorded there. docs/accuracy.md explains the columns.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/inkdoku/inkdoku/scan"
)

func main() {
	var s settings
	flag.StringVar(&s.photos, "photos", "", "`folder` that holds labels.jsonl and the photos that it names")
	flag.StringVar(&s.only, "only", "^measure/", "`pattern` of the photos' names to scan")
	flag.StringVar(&s.ocr, "ocr", "both", "both, tesseract or net")
	flag.StringVar(&s.floors, "floors", "", "JSON `file` of the worst results to accept")
	flag.BoolVar(&s.verbose, "v", false, "say what is wrong with each photo")
	flag.Parse()
	if err := run(s); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(1)
	}
}

type settings struct {
	photos, only, ocr, floors string
	verbose                   bool
}

func run(s settings) error {
	labels, err := readLabels(filepath.Join(s.photos, "labels.jsonl"), s.only)
	if err != nil {
		return err
	}
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		return err
	}
	defer scanner.Close()

	sets := map[string]*tally{}
	for _, l := range labels {
		file, err := os.ReadFile(filepath.Join(s.photos, l.Image))
		if err != nil {
			return err
		}
		start := time.Now()
		result, err := scanner.Scan(context.Background(), file, scan.Options{Rules: l.Rules, OCR: s.ocr, Overlay: "none"})
		var refusal *scan.Error
		if err != nil && !errors.As(err, &refusal) {
			return fmt.Errorf("%s: %w", l.Image, err)
		}
		if sets[l.set()] == nil {
			sets[l.set()] = &tally{}
		}
		t := sets[l.set()]
		t.times = append(t.times, time.Since(start))
		for _, remark := range t.add(l, result, refusal) {
			if s.verbose {
				fmt.Printf("%s: %s\n", l.Image, remark)
			}
		}
	}
	if err := printTable(sets); err != nil || s.floors == "" {
		return err
	}
	return checkFloors(s.floors, sets)
}

func printTable(sets map[string]*tally) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "set\tphotos\texact\tsilent\tdoubted\tcells\tverdict\taccused\tcaught\tmissed\tms\t")
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		t := sets[name]
		cells := "-"
		if t.cells > 0 {
			cells = fmt.Sprintf("%.2f%%", 100*float64(t.cells-t.cellsWrong)/float64(t.cells))
		}
		slices.Sort(t.times)
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%s\t%s\t%d\t%s\t%d\t%d\t\n", name, len(t.times), t.Exact, t.Silent, t.Doubted,
			cells, share(t.Verdicts, t.checks), t.Accused, share(t.Caught, t.planted), t.Missed, t.times[len(t.times)/2].Milliseconds())
	}
	return table.Flush()
}

func share(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%d/%d", part, whole)
}
