package search

import "github.com/inkdoku/inkdoku/internal/puzzle"

// overlap is a group that shares two or more cells with a house.
type overlap struct {
	rest   []index // of the house
	beyond []index // the group's cells outside the house
	group  *check
}

// addOverlaps gives a task to each house that overlaps a group with sets.
func (e *Engine) addOverlaps() {
	for h, house := range e.tables.Houses {
		var list []overlap
		for _, group := range e.choices {
			if !house.Set.Within(group.Set) && group.Set.And(house.Set).Count() >= 2 {
				list = append(list, overlap{compact(house.Set.Without(group.Set).List()), compact(group.Set.Without(house.Set).List()), group})
			}
		}
		if list != nil {
			e.tasks = append(e.tasks, task{cells: e.tasks[h].cells, run: (*search).claim, overlaps: list})
		}
	}
}

// claim finds the digits that a house can have only where it overlaps a group. The group then has
// them, and has them there.
func (s *search) claim(t *task) bool {
	var placed digits
	for _, cell := range t.cells {
		placed |= settled(s.candidates[cell%cellRoom])
	}
	for i := range t.overlaps {
		o, elsewhere := &t.overlaps[i], placed
		for _, cell := range o.rest {
			elsewhere |= s.candidates[cell%cellRoom]
		}
		locked, open := s.all&^elsewhere, ^digits(0)
		if locked == 0 {
			continue
		}
		for _, cell := range o.beyond {
			if !s.keep(cell, ^locked) {
				return false
			}
		}
		for ; locked != 0; locked &= locked - 1 {
			open &= o.group.Sets.Having[(locked.Min()-1)%puzzle.MaxDigit]
		}
		if !s.keep(o.group.choice, open) {
			return false
		}
	}
	return true
}
