package api

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"
)

// A transfer has stalled when it has not moved progressBytes within stallAfter: a
// quarter of a poor mobile link. That matters only when its room is wanted.
const (
	progressBytes = 16 << 10
	stallAfter    = time.Second
)

// memory bounds the bytes that requests hold. When it is full, room is taken back
// from stalled transfers, and then from callers that hold more than the one in need.
type memory struct {
	limit      int64
	stallAfter time.Duration

	mu     sync.Mutex
	used   int64
	claims []*claim // oldest first
}

// claim is the bytes of one request: its body, and later its answer.
type claim struct {
	memory   *memory
	caller   caller
	expected int64 // the body's declared length, or 0

	bytes     int64
	use       use
	interrupt func() // makes the request let go of its bytes; it must not block
	evicted   bool
	movedAt   time.Time
	moved     int // since then
}

// use is what a claim's bytes are doing.
type use int

const (
	inUse     use = iota // being worked on, and so not to be taken back
	inTransit            // arriving, or being sent
	queued
)

func (m *memory) newClaim(who caller, expected int64) *claim {
	m.mu.Lock()
	defer m.mu.Unlock()
	c := &claim{memory: m, caller: who, expected: expected}
	m.claims = append(m.claims, c)
	return c
}

func (m *memory) bytesUsed() int64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.used
}

// become reports false if the claim has been evicted meanwhile.
func (c *claim) become(use use, interrupt func()) bool {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	c.use, c.interrupt, c.movedAt = use, interrupt, time.Now()
	return !c.evicted
}

// couldFit tells whether the expected body is worth receiving just now.
func (c *claim) couldFit() bool {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	_, enough := c.victims(c.expected)
	return enough
}

// grow charges bytes that have arrived, or reports that there is no room for them.
func (c *claim) grow(bytes int) bool {
	c.progress(bytes)
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	if c.evicted {
		return false
	}
	victims, enough := c.victims(int64(bytes))
	if !enough {
		return false
	}
	for _, victim := range victims {
		victim.evicted = true
		victim.resize(0)
		victim.interrupt()
	}
	c.resize(c.bytes + int64(bytes))
	return true
}

func (c *claim) progress(bytes int) {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	if c.moved += bytes; c.moved >= progressBytes {
		c.moved, c.movedAt = 0, time.Now()
	}
}

// exchange holds an answer in place of the body. It may overdraw: the work is
// done, so it is the next request that must find room.
func (c *claim) exchange(bytes int) {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	c.resize(int64(bytes))
}

func (c *claim) release() {
	m := c.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	c.resize(0)
	m.claims = slices.DeleteFunc(m.claims, func(other *claim) bool { return other == c })
}

func (c *claim) resize(bytes int64) {
	c.memory.used += bytes - c.bytes
	c.bytes = bytes
}

// victims chooses the claims to evict so that c can hold more bytes.
func (c *claim) victims(more int64) (victims []*claim, enough bool) {
	m := c.memory
	lacking := m.used + more - m.limit
	if lacking <= 0 {
		return nil, true
	}
	// A claim's rank is all that its caller holds up to it, so the newest of the heaviest goes first.
	held, rank, now := map[caller]int64{}, map[*claim]int64{}, time.Now()
	for _, other := range m.claims {
		held[other.caller] += other.bytes
		if other == c || other.use == inUse || other.bytes == 0 {
			continue
		}
		victims, rank[other] = append(victims, other), held[other.caller]
		if other.use == inTransit && now.Sub(other.movedAt) > m.stallAfter {
			rank[other] = math.MaxInt64
		}
	}
	slices.SortStableFunc(victims, func(a, b *claim) int { return cmp.Compare(rank[b], rank[a]) })
	// The whole body counts, or new uploads would evict those of their size that are nearly complete.
	ownRank := held[c.caller] + max(more, c.expected-c.bytes)
	for i, victim := range victims {
		if rank[victim] <= ownRank {
			break
		}
		if lacking -= victim.bytes; lacking <= 0 {
			return victims[:i+1], true
		}
	}
	return nil, false
}
