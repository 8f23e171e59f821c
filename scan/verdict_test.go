package scan_test

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// wantSameWhenPostedBack has the judge look at a scanned puzzle again, as the typed routes do.
func wantSameWhenPostedBack(t *testing.T, p scan.Puzzle) {
	t.Helper()
	typed, err := solver.New(p.Spec())
	if err != nil {
		t.Fatal(err)
	}
	if judged, err := typed.Judge(t.Context(), "", p.Reading()); err != nil || !reflect.DeepEqual(&judged.Check, p.Check) {
		t.Errorf("posted back it is %+v, %v; scanned, %+v", judged.Check, err, p.Check)
	}
}

func TestASheetWhoseRuleIsNotOnThePageIsNeverApproved(t *testing.T) {
	for name, givens := range map[string]string{"half the givens": noEntries[:36] + synth.Givens9[36:], "two givens": synth.Givens9[:4] + noEntries[4:]} {
		entries := synth.Remaining(givens, synth.Solution9)
		result := scanned(t, snap(4, synth.Puzzle{Givens: givens, Entries: entries}), scan.Options{Hint: true})
		p := result.Puzzles[0]
		wantGrids(t, p, givens, entries)
		wantCheck(t, p, solver.Unsure)
		wantSameWhenPostedBack(t, p)
		if !warned(result, solver.OpenPuzzle) || len(p.Warnings) != 1 || p.Solution != synth.Solution9 {
			t.Errorf("%s: warnings %v, of the puzzle %v; example %s", name, result.Warnings, p.Warnings, p.Solution)
		}
	}
}

func TestNeitherAGuessNorANotedSheetGetsTheSolutionDrawn(t *testing.T) {
	for name, sheet := range map[string]synth.Puzzle{
		"open":  {Givens: noEntries[:36] + synth.Givens9[36:]},
		"noted": {Givens: synth.Givens9, Notes: map[int]string{0: "136", 4: "39"}},
	} {
		file := snap(3, sheet)
		drawn := func(overlay string) []byte {
			return scanned(t, file, scan.Options{Overlay: overlay, NoCaption: true}).Overlay
		}
		if !bytes.Equal(drawn("auto"), drawn("check")) {
			t.Errorf("%s: the overlay shows more than a check does", name)
		}
	}
}

func TestAHintThatTellsNoDigitComesWithNoSolution(t *testing.T) {
	file := snap(1, synth.Puzzle{Givens: synth.Givens9})
	if p := read(t, file, scan.Options{HintLevel: "where"}); p.Solution != "" {
		t.Errorf("the solution %s", p.Solution)
	}
	if p := read(t, file, scan.Options{HintLevel: "where", Spoilers: true}); p.Solution != synth.Solution9 {
		t.Errorf("with spoilers asked for, the solution %q", p.Solution)
	}
}

func TestDigitsBesideTheExpectedGivensAreEntriesHoweverNeat(t *testing.T) {
	result := scanned(t, snap(1, synth.Puzzle{Givens: "96" + synth.Givens9[2:]}), scan.Options{Expect: synth.Givens9})
	p := result.Puzzles[0]
	wantGrids(t, p, synth.Givens9, "96"+noEntries[2:])
	if wantCheck(t, p, solver.Mistakes, solver.Mistake{Cell: "r1c1", Written: 9, Expected: 3}); warned(result, "different_puzzle") {
		t.Errorf("warnings %v", result.Warnings)
	}
}

func TestACorrectionMayLeaveOpenWhetherADigitIsPrinted(t *testing.T) {
	const needed, written = 35, 0
	file := snap(7, synth.Puzzle{Givens: with(synth.Givens9, needed, '.'), Entries: with(allEntries, written, '.')})
	filled := with(with(strings.Repeat("?", 81), needed, synth.Givens9[needed]), written, '9')
	p := read(t, file, scan.Options{Filled: filled})
	wantGrids(t, p, synth.Givens9, with(allEntries, written, '9'))
	wantCheck(t, p, solver.Mistakes, solver.Mistake{Cell: "r1c1", Written: 9, Expected: 3})
}

func testFile(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("../vision/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestWhatAPlayerTypedOntoAPDFIsTheirEntries(t *testing.T) {
	for file, want := range map[string]struct{ givens, mistake string }{
		"half-filled-form.pdf": {".3..24.5.2.....7.4.17.........15.2..7..482..9..3.97.........41.6.8.....2.7.94..8.", "r3c7"},
		"typed-on-pdf.pdf":     {"..472..3.8.25..1......3.........3246...6.1...6432.........5......6..78.4.8..695..", "r3c9"},
	} {
		p := read(t, testFile(t, file), scan.Options{})
		if p.Givens != want.givens || p.Check == nil || len(p.Check.Mistakes) != 1 || string(p.Check.Mistakes[0].Cell) != want.mistake {
			t.Errorf("%s: givens %s, entries %s, check %+v", file, p.Givens, p.Entries, p.Check)
		}
	}
}

func TestAGridThatRunsOffThePageLeavesAWarning(t *testing.T) {
	if result := scanned(t, testFile(t, "clipped-grid.png"), scan.Options{}); len(result.Puzzles) != 3 || !warned(result, "cut_off") {
		t.Errorf("%d puzzles, and the warnings %v", len(result.Puzzles), result.Warnings)
	}
}
