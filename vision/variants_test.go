package vision_test

import (
	"image/color"
	"testing"

	"github.com/inkdoku/inkdoku/tools/synth"
)

func killer(style synth.Style, look synth.CageLook) synth.Puzzle {
	p := synth.Killer(synth.KillerCages, synth.Solution9)
	p.Style, p.Variant.Look.Cage = style, look
	return p
}

// signed returns a 6x6 with a sign on the line between every two cells, but for the lines of every few cells.
func signed(sign synth.Sign, spared int) synth.Puzzle {
	const size = 6
	v := &synth.Variant{Look: synth.Look{Edge: synth.EdgeLook{Size: 0.34}}}
	for cell := range size * size {
		if cell%size < size-1 && cell%spared != 0 {
			v.Edges = append(v.Edges, synth.EdgeMark{Sign: sign, A: cell, B: cell + 1})
		}
		if cell/size < size-1 && cell%spared != 1 {
			v.Edges = append(v.Edges, synth.EdgeMark{Sign: sign, A: cell, B: cell + size})
		}
	}
	return synth.Puzzle{Givens: synth.Givens6, Variant: v}
}

func TestVariantsLatticesLieOnTheTrueLines(t *testing.T) {
	windows := map[int]color.RGBA{}
	for cell := range 81 {
		if cell/9%4 != 0 && cell%9%4 != 0 {
			windows[cell] = synth.RGB(0xa0a0a0)
		}
	}
	dashes, faint := synth.Stroke{Width: 0.03, Dash: 0.1, Gap: 0.06}, synth.Style{Thin: 0.015, Faint: 0.6}
	scan := synth.Camera{Width: 440, Height: 440, Fill: 0.92}
	photo := synth.Camera{Width: 600, Height: 600, Turn: 7, Tilt: synth.Point{Y: 0.15}, Curl: 0.4, Shadow: 0.3, Blur: 1, Noise: 3}
	text := synth.Paper{Text: true}
	for name, scene := range map[string]synth.Scene{
		"cages well inside": {Puzzle: killer(faint, synth.CageLook{Stroke: dashes, Inset: 0.15}), Camera: scan},
		"cages hugging":     {Puzzle: killer(faint, synth.CageLook{Stroke: dashes, Inset: 0.06}), Paper: text, Camera: photo},
		"cages in print":    {Puzzle: killer(synth.Style{}, synth.CageLook{}), Paper: text, Camera: photo},
		"white dots":        {Puzzle: signed(synth.Ring, 4), Camera: photo},
		"letters":           {Puzzle: signed(synth.LetterX, 5), Camera: scan},
		"diagonals":         {Puzzle: synth.Puzzle{Givens: synth.Givens9, Variant: &synth.Variant{Diagonals: [2]bool{true, true}}}, Paper: text, Camera: photo},
		"shaded windows":    {Puzzle: synth.Puzzle{Givens: synth.Givens9, Style: faint, Variant: &synth.Variant{Tints: windows}}, Paper: text, Camera: photo},
		"a faint 12x12":     {Puzzle: synth.Puzzle{Givens: sparse(12), Style: synth.Style{Thin: 0.012, Faint: 0.7}}, Paper: text, Camera: photo},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scene.Camera.Grey = true
			photo := synth.Render(scene)
			_, grids := search(t, photo.JPEG(85))
			find(t, grids[:min(len(grids), 1)], photo.Lattice, 0.08)
		})
	}
}
