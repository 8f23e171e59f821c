package solver_test

import (
	"context"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

func TestAStepLimitIsSharedAndEndsTheContext(t *testing.T) {
	settled := func(ctx context.Context) (count int) {
		for count < 1000 && puzzleOf(t, empty9, "anti-knight").Solve(ctx, 1).Status == solver.Multiple {
			count++
		}
		return count
	}
	ctx, cancel := solver.WithStepLimit(t.Context(), 1000)
	defer cancel()
	first := settled(ctx)
	if first == 0 || first == 1000 || ctx.Err() == nil {
		t.Fatalf("%d searches were settled, and the context's error is %v", first, ctx.Err())
	}

	outer, cancel := solver.WithStepLimit(t.Context(), 1000)
	defer cancel()
	inner, cancel := solver.WithStepLimit(outer, 1e9)
	defer cancel()
	if again := settled(inner); again != first {
		t.Errorf("the same limit, from an outer context, settled %d searches and not %d", again, first)
	}
}
