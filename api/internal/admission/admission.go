// Package admission bounds the work and the memory that a server takes on, and shares both among callers.
//
// A request holds a [Claim] on its queue's memory from its first byte to its answer's last. It waits for a slot
// only once its body has arrived, so slow senders keep nobody else out.
package admission

import (
	"crypto/sha256"
	"errors"
	"net/netip"
	"time"
)

// ErrBusy says that there is no room for a request, or that its room went to another caller.
var ErrBusy = errors.New("the queue is full")

// Caller is who has a rate limit and a share of the queues: a key, or else a network.
type Caller struct {
	key     [sha256.Size]byte
	network netip.Prefix
}

// CallerWith is the holder of the key that has this digest.
func CallerWith(digest [sha256.Size]byte) Caller { return Caller{key: digest} }

// CallerAt is whoever sends from this address.
func CallerAt(address netip.Addr) Caller {
	// One IPv6 subscriber has a whole /64 to pick addresses from.
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return Caller{network: network}
}

// Queue bounds one kind of work.
type Queue struct {
	Slots
	Memory
}

// NewQueue makes a queue in which so many requests run, so many more wait for at most patience, and all hold so many bytes.
func NewQueue(running, waiting int, bytes int64, patience time.Duration) *Queue {
	return &Queue{
		Slots{Patience: patience, maxRunning: running, maxWaiting: waiting},
		Memory{StallAfter: time.Second, limit: bytes},
	}
}
