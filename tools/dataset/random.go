package main

import (
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// random makes one page's random choices.
type random struct{ *rand.Rand }

func (r random) chance(p float64) bool { return r.Float64() < p }

func (r random) between(low, high float64) float64 { return low + (high-low)*r.Float64() }

// mostly returns a value from low to high that is usually near mode.
func (r random) mostly(low, mode, high float64) float64 {
	end := high
	if r.chance((mode - low) / (high - low)) {
		end = low
	}
	return end + (mode-end)*math.Sqrt(r.Float64())
}

// sometimes returns 0, or with the chance p a value up to high.
func (r random) sometimes(p, high float64) float64 {
	if r.chance(p) {
		return r.between(0.1*high, high)
	}
	return 0
}

func (r random) scatter(spread float64) synth.Point {
	return synth.Point{X: r.NormFloat64() * spread, Y: r.NormFloat64() * spread}
}

func pick[T any](r random, choices ...T) T { return choices[r.IntN(len(choices))] }

// colour returns a colour of the given lightness and any hue. Strength, in grey levels, is 0 for grey and 80 for vivid.
func (r random) colour(lightness, strength float64) color.RGBA {
	return shade(lightness, strength, r.between(0, 2*math.Pi))
}

// near returns a colour that is a little off the given one.
func (r random) near(hex uint32) color.RGBA {
	c, by := synth.RGB(hex), r.colour(128+r.between(-20, 20), r.between(0, 14))
	level := func(a, b uint8) uint8 { return uint8(min(max(int(a)+int(b)-128, 0), 255)) }
	return color.RGBA{R: level(c.R, by.R), G: level(c.G, by.G), B: level(c.B, by.B), A: 255}
}

func grey(level float64) color.RGBA { return synth.RGB(uint32(level) * 0x010101) }

func lightness(c color.RGBA) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) }
