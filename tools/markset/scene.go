package main

import (
	"bytes"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inkdoku/inkdoku/internal/synth"
)

// size is the side of every page's grid. The layout net looks only a few cells about, so it serves other sizes too.
const size = 9

// dice makes one page's random choices.
type dice struct{ *rand.Rand }

func (d dice) chance(p float64) bool { return d.Float64() < p }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// low returns a value from low to high that is more often low.
func (d dice) low(low, high float64) float64 { return low + (high-low)*min(d.Float64(), d.Float64()) }

// sometimes returns 0, or with the chance p a value up to high.
func (d dice) sometimes(p, high float64) float64 {
	if d.chance(p) {
		return d.between(0.1*high, high)
	}
	return 0
}

func (d dice) scatter(spread float64) synth.Point {
	return synth.Point{X: d.NormFloat64() * spread, Y: d.NormFloat64() * spread}
}

// colour returns a grey, cast by up to the given number of levels in each channel.
func (d dice) colour(level, cast float64) color.RGBA {
	channel := func() uint8 { return uint8(min(max(level+d.between(-cast, cast), 0), 255)) }
	return color.RGBA{R: channel(), G: channel(), B: channel(), A: 255}
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (s stock) face(d dice) *synth.Face {
	return pick(d, pick(d, pick(d, s.usual, s.usual, s.other)...)...)
}

// scene makes up a page. Its digits and sums are random: the nets must not learn the rules.
func (s stock) scene(d dice) synth.Scene {
	screen := d.chance(0.3)
	scene := synth.Scene{Seed: d.Uint64(), Hand: hand(d), Paper: synth.Paper{Colour: d.colour(d.between(242, 255), 3)}}
	plain := filled(d, screen)
	plain.Style = s.style(d, screen)
	for scene.Puzzle.Variant == nil || isHeldOut(scene.Puzzle.Variant.Look) != s.heldOut {
		scene.Puzzle = plain
		synth.Vary(d.Rand, &scene.Puzzle)
	}
	if d.chance(0.07) {
		scene.Puzzle = plain
		scene.Puzzle.Variant = &synth.Variant{}
		scene.Puzzle.Style.Lines = pick(d, synth.Solid, synth.Solid, synth.Dotted, synth.Dashed, synth.Double, synth.HandDrawn)
	}
	variant := scene.Puzzle.Variant
	variant.Look.Cage.Face = s.face(d)
	for _, cage := range variant.Cages { // few people write their notes over a sum
		if d.chance(0.8) {
			delete(scene.Puzzle.Notes, variant.Look.Cage.SumCell(cage, size))
		}
	}
	if !screen {
		if spread := scene.Puzzle.Style.Spread; variant.Look.Cage.Width > 0 { // newsprint fattens dashes, and closes their gaps
			variant.Look.Cage.Width += spread
		}
		scene.Paper = synth.Paper{
			Colour: d.colour(d.between(222, 248), 9), ShowThrough: d.sometimes(0.4, 0.2),
			Wear: d.sometimes(0.15, 0.8), Specks: int(d.sometimes(0.1, 120)),
		}
	}
	if scene.Paper.Text = d.chance(0.04); d.chance(0.1) {
		scene.Paper.Margin = d.between(0.02, 0.3)
	}
	scene.Camera = camera(d, variant, screen)
	return scene
}

func hand(d dice) *synth.Hand {
	h := synth.NewHand(d.Uint64(), d.Float64())
	h.Width, h.Height, h.Sprawl = d.low(0.025, 0.09), d.between(0.45, 0.88), d.sometimes(0.3, 0.25)
	if d.chance(0.4) {
		return h.Pencil(d.between(0.35, 0.95))
	}
	h.Colour = pick(d, h.Colour, d.colour(40, 15), d.colour(70, 70))
	return h
}

// filled returns a puzzle that is blank, begun or finished.
func filled(d dice, screen bool) synth.Puzzle {
	givens, entries := bytes.Repeat([]byte{'.'}, size*size), bytes.Repeat([]byte{'.'}, size*size)
	p := synth.Puzzle{Notes: map[int]string{}, Marks: map[int]synth.Mark{}}
	printed, written, noted := pick(d, 0, 0, 0.05, 0.25, 0.35, 0.45), pick(d, 0, 0, 0.3, 0.7, 1), pick(d, 0, 0, 0, 0.3, 0.8)
	if screen {
		printed, written = max(printed, written), 0
	}
	untidy := d.sometimes(0.4, 0.25)
	for cell := range givens {
		switch digit := byte('1' + d.IntN(9)); {
		case d.chance(printed):
			givens[cell] = digit
		case d.chance(written):
			entries[cell] = digit
			if d.chance(untidy) {
				p.Marks[cell] = pick(d, synth.Scribbled, synth.Circled, synth.Overwritten, synth.Corrected, synth.Stray)
			}
		case d.chance(noted):
			notes := []byte("123456789")
			d.Shuffle(len(notes), func(i, j int) { notes[i], notes[j] = notes[j], notes[i] })
			p.Notes[cell] = string(slices.Sorted(slices.Values(notes[:1+d.IntN(4)])))
			if screen {
				p.Marks[cell] = synth.PrintedNotes
			}
		}
	}
	p.Givens, p.Entries = string(givens), string(entries)
	return p
}

func (s stock) style(d dice, screen bool) synth.Style {
	style := synth.Style{
		Face: s.face(d), Height: d.between(0.35, 0.72), Stretch: d.between(0.85, 1.15), Offset: d.scatter(0.025),
		Ink: d.colour(d.low(5, 90), d.sometimes(0.2, 60)), Thin: d.low(0.006, 0.05), Faint: d.sometimes(0.45, 0.93),
		Borderless: d.chance(0.04),
	}
	style.Thick = style.Thin*max(1.6-1.5*style.Faint, 1) + d.low(0.006, 0.09)
	if d.chance(0.2) {
		style.LineColour = d.colour(d.between(20, 130), d.sometimes(0.5, 70))
	}
	if d.chance(0.05) {
		style.Lines = pick(d, synth.Dotted, synth.Dashed)
	}
	if !screen {
		style.Spread, style.Wear = d.sometimes(0.3, 0.01), d.sometimes(0.3, 0.5)
	}
	return style
}

// camera frames the grid closely, and is as harsh as leaves the smallest marks legible.
func camera(d dice, v *synth.Variant, screen bool) synth.Camera {
	const (
		smallestSum = 5.0  // pixels high
		sumBlur     = 0.15 // the greatest blur, as a share of a sum's height
	)
	cell, softest := d.low(21, 80), 0.04 // pixels; cells
	if len(v.Cages) > 0 {
		cell, softest = max(d.between(22, 80), smallestSum/v.Look.Cage.Height), min(sumBlur*v.Look.Cage.Height, 0.033)
	}
	frame := size + 0.9 // cells
	if screen && d.chance(0.4) {
		frame = size + d.between(-0.04, 0.2) // cropped to the border
	}
	c := synth.Camera{Width: int(cell * frame), Height: int(cell * frame), Fill: size / frame}
	c.Grey = d.chance(0.6) && len(v.Tints) == 0 || onlyGreys(v.Tints) && d.chance(0.5)
	room := math.Sqrt(max(cell*softest*cell*softest-0.3, 0.1)) // for blur, in pixels, beyond the pixels' own
	if screen {
		c.Blur, c.Sharpen = d.sometimes(0.3, room), d.sometimes(0.4, 1.2)
		return c
	}
	c.Turn, c.Tilt, c.Fold, c.Crumple = d.between(-2, 2), d.scatter(0.02), d.sometimes(0.12, 1), d.sometimes(0.12, 1.1)
	c.Dim, c.Shadow, c.Vignette = d.sometimes(0.7, 0.55), d.sometimes(0.4, 0.55), d.sometimes(0.5, 0.8)
	c.Blur, c.Shake = d.between(0.2, 1)*room, d.sometimes(0.15, 2.4*room)
	c.Noise, c.Mottle, c.Sharpen = d.low(0, 7), d.sometimes(0.6, 0.04), d.sometimes(0.35, 1.5)
	c.Moire = d.sometimes(0.05, 0.15)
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
