package search

import (
	"math/bits"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// keep narrows a cell to these digits. Like most functions here, it returns false at a contradiction.
func (s *search) keep(cell index, digits puzzle.Digits) bool {
	return s.candidates[cell]&^digits == 0 || s.narrow(cell, digits)
}

func (s *search) narrow(cell index, digits puzzle.Digits) bool {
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
		case i < s.houses && !s.fillHouse(i), i >= s.houses && !s.tasks[i].run(s, &s.tasks[i]):
			return false
		}
	}
}

// nextDirty takes the first task that has a changed cell, or gives -1.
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
	cells := s.tasks[house].cells
	if homeless := s.require(cells, s.all); homeless != 0 {
		s.blame.addPlaces(house, homeless)
		return false
	}
	return true
}

// runCheck asks a constraint what its cells may still hold, and which digits they must.
func (s *search) runCheck(t *task) bool {
	own := s.own[:len(t.cells)]
	for i, cell := range t.cells {
		own[i] = s.candidates[cell]
	}
	required, ok := t.check.Narrow(own, &s.scratch)
	if !ok {
		return false
	}
	for i, cell := range t.cells {
		if !s.keep(cell, own[i]) {
			return false
		}
	}
	return required == 0 || s.require(t.cells, required) == 0 && s.point(t.cells, required)
}

// point takes each digit that the cells must hold from the cells that see all its places there.
func (s *search) point(cells []index, required digits) bool {
	for ; required != 0; required &= required - 1 {
		digit, victims := required&-required, s.tables.Every
		for _, cell := range cells {
			if s.candidates[cell]&digit != 0 {
				victims = victims.And(s.tables.Peers[cell])
			}
		}
		if victims == s.tables.Every {
			return false
		}
		for cell := range victims.All() {
			if !s.keep(index(cell), ^digit) {
				return false
			}
		}
	}
	return true
}

// require places those of the digits that have one cell left among cells that must hold them all.
// It returns the digits for which there is no room.
func (s *search) require(cells []index, digits puzzle.Digits) (homeless puzzle.Digits) {
	var once, twice, placed puzzle.Digits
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
