package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// confirmable is how many cells of a review a person will really look at.
const confirmable = 5

// score is the part of a tally that has floors.
type score struct {
	Exact    int `json:"exact"`
	Refused  int `json:"refused"`
	Silent   int `json:"silent"`
	False    int `json:"false"`
	Doubted  int `json:"doubted"`
	Verdicts int `json:"verdicts"`
	Accused  int `json:"accused"`
	Caught   int `json:"caught"`
	Missed   int `json:"missed"`
	Notes    int `json:"notes"`
	Differ   int `json:"differ"` // verdicts that change when the puzzle is posted back
}

type tally struct {
	score
	turned                                    bool // the photos were turned before they were scanned
	cells, cellsWrong, checks, planted, noted int
	times                                     []time.Duration
}

// add counts one photo, and returns what is amiss with it.
func (t *tally) add(l label, puzzles []scan.Puzzle, refusal *scan.Error) (remarks []string) {
	switch {
	case refusal != nil && refusal.Code == l.Error:
		t.Exact++
		return nil
	case l.Error != "":
		if refusal == nil {
			t.False++
		}
		return []string{fmt.Sprintf("wanted %s", l.Error)}
	case refusal != nil:
		t.Refused++
		t.cells, t.cellsWrong = t.cells+len(l.Givens), t.cellsWrong+len(l.Givens)
		return []string{refusal.Detail}
	}

	puzzle := subject(l, puzzles)
	review := l.confirmed(puzzle)
	wrong := misread(l, puzzle, l.DigitsOnly)
	t.cells, t.cellsWrong = t.cells+len(l.Givens), t.cellsWrong+len(misread(l, puzzle, true))
	for _, i := range wrong[:min(len(wrong), len(puzzle.Cells), 2*confirmable)] {
		c := puzzle.Cells[i]
		remarks = append(remarks, fmt.Sprintf("%s is %c (given %c), read as %s %d at %.3f", c.Cell, merged(l.Givens, l.Entries)[i], l.Givens[i], c.Kind, c.Digit, c.Confidence))
	}
	var misreadCells []solver.Cell
	for _, i := range wrong {
		misreadCells = append(misreadCells, solver.Cell(l.geometry().CellName(i)))
	}
	for _, mark := range differences(marksOf(l.geometry(), l.Regions, l.Cages, l.Clues), marksOf(l.geometry(), puzzle.Regions, puzzle.Cages, puzzle.Clues)) {
		misreadCells = append(misreadCells, mark.cells...)
		remarks = append(remarks, fmt.Sprintf("%s at %v is missing or extra", mark.name, mark.cells))
	}
	remarks = append(remarks, otherFaults(l, puzzle, puzzles)...)
	switch {
	case len(remarks) == 0 && len(review) > 0:
		t.Exact, t.Doubted = t.Exact+1, t.Doubted+1
		for _, c := range puzzle.Cells {
			if slices.Contains(review, c.Cell) {
				remarks = append(remarks, fmt.Sprintf("doubted %s: %s, at %.3f", c.Cell, c.Doubt, c.Confidence))
			}
		}
	case len(remarks) == 0:
		t.Exact++
	case len(misreadCells) > 0 && !slices.ContainsFunc(misreadCells, func(cell solver.Cell) bool { return slices.Contains(review, cell) }):
		t.Silent++
		remarks = append(remarks, "SILENT")
	}
	return slices.Concat(remarks, t.addCheck(l, puzzle), t.addFalsehood(l, puzzle), t.addPostedBack(puzzle), t.addNotes(l, puzzle))
}

// confirmed returns the part of a review that counts as having been shown. One warning shows all that is covered.
func (l label) confirmed(p scan.Puzzle) []solver.Cell {
	if l.Covered {
		return p.Review
	}
	return p.Review[:min(len(p.Review), confirmable)]
}

// subject returns the puzzle that the label is about: the first, unless the page has several to solve.
func subject(l label, puzzles []scan.Puzzle) scan.Puzzle {
	if !l.AnyOrder && !slices.ContainsFunc(l.Others, func(other string) bool { return strings.Contains(other, ".") }) {
		return puzzles[0]
	}
	return slices.MinFunc(puzzles, func(a, b scan.Puzzle) int { return cmp.Compare(len(misread(l, a, true)), len(misread(l, b, true))) })
}

func misread(l label, p scan.Puzzle, digitsOnly bool) (cells []int) {
	want, got := merged(l.Givens, l.Entries), merged(p.Givens, p.Entries)
	for i := range len(want) {
		if len(got) != len(want) || want[i] != '?' && (want[i] != got[i] || !digitsOnly && (l.Givens[i] == '.') != (p.Givens[i] == '.')) {
			cells = append(cells, i)
		}
	}
	return cells
}

func otherFaults(l label, puzzle scan.Puzzle, all []scan.Puzzle) (faults []string) {
	for _, other := range l.Others {
		if !slices.ContainsFunc(all, func(p scan.Puzzle) bool { return merged(p.Givens, p.Entries) == other }) {
			faults = append(faults, "another grid is missing or misread")
		}
	}
	if l.Solution != "" && puzzle.Solution != l.Solution || l.Status != "" && puzzle.Status != l.Status {
		faults = append(faults, fmt.Sprintf("the status %s or the solution is wrong", puzzle.Status))
	}
	return faults
}

func (t *tally) addCheck(l label, puzzle scan.Puzzle) (remarks []string) {
	if l.Entries == "" || l.DigitsOnly {
		return nil
	}
	check := cmp.Or(puzzle.Check, &solver.Check{})
	want := solver.Correct
	if len(l.Mistakes) > 0 {
		want = solver.Mistakes
	} else if strings.Contains(merged(l.Givens, l.Entries), ".") {
		want = solver.CorrectSoFar
	}
	t.checks, t.planted = t.checks+1, t.planted+len(l.Mistakes)
	if check.Verdict == want {
		t.Verdicts++
	} else {
		remarks = append(remarks, fmt.Sprintf("verdict %q, not %q", check.Verdict, want))
	}
	for _, mistake := range check.Mistakes {
		if !slices.Contains(l.Mistakes, mistake.Cell) {
			t.Accused++
			remarks = append(remarks, fmt.Sprintf("ACCUSED %s", mistake.Cell))
		}
	}
	for _, cell := range l.Mistakes {
		switch {
		case slices.ContainsFunc(check.Mistakes, func(m solver.Mistake) bool { return m.Cell == cell }):
			t.Caught++
		case slices.Contains(l.confirmed(puzzle), cell):
			remarks = append(remarks, fmt.Sprintf("the mistake in %s is only in review", cell))
		default:
			t.Missed++
			remarks = append(remarks, fmt.Sprintf("MISSED %s", cell))
		}
	}
	return remarks
}
