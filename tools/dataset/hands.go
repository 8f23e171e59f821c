package main

import "github.com/inkdoku/inkdoku/internal/synth"

// hand makes up a writer. Two sorts get more than their share, as the hardest to tell from something else:
// the neat one from print, and the faint one from an erasure.
func (s stock) hand(d dice) *synth.Hand {
	neat := d.chance(0.22)
	hand := synth.NewHand(d.Uint64(), d.mostly(0.15, 0.75, 1))
	hand.Height = d.mostly(0.36, 0.64, 0.95)
	hand.Width = hand.Height * d.mostly(0.035, 0.07, 0.16)
	hand.Colour = grey(d.mostly(0, 30, 130))
	if neat {
		hand = synth.NewHand(d.Uint64(), d.between(0, 0.4))
		hand.Height, hand.Stretch, hand.Slant = d.mostly(0.4, 0.56, 0.76), d.between(0.82, 1.25), d.mostly(-0.08, 0, 0.2)
		hand.Width = hand.Height * d.mostly(0.055, 0.11, 0.19)
		hand.Colour = grey(d.mostly(0, 10, 70))
	}
	hand.Opacity, hand.Grain = d.between(0.85, 1), d.between(0, 0.3)
	faint := !neat && d.chance(0.1)
	switch {
	case faint:
		hand.Pencil(d.between(0.16, 0.34))
		hand.Height, hand.Width, hand.Grain = max(hand.Height, d.between(0.55, 0.9)), d.between(0.05, 0.09), d.between(0.1, 0.5)
	case !neat && d.chance(0.36):
		hand.Pencil(d.mostly(0.26, 0.5, 0.95))
		hand.Width, hand.Grain = max(hand.Width, 0.04), d.between(0.2, 0.8)
	}
	if drawn := d.chance(0.3) || neat && d.chance(0.25); !drawn || !s.drawn {
		s.borrowDigits(d, hand, neat, !faint)
	}
	if s.sprawling && !neat && d.chance(0.45) {
		sprawl(d, hand)
	}
	return hand
}

// sprawl makes a hand fill its cells, with bars that reach the lines and so look like creases.
func sprawl(d dice, hand *synth.Hand) {
	hand.Height, hand.Stretch, hand.Sprawl = d.between(0.7, 0.95), d.between(1, 1.5), d.between(0.1, 0.35)
	if d.chance(0.5) {
		// A closed 4 with a low bar, which without the bar is a continental 1.
		hand.Samples[4] = nil
		for range 8 {
			top, bar := synth.Point{X: d.between(0.02, 0.22), Y: -0.5}, d.between(0.1, 0.32)
			left, right := synth.Point{X: d.between(-0.5, -0.3), Y: bar}, synth.Point{X: 0.4, Y: bar + d.between(-0.06, 0.03)}
			foot := synth.Point{X: top.X + d.between(-0.15, 0.03), Y: 0.5}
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
func (s stock) borrowDigits(d dice, hand *synth.Hand, neat, ownPen bool) {
	var w *writer
	pictures := 0.0 // the chance of using them untraced; only the scanned ones are as thin as a pen writes
	switch {
	case len(s.faces) > 0 && (d.chance(0.05) || neat && d.chance(0.15)):
		w = pick(d, s.faces...)
	case len(s.swiss) > 0 && (len(s.mnist) == 0 || d.chance(0.42)):
		w, pictures = pick(d, s.swiss...), 0.45
	case len(s.mnist) > 0:
		w, pictures = pick(d, s.mnist...), 0.08
	default:
		return
	}
	hand.Samples = w.traced
	if ownPen && d.chance(pictures) {
		hand.Samples, hand.Opacity = w.pictures, max(hand.Opacity, 0.4)
	}
	hand.Slant = (hand.Slant - 0.08) * 0.6 // real digits bring their own
}
