package api

import (
	"bytes"
	"io"
	"slices"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
)

// smallAnswerBytes fit in a socket's buffer, so no client can make us hold them.
const smallAnswerBytes = 16 << 10

// holdUntilSent moves a request's claim to its answer. Otherwise clients that ask
// for large answers, and never read them, could fill the memory.
func holdUntilSent(c *fiber.Ctx, claim *admission.Claim) {
	body, conn := c.Response().Body(), c.Context().Conn()
	if len(body) <= smallAnswerBytes {
		claim.Release()
		return
	}
	claim.Exchange(len(body))
	claim.Become(admission.InTransit, func() { _ = conn.SetWriteDeadline(time.Now()) })
	// The body outlives this: Fiber's Send and JSON keep the handler's own slice, and no pooled buffer.
	c.Response().SetBodyStream(outgoing{bytes.NewBuffer(body), claim}, len(body))
}

// outgoing is a body that fasthttp closes once it is written, or has failed to be.
type outgoing struct {
	*bytes.Buffer
	claim *admission.Claim
}

// WriteTo writes in pieces, to show progress.
func (o outgoing) WriteTo(w io.Writer) (total int64, err error) {
	for piece := range slices.Chunk(o.Bytes(), 4*admission.ProgressBytes) {
		n, err := w.Write(piece)
		if total += int64(n); err != nil {
			return total, err
		}
		o.claim.Progress(n)
	}
	return total, nil
}

func (o outgoing) Close() error {
	o.claim.Release()
	return nil
}
