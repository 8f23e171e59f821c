package search

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

const (
	cellRoom = 512 // a power of two that holds every cell, so that a mask stands in for a bounds check

	pollEvery    = 128 // guesses between looks at the context: a millisecond or two
	firstRestart = 200 // dead ends before the first restart; each later run gets twice as many

	// A run that has had settlingDeadEnds, and has ruled out promisingShare of its tree, is left to finish.
	settlingDeadEnds = 3000
	promisingShare   = 1e-4
)

// search is the working memory of one search.
type search struct {
	*Engine
	candidates  [cellRoom]digits
	narrowings  int             // how often they have changed
	saved       []digits        // a stack of grids, one for each open guess
	pending     [cellRoom]index // cells down to one digit, which their peers have yet to lose
	waiting     uint            // how many are pending
	dirty       []uint64        // tasks with a cell that has changed
	commonPeers [][][]index     // by task, then as seeing asks; filled in when first needed
	blame       blame
	credits     credits
	prices      prices
	solution    []uint8
	hit         [cellRoom]index        // room for placePending
	own         [puzzle.MaxArea]digits // room for gather
	scratch     constraint.Scratch

	ctx      context.Context
	limit    *limit
	visit    func([]uint8) bool
	guesses  int
	budget   int     // of dead ends for this run
	deadEnds int     // left until a restart; negative once restarts are ruled out
	ruledOut float64 // the share of this run's tree that is done, if each guess halves it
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
		Engine:      e,
		commonPeers: make([][][]index, len(e.tasks)),
		dirty:       make([]uint64, e.words),
		credits:     credits{balance: make([]int, len(e.tasks)), resting: make([]uint64, e.words)},
		solution:    make([]uint8, area),
		blame:       blame{cells: make([]float64, len(e.start)), places: make([][puzzle.MaxDigit]float64, e.houses)},
	}
}

// Search calls visit with each solution in which every cell holds one of its candidates, until
// visit returns false. The slice is valid only during the call. The error is the context's.
func (e *Engine) Search(ctx context.Context, candidates []puzzle.Digits, visit func(solution []uint8) bool) error {
	s := e.searches.Get().(*search)
	defer func() {
		s.ctx, s.limit, s.visit = nil, nil, nil
		e.searches.Put(s)
	}()
	s.ctx, s.limit, s.visit, s.err, s.guesses = ctx, limitOf(ctx), visit, nil, 0
	s.blame.reset()
	s.credits.reset()
	s.prices.patience = firstPatience
	// Early guesses are made blind, so it pays to start again with the blame learnt so far.
	for s.budget = firstRestart; ; s.budget *= 2 {
		s.deadEnds, s.ruledOut, s.saved = s.budget, 0, s.saved[:0]
		if !s.load(candidates) || s.budget == 2*firstRestart && !s.survivesPricing() || s.explore(1) != restart {
			return s.err
		}
	}
}

func (s *search) load(candidates []puzzle.Digits) bool {
	s.forget()
	for i := range s.tasks {
		s.dirty[i/64] |= 1 << (i % 64)
	}
	copy(s.candidates[:], s.start)
	for cell, digits := range candidates {
		if !s.keep(index(cell), digits) {
			return false
		}
	}
	return s.propagate()
}

// explore visits every solution below a grid from which nothing more follows, which is a share of the whole tree.
func (s *search) explore(share float64) outcome {
	grid := s.candidates[:len(s.start)]
	for {
		if s.guesses++; s.limit.spend(1) || s.guesses%pollEvery == 0 {
			if s.err = s.ctx.Err(); s.err != nil {
				return stopped
			}
		}
		if s.guesses%wakeEvery == 0 {
			s.credits.reset()
		}
		guess := s.choose()
		if guess.digits == 0 {
			return s.report()
		}
		top, before := len(s.saved), s.guesses
		s.saved, share = append(s.saved, grid...), share/2
		if s.assume(guess.cell, guess.digits, share) {
			if result := s.explore(share); result != exhausted {
				return result
			}
		}
		copy(grid, s.saved[top:])
		s.saved = s.saved[:top]
		if s.deadEnds == 0 {
			if s.budget < settlingDeadEnds || s.ruledOut < promisingShare {
				return restart
			}
			s.deadEnds = -1
		}
		if !s.assume(guess.cell, ^guess.digits, share) {
			return exhausted
		}
		// Where one half of a guess took long to rule out, the other is worth a closer look.
		if s.guesses-before > s.prices.patience && !s.survivesPricing() {
			s.ruledOut += share
			return exhausted
		}
	}
}

// assume keeps only these digits in a cell, and reports whether the grid survives what follows.
func (s *search) assume(cell index, digits puzzle.Digits, share float64) bool {
	if s.keep(cell, digits) && s.propagate() {
		return true
	}
	s.forget()
	if s.ruledOut += share; s.deadEnds > 0 {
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
