package main

import (
	"image/color"
	"math"
	"strings"

	"github.com/inkdoku/inkdoku/internal/synth"
)

// scene makes up a page and labels its cells. Its digits are random: the net must not learn the rules.
func (s stock) scene(d dice) (synth.Scene, []label) {
	scene := synth.Scene{Seed: d.Uint64(), Paper: paper(d)}
	use := pick(d, unsolved, unsolved, solved, solved, solved, solved, solved, solved, working, working)
	switch {
	case d.chance(0.06):
		use = app
	case d.chance(0.04):
		use = copied
	case d.chance(0.025):
		use = notSudoku
	}
	scene.Hand = s.hand(d)
	var labels []label
	scene.Puzzle, labels = use.fill(d)
	scene.Puzzle.Style = s.style(d)
	scene.Camera = camera(d, use == unsolved)
	switch use {
	case copied:
		scene.Puzzle.Style.Lines, scene.Puzzle.Style.Shading = pick(d, synth.HandDrawn, synth.HandDrawn, synth.Solid), synth.Unshaded
		scene.Paper.ShowThrough /= 4
	case unsolved:
		if len(s.script) > 0 && d.chance(0.04) {
			scene.Puzzle.Style.Face = pick(d, pick(d, s.script...)...)
		} else if d.chance(0.08) {
			faxed(d, &scene)
		}
	case app:
		onScreen(d, &scene)
	default:
	}
	if fine := keepLegible(&scene); !fine {
		for i := range labels {
			if labels[i] == notes && len(scene.Puzzle.Notes[i]) == 1 {
				labels[i] |= empty
			}
		}
	}
	return scene, labels
}

// keepLegible backs off where a faint hand, small digits and a poor camera have met. A label that nobody could
// read from its tile would teach the net to see digits in blank paper.
// It reports whether the finest marks, lone candidates, are sure to show too.
func keepLegible(scene *synth.Scene) bool {
	c, hand := &scene.Camera, scene.Hand
	cell := c.Fill * float64(c.Width) / 9 // pixels
	// The standard deviation of all blur, with the pixels' own, in cells.
	blur := func() float64 { return math.Sqrt(c.Blur*c.Blur+c.Shake*c.Shake/12+0.2) / cell }
	limit := 0.125 * scene.Puzzle.Style.Height
	written := strings.Trim(scene.Puzzle.Entries, ".") != ""
	if cell < 24 { // noise and JPEG blocks are then as large as the strokes
		c.Noise, c.Mottle, c.Sharpen = c.Noise/2, c.Mottle/2, c.Sharpen/2
	}
	if written {
		limit = min(limit, 0.075*hand.Height)
	}
	for blur() > limit && c.Blur+c.Shake > 0.1 {
		c.Blur, c.Shake = 0.9*c.Blur, 0.9*c.Shake
	}
	// A stroke's depth and the noise, as shares of the paper's brightness.
	depth := func() float64 {
		return hand.Opacity * (1 - float64(hand.Colour.G)/230) * hand.Width / math.Hypot(hand.Width, 2.5*blur())
	}
	noise := func() float64 { return c.Noise/(230*(1-c.Dim)*(1-c.Shadow)) + c.Mottle/2 + scene.Paper.ShowThrough/4 }
	for written && depth() < 0.06+2.6*noise() {
		hand.Opacity, hand.Width = min(hand.Opacity*1.02, 1), hand.Width*1.02
		c.Noise, c.Mottle, scene.Paper.ShowThrough = 0.8*c.Noise, 0.8*c.Mottle, 0.8*scene.Paper.ShowThrough
	}
	return depth() > 0.2+3*noise()
}

func grey(level float64) color.RGBA { return synth.RGB(uint32(level) * 0x010101) }

func paper(d dice) synth.Paper {
	return synth.Paper{
		Colour: grey(d.between(205, 250)), ShowThrough: d.sometimes(0.35, 0.16),
		Wear: d.sometimes(0.2, 1), Specks: int(d.sometimes(0.08, 150)), Text: d.chance(0.03),
	}
}

func (s stock) style(d dice) synth.Style {
	style := synth.Style{
		Face:    pick(d, pick(d, pick(d, s.usual, s.print)...)...),
		Height:  d.mostly(0.3, 0.55, 0.82),
		Stretch: d.mostly(0.74, 1, 1.28),
		Offset:  d.scatter(pick(d, 0.01, 0.02, 0.04, 0.06)),
		Ink:     grey(d.mostly(5, 25, 110)),
		Spread:  d.sometimes(0.3, 0.012),
		Wear:    d.sometimes(0.3, 0.6),
		Thin:    d.mostly(0.008, 0.02, 0.06),
		Faint:   d.sometimes(0.5, 0.8),
		Tint:    grey(d.mostly(120, 190, 215)),
	}
	style.Thick = style.Thin + d.mostly(0, 0.04, 0.13)
	style.Borderless = d.chance(0.05)
	if d.chance(0.2) {
		style.LineColour = grey(d.between(10, 170))
	}
	if d.chance(0.1) {
		style.Lines = pick(d, synth.Dotted, synth.Dashed, synth.Double)
	}
	if d.chance(0.25) {
		style.Shading = pick(d, synth.ShadedBoxes, synth.ShadedBoxes, synth.ShadedBoxes, synth.ShadedGivens, synth.ShadedGivens,
			synth.ShadedDiagonals, synth.ColouredRegions, synth.GivensOnDiscs)
		if d.chance(0.2) {
			style.Halftone = d.between(0.04, 0.085)
		}
	}
	return style
}

// camera frames the grid closely, since only its cells are used. Print is legible in worse photos than handwriting.
func camera(d dice, rough bool) synth.Camera {
	const frame = 9.9            // cells
	cell := d.mostly(22, 42, 56) // pixels
	softest := 0.04              // the greatest blur, in cells
	if rough {
		cell, softest = d.mostly(14, 28, 52), 0.065
	}
	return synth.Camera{
		Width: int(cell * frame), Height: int(cell * frame), Fill: 9 / frame, Grey: true,
		Turn: d.between(-2, 2), Tilt: d.scatter(0.02), Fold: d.sometimes(0.1, 1), Crumple: d.sometimes(0.12, 1.2),
		Dim: d.sometimes(0.6, 0.6), Shadow: d.sometimes(0.35, 0.6), Vignette: d.sometimes(0.4, 0.8),
		Blur: cell * d.mostly(0.002, 0.008, softest), Shake: cell * d.sometimes(0.15, 2.6*softest),
		Noise: d.mostly(0, 1.5, 8), Mottle: d.sometimes(0.6, 0.05), Sharpen: d.sometimes(0.35, 1.6),
	}
}

// faxed turns a scene into a dirty black and white scan.
func faxed(d dice, scene *synth.Scene) {
	side := 320 + d.IntN(300) // pixels
	scene.Camera = synth.Camera{
		Width: side, Height: side, Fill: scene.Camera.Fill, Turn: scene.Camera.Turn, Grey: true,
		Blur: d.between(0.3, 0.9), Noise: d.between(2, 24), TwoTone: true,
	}
	scene.Paper.Specks = int(d.sometimes(0.8, 500))
	style := &scene.Puzzle.Style
	style.Ink, style.Tint, style.Height = grey(20), grey(d.between(185, 215)), max(style.Height, 0.45)
}

// onScreen turns a scene into a screenshot, or a photo of a screen.
func onScreen(d dice, scene *synth.Scene) {
	scene.Paper = synth.Paper{Colour: grey(d.between(235, 255))}
	style := &scene.Puzzle.Style
	style.Spread, style.Wear, style.Halftone = 0, 0, 0
	if d.chance(0.3) {
		scene.Paper.Colour, style.Ink, style.Tint = grey(d.between(0, 60)), grey(d.between(170, 255)), grey(d.between(50, 90))
		style.LineColour, style.Shading = grey(d.between(80, 200)), pick(d, synth.Unshaded, synth.ShadedGivens)
	}
	if c := scene.Camera; d.chance(0.6) {
		scene.Camera = synth.Camera{Width: c.Width, Height: c.Height, Fill: c.Fill, Grey: true}
	} else {
		scene.Camera.Moire = d.sometimes(0.8, 0.22)
	}
}
