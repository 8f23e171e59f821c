package api

import (
	"context"
	"slices"
	"sync"
	"time"
)

// turns lets a few requests run at once, and shares that among callers. A free
// turn goes to the caller that has the fewest, and a full queue makes way for a
// light caller at the cost of the heaviest. A lone caller gets everything.
type turns struct {
	maxRunning, maxWaiting int
	patience               time.Duration

	mu               sync.Mutex
	running, waiting int
	shares           []*share // of the callers that run or wait; the one served last comes last
}

// share is one caller's requests.
type share struct {
	caller  caller
	running int
	waiting []chan error // oldest first; each is sent nil for its turn, or a refusal
}

func (s *share) load() int { return s.running + len(s.waiting) }

// take waits for a turn. Unless it fails, give must follow.
func (t *turns) take(ctx context.Context, who caller) error {
	ctx, cancel := context.WithTimeoutCause(ctx, t.patience, errBusy)
	defer cancel()
	decision := make(chan error, 1)
	t.change(who, func(own *share) { t.join(own, decision) })
	select {
	case err := <-decision:
		return err
	case <-ctx.Done():
	}
	t.change(who, func(own *share) {
		if i := slices.Index(own.waiting, decision); i >= 0 {
			t.decide(own, i, context.Cause(ctx))
		}
	})
	return <-decision
}

func (t *turns) give(who caller) {
	t.change(who, func(own *share) {
		own.running--
		t.running--
		t.shares = append(slices.DeleteFunc(t.shares, func(s *share) bool { return s == own }), own)
		t.startNext()
	})
}

// hasPlace tells whether a request of this caller could run or wait just now.
func (t *turns) hasPlace(who caller) (has bool) {
	t.change(who, func(own *share) { has = t.waiting < t.maxWaiting || t.heavierThan(own) != nil })
	return has
}

func (t *turns) countRunning() int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return int64(t.running)
}

func (t *turns) countWaiting() int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return int64(t.waiting)
}

// change runs under the lock, with the caller's share, which exists only while it has a load.
func (t *turns) change(who caller, change func(own *share)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.IndexFunc(t.shares, func(s *share) bool { return s.caller == who })
	if i < 0 {
		i, t.shares = len(t.shares), append(t.shares, &share{caller: who})
	}
	change(t.shares[i])
	t.shares = slices.DeleteFunc(t.shares, func(s *share) bool { return s.load() == 0 })
}

func (t *turns) join(own *share, decision chan error) {
	if t.waiting == t.maxWaiting {
		heaviest := t.heavierThan(own)
		if heaviest == nil {
			decision <- errBusy
			return
		}
		t.decide(heaviest, len(heaviest.waiting)-1, errBusy)
	}
	own.waiting = append(own.waiting, decision)
	t.waiting++
	t.startNext()
}

// heavierThan finds the heaviest caller that can give up a place and still be no lighter than this one.
func (t *turns) heavierThan(own *share) (heaviest *share) {
	most := own.load() + 1
	for _, s := range t.shares {
		if len(s.waiting) > 0 && s.load() > most {
			heaviest, most = s, s.load()
		}
	}
	return heaviest
}

func (t *turns) startNext() {
	var next *share
	for _, s := range t.shares {
		if len(s.waiting) > 0 && (next == nil || s.running < next.running) {
			next = s
		}
	}
	if next != nil && t.running < t.maxRunning {
		next.running++
		t.running++
		t.decide(next, 0, nil)
	}
}

// decide ends the wait of one of a caller's requests.
func (t *turns) decide(s *share, i int, refusal error) {
	s.waiting[i] <- refusal
	s.waiting = slices.Delete(s.waiting, i, i+1)
	t.waiting--
}
