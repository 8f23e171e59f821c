package solver

import (
	"context"
	"slices"
	"sync"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/band"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
	"github.com/inkdoku/inkdoku/solver/internal/search"
)

// engine is the tables for one set of rules and clues, shared by the puzzles that differ only in their givens.
type engine struct {
	*constraint.Tables
	classic bool                  // a 9x9 grid with no other rule, which the band solver takes
	general func() *search.Engine // built when first needed
}

// plainEngines caches the engines that have neither regions nor clues, and so few rules that there are few.
var plainEngines sync.Map

const maxPlainRules = 2

type plainKey struct {
	puzzle.Geometry
	rules [maxPlainRules]string
}

func engineFor(p puzzle.Puzzle) *engine {
	if p.Regions != "" || len(p.Clues) > 0 || len(p.Rules) > maxPlainRules {
		return newEngine(p)
	}
	key := plainKey{Geometry: p.Geometry}
	copy(key.rules[:], p.Rules)
	cached, ok := plainEngines.Load(key)
	if !ok {
		cached, _ = plainEngines.LoadOrStore(key, newEngine(p))
	}
	return cached.(*engine)
}

func newEngine(p puzzle.Puzzle) *engine {
	t := constraint.New(p)
	return &engine{
		Tables:  t,
		classic: p.Size == 9 && p.Has(puzzle.Classic),
		general: sync.OnceValue(func() *search.Engine { return search.New(t) }),
	}
}

// search calls visit with each solution that holds the board, until visit returns false.
// The solution is valid only during the call. The error is the context's.
func (e *engine) search(ctx context.Context, b puzzle.Board, visit func(solution []uint8) bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if e.classic {
		return e.searchClassic(ctx, b, visit)
	}
	return e.general().Search(ctx, e.Candidates(b), visit)
}

var bandSearches = sync.Pool{New: func() any { return new(band.Search) }}

func (e *engine) searchClassic(ctx context.Context, b puzzle.Board, visit func(solution []uint8) bool) error {
	s := bandSearches.Get().(*band.Search)
	defer bandSearches.Put(s)
	for s.Start(b); ; {
		switch s.Next(ctx) {
		case band.Found:
			if !visit(s.Solution()) {
				return nil
			}
		case band.GaveUp:
			return e.takeOver(ctx, s, visit)
		case band.Interrupted:
			return ctx.Err()
		case band.Exhausted:
			return nil
		}
	}
}

// takeOver finishes a classic search with the general engine, which is slower but does not get stuck.
func (e *engine) takeOver(ctx context.Context, s *band.Search, visit func(solution []uint8) bool) error {
	more := true
	for candidates := range s.Remaining() {
		err := e.general().Search(ctx, candidates, func(solution []uint8) bool {
			more = visit(solution)
			return more
		})
		if err != nil || !more {
			return err
		}
	}
	return nil
}

// solutionOf returns a solution that holds the board, or nil.
func (e *engine) solutionOf(ctx context.Context, b puzzle.Board) (found puzzle.Board, err error) {
	err = e.search(ctx, b, func(solution []uint8) bool {
		found = slices.Clone(solution)
		return false
	})
	return found, err
}
