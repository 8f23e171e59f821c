package scan_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func wantCheck(t *testing.T, p scan.Puzzle, verdict solver.Verdict, mistakes ...solver.Mistake) {
	t.Helper()
	if p.Check == nil || p.Check.Verdict != verdict || !slices.Equal(p.Check.Mistakes, mistakes) {
		t.Errorf("check %+v with %v in review, want %s %v", p.Check, p.Review, verdict, mistakes)
	}
}

func TestLookAlikeMistakesAreReportedAndNoneInvented(t *testing.T) {
	asked := 0
	for seed, slip := range []struct{ written, expected int }{{1, 7}, {7, 1}, {4, 9}, {9, 4}, {3, 8}, {5, 6}} {
		hand := synth.NewHand(uint64(seed), 0.3)
		if seed%2 == 1 {
			hand = hand.Pencil(0.45)
		}
		sheet := func(entries string) scan.Puzzle {
			scene := synth.Scene{Seed: uint64(seed), Puzzle: synth.Puzzle{Givens: synth.Givens9, Entries: entries}, Hand: hand, Camera: everyday}
			p := read(t, synth.Render(scene).JPEG(85), scan.Options{})
			wantGrids(t, p, synth.Givens9, entries)
			return p
		}
		wantCheck(t, sheet(allEntries), solver.Correct)

		cell := strings.IndexByte(allEntries, byte('0'+slip.expected))
		p := sheet(with(allEntries, cell, byte('0'+slip.written)))
		if p.Check != nil && p.Check.Verdict == solver.Unsure && slices.Equal(p.Review, []solver.Cell{name(cell)}) {
			asked++
			continue
		}
		wantCheck(t, p, solver.Mistakes, solver.Mistake{Cell: name(cell), Written: slip.written, Expected: slip.expected})
	}
	if asked > 1 { // a faint 5 may be a 6
		t.Errorf("%d of the mistakes were only asked about", asked)
	}
}

func TestMistakeThatClashesWithNothingIsReported(t *testing.T) {
	entries := with(noEntries[:72]+allEntries[72:], 0, '6')
	p := read(t, snap(2, synth.Puzzle{Givens: synth.Givens9, Entries: entries}), scan.Options{Hint: true})
	mistake := solver.Mistake{Cell: "r1c1", Written: 6, Expected: 3}
	wantCheck(t, p, solver.Mistakes, mistake)
	if len(p.Check.Conflicts) > 0 || !slices.Equal(p.Hint.Mistakes, []solver.Mistake{mistake}) {
		t.Errorf("conflicts %v, hint %+v", p.Check.Conflicts, p.Hint)
	}
}

func TestNotesScribblesAndGhostsAreNoAnswers(t *testing.T) {
	entries := noEntries[:45] + allEntries[45:]
	p := read(t, snap(3, synth.Puzzle{
		Givens:  synth.Givens9,
		Entries: with(entries, 6, '9'),
		Notes:   map[int]string{0: "136", 1: "6", 4: "39"},
		Marks:   map[int]synth.Mark{6: synth.Scribbled},
		Ghosts:  with(noEntries, 7, '2'),
	}), scan.Options{Hint: true})
	wantGrids(t, p, synth.Givens9, entries)
	wantCheck(t, p, solver.CorrectSoFar)
	for cell, kind := range map[int]scan.Kind{0: scan.Notes, 1: scan.Notes, 4: scan.Notes, 6: scan.Notes, 7: scan.Empty, 2: scan.Printed, 80: scan.Handwritten} {
		if p.Cells[cell].Kind != kind {
			t.Errorf("%s is %s, want %s", name(cell), p.Cells[cell].Kind, kind)
		}
	}
	if steps := p.Hint.Steps; len(steps) == 0 || len(steps[len(steps)-1].Placements) == 0 {
		t.Errorf("the hint places nothing: %+v", p.Hint)
	}
}

func TestDigitTooHighForTheGridIsNeverPassed(t *testing.T) {
	entries := with(synth.Remaining(synth.Givens6, synth.Solution6), 35, '8')
	p := read(t, snap(1, synth.Puzzle{Givens: synth.Givens6, Entries: entries}), scan.Options{})
	wantCheck(t, p, solver.Unsure)
	if len(p.Review) == 0 || p.Review[0] != "r6c6" {
		t.Errorf("review %v", p.Review)
	}
}

func TestEntriesOfAnyOneSolutionAreRightUnderNamedRules(t *testing.T) {
	givens := noEntries[:27] + synth.Givens9[27:]
	entries := synth.Remaining(givens, synth.Solution9)[:40] + noEntries[40:]
	p := read(t, snap(4, synth.Puzzle{Givens: givens, Entries: entries}), scan.Options{Rules: []string{"classic"}})
	wantGrids(t, p, givens, entries)
	wantCheck(t, p, solver.CorrectSoFar)
	if p.Status != solver.Multiple || p.Solution[:40] != synth.Solution9[:40] {
		t.Errorf("status %s; the example %s does not keep the entries", p.Status, p.Solution)
	}
}

func TestEntriesAreCheckedUnderTheSelectedRules(t *testing.T) {
	entries := synth.Remaining(synth.JigsawGivens, synth.JigsawSolution)
	p := read(t, snap(5, synth.Puzzle{Givens: synth.JigsawGivens, Regions: synth.JigsawRegions, Entries: with(entries, 2, '8')}), scan.Options{Rules: []string{"jigsaw"}})
	wantCheck(t, p, solver.Mistakes, solver.Mistake{Cell: "r1c3", Written: 8, Expected: 1})
}

func TestAKillersHandwritingIsCheckedThoughNoDigitIsPrinted(t *testing.T) {
	var cages []solver.Cage
	for cell := range 81 {
		cages = append(cages, solver.Cage{Sum: int(synth.Solution9[cell] - '0'), Cells: []solver.Cell{name(cell)}})
	}
	entries := with(synth.Solution9[:36]+noEntries[36:], 0, '8')
	p := read(t, snap(6, synth.Puzzle{Entries: entries}), scan.Options{Rules: []string{"killer"}, Cages: cages})
	wantGrids(t, p, noEntries, entries)
	wantCheck(t, p, solver.Mistakes, solver.Mistake{Cell: "r1c1", Written: 8, Expected: 3})
}

func TestSendingBackTheGivensSaysNothingOfTheEntries(t *testing.T) {
	p := read(t, snap(7, synth.Puzzle{Givens: synth.Givens9, Entries: allEntries, Marks: map[int]synth.Mark{0: synth.Scribbled}}), scan.Options{Givens: synth.Givens9})
	if scribbled, written := p.Cells[0], p.Cells[1]; scribbled.Kind != scan.Notes || scribbled.Confidence == 1 || written.Digit != 6 {
		t.Errorf("r1c1 is %+v, and r1c2 is %+v", scribbled, written)
	}
}

func TestWithoutPrintTheHandwritingIsThePuzzle(t *testing.T) {
	copied := func(grid string) scan.Puzzle {
		p := read(t, snap(6, synth.Puzzle{Entries: grid, Style: synth.Style{Lines: synth.HandDrawn}}), scan.Options{})
		wantGrids(t, p, grid, noEntries)
		return p
	}
	if p := copied(synth.Givens9); p.Solution != synth.Solution9 || p.Check != nil || p.Cells[2].Kind != scan.Handwritten {
		t.Errorf("solution %s, check %v, r1c3 %s", p.Solution, p.Check, p.Cells[2].Kind)
	}
	wantCheck(t, copied(synth.Solution9), solver.Correct)
	wantCheck(t, copied(with(synth.Solution9, 0, '8')), solver.Mistakes,
		solver.Mistake{Cell: "r1c1", Written: 8}, solver.Mistake{Cell: "r1c4", Written: 8},
		solver.Mistake{Cell: "r2c2", Written: 8}, solver.Mistake{Cell: "r5c1", Written: 8})
}

func TestCorrectionsAreTakenAtTheirWord(t *testing.T) {
	file := snap(7, synth.Puzzle{Givens: with(synth.Givens9, 2, '8'), Entries: allEntries})
	asRead := strings.Repeat("?", 81)

	p := read(t, file, scan.Options{Givens: with(asRead, 2, '5')})
	wantGrids(t, p, synth.Givens9, allEntries)
	wantCheck(t, p, solver.Correct)
	if cell := p.Cells[2]; cell.Confidence != 1 || cell.Repaired || len(cell.Alternatives) > 0 || slices.Contains(p.Review, cell.Cell) {
		t.Errorf("the corrected cell is %+v, with %v in review", cell, p.Review)
	}

	p = read(t, file, scan.Options{Givens: synth.Givens9, Entries: with(with(asRead, 0, '9'), 1, '.')})
	wantGrids(t, p, synth.Givens9, with(with(allEntries, 0, '9'), 1, '.'))
	wantCheck(t, p, solver.Mistakes, solver.Mistake{Cell: "r1c1", Written: 9, Expected: 3})

	p = read(t, file, scan.Options{Givens: with(asRead, 0, '3'), Entries: with(asRead, 2, '5')})
	wantGrids(t, p, with(with(synth.Givens9, 0, '3'), 2, '.'), with(with(allEntries, 0, '.'), 2, '5'))
}
