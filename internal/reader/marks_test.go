package reader

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/models"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestTheMarkNetsAnswerAsInPyTorch(t *testing.T) {
	for _, name := range []string{"drawing", "numbers"} {
		var want struct {
			Side, Planes, Stride int
			Logits               []float64
		}
		text, err := os.ReadFile("../../models/testdata/" + name + ".json")
		if err != nil || json.Unmarshal(text, &want) != nil || len(want.Logits) == 0 {
			t.Fatalf("%s: no fixture: %v", name, err)
		}
		n, err := loadNet(models.Files(), name+".onnx", want.Side, want.Planes)
		if err != nil {
			t.Fatal(err)
		}
		pattern := make([]float32, want.Side*want.Side*want.Planes)
		for i := range pattern {
			pattern[i] = float32(math.Sin(0.37 * float64(i)))
		}
		got, err := n.Forward(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for i, logit := range want.Logits {
			if off := float64(got[i*want.Stride]) - logit; math.Abs(off) > 0.05+0.01*math.Abs(logit) {
				t.Errorf("%s: logit %d is %.3f off %.3f", name, i*want.Stride, off, logit)
			}
		}
	}
}

// The model's own drawing of clues is a style that the nets were not trained on.
func drawnClues(givens string, clues ...puzzle.Clue) marks.Cutter {
	p := puzzle.Puzzle{Geometry: puzzle.Geometry{Size: puzzle.SizeOf(len(givens))}, Givens: puzzle.BoardOf(givens), Clues: clues}
	photo := synth.Render(synth.Scene{Puzzle: synth.Printed(p), Camera: synth.Camera{Fill: 0.7, Blur: 0.7, Noise: 2, Turn: 3}})
	return marks.NewCutter(lattice.NewSampler(photo.Lattice, lattice.PictureOf(photo.Image)))
}

func TestLinesAndNumbersAreSeen(t *testing.T) {
	lines := []puzzle.Clue{
		{Kind: "thermometer", Cells: []int{12, 11, 10, 18}}, {Kind: "arrow", Cells: []int{60, 70, 79}},
		{Kind: "between", Cells: []int{63, 64, 65, 75}}, {Kind: "whisper", Cells: []int{30, 40, 50}}, {Kind: "renban", Cells: []int{39, 40, 41}},
	}
	grid := drawnClues(synth.Givens9, append(lines[:5:5],
		puzzle.Clue{Kind: "quadruple", Cells: []int{15, 16, 24, 25}, Digits: []int{2, 5, 9}},
		puzzle.Clue{Kind: "sandwich", Cells: []int{27, 28, 29, 30, 31, 32, 33, 34, 35}, Value: 0},
		puzzle.Clue{Kind: "little-killer", Cells: []int{2, 10, 18}, Value: 17},
	)...)
	r := &Reader{weights: models.Files()}
	page, err := r.Look(grid)
	if err != nil || r.ReadSums(grid, &page) != nil || len(page.Tracings) == 0 {
		t.Fatalf("got %d tracings and the error %v", len(page.Tracings), err)
	}
	seen, looks := page.Tracings[0].Lines, map[int]bool{}
	for i, ends := range [][2]marks.End{{marks.Bulb}, {marks.Circled, marks.Arrowhead}, {marks.Circled, marks.Circled}, {}, {}} {
		at := slices.IndexFunc(seen, func(l marks.Line) bool { return slices.Equal(l.Cells, lines[i].Cells) })
		if at < 0 || len(seen) != len(lines) || [2]marks.End{seen[at].From, seen[at].To} != ends {
			t.Fatalf("the %s is not among %+v", lines[i].Kind, seen)
		}
		if colour := seen[at].Colour; i >= 3 {
			looks[seen[at].Look] = true
			if green := colour.G > max(colour.R, colour.B); green != (lines[i].Kind == "whisper") {
				t.Errorf("the %s has the colour %v", lines[i].Kind, colour)
			}
		}
	}
	if len(looks) != 2 || len(page.Stray) > 0 || page.Turns != 0 {
		t.Errorf("got %d looks for two colours, the stray ink %v and %d turns", len(looks), page.Stray, page.Turns)
	}
	if c := page.Corners; len(c) != 1 || c[0].Cell != 15 || c[0].Guesses[0].Value() != 259 {
		t.Errorf("got the corners %+v", c)
	}
	if m := page.Margin; len(m) != 2 || m[0].Guesses[0].Value() != 17 || !slices.Equal(m[0].Aims[0].Cells, []int{2, 10, 18}) ||
		m[1].Guesses[0].Value() != 0 || m[1].Aims[0].Diagonal {
		t.Errorf("got the margin %+v", m)
	}
}

func BenchmarkMarks(b *testing.B) {
	r, grid := &Reader{weights: models.Files()}, drawnClues(synth.Givens9, puzzle.Clue{Kind: "thermometer", Cells: []int{12, 11, 10, 18}})
	for name, look := range map[string]func(marks.Cutter) (marks.Page, error){"glance": r.Glance, "look": r.Look} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := look(grid); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestBroadLinesDoNotMakeAPageDark(t *testing.T) {
	v, look := &synth.Variant{}, synth.PathLook{Stroke: synth.Stroke{Width: 0.45}, Radius: 0.36}
	for i := range 8 {
		v.Paths = append(v.Paths, synth.Path{Cells: []image.Point{{i, 1}, {i + 1, 2}, {i, 3}}, From: marks.Bulb, Look: look})
	}
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: strings.Repeat(".", 81), Variant: v}})
	if lattice.NewSampler(photo.Lattice, lattice.PictureOf(photo.Image)).Inverted() {
		t.Error("the page was taken for light on dark")
	}
}
