package admission

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"
)

// ProgressBytes is what a transfer must move within Memory.StallAfter, or else count as stalled.
// In a second, it is a quarter of a poor mobile link.
const ProgressBytes = 16 << 10

// Memory bounds the bytes that requests hold. When it is full, room is taken back
// from stalled transfers, and then from callers that hold more than the one in need.
type Memory struct {
	StallAfter time.Duration
	limit      int64

	mu     sync.Mutex
	used   int64
	claims []*Claim // oldest first
}

// Claim is the bytes of one request: its body, and later its answer.
type Claim struct {
	memory   *Memory
	caller   Caller
	expected int64 // the body's declared length, or 0

	bytes     int64
	use       Use
	interrupt func() // makes the request let go of its bytes; it must not block
	evicted   bool
	movedAt   time.Time
	moved     int // since then
}

// Use is what a claim's bytes are doing.
type Use int

// The uses of a claim.
const (
	InUse     Use = iota // being worked on, and so not to be taken back
	InTransit            // arriving, or being sent
	Queued               // waiting for a slot
)

// NewClaim begins an empty claim, which must be released. The body has the expected length, or 0 if it is unknown.
func (m *Memory) NewClaim(who Caller, expected int64) *Claim {
	m.mu.Lock()
	defer m.mu.Unlock()
	c := &Claim{memory: m, caller: who, expected: expected}
	m.claims = append(m.claims, c)
	return c
}

// Bytes is what all claims hold.
func (m *Memory) Bytes() int64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.used
}

// Become notes what the bytes are doing, and how to make the request let go of them.
// It reports false if the claim has been evicted meanwhile.
func (c *Claim) Become(use Use, interrupt func()) bool {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	c.use, c.interrupt, c.movedAt = use, interrupt, time.Now()
	return !c.evicted
}

// CouldFit tells whether the expected body is worth receiving just now.
func (c *Claim) CouldFit() bool {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	_, enough := c.victims(c.expected)
	return enough
}

// Grow charges bytes that have arrived, or reports that there is no room for them.
func (c *Claim) Grow(bytes int) bool {
	c.Progress(bytes)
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

// Progress notes that bytes have been received or sent.
func (c *Claim) Progress(bytes int) {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	if c.moved += bytes; c.moved >= ProgressBytes {
		c.moved, c.movedAt = 0, time.Now()
	}
}

// Exchange holds an answer in place of the body. It may overdraw: the work is
// done, so it is the next request that must find room.
func (c *Claim) Exchange(bytes int) {
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	c.resize(int64(bytes))
}

// Release gives the bytes back.
func (c *Claim) Release() {
	m := c.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	c.resize(0)
	m.claims = slices.DeleteFunc(m.claims, func(other *Claim) bool { return other == c })
}

func (c *Claim) resize(bytes int64) {
	c.memory.used += bytes - c.bytes
	c.bytes = bytes
}

// victims chooses the claims to evict so that c can hold more bytes.
func (c *Claim) victims(more int64) (victims []*Claim, enough bool) {
	m := c.memory
	lacking := m.used + more - m.limit
	if lacking <= 0 {
		return nil, true
	}
	// A claim's rank is all that its caller holds up to it, so the newest of the heaviest goes first.
	held, rank, now := map[Caller]int64{}, map[*Claim]int64{}, time.Now()
	for _, other := range m.claims {
		held[other.caller] += other.bytes
		if other == c || other.use == InUse || other.bytes == 0 {
			continue
		}
		victims, rank[other] = append(victims, other), held[other.caller]
		if other.use == InTransit && now.Sub(other.movedAt) > m.StallAfter {
			rank[other] = math.MaxInt64
		}
	}
	slices.SortStableFunc(victims, func(a, b *Claim) int { return cmp.Compare(rank[b], rank[a]) })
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
