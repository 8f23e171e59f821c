package synth_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func level(picture image.Image, p synth.Point) int {
	return int(color.GrayModel.Convert(picture.At(int(p.X), int(p.Y))).(color.Gray).Y)
}

// darkest returns the darkest level in the middle of a cell.
func darkest(photo synth.Photo, cell int) int {
	n, found := photo.Lattice.Size, 255
	for v := 0.2; v < 0.8; v += 0.02 {
		for u := 0.2; u < 0.8; u += 0.02 {
			found = min(found, level(photo.Image, photo.Lattice.At(float64(cell%n)+u, float64(cell/n)+v)))
		}
	}
	return found
}

func TestLatticeLiesOnTheDrawnLines(t *testing.T) {
	for name, camera := range map[string]synth.Camera{
		"square on": {},
		"turned":    {Turn: 137, Fill: 0.6, Shift: synth.Point{X: 0.04}},
		"tilted":    {Tilt: synth.Point{X: 0.25, Y: -0.3}, Fill: 0.6},
		"bent":      {Curl: 1, Fold: 1, Crumple: 1, Turn: -20, Fill: 0.6},
	} {
		t.Run(name, func(t *testing.T) {
			camera.Grey = true
			neighbour := synth.Extra{At: synth.Point{X: 9.2, Y: 4}, Side: 1.6, Puzzle: synth.Puzzle{Givens: synth.Givens4, Style: synth.Style{Thin: 0.12, Thick: 0.12}}}
			photo := synth.Render(synth.Scene{
				Puzzle: synth.Puzzle{Givens: synth.Givens9, Style: synth.Style{Thin: 0.05}},
				Extras: []synth.Extra{neighbour}, Camera: camera,
			})
			crossings := slices.Concat(photo.Lattice.Points, photo.Others[0].Points)
			if len(crossings) != 100+25 {
				t.Fatalf("got %d crossings", len(crossings))
			}
			for i, p := range crossings {
				if got := level(photo.Image, p); got > 110 {
					t.Errorf("crossing %d at %v has the level %d, which is no line", i, p, got)
				}
			}
		})
	}
}

func TestInkIsInTheRightCells(t *testing.T) {
	for givens, solution := range map[string]string{synth.Givens9: synth.Solution9, synth.Givens6: synth.Solution6, synth.Givens4: synth.Solution4} {
		entries := synth.Remaining(givens, solution)[:len(givens)/2]
		photo := synth.Render(synth.Scene{
			Seed:   3,
			Puzzle: synth.Puzzle{Givens: givens, Entries: entries, Ghosts: solution},
			Camera: synth.Camera{Turn: 90, Noise: 2},
		})
		for cell := range len(givens) {
			want := givens[cell] != '.' || cell < len(entries)
			if got := darkest(photo, cell) < 150; got != want {
				t.Errorf("%d cells, cell %d: inked is %v, want %v", len(givens), cell, got, want)
			}
		}
	}
}

func TestThickLinesFollowTheRegions(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.JigsawGivens, Regions: synth.JigsawRegions, Style: synth.Style{Thick: 0.14}}})
	for cell := range 81 {
		if cell%9 == 8 {
			continue
		}
		beside := photo.Lattice.At(float64(cell%9)+0.955, float64(cell/9)+0.5)
		if got, want := level(photo.Image, beside) < 128, synth.JigsawRegions[cell] != synth.JigsawRegions[cell+1]; got != want {
			t.Errorf("the line right of cell %d: thick is %v, want %v", cell, got, want)
		}
	}
}

func TestEachOptionChangesThePhotoAndTheSeedFixesIt(t *testing.T) {
	plain := func() synth.Scene {
		return synth.Scene{
			Puzzle: synth.Puzzle{Givens: synth.Givens4, Entries: "2..3", Notes: map[int]string{2: "13"}, Marks: map[int]synth.Mark{}},
			Camera: synth.Camera{Width: 140, Height: 120, Fill: 0.6},
		}
	}
	changes := []func(*synth.Scene){
		func(*synth.Scene) {},
		func(s *synth.Scene) { s.Seed = 1 },
		func(s *synth.Scene) { s.Hand = synth.NewHand(0, 1).Pencil(0.4) },
		func(s *synth.Scene) { s.Hand = synth.NewHand(0, 1).Pencil(0.4); s.Hand.Sprawl = 0.4 },
		func(s *synth.Scene) { s.Puzzle.Words = map[int]string{5: "12"} },
		func(s *synth.Scene) { s.Puzzle.Style.Borderless = true },
		func(s *synth.Scene) { s.Paper.Text = true },
		func(s *synth.Scene) { s.Paper.Title = "Sudoku" },
		func(s *synth.Scene) { s.Paper.Margin = 0.5 },
		func(s *synth.Scene) { s.Paper.ShowThrough = 0.1 },
		func(s *synth.Scene) { s.Paper.Wear = 1 },
		func(s *synth.Scene) { s.Paper.Specks = 50 },
		func(s *synth.Scene) { s.Paper.Squared = 0.5 },
		func(s *synth.Scene) { s.Puzzle.Typed = "4" },
		func(s *synth.Scene) { s.Puzzle.Symbols = "A-P" },
		func(s *synth.Scene) { s.Puzzle.Style.Soft = 0.05 },
		func(s *synth.Scene) { s.Camera.Cast = synth.RGB(0xffd0a0) },
		func(s *synth.Scene) { s.Covers = []synth.Cover{{Kind: synth.Glare, Radius: 1}} },
		func(s *synth.Scene) { s.Covers = []synth.Cover{{Kind: synth.Finger, Radius: 1}} },
		func(s *synth.Scene) { s.Covers = []synth.Cover{{Kind: synth.Pen, Radius: 1}} },
		func(s *synth.Scene) { s.Camera.TwoTone = true },
		func(s *synth.Scene) { s.Camera.Shadow = 0.4 },
		func(s *synth.Scene) { s.Camera.Blur = 1 },
		func(s *synth.Scene) { s.Camera.Shake = 4 },
		func(s *synth.Scene) { s.Camera.Noise = 4 },
		func(s *synth.Scene) { s.Camera.Mottle = 0.04 },
		func(s *synth.Scene) { s.Camera.Moire = 0.1 },
		func(s *synth.Scene) { s.Camera.Sharpen = 1 },
	}
	for mark := synth.Scribbled; mark <= synth.Highlighter; mark++ {
		changes = append(changes, func(s *synth.Scene) { s.Puzzle.Marks[0], s.Puzzle.Marks[2] = mark, mark })
	}
	for lines := synth.Dotted; lines <= synth.HandDrawn; lines++ {
		changes = append(changes, func(s *synth.Scene) { s.Puzzle.Style.Lines = lines })
	}
	for shading := synth.ShadedBoxes; shading <= synth.GivensOnDiscs; shading++ {
		changes = append(changes, func(s *synth.Scene) { s.Puzzle.Style.Shading = shading })
	}
	for kind := synth.Crossword; kind <= synth.Chessboard; kind++ {
		changes = append(changes, func(s *synth.Scene) { s.Puzzle, s.Extras = synth.Puzzle{}, []synth.Extra{{Kind: kind, Side: 9}} })
	}
	seen := map[string]int{}
	for i, change := range changes {
		scene := plain()
		change(&scene)
		file := synth.Render(scene).PNG()
		if !bytes.Equal(file, synth.Render(scene).PNG()) {
			t.Errorf("change %d renders differently the second time", i)
		}
		if other, ok := seen[string(file)]; ok {
			t.Errorf("changes %d and %d give the same photo", other, i)
		}
		seen[string(file)] = i
	}
}

func TestExamplesHaveOneSolution(t *testing.T) {
	for solution, spec := range map[string]solver.Spec{
		synth.Solution9:      {Givens: synth.Givens9},
		synth.Solution6:      {Givens: synth.Givens6},
		synth.Solution4:      {Givens: synth.Givens4},
		synth.JigsawSolution: {Givens: synth.JigsawGivens, Regions: synth.JigsawRegions, Rules: []string{"jigsaw"}},
	} {
		puzzle, err := solver.New(spec)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(puzzle.Solve(context.Background(), 2).Solutions, " "); got != solution {
			t.Errorf("%s has the solutions %s, want %s", spec.Givens, got, solution)
		}
	}
}
