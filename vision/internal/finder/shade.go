package finder

import (
	"math"
	"slices"
)

// darkEdge looks near a cell's side for the place where the paper gives way to a dark background. outward spans one cell.
func (s surface) darkEdge(from, to, outward point) line {
	const (
		dark  = 0.5              // of the paper's brightness
		far   = halfBand + reach // of the profile: other things may stand on the background beyond that
		inset = 0.5              // steps from the edge to the middle of the border that it hides
	)
	s.budget.spend(1)
	step := outward.Mul(1.0 / stepsPerCell)
	var ends [2]float64
	depth := 1.0
	for end := range ends {
		p := s.stretch(from, to, step, end*(stretches-1))
		paper, beyond := slices.Max(p[:halfBand+1]), slices.Max(p[far-2:far+1])
		if float64(beyond) >= dark*float64(paper) {
			return line{}
		}
		at, level := far, (paper+beyond+1)/2
		for p[at] < level {
			at--
		}
		ends[end] = float64(at-halfBand) + float64(p[at]-level)/float64(p[at]-p[at+1]) + inset
		depth = min(depth, 1-float64(beyond)/float64(paper))
	}
	return line{found: true, from: from.Add(step.Mul(ends[0])), to: to.Add(step.Mul(ends[1])), depth: depth, clarity: fullClarity}
}

// shadeEdge looks along a cell's side for a change of shade, in which a blurred hairline leaves no ridge.
// A shadow's edge is one too, so it is only sought where a line is known to belong.
func (s surface) shadeEdge(from, to, across point) line {
	const (
		span      = 2    // steps on each side
		minChange = 0.05 // of the brighter side
	)
	if !s.holds(from.Towards(to, 0.5)) {
		return line{}
	}
	s.budget.spend(1)
	step := across.Mul(1.0 / stepsPerCell)
	var profiles [stretches]profile
	for i := range profiles {
		profiles[i] = s.stretch(from, to, step, i)
	}
	best, most := 0, int32(0)
	for at := halfBand - tight - 1; at <= halfBand+tight+1; at++ {
		rise, fall := int32(math.MaxInt32), int32(math.MaxInt32)
		for i := range profiles {
			change := profiles[i][at+span] - profiles[i][at-span]
			rise, fall = min(rise, change), min(fall, -change)
		}
		if max(rise, fall) > most {
			best, most = at, max(rise, fall)
		}
	}
	if abs(best-halfBand) > tight {
		return line{}
	}
	middle := &profiles[stretches/2]
	depth, clarity := float64(most)/float64(max(middle[best-span], middle[best+span])), float64(most)/max(noise(&profiles), 0.5)
	if depth < minChange || clarity < faintClarity {
		return line{}
	}
	shift := step.Mul(float64(best - halfBand))
	return line{found: true, from: from.Add(shift), to: to.Add(shift), depth: depth, clarity: clarity}
}
