package scan_test

import (
	"image/color"
	"os"
	"strconv"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestABooksPuzzlesAndSolutionsHaveTheirNumbers(t *testing.T) {
	book := fixture(t, "numbered-book.pdf")
	for page, count := range map[int]int{1: 6, 3: 12} {
		puzzles := scanned(t, book, scan.Options{Page: page, Captions: true}).Puzzles
		if len(puzzles) != count {
			t.Fatalf("page %d has %d grids, want %d", page, len(puzzles), count)
		}
		for _, p := range puzzles {
			number := strconv.Itoa(116 + p.Position)
			title := map[int]string{1: "No. " + number + " Medium", 3: number}[page]
			if p.Number != number || p.Title != title || p.AnswerKey != (page == 3) {
				t.Errorf("page %d, grid %d: number %q, title %q, answer key %v", page, p.Position, p.Number, p.Title, p.AnswerKey)
			}
		}
	}
}

func TestCaptionsAreReadOnlyWhenAskedFor(t *testing.T) {
	camera := everyday
	camera.Turn, camera.Fill = 94, 0.6
	file := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Paper: synth.Paper{Title: "Puzzle 42"}, Camera: camera}).JPEG(85)
	if p := read(t, file, scan.Options{Captions: true}); p.Number != "42" || p.Title != "Puzzle 42" {
		t.Errorf("number %q, title %q", p.Number, p.Title)
	}
	if p := read(t, file, scan.Options{}); p.Number+p.Title != "" {
		t.Errorf("unasked: number %q, title %q", p.Number, p.Title)
	}
}

func TestAFullGridAloneIsAnAnswerKeyUnlessAPlayerFilledIt(t *testing.T) {
	grey, blue := color.RGBA{125, 125, 125, 255}, color.RGBA{40, 90, 200, 255}
	typed := func(ink color.RGBA, entries string) synth.Puzzle {
		return synth.Puzzle{Givens: synth.Givens9, Typed: entries, Style: synth.Style{TypedInk: ink}}
	}
	for name, c := range map[string]struct {
		puzzle  synth.Puzzle
		options scan.Options
		verdict solver.Verdict // none for a key
	}{
		"plain print":      {puzzle: synth.Puzzle{Givens: synth.Solution9}},
		"grey answers":     {puzzle: typed(grey, allEntries)},
		"an app's blue":    {puzzle: typed(blue, allEntries), verdict: solver.Correct},
		"the expected one": {puzzle: typed(grey, allEntries), options: scan.Options{Expect: synth.Givens9}, verdict: solver.Correct},
	} {
		p := read(t, synth.Render(synth.Scene{Puzzle: c.puzzle, Paper: synth.Paper{Colour: color.RGBA{255, 255, 255, 255}}}).JPEG(95), c.options)
		if isKey := c.verdict == ""; p.AnswerKey != isKey || isKey && p.Givens != synth.Solution9 || !isKey && (p.Check == nil || p.Check.Verdict != c.verdict) {
			t.Errorf("%s: answer key %v, givens %s, check %+v", name, p.AnswerKey, p.Givens, p.Check)
		}
	}
	written := snap(1, synth.Puzzle{Givens: synth.Givens9, Entries: allEntries})
	if read(t, written, scan.Options{OCR: "tesseract"}).AnswerKey {
		t.Error("to Tesseract alone, a sheet that was filled in by hand is an answer key")
	}
}
