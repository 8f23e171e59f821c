package search

import (
	"context"
	"sync/atomic"
)

// limit is the steps that the searches under a context have left between them.
type limit struct {
	left   atomic.Int64
	cancel context.CancelFunc
	outer  *limit
}

type limitKey struct{}

// WithLimit gives a context that is cancelled once the searches under it have taken some steps.
func WithLimit(parent context.Context, steps int) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	l := &limit{cancel: cancel, outer: limitOf(parent)}
	l.left.Store(int64(steps))
	return context.WithValue(ctx, limitKey{}, l), cancel
}

// limitOf is nil for a context without a limit.
func limitOf(ctx context.Context) *limit {
	l, _ := ctx.Value(limitKey{}).(*limit)
	return l
}

// spend takes steps from a limit, which may be nil, and from those around it. It reports whether one ran out.
func (l *limit) spend(steps int) (out bool) {
	for ; l != nil; l = l.outer {
		if l.left.Add(-int64(steps)) < 0 {
			l.cancel()
			out = true
		}
	}
	return out
}
