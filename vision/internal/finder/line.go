package finder

import (
	"encoding/binary"
	"image"
	"math"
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

// profile holds the brightness across the band, summed over the samples of one stretch.
type profile [band]int32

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

// brink looks near a cell's side for the place where the paper gives way to a dark background. outward spans one cell.
func (s surface) brink(from, to, outward point) line {
	const (
		dark  = 0.5              // of the paper's brightness
		far   = halfBand + reach // of the profile: other things may stand on the background beyond that
		inset = 0.5              // steps from the brink to the middle of the border that it hides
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

// step looks along a cell's side for a change of shade, in which a blurred hairline leaves no ridge.
// A shadow's edge is one too, so it is only sought where a line is known to belong.
func (s surface) step(from, to, across point) line {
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

// ridge returns how much darker each place is than the paper on both its sides, so a shadow's edge gives nothing.
func (p *profile) ridge() (ridge profile) {
	var brightest [band - flank + 1]int32 // of the run that starts here
	for i := range brightest {
		brightest[i] = max(p[i], p[i+1], p[i+2], p[i+3], p[i+4])
	}
	for i := flank; i < band-flank; i++ {
		ridge[i] = max(min(brightest[i-flank], brightest[i+1])-p[i], 0)
	}
	return ridge
}

// centre returns the middle and the area of the ridge that passes through at.
func (p *profile) centre(at int) (middle, area float64) {
	floor := p[at] / 3
	low, high := at, at
	for low > at-flank && p[low-1] > floor {
		low--
	}
	for high < at+flank && p[high+1] > floor {
		high++
	}
	var mass, moment int32
	for i := low; i <= high; i++ {
		mass += p[i] - floor
		moment += (p[i] - floor) * int32(i)
		area += float64(p[i])
	}
	return float64(moment) / float64(mass), area
}

// middleOfTwins returns how many steps from a ridge lies the axis about which it and the ridges beside it
// are most symmetrical; 0 if that is its own middle. Two cages mirror each other in the line between them, however faint.
func middleOfTwins(ridges *[stretches]profile, path [stretches]int, middle float64) float64 {
	const maxInset = 6               // steps between a cage and its grid line
	var beside [4*maxInset + 1]int32 // the ridges that run all along the path, which is in the middle
	for j := range beside {
		lowest, next := int32(math.MaxInt32), int32(math.MaxInt32)
		for i, at := range path {
			depth := int32(0)
			if at += j - 2*maxInset; at >= 0 && at < band {
				depth = ridges[i][at]
			}
			lowest, next = min(lowest, depth), min(next, max(lowest, depth))
		}
		beside[j] = lowest + next
	}
	best, most := 0, int32(0)
	for twice := -2 * maxInset; twice <= 2*maxInset; twice++ { // the axis, in half steps
		likeness := int32(0)
		for low, high := 2*maxInset+twice>>1, 2*maxInset+(twice+1)>>1; low >= 0 && high-low <= 2*maxInset && high < len(beside); low, high = low-1, high+1 {
			likeness += beside[low] * beside[high] * int32(min(high-low+1, 2))
		}
		if likeness > most {
			best, most = twice, likeness
		}
	}
	shift := float64(path[0]+path[1]+path[2]+path[3])/stretches - halfBand + float64(best)/2 - middle
	if math.Abs(shift) < 1 {
		return 0
	}
	return shift
}

// slants holds, for each tilt, how many steps from its first end a straight line passes through each stretch.
var slants = func() (slants [2*maxTilt + 1][stretches]int) {
	for tilt := -maxTilt; tilt <= maxTilt; tilt++ {
		for i := range stretches {
			slants[tilt+maxTilt][i] = (2*stretches*maxTilt+tilt*(2*i+1)+stretches)/(2*stretches) - maxTilt
		}
	}
	return slants
}()

// deepestPath returns the straight line whose faintest stretch is deepest, favouring those near the middle.
func deepestPath(ridges *[stretches]profile, fromSlack, toSlack int) (best [stretches]int, depth int32) {
	var bestScore int32
	for from := -fromSlack; from <= fromSlack; from++ {
		at := halfBand + from
		if max(ridges[0][at], ridges[0][at+1])*int32(3*reach*reach-from*from) <= bestScore {
			continue
		}
		for to := max(from-maxTilt, -toSlack); to <= min(from+maxTilt, toSlack); to++ {
			slant := &slants[to-from+maxTilt]
			faintest := min(ridges[0][at+slant[0]], ridges[1][at+slant[1]], ridges[2][at+slant[2]], ridges[3][at+slant[3]])
			if score := faintest * int32(3*reach*reach-from*from-to*to); score > bestScore {
				best, depth, bestScore = [stretches]int{at + slant[0], at + slant[1], at + slant[2], at + slant[3]}, faintest, score
			}
		}
	}
	return best, depth
}

// brokenPath returns the line of which only the two ends may show, and the depth that it counts for; 0 if there is none.
func brokenPath(ridges *[stretches]profile, fromSlack, toSlack int) (path [stretches]int, depth int32) {
	from, first := ridges[0].lone()
	to, last := ridges[stretches-1].lone()
	if abs(from-halfBand) > fromSlack || abs(to-halfBand) > toSlack || abs(to-from) > maxTilt/2 {
		return path, 0
	}
	return [stretches]int{from, from, to, to}, min(first, last) * 3 / 5
}

// lone returns the place and the depth of the only ridge in a stretch; 0 deep where there are others, as in text.
func (p *profile) lone() (at int, depth int32) {
	const (
		halfWidth = 3 // steps
		dominance = 3 // times deeper than any other
	)
	depth = slices.Max(p[:])
	at = slices.Index(p[:], depth)
	for i, other := range p {
		if abs(i-at) > halfWidth && other*dominance > depth {
			return at, 0
		}
	}
	return at, depth
}

func abs(n int) int { return max(n, -n) }

// noise is the change from one stretch to the next in the band's quietest fifth. A line along
// the band does not add to it, and nor do digits that crowd the line.
func noise(profiles *[stretches]profile) float64 {
	var counts [128]uint8
	for i := 1; i < stretches; i++ {
		var changes profile
		for j := range changes {
			changes[j] = profiles[i][j] - profiles[i-1][j]
		}
		// Light that fades along the line changes the whole band alike.
		for j := flank; j < band; j++ {
			change := changes[j] - changes[j-flank]
			counts[min(int(max(change, -change)), len(counts)-1)]++
		}
	}
	wanted, seen := (stretches-1)*(band-flank)/5, 0
	for change, count := range counts {
		if seen += int(count); seen > wanted {
			return float64(change) + 0.5 - float64(seen-wanted)/float64(count)
		}
	}
	return 0
}
