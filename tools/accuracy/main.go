// Accuracy scans a folder of labelled photos and prints how well each set is read.
// With -floors it fails if a set is read worse than recorded there. docs/accuracy.md explains the columns.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"
)

func main() {
	var s settings
	flag.StringVar(&s.photos, "photos", "", "`folder` that holds labels.jsonl and the photos that it names")
	flag.StringVar(&s.only, "only", "^measure/", "`pattern` of the photos' names to scan")
	flag.StringVar(&s.ocr, "ocr", "both", "both, tesseract or net")
	flag.StringVar(&s.floors, "floors", "", "JSON `file` of the worst results to accept")
	flag.BoolVar(&s.auto, "auto", false, "name no rules, so that the variant must be recognised")
	flag.BoolVar(&s.turn, "turn", false, "scan each photo at all four rotations, each of which must reach the floors")
	flag.BoolVar(&s.verbose, "v", false, "say what is wrong with each photo")
	flag.Parse()
	if err := run(s); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(1)
	}
}

type settings struct {
	photos, only, ocr, floors string
	auto, turn, verbose       bool
}

func run(s settings) error {
	labels, err := readLabels(filepath.Join(s.photos, "labels.jsonl"), s.only)
	if err != nil {
		return err
	}
	scans, err := s.scanAll(labels)
	if err != nil {
		return err
	}
	sets := map[string][]tally{} // by quarter turn
	for i, l := range labels {
		if sets[l.set()] == nil {
			sets[l.set()] = make([]tally, len(scans[i]))
		}
		for turns, scanned := range scans[i] {
			t := &sets[l.set()][turns]
			t.turned, t.times = turns > 0, append(t.times, scanned.took)
			for _, remark := range t.add(l, scanned.puzzles, scanned.refusal) {
				if s.verbose {
					fmt.Printf("%s: %s\n", atTurn(l.Image, turns), remark)
				}
			}
		}
	}
	if err := printTable(sets); err != nil || s.floors == "" {
		return err
	}
	return checkFloors(s.floors, sets)
}

func atTurn(name string, turns int) string {
	if turns == 0 {
		return name
	}
	return fmt.Sprintf("%s at %d°", name, 90*turns)
}

func printTable(sets map[string][]tally) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "set\tphotos\texact\trefused\tsilent\tfalse\tdoubted\tcells\tverdict\taccused\tcaught\tmissed\tnotes\tdiffer\tms\t")
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		for turns, t := range sets[name] {
			cells := "-"
			if t.cells > 0 {
				cells = fmt.Sprintf("%.2f%%", 100*float64(t.cells-t.cellsWrong)/float64(t.cells))
			}
			slices.Sort(t.times)
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%s\t%s\t%d\t%s\t%d\t%s\t%d\t%d\t\n", atTurn(name, turns), len(t.times), t.Exact, t.Refused, t.Silent, t.False, t.Doubted,
				cells, share(t.Verdicts, t.checks), t.Accused, share(t.Caught, t.planted), t.Missed, share(t.Notes, t.noted), t.Differ, t.times[len(t.times)/2].Milliseconds())
		}
	}
	return table.Flush()
}

func share(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%d/%d", part, whole)
}
