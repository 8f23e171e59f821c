package api

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"
)

var errHungUp = errors.New("the client hung up")

// hangUpGrace lets a quick answer reach a client that has only shut its sending
// side, as netcat does, which looks the same as hanging up.
const hangUpGrace = 250 * time.Millisecond

// untilHangUp returns a context that ends when the client disconnects, which
// Fiber does not notice. Call it once the body is read, and stop before answering.
func untilHangUp(c *fiber.Ctx) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	conn, ok := c.Context().Conn().(*connection)
	if !ok {
		return ctx, func() { cancel(nil) }
	}
	_ = conn.SetReadDeadline(time.Time{})
	var watching sync.WaitGroup
	watching.Go(func() {
		select {
		case <-ctx.Done():
			return
		case <-time.After(hangUpGrace):
		}
		next := make([]byte, 1)
		n, err := conn.Conn.Read(next)
		conn.readAhead = append(conn.readAhead, next[:n]...)
		if n == 0 && !errors.Is(err, os.ErrDeadlineExceeded) {
			cancel(errHungUp)
		}
	})
	return ctx, func() {
		cancel(nil)
		_ = conn.SetReadDeadline(time.Now()) // fasthttp sets a new one for the next request
		watching.Wait()
	}
}
