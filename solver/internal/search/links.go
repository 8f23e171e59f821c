package search

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// link is all that one cell's digit demands of another's, by every pair relation between them.
type link struct {
	other   index
	allowed [puzzle.MaxDigit]digits // by this cell's digit less 1
}

// addLinks gives a task to each cell with a pair relation, and to each house with such a cell.
func (e *Engine) addLinks() {
	e.links = make([][]link, e.tables.Area())
	for cell, relations := range e.tables.Links {
		for _, relation := range relations {
			i := slices.IndexFunc(e.links[cell], func(l link) bool { return int(l.other) == relation.Other })
			if i < 0 {
				i, e.links[cell] = len(e.links[cell]), append(e.links[cell], link{index(relation.Other), *relation.Allowed})
			}
			for d := range puzzle.MaxDigit {
				if e.links[cell][i].allowed[d] &= relation.Allowed[d]; e.tables.Peers[cell].Has(relation.Other) {
					e.links[cell][i].allowed[d] &^= 1 << d
				}
			}
		}
		if relations != nil {
			e.tasks = append(e.tasks, task{cells: []index{index(cell)}, run: (*search).followLinks})
		}
	}
	for _, house := range e.tasks[:e.houses] {
		if slices.ContainsFunc(house.cells, func(cell index) bool { return e.links[cell] != nil }) {
			e.tasks = append(e.tasks, task{cells: house.cells, run: (*search).followPlaces})
		}
	}
}

// followLinks keeps, in each cell linked to one, the digits that go with one of its candidates.
func (s *search) followLinks(t *task) bool {
	cell := t.cells[0]
	for i := range s.links[cell] {
		l, allowed := &s.links[cell][i], digits(0)
		for rest := s.candidates[cell]; rest != 0; rest &= rest - 1 {
			allowed |= l.allowed[(rest.Min()-1)%puzzle.MaxDigit]
		}
		if !s.keep(l.other, allowed) {
			return false
		}
	}
	return true
}

// followPlaces takes each digit with two or three places in a house. A cell that is, or is linked
// to, every one of them keeps only the digits that go with it in one of those places.
func (s *search) followPlaces(t *task) bool {
	var once, twice, thrice, more digits
	for _, cell := range t.cells {
		candidates := s.candidates[cell]
		more |= thrice & candidates
		thrice |= twice & candidates
		twice |= once & candidates
		once |= candidates
	}
	for digit := range (twice &^ more).All() {
		places := make([]index, 0, 3)
		for _, cell := range t.cells {
			if s.candidates[cell].Has(digit) {
				places = append(places, cell)
			}
		}
		if len(places) == 0 {
			return false
		}
		if !s.keep(places[0], s.allowedBy(places, digit, places[0])) {
			return false
		}
		for i := range s.links[places[0]] {
			if other := s.links[places[0]][i].other; !s.keep(other, s.allowedBy(places, digit, other)) {
				return false
			}
		}
	}
	return true
}

// allowedBy is what a cell may hold if one of the places has the digit.
func (s *search) allowedBy(places []index, digit int, cell index) (allowed digits) {
places:
	for _, place := range slices.Backward(places) {
		if place == cell {
			allowed |= puzzle.Only(digit)
			continue
		}
		for i := range s.links[place] {
			if l := &s.links[place][i]; l.other == cell {
				allowed |= l.allowed[digit-1]
				continue places
			}
		}
		return s.all
	}
	return allowed
}
