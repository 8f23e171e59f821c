package scan_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func warned(result *scan.Result, code string) bool {
	return slices.ContainsFunc(result.Warnings, func(w scan.Warning) bool { return w.Code == code })
}

// withOneMistake is a sheet whose only entry is wrong, and the digit that belongs there.
func withOneMistake() (file []byte, right int) {
	cell := strings.IndexByte(synth.Givens9, '.')
	right = int(synth.Solution9[cell] - '0')
	entries := with(allEntries[:45]+noEntries[45:], cell, byte('1'+right%9))
	return snap(2, synth.Puzzle{Givens: synth.Givens9, Entries: entries}), right
}

func TestNoSpoilersKeepsTheRightDigitsBack(t *testing.T) {
	file, right := withOneMistake()
	if p := read(t, file, scan.Options{}); len(p.Check.Mistakes) != 1 || p.Check.Mistakes[0].Expected != right {
		t.Fatalf("with spoilers: %+v", p.Check)
	}
	p := read(t, file, scan.Options{NoSpoilers: true, Hint: true})
	if text, _ := json.Marshal(p); bytes.Contains(text, []byte(`"solution"`)) || p.Check.Mistakes[0].Expected != 0 || p.Hint.Mistakes[0].Expected != 0 {
		t.Errorf("solution %q, check %+v, hint %+v", p.Solution, p.Check, p.Hint)
	}
	blank := snap(1, synth.Puzzle{Givens: synth.Givens9})
	if !bytes.Equal(scanned(t, blank, scan.Options{NoSpoilers: true, Overlay: "auto"}).Overlay, scanned(t, blank, scan.Options{Overlay: "check"}).Overlay) {
		t.Error("the auto overlay is not the check, which shows no digit")
	}
}

func TestExpectedGivensAreCertainOnlyOnTheirOwnSheet(t *testing.T) {
	file, _ := withOneMistake()
	first := strings.IndexAny(synth.Givens9, "123456789")
	result := scanned(t, file, scan.Options{Expect: synth.Givens9})
	if p := result.Puzzles[0]; warned(result, "different_puzzle") || p.Cells[first].Confidence != 1 || len(p.Check.Mistakes) != 1 {
		t.Errorf("warnings %v, a given %+v, check %+v", result.Warnings, p.Cells[first], p.Check)
	}
	reversed := []byte(synth.Givens9)
	slices.Reverse(reversed)
	for _, other := range []string{string(reversed), with(synth.Givens9, first, '1'+(synth.Givens9[first]-'0')%9), synth.Givens6} {
		result = scanned(t, file, scan.Options{Expect: other})
		if p := result.Puzzles[0]; !warned(result, "different_puzzle") || p.Givens != synth.Givens9 || len(p.Check.Mistakes) != 1 {
			t.Errorf("expecting %s: warnings %v, givens %s, check %+v", other, result.Warnings, p.Givens, p.Check)
		}
	}
}

func TestGridViewIsFlatAndUpright(t *testing.T) {
	camera := everyday
	camera.Turn, camera.Width = 183, 1000
	file := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: camera}).JPEG(85)
	view := scanned(t, file, scan.Options{Overlay: "check", OverlayView: "grid", NoCaption: true, OverlaySize: 480})
	again := scanned(t, view.Overlay, scan.Options{})
	wantGrids(t, again.Puzzles[0], synth.Givens9, noEntries)
	for i, want := range [4]image.Point{{15, 15}, {465, 15}, {465, 465}, {15, 465}} {
		if got := again.Puzzles[0].Corners[i]; !image.Pt(got[0], got[1]).Sub(want).In(image.Rect(-4, -4, 5, 5)) {
			t.Errorf("corner %d is at %v in %v, want %v", i, got, again.Image, want)
		}
	}
	captioned := scanned(t, file, scan.Options{Overlay: "hint", OverlayView: "grid", OverlaySize: 480})
	if size, _, err := image.DecodeConfig(bytes.NewReader(captioned.Overlay)); err != nil || size.Height <= size.Width || size.Height > 480 {
		t.Errorf("with a caption it is %dx%d, %v", size.Width, size.Height, err)
	}
}

func TestCluesAreTakenWithAPhoto(t *testing.T) {
	low, high := strings.IndexByte(synth.Solution9, '1'), strings.IndexByte(synth.Solution9, '2')
	file := snap(1, synth.Puzzle{Givens: synth.Givens9})
	p := read(t, file, scan.Options{Clues: []solver.Clue{{Kind: "odd", Cells: []solver.Cell{name(low)}}}})
	if p.Solution != synth.Solution9 || !slices.Equal(p.Rules, []solver.Rule{"odd-even"}) || len(p.Clues) != 1 || len(p.Shapes) != 1 {
		t.Errorf("solution %q, rules %v, clues %v, shapes %v", p.Solution, p.Rules, p.Clues, p.Shapes)
	}
	if p = read(t, file, scan.Options{Clues: []solver.Clue{{Kind: "odd", Cells: []solver.Cell{name(high)}}}}); p.Solution != "" {
		t.Errorf("a broken clue left the solution %s", p.Solution)
	}
}

func TestAHintComesALevelAtATime(t *testing.T) {
	file := snap(1, synth.Puzzle{Givens: synth.Givens9})
	pictures := map[string]bool{string(scanned(t, file, scan.Options{Overlay: "solution"}).Overlay): true}
	for _, level := range []string{"where", "why", "digit"} {
		result := scanned(t, file, scan.Options{HintLevel: level, Overlay: "auto"})
		step := result.Puzzles[0].Hint.Steps[0]
		if len(step.Houses) == 0 || (len(step.Cells) > 0) != (level != "where") || (len(step.Placements) > 0) != (level == "digit") || pictures[string(result.Overlay)] {
			t.Errorf("%s: the picture is not its own, or the step is %+v", level, step)
		}
		pictures[string(result.Overlay)] = true
	}
	_, err := attempt(t, file, scan.Options{HintStep: 2})
	wantRefusal(t, err, scan.BadRequest, "the hint has 1")
}

func TestLocateSaysWhereTheGridIsOrWhyNot(t *testing.T) {
	scanner, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	file := snap(1, synth.Puzzle{Givens: synth.Givens9})
	location, err := scanner.Locate(t.Context(), file)
	if err != nil || !location.Ready || len(location.Grids) != 1 || location.Grids[0].Size != 9 {
		t.Fatalf("got %+v, %v", location, err)
	}
	for i, want := range read(t, file, scan.Options{}).Corners {
		if got := location.Grids[0].Corners[i]; !image.Pt(got[0]-want[0], got[1]-want[1]).In(image.Rect(-5, -5, 6, 6)) {
			t.Errorf("corner %d is at %v, and at %v in a scan", i, got, want)
		}
	}
	empty := snap(1, synth.Puzzle{})
	if location, err = scanner.Locate(t.Context(), empty); err != nil || location.Ready || location.Reason == "" || location.Detail == "" {
		t.Errorf("without a grid: %+v, %v", location, err)
	}
}

func TestNoGridHasAReason(t *testing.T) {
	_, err := attempt(t, snap(1, synth.Puzzle{Givens: noEntries}), scan.Options{})
	if refusal, ok := errors.AsType[*scan.Error](err); !ok || refusal.Reason != "no_digits" || refusal.Pages != 1 {
		t.Errorf("an empty grid gave %#v", err)
	}
}
