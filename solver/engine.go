package solver

import (
	"context"
	"strings"
	"sync"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
	"github.com/inkdoku/inkdoku/solver/internal/search"
)

// engine is the tables for one shape, shared by the puzzles that differ only in their givens.
type engine struct {
	*layout.Layout
	general func() *search.Engine // built when first needed
}

// plainEngines caches the engines that have neither regions nor cages, of which there are few.
var plainEngines sync.Map

type plainKey struct {
	size, boxRows int
	rules         string
}

func engineFor(shape layout.Shape) *engine {
	if shape.Regions != nil || shape.Cages != nil {
		return newEngine(shape)
	}
	key := plainKey{shape.Size, shape.BoxRows, strings.Join(shape.Rules, ",")}
	cached, ok := plainEngines.Load(key)
	if !ok {
		cached, _ = plainEngines.LoadOrStore(key, newEngine(shape))
	}
	return cached.(*engine)
}

func newEngine(shape layout.Shape) *engine {
	l := layout.New(shape)
	return &engine{Layout: l, general: sync.OnceValue(func() *search.Engine { return search.New(l) })}
}

// search calls visit with each solution that holds the board, until visit returns false.
// The solution is valid only during the call. The error is the context's.
func (e *engine) search(ctx context.Context, b board, visit func(solution []uint8) bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return e.general().Search(ctx, e.candidates(b), visit)
}

func (e *engine) candidates(b board) []layout.Digits {
	candidates := make([]layout.Digits, len(b))
	for cell, digit := range b {
		if candidates[cell] = e.AllDigits(); digit != 0 {
			candidates[cell] = layout.Only(int(digit))
		}
	}
	return candidates
}

// solvable reports whether a solution holds the board.
func (e *engine) solvable(ctx context.Context, b board) (found bool, err error) {
	err = e.search(ctx, b, func([]uint8) bool {
		found = true
		return false
	})
	return found, err
}
