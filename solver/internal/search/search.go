package search

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

const (
	pollEvery    = 128 // guesses between looks at the context: well under a millisecond
	firstRestart = 200 // dead ends before the first restart; each later run gets twice as many
)

// search is the working memory of one search.
type search struct {
	*Engine
	candidates [puzzle.MaxArea]puzzle.Digits
	saved      []puzzle.Digits // a stack of grids, one for each open guess
	pending    []index         // cells down to one digit, which their peers have yet to lose
	dirty      []uint64        // tasks with a cell that has changed
	blame      blame
	solution   []uint8
	own        [puzzle.MaxArea]digits // room for runCheck
	scratch    constraint.Scratch

	ctx      context.Context
	visit    func([]uint8) bool
	guesses  int
	deadEnds int // left until a restart; negative once a solution rules restarts out
	err      error
}

type outcome int

const (
	exhausted outcome = iota
	stopped
	restart
)

func newSearch(e *Engine) *search {
	area := e.tables.Area()
	return &search{
		Engine:   e,
		pending:  make([]index, 0, area),
		dirty:    make([]uint64, e.words),
		solution: make([]uint8, area),
		blame:    blame{cells: make([]float64, area), places: make([][puzzle.MaxDigit]float64, e.houses)},
	}
}

// Search calls visit with each solution in which every cell holds one of its candidates, until
// visit returns false. The slice is valid only during the call. The error is the context's.
func (e *Engine) Search(ctx context.Context, candidates []puzzle.Digits, visit func(solution []uint8) bool) error {
	s := e.searches.Get().(*search)
	defer func() {
		s.ctx, s.visit = nil, nil
		e.searches.Put(s)
	}()
	s.ctx, s.visit, s.err, s.guesses = ctx, visit, nil, 0
	s.blame.reset()
	// Early guesses are made blind, so it pays to start again with the blame learnt so far.
	for budget := firstRestart; ; budget *= 2 {
		s.deadEnds, s.saved = budget, s.saved[:0]
		if !s.load(candidates) || s.explore() != restart {
			return s.err
		}
	}
}

func (s *search) load(candidates []puzzle.Digits) bool {
	s.forget()
	for i := range s.tasks {
		s.dirty[i/64] |= 1 << (i % 64)
	}
	for cell := range candidates {
		s.candidates[cell] = s.all
	}
	for cell, digits := range candidates {
		if !s.keep(index(cell), digits) {
			return false
		}
	}
	return s.propagate()
}

// explore visits every solution below a grid from which nothing more follows.
func (s *search) explore() outcome {
	grid := s.candidates[:len(s.solution)]
	for {
		if s.guesses++; s.guesses%pollEvery == 0 {
			if s.err = s.ctx.Err(); s.err != nil {
				return stopped
			}
		}
		cell, guess := s.choose()
		if guess == 0 {
			return s.report()
		}
		top := len(s.saved)
		s.saved = append(s.saved, grid...)
		if s.assume(cell, guess) {
			if result := s.explore(); result != exhausted {
				return result
			}
		}
		copy(grid, s.saved[top:])
		s.saved = s.saved[:top]
		if s.deadEnds == 0 {
			return restart
		}
		if !s.assume(cell, ^guess) {
			return exhausted
		}
	}
}

// assume keeps only these digits in a cell, and reports whether the grid survives what follows.
func (s *search) assume(cell index, digits puzzle.Digits) bool {
	if s.keep(cell, digits) && s.propagate() {
		return true
	}
	s.forget()
	if s.deadEnds > 0 {
		s.deadEnds--
	}
	s.blame.addCell(cell)
	s.blame.fade()
	return false
}

func (s *search) report() outcome {
	s.deadEnds = -1 // a restart would find this solution again
	for cell := range s.tables.Every.All() {
		s.solution[cell] = uint8(s.candidates[cell].Min())
	}
	if s.visit(s.solution) {
		return exhausted
	}
	return stopped
}
