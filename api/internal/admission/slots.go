package admission

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Slots lets a few requests run at once and a few more wait. The next to run is that
// of the caller with the fewest running, and in a full queue a light caller takes
// the heaviest one's newest slot. A lone caller gets everything.
type Slots struct {
	Patience time.Duration // of waiting to run

	maxRunning, maxWaiting int

	mu               sync.Mutex
	running, waiting int
	shares           []*share // of the callers that run or wait; the one served last comes last
}

// share is one caller's requests.
type share struct {
	caller  Caller
	running int
	waiting []chan error // oldest first; each is sent nil when it may run, or a refusal
}

func (s *share) load() int { return s.running + len(s.waiting) }

// Take waits until the caller may run one request. Unless it fails, Give must follow.
func (q *Slots) Take(ctx context.Context, who Caller) error {
	ctx, cancel := context.WithTimeoutCause(ctx, q.Patience, ErrBusy)
	defer cancel()
	decision := make(chan error, 1)
	q.change(who, func(own *share) { q.join(own, decision) })
	select {
	case err := <-decision:
		return err
	case <-ctx.Done():
	}
	q.change(who, func(own *share) {
		if i := slices.Index(own.waiting, decision); i >= 0 {
			q.decide(own, i, context.Cause(ctx))
		}
	})
	return <-decision
}

// Give ends a request that Take let run.
func (q *Slots) Give(who Caller) {
	q.change(who, func(own *share) {
		own.running--
		q.running--
		q.shares = append(slices.DeleteFunc(q.shares, func(s *share) bool { return s == own }), own)
		q.startNext()
	})
}

// HasSlot tells whether a request of this caller could run or wait just now.
func (q *Slots) HasSlot(who Caller) (has bool) {
	q.change(who, func(own *share) { has = q.waiting < q.maxWaiting || q.heavierThan(own) != nil })
	return has
}

// Running counts the requests that run.
func (q *Slots) Running() int64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return int64(q.running)
}

// Waiting counts the requests that wait.
func (q *Slots) Waiting() int64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return int64(q.waiting)
}

// change runs under the lock, with the caller's share, which exists only while it has a load.
func (q *Slots) change(who Caller, change func(own *share)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.IndexFunc(q.shares, func(s *share) bool { return s.caller == who })
	if i < 0 {
		i, q.shares = len(q.shares), append(q.shares, &share{caller: who})
	}
	change(q.shares[i])
	q.shares = slices.DeleteFunc(q.shares, func(s *share) bool { return s.load() == 0 })
}

func (q *Slots) join(own *share, decision chan error) {
	if q.waiting == q.maxWaiting {
		heaviest := q.heavierThan(own)
		if heaviest == nil {
			decision <- ErrBusy
			return
		}
		q.decide(heaviest, len(heaviest.waiting)-1, ErrBusy)
	}
	own.waiting = append(own.waiting, decision)
	q.waiting++
	q.startNext()
}

// heavierThan finds the heaviest caller that can give up a slot and still be no lighter than this one.
func (q *Slots) heavierThan(own *share) (heaviest *share) {
	most := own.load() + 1
	for _, s := range q.shares {
		if len(s.waiting) > 0 && s.load() > most {
			heaviest, most = s, s.load()
		}
	}
	return heaviest
}

func (q *Slots) startNext() {
	var next *share
	for _, s := range q.shares {
		if len(s.waiting) > 0 && (next == nil || s.running < next.running) {
			next = s
		}
	}
	if next != nil && q.running < q.maxRunning {
		next.running++
		q.running++
		q.decide(next, 0, nil)
	}
}

// decide ends the wait of one of a caller's requests.
func (q *Slots) decide(s *share, i int, refusal error) {
	s.waiting[i] <- refusal
	s.waiting = slices.Delete(s.waiting, i, i+1)
	q.waiting--
}
