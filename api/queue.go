package api

import (
	"context"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/wire"
)

// queue bounds one kind of work, and shares it among callers: the turns at
// running, and the memory that bodies and answers hold. A request waits for a turn
// only once its body has arrived, so slow senders keep nobody else out.
type queue struct {
	turns  turns
	memory memory
}

// busyRetryAfter is about the time in which a full queue of phone photos drains.
const busyRetryAfter = 2 * time.Second

var errBusy = wire.Problemf(wire.Busy, "The server is busy. Try again in a few seconds.")

func newQueue(running, waiting int, bytes int64, patience time.Duration) *queue {
	return &queue{
		turns:  turns{maxRunning: running, maxWaiting: waiting, patience: patience},
		memory: memory{limit: bytes, stallAfter: stallAfter},
	}
}

// inTurn does the work of a request whose body has been read, when its turn comes.
// The context ends if the client hangs up.
func (q *queue) inTurn(c *fiber.Ctx, work func(connected context.Context) error) error {
	r := stateOf(c)
	r.lap("upload")
	connected, stop := untilHangUp(c)
	defer stop()

	waiting, evict := context.WithCancelCause(connected)
	defer evict(nil)
	if !r.claim.become(queued, func() { evict(errBusy) }) {
		return errBusy
	}
	if err := q.turns.take(waiting, r.caller); err != nil {
		return err
	}
	defer q.turns.give(r.caller)
	if !r.claim.become(inUse, nil) {
		return errBusy
	}
	r.lap("queue")
	return work(connected)
}
