package main

import (
	"math"
	"math/rand/v2"

	"github.com/inkdoku/inkdoku/internal/synth"
)

// dice makes one page's random choices.
type dice struct{ *rand.Rand }

func (d dice) chance(p float64) bool { return d.Float64() < p }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// mostly returns a value from low to high that is usually near mode.
func (d dice) mostly(low, mode, high float64) float64 {
	end := high
	if d.chance((mode - low) / (high - low)) {
		end = low
	}
	return end + (mode-end)*math.Sqrt(d.Float64())
}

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

func (d dice) digit() int { return 1 + d.IntN(9) }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }
