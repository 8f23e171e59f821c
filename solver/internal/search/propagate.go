package search

import (
	"math/bits"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// keep narrows a cell to these digits. Like most functions here, it returns false at a contradiction.
func (s *search) keep(cell uint8, digits layout.Digits) bool {
	return s.candidates[cell]&^digits == 0 || s.narrow(cell, digits)
}

func (s *search) narrow(cell uint8, digits layout.Digits) bool {
	digits &= s.candidates[cell]
	if digits == 0 {
		s.blame.addCell(cell)
		return false
	}
	s.candidates[cell] = digits
	for i, watchers := range s.watchers[int(cell)*s.words:][:s.words] {
		s.dirty[i] |= watchers
	}
	if !digits.Several() {
		s.pending = append(s.pending, cell)
	}
	if neighbours := s.layout.Neighbours[cell]; neighbours != nil {
		denied := digits.DeniedToNeighbours()
		for _, other := range neighbours {
			if !s.keep(uint8(other), ^denied) {
				return false
			}
		}
	}
	return true
}

// propagate draws conclusions, the cheapest first, until none is left.
func (s *search) propagate() bool {
	for {
		for len(s.pending) > 0 {
			cell := s.pending[len(s.pending)-1]
			s.pending = s.pending[:len(s.pending)-1]
			others := ^s.candidates[cell]
			for _, peer := range s.peers[cell] {
				if !s.keep(peer, others) {
					return false
				}
			}
		}
		switch i := s.nextDirty(); {
		case i < 0:
			return true
		case i < s.houses && !s.fillHouse(i), i >= s.houses && !s.makeSum(s.constraints[i].sum):
			return false
		}
	}
}

// nextDirty takes the first constraint that has a changed cell, or gives -1.
func (s *search) nextDirty() int {
	for i, word := range s.dirty {
		if word != 0 {
			s.dirty[i] &= word - 1
			return i*64 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// forget drops the conclusions that were waiting to be drawn.
func (s *search) forget() {
	s.pending = s.pending[:0]
	clear(s.dirty)
}

func (s *search) fillHouse(house int) bool {
	cells := s.constraints[house].cells
	if homeless := s.require(cells, s.layout.AllDigits()); homeless != 0 {
		s.blame.addPlaces(house, homeless)
		return false
	}
	return s.layout.NeighbourRule == "" || s.keepApart(cells)
}

// keepApart is the non-consecutive rule for the digits with two or three places in a house:
// a cell that is, or is next to, each of those places cannot hold a consecutive digit.
func (s *search) keepApart(cells []uint8) bool {
	var once, twice, thrice, more layout.Digits
	for _, cell := range cells {
		candidates := s.candidates[cell]
		more |= thrice & candidates
		thrice |= twice & candidates
		twice |= once & candidates
		once |= candidates
	}
	for scarce := twice &^ more; scarce != 0; scarce &= scarce - 1 {
		digit, victims := scarce&-scarce, s.everyCell
		for _, cell := range cells {
			if s.candidates[cell]&digit != 0 {
				victims = victims.And(s.around[cell])
			}
		}
		for cell := range victims.All() {
			if !s.keep(uint8(cell), ^(digit<<1 | digit>>1)) {
				return false
			}
		}
	}
	return true
}

// require places those of the digits that have one cell left among cells that must hold them all.
// It returns the digits for which there is no room.
func (s *search) require(cells []uint8, digits layout.Digits) (homeless layout.Digits) {
	var once, twice, placed layout.Digits
	for _, cell := range cells {
		candidates := s.candidates[cell]
		twice |= once & candidates
		once |= candidates
		if !candidates.Several() {
			placed |= candidates
		}
	}
	if digits&^once != 0 {
		return digits &^ once
	}
	if hidden := digits &^ twice &^ placed; hidden != 0 {
		for _, cell := range cells {
			if only := s.candidates[cell] & hidden; only != 0 && (only.Several() || !s.keep(cell, only)) {
				return only
			}
		}
	}
	return 0
}
