package finder

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

type point = lattice.Point

// A probe looks for one side of a cell. It samples a band around the place where the side is expected,
// in a few stretches along it, and wants a ridge in all of them: a digit's stroke is too short to pass.
// A dot or a sign may hide the middle of a line, so two ends that stand alone on the paper pass too.
const (
	stepsPerCell = 32 // samples across the band, per cell
	reach        = 9  // steps that a line may lie from where it is expected
	tight        = 2  // steps that it may lie from a fitted lattice
	maxInset     = 6  // steps between a cage and its grid line
	flank        = 5  // steps from a line's middle within which paper must show again
	halfBand     = reach + flank
	band         = 2*halfBand + 1

	stretches         = 4
	samplesPerStretch = 4
	endGap            = 0.08 // of a cell, left out at both ends, where the crossing lines run
	maxTilt           = 4    // steps between a line's two ends

	minDepth = 1.0 // grey levels: anything fainter is rounding

	// A ridge's depth over the band's noise. Bare paper often gives the first, and hardly ever the second.
	faintClarity = 2.5
	fullClarity  = 5.0
)

// line is the side of a cell as seen in the picture.
type line struct {
	found    bool
	late     bool // growth missed it, and only the fitted lattice led to it
	from, to point
	toMiddle point   // from the ridge to the middle of it and its twins, such as the dashes of the cages on both sides
	depth    float64 // of the faintest stretch, as a share of the paper's brightness
	clarity  float64 // that depth over the noise around it
	ink      float64 // depth times width in cells: tells a box's lines from a cell's
}

// surface is a picture in which lines are either darker or lighter than the paper.
type surface struct {
	grey   *image.Gray
	light  bool
	budget *budget
}

func (s surface) holds(p point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X <= float64(s.grey.Rect.Dx()) && p.Y <= float64(s.grey.Rect.Dy())
}

// probe looks for a line from near from to near to. across spans one cell in the grid's other direction.
// fromSlack and toSlack are how many steps each end may move.
func (s surface) probe(from, to, across point, fromSlack, toSlack int) line {
	if !s.holds(from.Towards(to, 0.5)) {
		return line{}
	}
	s.budget.spend(1)
	step := across.Mul(1.0 / stepsPerCell)
	var profiles, ridges [stretches]profile
	for i := range profiles {
		profiles[i] = s.stretch(from, to, step, i)
		ridges[i] = profiles[i].ridge()
	}

	path, depth := deepestPath(&ridges, fromSlack, toSlack)
	ends, endDepth := brokenPath(&ridges, fromSlack, toSlack)
	if max(depth, endDepth) < minDepth*samplesPerStretch {
		return line{}
	}
	grain := max(noise(&profiles), 0.5)
	if plain := fullClarity * grain; float64(depth) < plain && float64(endDepth) >= plain {
		path, depth = ends, endDepth
	}
	clarity := float64(depth) / grain
	if depth < minDepth*samplesPerStretch || clarity < faintClarity {
		return line{}
	}
	var middles, inks [stretches]float64
	paper := 0.0
	for i := range path {
		seen := i
		if ridges[i][path[i]] < depth { // hidden: the nearer end stands in for it
			seen = i / 2 * (stretches - 1)
		}
		at := path[seen]
		var area float64
		middles[i], area = ridges[seen].centre(at)
		brightness := float64(profiles[seen][at]+ridges[seen][at]) + 8*samplesPerStretch
		inks[i] = area / brightness / stepsPerCell
		paper += brightness / stretches
	}
	slices.Sort(inks[:])
	// The halves' middles lie about a quarter of the way in from each end.
	first, second := (middles[0]+middles[1])/2-halfBand, (middles[2]+middles[3])/2-halfBand
	overhang := min(max((second-first)*0.6, -maxTilt/3.0), maxTilt/3.0)
	return line{
		found:    true,
		from:     from.Add(step.Mul(first - overhang)),
		to:       to.Add(step.Mul(second + overhang)),
		toMiddle: step.Mul(middleOfTwins(&ridges, path, (first+second)/2)),
		depth:    float64(depth) / paper,
		clarity:  clarity,
		ink:      (inks[1] + inks[2]) / 2,
	}
}

// stretch returns the profile across one stretch of a cell's side, with the lines dark.
func (s surface) stretch(from, to, step point, number int) (p profile) {
	for k := range samplesPerStretch {
		along := endGap + (1-2*endGap)*(float64(number*samplesPerStretch+k)+0.5)/(stretches*samplesPerStretch)
		s.addRow(&p, from.Towards(to, along).Sub(step.Mul(halfBand)), step)
	}
	if s.light {
		for j, sum := range p {
			p[j] = 255*samplesPerStretch - sum
		}
	}
	return p
}

// addRow adds interpolated samples to sums, from start in equal steps. Beyond the picture its edge continues.
func (s surface) addRow(sums *profile, start, step point) {
	const one = 1 << 16
	x, y := int((start.X-0.5)*one), int((start.Y-0.5)*one)
	dx, dy := int(step.X*one), int(step.Y*one)
	maxX, maxY := (s.grey.Rect.Dx()-1)*one-1, (s.grey.Rect.Dy()-1)*one-1
	pix, stride := s.grey.Pix, s.grey.Stride
	lastX, lastY := x+(band-1)*dx, y+(band-1)*dy
	if min(x, y, lastX, lastY) < 0 || max(x, lastX) > maxX || max(y, lastY) > maxY {
		for i := range sums {
			sums[i] += sample(pix, stride, min(max(x+i*dx, 0), maxX), min(max(y+i*dy, 0), maxY))
		}
		return
	}
	for i := range sums {
		sums[i] += sample(pix, stride, x, y)
		x, y = x+dx, y+dy
	}
}

// sample interpolates between four pixels, at a place given in 65,536ths of one.
// It is the finder's inner loop, so the two rows share one word and its multiplications.
func sample(pix []uint8, stride, x, y int) int32 {
	const left = 0xff<<32 | 0xff
	at, fx, fy := y>>16*stride+x>>16, uint64(uint8(x>>8)), uint64(uint8(y>>8))
	rows := uint64(binary.LittleEndian.Uint16(pix[at:at+2])) | uint64(binary.LittleEndian.Uint16(pix[at+stride:at+stride+2]))<<32
	return int32((((rows&left)*(256-fx)+(rows>>8&left)*fx)*((256-fy)<<32|fy) + 1<<47) >> 48)
}
