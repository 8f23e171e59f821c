package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// What the thresholds are fitted to.
const (
	falseAccusationRate = 0.00025 // of right entries, on sheets that are far harder to read than most photos
	questionsPerMisread = 10      // needless questions that are worth asking to catch one misread cell
	mistakeRate         = 0.03    // of the entries on these sheets
)

// outcome is how one cell of a held-out writer's sheet was read.
type outcome struct {
	confidence float64
	misread    bool // its digit, or whether that is a given
	solved     bool // its sheet's one solution was found
	seemsWrong bool // it is read as an entry that the solution does not have
	right      bool // it holds the right entry
	mistake    bool // it holds a wrong one
	reviewed   bool
	accused    bool
	unsure     bool // the verdict on its sheet waits for the review
}

// calibrate fits the reader's thresholds on sheets by the held-out writers, and writes them to o.out.
func calibrate(o options) error {
	sheets, err := scanHeldOut(o, 5)
	if err != nil {
		return err
	}
	// Where the givens are misread, it is the puzzle that sends cells to review and withholds accusations.
	cells := slices.DeleteFunc(slices.Concat(sheets...), func(c outcome) bool { return !c.solved })
	fmt.Println("| Threshold | Needless questions | Misreads that pass | False accusations | True ones |\n|---|---|---|---|---|")
	for _, t := range thresholds {
		fmt.Printf("| %v | %.0f | %.0f | %.0f | %.0f |\n", t, needless(cells, t), passed(cells, t), accusations(cells, t, false), accusations(cells, t, true))
	}
	text, err := json.Marshal(map[string]float64{"sure": fitSure(cells), "accuse": max(fitSure(cells), fitAccuse(cells))})
	if err != nil {
		return err
	}
	fmt.Printf("%s\n", text)
	return os.WriteFile(o.out, append(text, '\n'), 0o644)
}

// thresholds lists the confidences to choose from, lowest first.
var thresholds = []float64{0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.995}

func countOf(cells []outcome, holds func(outcome) bool) (count float64) {
	for _, c := range cells {
		if holds(c) {
			count++
		}
	}
	return count
}

func needless(cells []outcome, sure float64) float64 {
	return countOf(cells, func(c outcome) bool { return !c.misread && c.confidence < sure })
}

func passed(cells []outcome, sure float64) float64 {
	return countOf(cells, func(c outcome) bool { return c.misread && c.confidence >= sure })
}

func accusations(cells []outcome, accuse float64, mistake bool) float64 {
	return countOf(cells, func(c outcome) bool { return c.seemsWrong && c.mistake == mistake && c.confidence >= accuse })
}

// fitSure returns the confidence under which asking costs least, in needless questions and in misreads that pass.
func fitSure(cells []outcome) float64 {
	cost := func(sure float64) float64 { return needless(cells, sure) + questionsPerMisread*passed(cells, sure) }
	return slices.MinFunc(thresholds, func(a, b float64) int { return cmp.Compare(cost(a), cost(b)) })
}

// fitAccuse returns the least confidence from which accusations are false no more often than is allowed.
func fitAccuse(cells []outcome) float64 {
	allowed := falseAccusationRate * countOf(cells, func(c outcome) bool { return c.right })
	for _, accuse := range thresholds {
		if accusations(cells, accuse, false) <= allowed {
			return accuse
		}
	}
	return slices.Max(thresholds)
}

// report prints the rates of the reader as it is built, on other sheets than the thresholds were fitted on.
func report(o options) error {
	sheets, err := scanHeldOut(o, 6)
	if err != nil {
		return err
	}
	cells := slices.Concat(sheets...)
	fmt.Printf("%d sheets of %d were read.\n\n| What | Cells | Of | Sheets |\n|---|---|---|---|\n", len(sheets), o.pages)
	every := func(outcome) bool { return true }
	for _, row := range []struct {
		name      string
		holds, of func(outcome) bool
	}{
		{"Misread", func(c outcome) bool { return c.misread }, every},
		{"Misread, and not in `review`", func(c outcome) bool { return c.misread && !c.reviewed }, every},
		{"Read right, yet in `review`", func(c outcome) bool { return !c.misread && c.reviewed }, every},
		{"Falsely accused", func(c outcome) bool { return c.accused && !c.mistake }, func(c outcome) bool { return c.right }},
		{"Mistakes reported", func(c outcome) bool { return c.mistake && c.accused }, func(c outcome) bool { return c.mistake }},
		{"Mistakes passed over, with no `review` or `unsure`", func(c outcome) bool { return c.mistake && !c.accused && !c.reviewed && !c.unsure }, func(c outcome) bool { return c.mistake }},
	} {
		affected := slices.DeleteFunc(slices.Clone(sheets), func(sheet []outcome) bool { return !slices.ContainsFunc(sheet, row.holds) })
		fmt.Printf("| %s | %.0f | %.0f | %d |\n", row.name, countOf(cells, row.holds), countOf(cells, row.of), len(affected))
	}
	return nil
}

// scanHeldOut has the held-out writers fill in real puzzles, with some mistakes, and scans the sheets as the service does.
func scanHeldOut(o options, seed uint64) ([][]outcome, error) {
	_, held, err := loadStocks(o)
	if err != nil {
		return nil, err
	}
	sheets, cores := make([][]outcome, o.pages), runtime.GOMAXPROCS(0)
	var group errgroup.Group
	for first := range cores {
		group.Go(func() error {
			scanner, err := scan.New(scan.Config{})
			if err != nil {
				return err
			}
			defer scanner.Close()
			for i := first; i < o.pages && err == nil; i += cores {
				sheets[i], err = held.scanSheet(scanner, random{rand.New(rand.NewPCG(seed, uint64(i)))})
			}
			return err
		})
	}
	err = group.Wait()
	return slices.DeleteFunc(sheets, func(sheet []outcome) bool { return sheet == nil }), err
}

// scanSheet returns nil for a sheet whose grid is not found.
func (s stock) scanSheet(scanner *scan.Scanner, r random) ([]outcome, error) {
	plan, solution := solvedPlan(r)
	p := s.sheet(r, plan, false)
	p.Camera.Width, p.Camera.Height, p.Camera.Fill = p.Camera.Width*6/5, p.Camera.Height*6/5, p.Camera.Fill*5/6
	photo := synth.Render(p.Scene).JPEG(cmp.Or(p.quality, 95))
	result, err := scanner.Scan(context.Background(), photo, scan.Options{Overlay: "none", Rules: []string{"classic"}})
	if _, refused := errors.AsType[*scan.Error](err); refused || err == nil && result.Puzzles[0].Size != pageSide {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return outcomes(p.labels, solution, result.Puzzles[0]), nil
}

// solvedPlan returns a proper puzzle, under way or finished, and its solution.
func solvedPlan(r random) (plan, puzzle.Board) {
	p := plan{filled: pick(r, 1, r.between(0.1, 0.9)), noted: r.sometimes(0.6, 1)}
	digits, solution := r.Perm(9), puzzle.BoardOf(synth.Solution9)
	for i := range solution {
		solution[i] = uint8(digits[solution[i]-1] + 1)
		p.values, p.given = append(p.values, int(solution[i])), append(p.given, synth.Givens9[i] != '.')
		if !p.given[i] && r.chance(mistakeRate) {
			p.values[i] = 1 + (p.values[i]+r.IntN(8))%9
		}
	}
	return p, solution
}

func outcomes(labels []label, solution puzzle.Board, read scan.Puzzle) []outcome {
	cells, solved := make([]outcome, len(labels)), read.Status == solver.Solved && read.Solution == solution.String()
	for i, l := range labels {
		cell, digit := read.Cells[i], int(l.Glyph)
		if l.Glyph == noGlyph {
			digit = 0
		}
		written := l.OnPage == handwritten
		cells[i] = outcome{
			confidence: cell.Confidence,
			misread:    cell.Digit != digit || written != (read.Entries[i] != '.'),
			solved:     solved,
			seemsWrong: solved && read.Entries[i] != '.' && read.Entries[i] != read.Solution[i],
			right:      written && digit == int(solution[i]),
			mistake:    written && digit != int(solution[i]),
			reviewed:   slices.Contains(read.Review, cell.Cell),
			unsure:     read.Check != nil && read.Check.Verdict == solver.Unsure,
			accused:    read.Check != nil && slices.ContainsFunc(read.Check.Mistakes, func(m solver.Mistake) bool { return m.Cell == cell.Cell }),
		}
	}
	return cells
}
