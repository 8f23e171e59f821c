package page_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/page"
	"github.com/inkdoku/inkdoku/solver"
)

func level(picture image.Image, p page.Point) int {
	return int(color.GrayModel.Convert(picture.At(int(p.X), int(p.Y))).(color.Gray).Y)
}

// darkest returns the darkest level in the middle of a cell.
func darkest(photo page.Photo, cell int) int {
	n, found := photo.Lattice.Size, 255
	for v := 0.2; v < 0.8; v += 0.02 {
		for u := 0.2; u < 0.8; u += 0.02 {
			found = min(found, level(photo.Image, photo.Lattice.At(float64(cell%n)+u, float64(cell/n)+v)))
		}
	}
	return found
}

func TestLatticeLiesOnTheDrawnLines(t *testing.T) {
	for name, camera := range map[string]page.Camera{
		"square on": {},
		"turned":    {Turn: 137, Fill: 0.6, Shift: page.Point{X: 0.04}},
		"tilted":    {Tilt: page.Point{X: 0.25, Y: -0.3}, Fill: 0.6},
		"bent":      {Curl: 1, Fold: 1, Crumple: 1, Turn: -20, Fill: 0.6},
	} {
		t.Run(name, func(t *testing.T) {
			camera.Grey = true
			neighbour := page.Extra{At: page.Point{X: 9.2, Y: 4}, Side: 1.6, Puzzle: page.Puzzle{Givens: page.Givens4, Style: page.Style{Thin: 0.12, Thick: 0.12}}}
			photo := page.Render(page.Scene{
				Puzzle: page.Puzzle{Givens: page.Givens9, Style: page.Style{Thin: 0.05}},
				Extras: []page.Extra{neighbour}, Camera: camera,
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
	for givens, solution := range map[string]string{page.Givens9: page.Solution9, page.Givens6: page.Solution6, page.Givens4: page.Solution4} {
		entries := page.Remaining(givens, solution)[:len(givens)/2]
		photo := page.Render(page.Scene{
			Seed:   3,
			Puzzle: page.Puzzle{Givens: givens, Entries: entries, Ghosts: solution},
			Camera: page.Camera{Turn: 90, Noise: 2},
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
	photo := page.Render(page.Scene{Puzzle: page.Puzzle{Givens: page.JigsawGivens, Regions: page.JigsawRegions, Style: page.Style{Thick: 0.14}}})
	for cell := range 81 {
		if cell%9 == 8 {
			continue
		}
		beside := photo.Lattice.At(float64(cell%9)+0.955, float64(cell/9)+0.5)
		if got, want := level(photo.Image, beside) < 128, page.JigsawRegions[cell] != page.JigsawRegions[cell+1]; got != want {
			t.Errorf("the line right of cell %d: thick is %v, want %v", cell, got, want)
		}
	}
}

func TestEachOptionChangesThePhotoAndTheSeedFixesIt(t *testing.T) {
	plain := func() page.Scene {
		return page.Scene{
			Puzzle: page.Puzzle{Givens: page.Givens4, Entries: "2..3", Notes: map[int]string{2: "13"}, Marks: map[int]page.Mark{}},
			Camera: page.Camera{Width: 140, Height: 120, Fill: 0.6},
		}
	}
	changes := []func(*page.Scene){
		func(*page.Scene) {},
		func(s *page.Scene) { s.Seed = 1 },
		func(s *page.Scene) { s.Hand = page.NewHand(0, 1).Pencil(0.4) },
		func(s *page.Scene) { s.Hand = page.NewHand(0, 1).Pencil(0.4); s.Hand.Sprawl = 0.4 },
		func(s *page.Scene) { s.Puzzle.Words = map[int]string{5: "12"} },
		func(s *page.Scene) { s.Puzzle.Style.Borderless = true },
		func(s *page.Scene) { s.Paper.Text = true },
		func(s *page.Scene) { s.Paper.Title = "Sudoku" },
		func(s *page.Scene) { s.Paper.Margin = 0.5 },
		func(s *page.Scene) { s.Paper.ShowThrough = 0.1 },
		func(s *page.Scene) { s.Paper.Wear = 1 },
		func(s *page.Scene) { s.Paper.Specks = 50 },
		func(s *page.Scene) { s.Camera.TwoTone = true },
		func(s *page.Scene) { s.Camera.Shadow = 0.4 },
		func(s *page.Scene) { s.Camera.Blur = 1 },
		func(s *page.Scene) { s.Camera.Shake = 4 },
		func(s *page.Scene) { s.Camera.Noise = 4 },
		func(s *page.Scene) { s.Camera.Mottle = 0.04 },
		func(s *page.Scene) { s.Camera.Moire = 0.1 },
		func(s *page.Scene) { s.Camera.Sharpen = 1 },
	}
	for mark := page.Scribbled; mark <= page.Caged; mark++ {
		changes = append(changes, func(s *page.Scene) { s.Puzzle.Marks[0], s.Puzzle.Marks[2] = mark, mark })
	}
	for lines := page.Dotted; lines <= page.HandDrawn; lines++ {
		changes = append(changes, func(s *page.Scene) { s.Puzzle.Style.Lines = lines })
	}
	for shading := page.ShadedBoxes; shading <= page.GivensOnDiscs; shading++ {
		changes = append(changes, func(s *page.Scene) { s.Puzzle.Style.Shading = shading })
	}
	for kind := page.Crossword; kind <= page.Chessboard; kind++ {
		changes = append(changes, func(s *page.Scene) { s.Puzzle, s.Extras = page.Puzzle{}, []page.Extra{{Kind: kind, Side: 9}} })
	}
	seen := map[string]int{}
	for i, change := range changes {
		scene := plain()
		change(&scene)
		file := page.Render(scene).PNG()
		if !bytes.Equal(file, page.Render(scene).PNG()) {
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
		page.Solution9:      {Givens: page.Givens9},
		page.Solution6:      {Givens: page.Givens6},
		page.Solution4:      {Givens: page.Givens4},
		page.JigsawSolution: {Givens: page.JigsawGivens, Regions: page.JigsawRegions, Rules: []string{"jigsaw"}},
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
