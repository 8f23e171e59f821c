package api

import (
	"context"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
)

// inSlot does the work of a request whose body has been read, once the queue lets it run.
// The context ends if the client hangs up.
func inSlot(c *fiber.Ctx, q *admission.Queue, work func(connected context.Context) error) error {
	r := stateOf(c)
	r.lap("upload")
	connected, stop := untilHangUp(c)
	defer stop()

	waiting, evict := context.WithCancelCause(connected)
	defer evict(nil)
	if !r.claim.Become(admission.Queued, func() { evict(admission.ErrBusy) }) {
		return admission.ErrBusy
	}
	if err := q.Take(waiting, r.caller); err != nil {
		return err
	}
	defer q.Give(r.caller)
	if !r.claim.Become(admission.InUse, nil) {
		return admission.ErrBusy
	}
	r.lap("queue")
	return work(connected)
}
