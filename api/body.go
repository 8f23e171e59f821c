package api

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/internal/wire"
)

// A body's buffer grows as bytes arrive, whatever length was declared.
const (
	firstBufferBytes = 4 << 10
	bufferGrowth     = 4
)

// readBody reads up to limit bytes, charged to the queue until release is called.
// release is never nil.
func (s *Server) readBody(c *fiber.Ctx, q *queue, limit int64) (body []byte, release func(), err error) {
	reader := &bodyReader{bytes: &q.bytes, limit: limit}
	declared := int64(c.Request().Header.ContentLength()) // negative when chunked
	encoding := strings.TrimSpace(c.Get(fiber.HeaderContentEncoding))
	stream := c.Context().RequestBodyStream()
	switch {
	case encoding != "" && !strings.EqualFold(encoding, "identity"):
		c.Set(fiber.HeaderAcceptEncoding, "identity")
		err = wire.Problemf(wire.UnsupportedEncoding, "Compressed bodies are not accepted. Send the body without Content-Encoding.")
	case declared > limit:
		err = tooLarge(limit)
	case !q.hasRoom(max(declared, 0)):
		err = errBusy
	case stream != nil:
		err = reader.read(stream, declared)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = s.tooSlow()
	}
	visitOf(c).bodyRead = err == nil
	return reader.body, reader.release, err
}

func tooLarge(limit int64) error {
	return wire.Problemf(wire.TooLarge, "The body is over the limit of %s. Send a smaller one.", wire.ByteSize(limit))
}

func (s *Server) tooSlow() error {
	return wire.Problemf(wire.BadRequest, "The request did not arrive within %v. Try again with a smaller photo or a better connection.", s.config.ReadTimeout)
}

var errCutShort = wire.Problemf(wire.BadRequest, "The body ended before it was complete. Send it again.")

type bodyReader struct {
	bytes *allowance
	limit int64
	body  []byte
}

func (r *bodyReader) read(stream io.Reader, declared int64) error {
	most := r.limit
	if declared >= 0 {
		most = declared
	}
	var err error
	for err == nil && int64(len(r.body)) < most {
		if len(r.body) == cap(r.body) && !r.grow(most) {
			return errBusy
		}
		var n int
		n, err = stream.Read(r.body[len(r.body):cap(r.body)])
		r.body = r.body[:len(r.body)+n]
	}
	if err == nil { // the buffer is full: is that the end?
		if _, err = io.ReadFull(stream, make([]byte, 1)); err == nil {
			return tooLarge(r.limit)
		}
	}
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return err
	case !errors.Is(err, io.EOF), int64(len(r.body)) < declared:
		return errCutShort
	}
	return nil
}

func (r *bodyReader) grow(most int64) bool {
	held := int64(cap(r.body))
	size := min(max(firstBufferBytes, bufferGrowth*held), most)
	if !r.bytes.take(size - held) {
		return false
	}
	r.body = append(make([]byte, 0, size), r.body...)
	return true
}

func (r *bodyReader) release() { r.bytes.give(int64(cap(r.body))) }
