package band

import "math/bits"

// propagate draws conclusions until none is left, and finds the cells with two candidates.
// It returns false at a contradiction.
func (g *grid) propagate() (pairs [3]uint32, ok bool) {
	for placed := true; placed; {
		if !g.lockAll() {
			return pairs, false
		}
		placed = false
		for band := range 3 {
			var once, twice, thrice uint32
			for _, places := range &g.places[band] {
				thrice |= twice & places
				twice |= once & places
				once |= places
			}
			if once != wholeBand {
				return pairs, false
			}
			pairs[band] = twice &^ thrice
			if singles := g.open[band] &^ twice; singles != 0 {
				g.place(band, singles)
				placed = true
			}
		}
	}
	return pairs, true
}

// place takes the digits of cells with one candidate from their rows and boxes; lock does the rest.
func (g *grid) place(band int, singles uint32) {
	for digit := range g.places[band] {
		for cells := g.places[band][digit] & singles; cells != 0; cells &= cells - 1 {
			g.places[band][digit] &^= bandPeers[bits.TrailingZeros32(cells)&31]
		}
	}
}

func (g *grid) lockAll() bool {
	for quiet := false; !quiet; {
		quiet = true
		for band := range 3 {
			if changed := g.changedIn(band); changed != 0 {
				if quiet = false; !g.lock(band, changed) {
					return false
				}
			}
		}
	}
	return true
}

// changedIn has a bit for each digit whose places have changed. It is free of branches, which
// here could not be predicted.
func (g *grid) changedIn(band int) uint32 {
	p, s := &g.places[band], &g.seen[band]
	return differ(p[0], s[0]) | differ(p[1], s[1])<<1 | differ(p[2], s[2])<<2 |
		differ(p[3], s[3])<<3 | differ(p[4], s[4])<<4 | differ(p[5], s[5])<<5 |
		differ(p[6], s[6])<<6 | differ(p[7], s[7])<<7 | differ(p[8], s[8])<<8
}

func differ(a, b uint32) uint32 { return -(a ^ b) >> 31 }

// lock finds the locked candidates and hidden singles of some digits in a band.
func (g *grid) lock(band int, digits uint32) bool {
	own, next, last := &g.places[band], &g.places[(band+1)%3], &g.places[(band+2)%3]
	var solved [9]uint32
	var taken uint32
	for ; digits != 0; digits &= digits - 1 {
		digit := bits.TrailingZeros32(digits)
		places := own[digit] &^ taken
		triads := triadsOfRow[places&wholeRow] | triadsOfRow[places>>9&wholeRow]<<3 | triadsOfRow[places>>18&wholeRow]<<6
		facts := &byTriads[triads&wholeRow]
		if places &= facts.usable; places == 0 {
			return false
		}
		own[digit], g.seen[band][digit] = places, places
		lone := loneColumns[(places|places>>9|places>>18)&wholeRow]
		next[digit] &^= lone
		last[digit] &^= lone
		solved[digit] = places & lone & facts.certain
		taken |= solved[digit]
	}
	if taken&g.open[band] != 0 {
		g.open[band] &^= taken
		for digit := range own {
			own[digit] &^= taken ^ solved[digit]
		}
	}
	return true
}
