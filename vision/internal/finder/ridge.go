package finder

import (
	"math"
	"slices"
)

// profile holds the brightness across the band, summed over the samples of one stretch.
type profile [band]int32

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
