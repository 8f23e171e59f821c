package search

import (
	"math/bits"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// keep narrows a cell to these digits. Like most functions here, it returns false at a contradiction.
func (s *search) keep(cell index, digits puzzle.Digits) bool {
	return s.candidates[cell%cellRoom]&^digits == 0 || s.narrow(cell, digits)
}

func (s *search) narrow(cell index, digits puzzle.Digits) bool {
	digits &= s.candidates[cell%cellRoom]
	if digits == 0 {
		s.blame.addCell(cell)
		return false
	}
	s.candidates[cell%cellRoom] = digits
	s.narrowings++
	for i, watchers := range s.watchers[int(cell)*s.words:][:s.words] {
		s.dirty[i] |= watchers
	}
	s.pending[s.waiting%cellRoom] = cell
	s.waiting += 1 - oneIfAny(digits&(digits-1))
	return true
}

// oneIfAny lets a list grow by a test that no processor could predict, without a branch.
func oneIfAny(d digits) uint { return uint(-uint32(d) >> 31) }

// placePending takes the digit of each newly settled cell from its peers.
func (s *search) placePending() bool {
	for s.waiting > 0 {
		s.waiting--
		cell := s.pending[s.waiting%cellRoom]
		digit, count := s.candidates[cell%cellRoom], uint(0)
		for _, peer := range s.peers[cell] {
			s.hit[count%cellRoom] = peer
			count += oneIfAny(s.candidates[peer%cellRoom] & digit)
		}
		for _, peer := range s.hit[:count] {
			if !s.narrow(peer, ^digit) {
				return false
			}
		}
	}
	return true
}

// propagate draws conclusions, the cheapest first, until none is left.
func (s *search) propagate() bool {
	for {
		if s.waiting > 0 && !s.placePending() {
			return false
		}
		i := s.nextDirty()
		if i < 0 {
			return true
		}
		if i < s.houses {
			if !s.fillHouse(i) {
				return false
			}
			continue
		}
		t, before := &s.tasks[i], s.narrowings
		ok := t.run(s, t)
		if i >= s.optional {
			s.credits.settle(i, s.narrowings != before, ok)
		}
		if !ok {
			if i < s.optional && t.check != nil && t.Sets == nil {
				s.blame.addClue(t.cells)
			}
			return false
		}
	}
}

// nextDirty takes the first task that has a changed cell and is not resting, or gives -1.
func (s *search) nextDirty() int {
	for i, word := range s.dirty {
		if word &^= s.credits.resting[i]; word != 0 {
			s.dirty[i] = word & (word - 1)
			return i*64 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// forget drops the conclusions that were waiting to be drawn.
func (s *search) forget() {
	s.waiting = 0
	clear(s.dirty)
}

// fillHouse places the digits that have one cell left in a house.
func (s *search) fillHouse(house int) bool {
	var once, twice, placed digits
	cells := s.tasks[house].cells
	for _, cell := range cells {
		candidates := s.candidates[cell%cellRoom]
		twice |= once & candidates
		once |= candidates
		placed |= settled(candidates)
	}
	if once != s.all {
		s.blame.addPlaces(house, s.all&^once)
		return false
	}
	if hidden := once &^ twice &^ placed; hidden != 0 {
		for _, cell := range cells {
			if only := s.candidates[cell%cellRoom] & hidden; only != 0 && (only.Several() || !s.keep(cell, only)) {
				s.blame.addPlaces(house, only)
				return false
			}
		}
	}
	return true
}

// settled is a cell's digit, or nothing while it has several.
func settled(candidates digits) digits {
	if candidates.Several() {
		candidates = 0
	}
	return candidates
}
