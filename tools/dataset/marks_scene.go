package main

import (
	"bytes"
	"image/color"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/tools/synth"
)

func (s markStock) face(r random) *synth.Face {
	return pick(r, pick(r, pick(r, s.usual, s.usual, s.other)...)...)
}

// scene makes up a page. Its digits and sums are random: the nets must not learn the rules.
func (s markStock) scene(r random) synth.Scene {
	screen := r.chance(0.3)
	scene := synth.Scene{Seed: r.Uint64(), Hand: markHand(r), Paper: synth.Paper{Colour: r.colour(r.between(242, 255), 3)}}
	plain := markPuzzle(r, screen)
	plain.Style = s.style(r, screen)
	for scene.Puzzle.Variant == nil || isHeldOut(scene.Puzzle.Variant.Look) != s.heldOut {
		scene.Puzzle = plain
		synth.Vary(r.Rand, &scene.Puzzle)
	}
	if r.chance(0.07) {
		scene.Puzzle = plain
		scene.Puzzle.Variant = &synth.Variant{}
		scene.Puzzle.Style.Lines = pick(r, synth.Solid, synth.Solid, synth.Dotted, synth.Dashed, synth.Double, synth.HandDrawn)
	}
	variant := scene.Puzzle.Variant
	variant.Look.Cage.Face = s.face(r)
	for _, cage := range variant.Cages { // few people write their notes over a sum
		if r.chance(0.8) {
			delete(scene.Puzzle.Notes, variant.Look.Cage.SumCell(cage, pageSide))
		}
	}
	if !screen {
		if spread := scene.Puzzle.Style.Spread; variant.Look.Cage.Width > 0 { // newsprint fattens dashes, and closes their gaps
			variant.Look.Cage.Width += spread
		}
		scene.Paper = synth.Paper{
			Colour: r.colour(r.between(222, 248), 9), ShowThrough: r.sometimes(0.4, 0.2),
			Wear: r.sometimes(0.15, 0.8), Specks: int(r.sometimes(0.1, 120)),
		}
	}
	if scene.Paper.Text = r.chance(0.04); r.chance(0.1) {
		scene.Paper.Margin = r.between(0.02, 0.3)
	}
	scene.Camera = markCamera(r, variant, screen)
	return scene
}

func markHand(r random) *synth.Hand {
	h := synth.NewHand(r.Uint64(), r.Float64())
	h.Width, h.Height, h.Sprawl = r.mostly(0.025, 0.025, 0.09), r.between(0.45, 0.88), r.sometimes(0.3, 0.25)
	if r.chance(0.4) {
		return h.Pencil(r.between(0.35, 0.95))
	}
	h.Colour = pick(r, h.Colour, r.colour(40, 15), r.colour(70, 70))
	return h
}

// markPuzzle returns a puzzle that is blank, begun or finished.
func markPuzzle(r random, screen bool) synth.Puzzle {
	givens, entries := bytes.Repeat([]byte{'.'}, pageCells), bytes.Repeat([]byte{'.'}, pageCells)
	p := synth.Puzzle{Notes: map[int]string{}, Marks: map[int]synth.Mark{}}
	given, written, noted := pick(r, 0, 0, 0.05, 0.25, 0.35, 0.45), pick(r, 0, 0, 0.3, 0.7, 1), pick(r, 0, 0, 0, 0.3, 0.8)
	if screen {
		given, written = max(given, written), 0
	}
	untidy := r.sometimes(0.4, 0.25)
	for cell := range givens {
		switch digit := byte('1' + r.IntN(9)); {
		case r.chance(given):
			givens[cell] = digit
		case r.chance(written):
			entries[cell] = digit
			if r.chance(untidy) {
				p.Marks[cell] = pick(r, synth.Scribbled, synth.Circled, synth.Overwritten, synth.Corrected, synth.Stray)
			}
		case r.chance(noted):
			digits := []byte("123456789")
			r.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
			p.Notes[cell] = string(slices.Sorted(slices.Values(digits[:1+r.IntN(4)])))
			if screen {
				p.Marks[cell] = synth.PrintedNotes
			}
		}
	}
	p.Givens, p.Entries = string(givens), string(entries)
	return p
}

func (s markStock) style(r random, screen bool) synth.Style {
	style := synth.Style{
		Face: s.face(r), Height: r.between(0.35, 0.72), Stretch: r.between(0.85, 1.15), Offset: r.scatter(0.025),
		Ink: r.colour(r.mostly(5, 5, 90), r.sometimes(0.2, 60)), Thin: r.mostly(0.006, 0.006, 0.05), Faint: r.sometimes(0.45, 0.93),
		Borderless: r.chance(0.04),
	}
	style.Thick = style.Thin*max(1.6-1.5*style.Faint, 1) + r.mostly(0.006, 0.006, 0.09)
	if r.chance(0.2) {
		style.LineColour = r.colour(r.between(20, 130), r.sometimes(0.5, 70))
	}
	if r.chance(0.05) {
		style.Lines = pick(r, synth.Dotted, synth.Dashed)
	}
	if !screen {
		style.Spread, style.Wear = r.sometimes(0.3, 0.01), r.sometimes(0.3, 0.5)
	}
	return style
}

// markCamera frames the grid closely, and is as harsh as leaves the smallest marks legible.
func markCamera(r random, v *synth.Variant, screen bool) synth.Camera {
	const (
		smallestSum = 5.0  // pixels high
		sumBlur     = 0.15 // the greatest blur, as a share of a sum's height
		signBlur    = 0.12 // likewise, of a sign's pageSide
	)
	cell, softest := r.mostly(21, 21, 80), 0.04 // pixels; cells
	if len(v.Cages) > 0 {
		cell, softest = max(r.between(22, 80), smallestSum/v.Look.Cage.Height), min(sumBlur*v.Look.Cage.Height, 0.033)
	}
	if len(v.Edges) > 0 {
		softest = min(softest, signBlur*v.Look.Edge.Size)
	}
	frame := pageSide + 0.9 // cells
	if screen && r.chance(0.4) {
		frame = pageSide + r.between(-0.04, 0.2) // cropped to the border
	}
	c := synth.Camera{Width: int(cell * frame), Height: int(cell * frame), Fill: pageSide / frame}
	c.Grey = r.chance(0.6) && len(v.Tints) == 0 || onlyGreys(v.Tints) && r.chance(0.5)
	room := math.Sqrt(max(cell*softest*cell*softest-0.3, 0.1)) // for blur, in pixels, beyond the pixels' own
	if screen {
		c.Blur, c.Sharpen = r.sometimes(0.3, room), r.sometimes(0.4, 1.2)
		return c
	}
	c.Turn, c.Tilt, c.Fold, c.Crumple = r.between(-2, 2), r.scatter(0.02), r.sometimes(0.12, 1), r.sometimes(0.12, 1.1)
	c.Dim, c.Shadow, c.Vignette = r.sometimes(0.7, 0.55), r.sometimes(0.4, 0.55), r.sometimes(0.5, 0.8)
	c.Blur, c.Shake = r.between(0.2, 1)*room, r.sometimes(0.15, 2.4*room)
	c.Noise, c.Mottle, c.Sharpen = r.mostly(0, 0, 7), r.sometimes(0.6, 0.04), r.sometimes(0.35, 1.5)
	c.Moire = r.sometimes(0.05, 0.15)
	return c
}

func onlyGreys(tints map[int]color.RGBA) bool {
	for _, tint := range tints {
		if tint.R != tint.G || tint.G != tint.B {
			return false
		}
	}
	return true
}
