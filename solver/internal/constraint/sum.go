package constraint

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// sum is an equation over cells, split into parts within which digits differ.
type sum struct {
	parts        []part
	total        int
	reach        int // the most by which one cell can change it
	combinations *Combinations
}

type part struct {
	indexes []int // of its cells among the sum's
	weight  int
}

func (t *Tables) newSum(list []int, law puzzle.Sum) *sum {
	s := &sum{total: law.Total, combinations: CombinationsFor(t.Digits())}
	sides := map[int]cells{} // by weight
	for i, cell := range list {
		sides[law.Weight(i)] = sides[law.Weight(i)].Or(puzzle.CellsOf(cell))
		s.reach = max(s.reach, abs(law.Weight(i))*(t.Digits()-1))
	}
	for _, weight := range slices.Backward(slices.Sorted(maps.Keys(sides))) {
		for rest := sides[weight]; !rest.Empty(); {
			distinct := t.largestDistinct(rest)
			p := part{weight: weight}
			for cell := range distinct.All() {
				p.indexes = append(p.indexes, slices.Index(list, cell))
			}
			s.parts, rest = append(s.parts, p), rest.Without(distinct)
		}
	}
	return s
}

// sets lists the combinations of a sum whose digits all differ, if they are few.
func (s *sum) sets(highest int) *Sets {
	if len(s.parts) != 1 || abs(s.parts[0].weight) != 1 {
		return nil
	}
	count := len(s.parts[0].indexes)
	return newSets(s.combinations.Of(count, s.total*s.parts[0].weight), count, highest)
}

// largestDistinct greedily picks many of the cells that must all differ.
func (t *Tables) largestDistinct(set cells) (best cells) {
	for first := range set.All() {
		picked := puzzle.CellsOf(first)
		for open := set.And(t.Peers[first]); !open.Empty() && picked.Count() < t.Digits(); {
			next := open.First()
			picked.Add(next)
			open = open.And(t.Peers[next])
		}
		if picked.Count() > best.Count() {
			best = picked
		}
		if best == set {
			break
		}
	}
	return best
}

// openPart is the cells of a part that have several candidates.
type openPart struct {
	indexes   [puzzle.MaxDigit]int
	count     int
	digits    digits
	weight    int
	low, high int // bounds on their sum
}

func (s *sum) Narrow(candidates []digits, scratch *Scratch) (required digits, ok bool) {
	scratch.parts = slices.Grow(scratch.parts[:0], len(s.parts))
	parts, left := scratch.parts, s.total
	for _, p := range s.parts {
		open, placed := &parts[:len(parts)+1][len(parts)], digits(0)
		open.count, open.digits, open.weight = 0, 0, p.weight
		for _, i := range p.indexes {
			if c := candidates[i]; c.Several() {
				open.indexes[open.count] = i
				open.count++
			} else {
				left -= p.weight * c.Min()
				placed |= c
			}
		}
		for _, i := range open.indexes[:open.count] {
			if candidates[i] &^= placed; candidates[i] == 0 {
				return 0, false
			}
			open.digits |= candidates[i]
		}
		if open.count > 0 {
			parts = parts[:len(parts)+1]
		}
	}
	switch len(parts) {
	case 0:
		return 0, left == 0
	case 1:
		total := parts[0].share(left)
		if total*parts[0].weight != left {
			return 0, false
		}
		return s.addUpTo(candidates, &parts[0], total, total)
	}
	return s.shareOut(candidates, parts, left)
}

// shareOut gives each part the range of sums that the others leave it.
func (s *sum) shareOut(candidates []digits, parts []openPart, total int) (required digits, ok bool) {
	roomAbove, roomBelow := total, -total // how far the total lies above the least sum, and below the most
	for i := range parts {
		p := &parts[i]
		if p.bound(candidates); p.weight > 0 {
			roomAbove, roomBelow = roomAbove-p.weight*p.low, roomBelow+p.weight*p.high
		} else {
			roomAbove, roomBelow = roomAbove-p.weight*p.high, roomBelow+p.weight*p.low
		}
	}
	if room := min(roomAbove, roomBelow); room < 0 || room >= s.reach {
		return 0, room >= 0 // with that much room, any one cell can take any digit
	}
	for i := range parts {
		p := &parts[i]
		rise, fall := p.share(roomAbove), p.share(roomBelow)
		if p.weight < 0 {
			rise, fall = -fall, -rise
		}
		if min(rise, fall) < p.high-p.low {
			needed, ok := s.addUpTo(candidates, p, max(p.low, p.high-fall), min(p.high, p.low+rise))
			if !ok {
				return 0, false
			}
			required |= needed
		}
	}
	return required, true
}

// share divides by the part's weight, which is nearly always 1 or -1: dividing is slow.
func (p *openPart) share(amount int) int {
	if abs(p.weight) == 1 {
		return amount * p.weight
	}
	return amount / p.weight
}

func abs(n int) int { return max(n, -n) }

// bound finds the least and the most that a part's cells can add up to, being different.
func (p *openPart) bound(candidates []digits) {
	var lowest, highest uint32 // the digits taken so far
	p.low, p.high = 0, 0
	for _, i := range p.indexes[:p.count] {
		c := candidates[i]
		up := bits.TrailingZeros32(^lowest>>(c.Min()-1)) + c.Min()
		down := c.Max() - bits.TrailingZeros32(^highest>>(puzzle.MaxDigit-c.Max()))
		lowest |= 1 << (up - 1)
		highest |= 1 << (puzzle.MaxDigit - down)
		p.low += up
		p.high += down
	}
}

// addUpTo keeps the digits that belong to a combination with a total from low to high.
func (s *sum) addUpTo(candidates []digits, p *openPart, low, high int) (required digits, ok bool) {
	indexes := p.indexes[:p.count]
	var usable [puzzle.MaxDigit]digits
	required, ok = p.digits, false
	for total := low; total <= high; total++ {
	combinations:
		for _, combination := range s.combinations.Of(p.count, total) {
			if combination&^p.digits != 0 {
				continue
			}
			var forced digits // the digits that are all that some cell has of this combination
			for _, i := range indexes {
				if c := candidates[i] & combination; !c.Several() {
					if c&^forced == 0 {
						continue combinations
					}
					forced |= c
				}
			}
			for j, i := range indexes {
				c := candidates[i] & combination
				if c.Several() {
					c &^= forced
				}
				usable[j] |= c
			}
			required, ok = required&combination, true
		}
	}
	for j, i := range indexes {
		candidates[i] = usable[j]
		ok = ok && usable[j] != 0
	}
	return required, ok
}
