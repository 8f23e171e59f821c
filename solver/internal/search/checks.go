package search

import (
	"math/bits"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

// maxPointingCells bounds the constraints that point: a table has a row for each subset of their cells.
const maxPointingCells = 9

// check is a constraint's part of its task.
type check struct {
	*constraint.Check
	number int   // among the tasks
	choice index // if it has Sets: the extra cell whose candidates are the sets still open
}

func (e *Engine) addCheck(c *constraint.Check) {
	t := task{cells: compact(c.Cells), run: (*search).runCheck, check: &check{Check: c, number: len(e.tasks)}}
	if c.Sets != nil && len(e.start) < cellRoom {
		t.run, t.choice = (*search).runSets, index(len(e.start))
		e.start, e.peers, e.choices = append(e.start, c.Sets.All()), append(e.peers, nil), append(e.choices, t.check)
	}
	e.tasks = append(e.tasks, t)
}

// runCheck asks a constraint what its cells may still hold, and which digits they must.
func (s *search) runCheck(t *task) bool {
	own := s.gather(t.cells)
	required, ok := t.Narrow(own, &s.scratch)
	return ok && s.apply(t, own, required)
}

// runSets is runCheck for a constraint with a choice, whose closed sets need no second look.
func (s *search) runSets(t *task) bool {
	own := s.gather(t.cells)
	left, required := t.Sets.Keep(own, s.candidates[t.choice%cellRoom])
	return s.keep(t.choice, left) && s.apply(t, own, required)
}

func (s *search) gather(cells []index) []digits {
	own := s.own[:len(cells)]
	for i, cell := range cells {
		own[i] = s.candidates[cell%cellRoom]
	}
	return own
}

// apply puts a constraint's conclusions into the grid.
func (s *search) apply(t *task, own []digits, required digits) bool {
	var open digits
	for i, cell := range t.cells {
		if own[i] != s.candidates[cell%cellRoom] && !s.narrow(cell, own[i]) {
			return false
		}
		open |= own[i] & (own[i] - 1)
	}
	// A constraint seldom learns more from its own conclusions, but it must judge the last of its digits.
	if open != 0 {
		s.dirty[t.number/64] &^= 1 << (t.number % 64)
	}
	return required == 0 || len(own) > maxPointingCells || s.point(t, own, required)
}

// point takes each digit that the cells must hold from the cells that see all its places there.
func (s *search) point(t *task, own []digits, required digits) bool {
	for ; required != 0; required &= required - 1 {
		shift, digit, places := uint(required.Min()-1), required&-required, uint(0)
		for i, c := range own {
			places |= uint(c) >> (shift % puzzle.MaxDigit) & 1 << (uint(i) % puzzle.MaxDigit)
		}
		if places&(places-1) == 0 {
			if places == 0 || !s.keep(t.cells[bits.TrailingZeros(places)], digit) {
				return false
			}
			continue
		}
		for _, cell := range s.seeing(t, places) {
			if s.candidates[cell%cellRoom]&digit != 0 && !s.narrow(cell, ^digit) {
				return false
			}
		}
	}
	return true
}

// seeing lists the cells that must differ from all of some of a task's cells, chosen by the bits of their indexes.
func (s *search) seeing(t *task, places uint) []index {
	if s.commonPeers[t.number] == nil {
		s.commonPeers[t.number] = make([][]index, 1<<len(t.cells))
	}
	list := &s.commonPeers[t.number][places]
	if *list == nil {
		var set puzzle.Cells
		for ; places != 0; places &= places - 1 {
			set.Add(int(t.cells[bits.TrailingZeros(places)]))
		}
		*list = compact(s.tables.CommonPeers(set).List())
	}
	return *list
}
