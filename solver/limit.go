package solver

import (
	"context"

	"github.com/inkdoku/inkdoku/solver/internal/search"
)

// WithStepLimit gives a context that ends once the searches under it have taken so many steps between them, as if its
// deadline had passed. Unlike a deadline, it gives the same answer on a busy machine as on an idle one. Limits may be nested.
//
// A step is a guess, which takes about 5 µs. Most published variants need fewer than a thousand, and the hardest a
// few million. A classic 9x9 puzzle takes none, unless it is one of the very few that need a long search.
func WithStepLimit(ctx context.Context, steps int) (context.Context, context.CancelFunc) {
	return search.WithLimit(ctx, steps)
}
