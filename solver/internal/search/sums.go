package search

import (
	"math/bits"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// sum is an equation over cells, split into parts within which digits differ.
type sum struct {
	parts []part
	total int
}

type part struct {
	cells []uint8
	sign  int
}

func newSum(l *layout.Layout, plus, minus layout.Cells, total int) *sum {
	s := &sum{total: total}
	for i, rest := range []layout.Cells{plus, minus} {
		for !rest.Empty() {
			cells := largestDistinct(l, rest)
			s.parts = append(s.parts, part{compact(cells), 1 - 2*i})
			rest = rest.Without(cells)
		}
	}
	return s
}

// largestDistinct greedily picks many of the cells that must all differ.
func largestDistinct(l *layout.Layout, cells layout.Cells) (best layout.Cells) {
	for first := range cells.All() {
		picked := layout.CellsOf(first)
		for open := cells.And(l.Peers[first]); !open.Empty(); {
			next := open.First()
			picked.Add(next)
			open = open.And(l.Peers[next])
		}
		if picked.Count() > best.Count() {
			best = picked
		}
	}
	return best
}

// openPart is the cells of a part that have several candidates.
type openPart struct {
	cells     [layout.MaxSize]uint8
	count     int
	digits    layout.Digits
	sign      int
	low, high int // bounds on their sum
}

// makeSum removes the candidates with which a sum cannot be made.
func (s *search) makeSum(equation *sum) bool {
	parts, left := s.parts[:0], equation.total
	for _, p := range equation.parts {
		open := &parts[:len(parts)+1][len(parts)]
		open.count, open.digits, open.sign = 0, 0, p.sign
		for _, cell := range p.cells {
			if digits := s.candidates[cell]; digits.Several() {
				open.cells[open.count] = cell
				open.count++
				open.digits |= digits
			} else {
				left -= p.sign * digits.Min()
			}
		}
		if open.count > 0 {
			parts = parts[:len(parts)+1]
		}
	}
	switch len(parts) {
	case 0:
		return left == 0
	case 1:
		return s.addUpTo(&parts[0], left*parts[0].sign, left*parts[0].sign)
	}
	return s.shareOut(parts, left)
}

// shareOut gives each part the range of sums that the others leave it.
func (s *search) shareOut(parts []openPart, total int) bool {
	roomAbove, roomBelow := total, -total // how far the total lies above the least sum, and below the most
	for i := range parts {
		p := &parts[i]
		s.bound(p)
		if p.sign > 0 {
			roomAbove, roomBelow = roomAbove-p.low, roomBelow+p.high
		} else {
			roomAbove, roomBelow = roomAbove+p.high, roomBelow-p.low
		}
	}
	if roomAbove < 0 || roomBelow < 0 {
		return false
	}
	if min(roomAbove, roomBelow) >= s.layout.Size-1 {
		return true // any one cell can take any digit
	}
	for i := range parts {
		p := &parts[i]
		rise, fall := roomAbove, roomBelow
		if p.sign < 0 {
			rise, fall = fall, rise
		}
		if min(rise, fall) < p.high-p.low && !s.addUpTo(p, max(p.low, p.high-fall), min(p.high, p.low+rise)) {
			return false
		}
	}
	return true
}

// bound finds the least and the most that a part's cells can add up to, being different.
func (s *search) bound(p *openPart) {
	var lowest, highest uint32 // the digits taken so far
	p.low, p.high = 0, 0
	for _, cell := range p.cells[:p.count] {
		digits := s.candidates[cell]
		up := bits.TrailingZeros32(^lowest>>(digits.Min()-1)) + digits.Min()
		down := digits.Max() - bits.TrailingZeros32(^highest>>(layout.MaxSize-digits.Max()))
		lowest |= 1 << (up - 1)
		highest |= 1 << (layout.MaxSize - down)
		p.low += up
		p.high += down
	}
}

// addUpTo keeps the digits that belong to a combination with a total from low to high.
func (s *search) addUpTo(p *openPart, low, high int) bool {
	cells := p.cells[:p.count]
	if p.count == 2 {
		return s.pairUpTo(cells[0], cells[1], low, high)
	}
	possible, required := layout.Digits(0), p.digits
	for total := low; total <= high; total++ {
	combinations:
		for _, combination := range s.combinations.Of(p.count, total) {
			if combination&^p.digits != 0 {
				continue
			}
			for _, cell := range cells {
				if s.candidates[cell]&combination == 0 {
					continue combinations
				}
			}
			possible |= combination
			required &= combination
		}
	}
	for _, cell := range cells {
		if !s.keep(cell, possible) {
			return false
		}
	}
	return s.require(cells, required) == 0 && s.point(cells, required)
}

// pairUpTo is addUpTo for two cells, where each digit names its partner.
func (s *search) pairUpTo(a, b uint8, low, high int) bool {
	var keepA, keepB layout.Digits
	for total := max(low, 3); total <= min(high, 2*layout.MaxSize-1); total++ {
		partners := func(digits layout.Digits) layout.Digits {
			return layout.Digits(uint64(bits.Reverse16(uint16(digits))) << total >> (layout.MaxSize + 1))
		}
		fitting := s.candidates[a] & partners(s.candidates[b])
		if total%2 == 0 {
			fitting &^= layout.Only(total / 2)
		}
		keepA |= fitting
		keepB |= partners(fitting)
	}
	if !s.keep(a, keepA) || !s.keep(b, keepB) {
		return false
	}
	return (keepA|keepB).Count() != 2 || s.point([]uint8{a, b}, keepA|keepB)
}

// point takes each digit that the cells must hold from the cells that see all its places there.
func (s *search) point(cells []uint8, required layout.Digits) bool {
	for ; required != 0; required &= required - 1 {
		digit := required & -required
		var holders layout.Cells
		for _, cell := range cells {
			if s.candidates[cell]&digit != 0 {
				holders.Add(int(cell))
			}
		}
		if holders.Empty() {
			return false
		}
		for cell := range s.layout.CommonPeers(holders).All() {
			if !s.keep(uint8(cell), ^digit) {
				return false
			}
		}
	}
	return true
}
