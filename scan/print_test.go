package scan_test

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestPrintIsReadWithoutDoubt(t *testing.T) {
	for kind, scene := range map[string]synth.Scene{
		"creased newspaper": {Paper: synth.Paper{Text: true, ShowThrough: 0.1}, Camera: synth.Camera{Fold: 0.8, Crumple: 0.5, Shadow: 0.5, Blur: 1.2, Noise: 3}},
		"steeply tilted":    {Camera: synth.Camera{Fill: 0.55, Turn: 35, Tilt: synth.Point{X: 0.2, Y: 0.4}}},
		"blurred and dim":   {Camera: synth.Camera{Blur: 2.6, Dim: 0.6, Noise: 3}},
		"shaken":            {Camera: synth.Camera{Shake: 7, Noise: 2}},
		"glossy":            {Camera: synth.Camera{Sheen: 0.75, Dim: 0.2, Noise: 1}},
		"low resolution":    {Camera: synth.Camera{Width: 220, Height: 220, Fill: 0.85}},
		"red on shading":    {Puzzle: synth.Puzzle{Style: synth.Style{Ink: synth.RGB(0xd03a30), Shading: synth.ShadedBoxes}}},
		"dark mode":         {Puzzle: synth.Puzzle{Style: synth.Style{Ink: synth.RGB(0xe8e8e8)}}, Paper: synth.Paper{Colour: synth.RGB(0x181a20)}},
		"photo of a screen": {Camera: synth.Camera{Moire: 0.1, Blur: 1, Turn: -6}},
		"small digits":      {Puzzle: synth.Puzzle{Style: synth.Style{Height: 0.21}}},
		"drawn diagonals":   {Puzzle: synth.Puzzle{Variant: &synth.Variant{Diagonals: [2]bool{true, true}, Look: synth.Look{Diagonal: synth.Stroke{Width: 0.03}}}}},
		"app with candidates": {Puzzle: synth.Puzzle{
			Notes: map[int]string{0: "136", 1: "16", 4: "9"},
			Marks: map[int]synth.Mark{0: synth.PrintedNotes, 1: synth.PrintedNotes, 4: synth.PrintedNotes, 2: synth.Selected, 3: synth.Highlighted},
		}},
	} {
		t.Run(kind, func(t *testing.T) {
			scene.Puzzle.Givens, scene.Camera.Grey = synth.Givens9, true
			p := read(t, synth.Render(scene).JPEG(80), scan.Options{})
			wantGrids(t, p, synth.Givens9, noEntries)
			if scene.Puzzle.Marks[2] == synth.Selected { // white on grey may be asked about
				p.Review = slices.DeleteFunc(p.Review, func(cell solver.Cell) bool { return cell == name(2) })
			}
			if p.Status != solver.Solved || p.Solution != synth.Solution9 || len(p.Review) > 0 || p.Check != nil {
				t.Errorf("status %s, solution %s, review %v, check %v", p.Status, p.Solution, p.Review, p.Check)
			}
		})
	}
}

func TestEachReaderReadsEveryWayUp(t *testing.T) {
	for _, turn := range []float64{3, 93, 183, 273} {
		camera := everyday
		camera.Turn = turn
		photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: camera})
		for _, reader := range []string{"both", "net", "tesseract"} {
			p := read(t, photo.JPEG(85), scan.Options{OCR: reader})
			wantGrids(t, p, synth.Givens9, noEntries)
			if corner := photo.Lattice.At(0, 0); math.Hypot(float64(p.Corners[0][0])-corner.X, float64(p.Corners[0][1])-corner.Y) > 4 {
				t.Errorf("%s, turned %v: the first corner is %v, want %v", reader, turn, p.Corners[0], corner)
			}
			for _, cell := range p.Cells {
				want := cell.Digit
				if reader == "net" {
					want = 0
				}
				if cell.Tesseract != want {
					t.Errorf("%s, turned %v: Tesseract read %s as %d, want %d", reader, turn, cell.Cell, cell.Tesseract, want)
				}
			}
		}
	}
}

func TestSizesAndRegionsComeFromThePhoto(t *testing.T) {
	for _, c := range []struct {
		puzzle   synth.Puzzle
		rules    []string
		solution string
		box      solver.Box
	}{
		{synth.Puzzle{Givens: synth.Givens4}, nil, synth.Solution4, solver.Box{Rows: 2, Columns: 2}},
		{synth.Puzzle{Givens: synth.Givens6}, nil, synth.Solution6, solver.Box{Rows: 2, Columns: 3}},
		{synth.Puzzle{Givens: synth.JigsawGivens, Regions: synth.JigsawRegions}, []string{"jigsaw"}, synth.JigsawSolution, solver.Box{Rows: 3, Columns: 3}},
	} {
		p := read(t, snap(1, c.puzzle), scan.Options{Rules: c.rules})
		if p.Givens != c.puzzle.Givens || p.Status != solver.Solved || p.Solution != c.solution || p.Box != c.box {
			t.Errorf("read %s in boxes %v, %s as %s; want %s", p.Givens, p.Box, p.Status, p.Solution, c.solution)
		}
	}
}

func TestClearPrintIsNeverBentToTheRules(t *testing.T) {
	for _, reader := range []string{"both", "net", "tesseract"} {
		p := read(t, snap(1, synth.Puzzle{Givens: synth.Givens9}), scan.Options{Rules: []string{"no-horse"}, OCR: reader})
		wantGrids(t, p, synth.Givens9, noEntries)
		if p.Status != solver.Invalid || len(p.Conflicts) == 0 || p.Conflicts[0].Rule != "anti-knight" {
			t.Errorf("%s: status %s with conflicts %v", reader, p.Status, p.Conflicts)
		}

		misprint := with(synth.Givens9, 2, '8') // beside the 8 of r1c4
		p = read(t, snap(1, synth.Puzzle{Givens: misprint}), scan.Options{OCR: reader})
		wantGrids(t, p, misprint, noEntries)
		if p.Status != solver.Invalid || !slices.Contains(p.Review, "r1c3") {
			t.Errorf("%s: a misprint is %s with %v in review", reader, p.Status, p.Review)
		}
	}
}

func TestAGivenThatLeavesNoSolutionGoesToReview(t *testing.T) {
	misprint := with(synth.Givens9, 0, '6') // clashes with nothing
	p := read(t, snap(1, synth.Puzzle{Givens: misprint}), scan.Options{})
	wantGrids(t, p, misprint, noEntries)
	if p.Status != solver.Unsolvable || !slices.Contains(p.Review, "r1c1") {
		t.Errorf("status %s, review %v", p.Status, p.Review)
	}
}

func TestBlotThatMayHideAGivenGoesToReview(t *testing.T) {
	file := snap(1, synth.Puzzle{Givens: synth.Givens9, Marks: map[int]synth.Mark{35: synth.Blotted}})
	if p := read(t, file, scan.Options{}); p.Status != solver.Multiple || !slices.Equal(p.Review, []solver.Cell{"r4c9"}) {
		t.Errorf("status %s, review %v", p.Status, p.Review)
	}
	p := read(t, file, scan.Options{Givens: with(strings.Repeat("?", 81), 35, '2')})
	if p.Status != solver.Solved || len(p.Review) > 0 {
		t.Errorf("once corrected: status %s, review %v", p.Status, p.Review)
	}
}

func TestSmudgedGivenGoesToReviewAndAccusesNobody(t *testing.T) {
	for _, entries := range []string{"", allEntries} {
		photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9, Entries: entries}, Camera: synth.Camera{Grey: true}})
		soft := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9, Style: synth.Style{Thin: 0.001, Thick: 0.001}}, Camera: synth.Camera{Grey: true, Blur: 10}})
		from, to := photo.Lattice.At(8.08, 3.08), photo.Lattice.At(8.92, 3.92)
		drop := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
		draw.Draw(photo.Image.(*image.Gray), drop, soft.Image, drop.Min, draw.Src)
		p := read(t, photo.JPEG(85), scan.Options{})
		if p.Givens != synth.Givens9 && !slices.Contains(p.Review, "r4c9") || p.Check != nil && len(p.Check.Mistakes) > 0 {
			t.Errorf("read %s, review %v, check %+v", p.Givens, p.Review, p.Check)
		}
	}
}

func TestAnswerKeyComesLastAndPuzzleChoosesAGrid(t *testing.T) {
	file := synth.Render(synth.Scene{
		Puzzle: synth.Puzzle{Givens: synth.Solution9}, // the largest, and in the middle
		Extras: []synth.Extra{
			{Kind: synth.Sudoku, At: synth.Point{X: 9.8}, Side: 7, Puzzle: synth.Puzzle{Givens: synth.Givens9}},
			{Kind: synth.Sudoku, At: synth.Point{X: -6}, Side: 5, Puzzle: synth.Puzzle{Givens: synth.Givens6}},
		},
		Camera: synth.Camera{Width: 1250, Height: 600, Fill: 0.7, Grey: true},
	}).JPEG(90)

	first := 0
	for _, options := range []scan.Options{{Rules: []string{"windoku"}}, {Rules: []string{"windoku"}, Puzzle: &first}} {
		var givens, rules []string
		puzzles := scanned(t, file, options).Puzzles
		for i, p := range puzzles {
			givens, rules = append(givens, p.Givens), append(rules, string(p.Rules[0]))
			if p.AnswerKey != (i == 2) {
				t.Errorf("puzzle %d: answer key %v", i, p.AnswerKey)
			}
		}
		wantRules := []string{"windoku", "classic", "windoku"} // it does not fit a 6x6
		if options.Puzzle != nil {
			wantRules[2] = "classic"
		}
		if !slices.Equal(givens, []string{synth.Givens9, synth.Givens6, synth.Solution9}) || !slices.Equal(rules, wantRules) {
			t.Errorf("read %v under %v", givens, rules)
		}
	}

	beyond := 3
	_, err := attempt(t, file, scan.Options{Puzzle: &beyond})
	wantRefusal(t, err, scan.BadRequest, "the photo holds 3")
}

func TestOtherPatternsAreNoGrid(t *testing.T) {
	for seed := range uint64(3) {
		for _, kind := range []synth.Kind{synth.Crossword, synth.Table, synth.Chessboard} {
			scene := synth.Scene{Seed: seed, Extras: []synth.Extra{{Kind: kind, Side: 9}}, Paper: synth.Paper{Text: true}, Camera: everyday}
			_, err := attempt(t, synth.Render(scene).JPEG(85), scan.Options{})
			wantRefusal(t, err, scan.NoGrid, "")
		}
	}
}

func TestATableOfDigitsIsNoGridButAMisprintedSudokuIs(t *testing.T) {
	jumble := strings.Repeat("3141592653589793238462643", 4)[:81]
	_, err := attempt(t, snap(1, synth.Puzzle{Givens: jumble, Style: synth.Style{Thin: 0.03, Thick: 0.03}}), scan.Options{})
	wantRefusal(t, err, scan.NoGrid, "")
	wantGrids(t, read(t, snap(1, synth.Puzzle{Givens: jumble}), scan.Options{}), jumble, noEntries)
}

func TestGridWithARowOrColumnCutOffIsNoSmallerGrid(t *testing.T) {
	for _, shift := range []synth.Point{{X: 0.21}, {Y: 0.21}, {X: -0.29}, {X: 0.37, Y: 0.37}, {X: 0.54, Y: 0.54}} {
		scene := synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: synth.Camera{Shift: shift, Grey: true, Blur: 1}}
		_, err := attempt(t, synth.Render(scene).JPEG(85), scan.Options{})
		wantRefusal(t, err, scan.NoGrid, "")
	}
}

func TestAFewGivensShowWhichWayIsUp(t *testing.T) {
	givens := with(with(with(with(noEntries, 3, '3'), 29, '6'), 50, '5'), 70, '7')
	for seed := range uint64(3) {
		camera := everyday
		camera.Noise = 6
		wantGrids(t, read(t, synth.Render(synth.Scene{Seed: seed, Puzzle: synth.Puzzle{Givens: givens}, Camera: camera}).JPEG(85), scan.Options{}), givens, noEntries)
	}
}

func TestNoGridComesWithFittingAdvice(t *testing.T) {
	puzzle := synth.Puzzle{Givens: synth.Givens9}
	for advice, scene := range map[string]synth.Scene{
		"cut off":   {Puzzle: puzzle, Camera: synth.Camera{Shift: synth.Point{Y: 0.3}}},
		"too dark":  {Puzzle: puzzle, Camera: synth.Camera{Dim: 0.99, Noise: 3}},
		"blurred":   {Puzzle: puzzle, Camera: synth.Camera{Blur: 12, Fill: 0.5, Noise: 1}},
		"too small": {Puzzle: puzzle, Camera: synth.Camera{Width: 60, Height: 60}},
		"no digits": {Puzzle: synth.Puzzle{Givens: strings.Repeat(".", 81)}},
	} {
		scene.Camera.Grey = true
		_, err := attempt(t, synth.Render(scene).JPEG(85), scan.Options{})
		wantRefusal(t, err, scan.NoGrid, advice)
	}
}

func TestFlawedPhotosCarryWarnings(t *testing.T) {
	for want, camera := range map[string]synth.Camera{"": everyday, "blurry": {Blur: 3.6}, "dark": {Dim: 0.82}, "small": {Width: 160, Height: 160, Fill: 0.85}} {
		camera.Grey = true
		got := ""
		for _, warning := range scanned(t, synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: camera}).JPEG(90), scan.Options{}).Warnings {
			got += warning.Code
		}
		if got != want {
			t.Errorf("warnings %q, want %q", got, want)
		}
	}
}
