package api

import (
	"bytes"
	"sync"

	"github.com/gofiber/fiber/v2"
)

// smallAnswerBytes fit in a socket's buffer, so no client can make us hold them.
const smallAnswerBytes = 16 << 10

// send charges an answer to the queue until it has gone out. Otherwise clients
// that ask for large answers, and never read them, could fill the memory.
func send(c *fiber.Ctx, q *queue, contentType string, body []byte) error {
	c.Set(fiber.HeaderContentType, contentType)
	if len(body) <= smallAnswerBytes {
		return c.Send(body)
	}
	size := int64(len(body))
	q.bytes.overdraw(size) // the work is done, so it is the next request that is refused
	return c.SendStream(outgoing{bytes.NewReader(body), sync.OnceFunc(func() { q.bytes.give(size) })}, len(body))
}

// outgoing is a body that fasthttp closes once it is written, or has failed to be.
type outgoing struct {
	*bytes.Reader
	release func()
}

func (o outgoing) Close() error {
	o.release()
	return nil
}
