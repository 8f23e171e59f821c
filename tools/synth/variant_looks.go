package synth

import (
	"image/color"
	"math"
	"math/rand/v2"
)

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func odds(rng *rand.Rand, p float64) bool { return rng.Float64() < p }

// often returns a value from low to high that is most often near the usual one.
func often(rng *rand.Rand, low, usual, high float64) float64 {
	end := high
	if odds(rng, (usual-low)/(high-low)) {
		end = low
	}
	return end + (usual-end)*math.Sqrt(rng.Float64())
}

// shade returns a colour of the given lightness, and of a strength from 0 (grey) to about 60, both in grey levels.
func shade(lightness, strength, hue float64) color.RGBA {
	level := func(turn float64) uint8 { return toByte(float32(lightness + strength*math.Cos(hue+turn*2*math.Pi/3))) }
	return color.RGBA{R: level(0), G: level(1), B: level(2), A: 255}
}

// someShade returns a grey, or with the chance p a colour, of a lightness from darkest to lightest.
func someShade(rng *rand.Rand, p, darkest, lightest float64) color.RGBA {
	strength := 0.0
	if odds(rng, p) {
		strength = between(rng, 20, 80)
	}
	return shade(between(rng, darkest, lightest), strength, between(rng, 0, 2*math.Pi))
}

// inkOr returns no colour, which stands for the puzzle's ink, or with the chance p another.
func inkOr(rng *rand.Rand, p, lightest float64) color.RGBA {
	if odds(rng, p) {
		return someShade(rng, 0.45, 50, lightest)
	}
	return color.RGBA{}
}

// NewLook makes up a publisher's look.
func NewLook(rng *rand.Rand) Look {
	look := Look{
		Cage: newCageLook(rng),
		Edge: EdgeLook{
			Colour: oneOf(rng, color.RGBA{}, someShade(rng, 0.6, 50, 155)), Size: often(rng, 0.15, 0.26, 0.46), Width: often(rng, 0.01, 0.025, 0.06),
			Clear: odds(rng, 0.35), Hollow: odds(rng, 0.45), Solid: odds(rng, 0.12), Bent: odds(rng, 0.2),
			Ringed: odds(rng, 0.1), Typeset: odds(rng, 0.6), Aspect: between(rng, 0.6, 1.45),
			Filling: oneOf(rng, 0, 0, 0, between(rng, 0.1, 0.3)), Diamond: odds(rng, 0.06),
		},
		Figure:   FigureLook{Colour: someShade(rng, 0.25, 115, 212), Size: often(rng, 0.5, 0.82, 0.94)},
		Path:     Stroke{Colour: someShade(rng, 0.35, 90, 198), Width: often(rng, 0.06, 0.3, 0.55)},
		Hollow:   odds(rng, 0.15),
		Diagonal: Stroke{Colour: inkOr(rng, 0.65, 195), Width: often(rng, 0.008, 0.02, 0.12)},
	}
	if odds(rng, 0.25) {
		look.Figure.Colour, look.Figure.Outline = someShade(rng, 0.2, 20, 150), between(rng, 0.015, 0.05)
	}
	if odds(rng, 0.45) {
		look.Diagonal.Dash, look.Diagonal.Gap = between(rng, 0, 0.2), look.Diagonal.Width+between(rng, 0.04, 0.12)
	}
	if odds(rng, 0.1) {
		look.Halftone = between(rng, 0.04, 0.08)
	} else if odds(rng, 0.15) {
		look.Gutter = between(rng, 0.02, 0.1)
	}
	if odds(rng, 0.25) {
		look.Misprint = scatter(rng, 0.04)
	}
	return look
}

func newCageLook(rng *rand.Rand) CageLook {
	l := CageLook{
		Stroke:  Stroke{Colour: inkOr(rng, 0.4, 165), Width: often(rng, 0.007, 0.017, 0.05)},
		Inset:   often(rng, 0.03, 0.075, 0.19),
		Aligned: odds(rng, 0.5), ByColumn: odds(rng, 0.25), Crossed: odds(rng, 0.15), Labelled: odds(rng, 0.2),
		Boxed: odds(rng, 0.03), Reversed: odds(rng, 0.03),
		SumColour: inkOr(rng, 0.25, 130), Height: often(rng, 0.075, 0.17, 0.34), Stretch: often(rng, 0.7, 1, 1.15),
	}
	switch rng.IntN(10) {
	case 0, 1: // dots
		l.Width = often(rng, 0.015, 0.025, 0.06)
		l.Gap = l.Width * between(rng, 1.6, 3.5)
	case 2: // a fine line, or a pale band
		if odds(rng, 0.5) {
			l.Colour, l.Width = someShade(rng, 0.4, 130, 195), between(rng, 0.015, 0.06)
		}
	default:
		l.Dash = often(rng, 0.012, 0.05, 0.22)
		l.Gap = l.Width + l.Dash*between(rng, 0.2, 1.3)
	}
	if odds(rng, 0.06) {
		for hue := range 5 {
			l.Colours = append(l.Colours, shade(between(rng, 90, 160), between(rng, 40, 90), float64(hue)*2*math.Pi/5))
		}
	}
	if odds(rng, 0.15) {
		l.Rounding = between(rng, 0.03, 0.12)
	}
	if odds(rng, 0.04) {
		l.OnLines, l.Width, l.Dash, l.Gap = true, between(rng, 0.045, 0.08), between(rng, 0.02, 0.12), between(rng, 0.12, 0.18)
	}
	margin := oneOf(rng, between(rng, 0, 0.1), l.Inset+between(rng, -0.03, 0.02), l.Inset+between(rng, 0.015, 0.06))
	l.Margin = pt(margin+between(rng, -0.02, 0.03), margin+between(rng, -0.025, 0.045))
	l.Height = min(l.Height, (0.62-l.Margin.X)/1.7/l.Stretch) // two digits leave room for the answer
	if odds(rng, 0.1) {
		l.Corner = 1 + rng.IntN(3)
	}
	return l
}

// palette returns pale colours that can be told apart.
func palette(rng *rand.Rand, count int) []color.RGBA {
	colours := make([]color.RGBA, count)
	hue, strength, lightness := between(rng, 0, 2*math.Pi), often(rng, 11, 28, 85), often(rng, 140, 205, 226)
	grey, spread := count <= 5 && odds(rng, 0.1), oneOf(rng, 8.0, 14, 30)
	for i := range colours {
		colours[i] = shade(lightness+between(rng, -spread, spread), strength*between(rng, 0.8, 1.2), hue+2*math.Pi*float64(i)/float64(count))
		if grey {
			colours[i] = shade(240-22*float64(i), 0, 0)
		}
	}
	if !grey && odds(rng, 0.2) {
		colours[0] = shade(242, 0, 0)
	}
	return colours
}
