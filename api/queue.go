package api

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/inkdoku/inkdoku/internal/wire"
)

// queue bounds one kind of work: how much runs, how much waits, and the bytes
// that all of it holds. A request takes a place only when its body has arrived,
// and bytes as they arrive, so slow senders keep nobody else out.
type queue struct {
	running  chan struct{}
	waiting  allowance
	bytes    allowance
	patience time.Duration
}

// busyRetryAfter is about the time in which a full queue of phone photos drains.
const busyRetryAfter = 2 * time.Second

var errBusy = wire.Problemf(wire.Busy, "The server is busy. Try again in a few seconds.")

func newQueue(running, waiting int, bytes int64, patience time.Duration) *queue {
	q := &queue{running: make(chan struct{}, running), patience: patience}
	q.waiting.limit, q.bytes.limit = int64(waiting), bytes
	return q
}

// hasRoom tells whether a body of this size is worth receiving just now.
func (q *queue) hasRoom(bytes int64) bool { return q.waiting.fits(1) && q.bytes.fits(bytes) }

// enter waits for a turn, first come first served. Unless it fails, leave must follow.
func (q *queue) enter(ctx context.Context) error {
	select {
	case q.running <- struct{}{}:
		return nil
	default:
	}
	if !q.waiting.take(1) {
		return errBusy
	}
	defer q.waiting.give(1)
	select {
	case q.running <- struct{}{}:
		return nil
	case <-time.After(q.patience):
		return errBusy
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (q *queue) leave() { <-q.running }

// allowance is a limited amount that is taken without waiting.
type allowance struct {
	limit int64
	used  atomic.Int64
}

func (a *allowance) fits(amount int64) bool { return amount <= a.limit-a.used.Load() }

func (a *allowance) take(amount int64) bool {
	for {
		used := a.used.Load()
		if amount > a.limit-used {
			return false
		}
		if a.used.CompareAndSwap(used, used+amount) {
			return true
		}
	}
}

func (a *allowance) overdraw(amount int64) { a.used.Add(amount) }

func (a *allowance) give(amount int64) { a.used.Add(-amount) }
