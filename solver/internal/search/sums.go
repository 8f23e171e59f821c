package search

import "github.com/inkdoku/inkdoku/solver/internal/layout"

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
	var buffer [maxImpliedCells]openPart
	parts, left := buffer[:0], equation.total
	for _, p := range equation.parts {
		open := openPart{sign: p.sign}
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
			parts = append(parts, open)
		}
	}
	if len(parts) == 0 {
		return left == 0
	}
	if len(parts) == 1 {
		return s.addUpTo(&parts[0], left*parts[0].sign)
	}
	return true
}

// addUpTo keeps the digits that belong to a combination with this total.
func (s *search) addUpTo(p *openPart, total int) bool {
	cells := p.cells[:p.count]
	possible, required := layout.Digits(0), p.digits
	for _, combination := range s.combinations.Of(p.count, total) {
		if combination&^p.digits == 0 {
			possible |= combination
			required &= combination
		}
	}
	for _, cell := range cells {
		if !s.keep(cell, possible) {
			return false
		}
	}
	return s.require(cells, required)
}
