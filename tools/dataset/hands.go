package main

import (
	"image/color"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// hand makes up a writer. Two sorts get more than their share, as the hardest to tell from something else:
// the neat one from print, and the faint one from an erasure.
func (s stock) hand(r random) *synth.Hand {
	neat := r.chance(0.28)
	hand := synth.NewHand(r.Uint64(), r.mostly(0.15, 0.75, 1))
	hand.Height = r.mostly(0.28, 0.6, 0.95)
	hand.Width = hand.Height * r.mostly(0.03, 0.07, 0.18)
	if neat {
		hand = synth.NewHand(r.Uint64(), r.between(0, 0.4))
		hand.Height, hand.Stretch, hand.Slant = r.mostly(0.3, 0.5, 0.76), r.between(0.82, 1.25), r.mostly(-0.08, 0, 0.2)
		hand.Width = hand.Height * r.mostly(0.045, 0.11, 0.2)
	}
	hand.Colour, hand.Spare, hand.Residue = pen(r), pen(r), r.sometimes(0.4, 0.14)
	hand.Opacity, hand.Grain = r.between(0.85, 1), r.between(0, 0.3)
	faint := !neat && r.chance(0.1)
	switch {
	case faint:
		hand.Pencil(r.between(0.16, 0.34))
		hand.Height, hand.Width, hand.Grain = max(hand.Height, r.between(0.55, 0.9)), r.between(0.05, 0.09), r.between(0.1, 0.5)
	case !neat && r.chance(0.36):
		hand.Pencil(r.mostly(0.26, 0.5, 0.95))
		hand.Width, hand.Grain = max(hand.Width, 0.04), r.between(0.2, 0.8)
	}
	if drawn := r.chance(0.2) || neat && r.chance(0.12); !drawn || !s.drawn {
		s.borrowDigits(r, hand, neat, !faint)
	}
	if s.drawn && !neat && r.chance(0.1) {
		sprawl(r, hand)
	}
	return hand
}

// imitate gives a hand the ink, size and place of the print, so that only its shapes tell the two apart.
func imitate(r random, hand *synth.Hand, style synth.Style) {
	hand.Colour, hand.Opacity, hand.Grain = style.Ink, r.between(0.85, 1), r.between(0, 0.3)
	hand.Height, hand.Offset = min(max(style.Height, 0.35)*r.between(0.9, 1.5), 0.85), style.Offset
	hand.Width = hand.Height * r.between(0.07, 0.18)
}

// pen returns an ink: mostly blue or black.
func pen(r random) color.RGBA {
	return r.near(pick[uint32](r, 0x24348c, 0x24348c, 0x2a40c0, 0x1c2458, 0x5058a8, 0x141414, 0x141414, 0x1c1c22, 0x303034, 0x505050,
		0xc82828, 0xd84858, 0x1c7844, 0x602890))
}

// sprawl makes a hand fill its cells, with bars that reach the lines and so look like creases.
func sprawl(r random, hand *synth.Hand) {
	hand.Height, hand.Stretch, hand.Sprawl = r.between(0.7, 0.95), r.between(1, 1.5), r.between(0.1, 0.35)
	if r.chance(0.5) {
		// A closed 4 with a low bar, which without the bar is a continental 1.
		hand.Samples[4] = nil
		for range 8 {
			top, bar := synth.Point{X: r.between(0.02, 0.22), Y: -0.5}, r.between(0.1, 0.32)
			left, right := synth.Point{X: r.between(-0.5, -0.3), Y: bar}, synth.Point{X: 0.4, Y: bar + r.between(-0.06, 0.03)}
			foot := synth.Point{X: top.X + r.between(-0.15, 0.03), Y: 0.5}
			hand.Samples[4] = append(hand.Samples[4], synth.Glyph{Strokes: [][]synth.Point{line(top, left), line(left, right), line(top, foot)}})
		}
	}
}

func line(from, to synth.Point) []synth.Point {
	points := make([]synth.Point, 7)
	for i := range points {
		points[i] = from.Towards(to, float64(i)/float64(len(points)-1))
	}
	return points
}

// borrowDigits gives a hand the shapes of real writers or of a handwriting face, if the stock has any.
// Pictures bring their own pen, so they are used only where ownPen allows.
func (s stock) borrowDigits(r random, hand *synth.Hand, neat, ownPen bool) {
	var w *writer
	pictures := 0.0 // the chance of using them untraced; only the scanned ones are as thin as a pen writes
	switch {
	case len(s.faces) > 0 && (r.chance(0.05) || neat && r.chance(0.15)):
		w = pick(r, s.faces...)
	case len(s.pens) > 0 && r.chance(0.22):
		w = pick(r, s.pens...)
	case len(s.swiss) > 0 && r.chance(0.3):
		w, pictures = pick(r, s.swiss...), 0.45
	case len(s.mnist) > 0:
		w, pictures = pick(r, s.mnist...), 0.3
	default:
		return
	}
	pictured, traced := w.glyphs()
	hand.Samples = traced
	if ownPen && r.chance(pictures) {
		hand.Samples, hand.Opacity = pictured, max(hand.Opacity, 0.4)
	}
	if ownPen && neat && len(pictured[1]) > 0 && r.chance(0.3) { // small and thick, as a felt pen writes
		hand.Samples, hand.Height = pictured, r.between(0.33, 0.5)
	}
	hand.Slant = (hand.Slant - 0.08) * 0.6 // real digits bring their own
}
