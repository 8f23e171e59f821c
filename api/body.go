package api

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/api/wire"
)

// readBody reads up to limit bytes, which are charged to the queue as they arrive, and until the request ends.
func (s *Server) readBody(c *fiber.Ctx, q *admission.Queue, limit int64) (body []byte, err error) {
	r, conn, stream := stateOf(c), c.Context().Conn(), c.Context().RequestBodyStream()
	declared := int64(max(c.Request().Header.ContentLength(), 0)) // it is negative when chunked
	r.claim = q.NewClaim(r.caller, declared)
	switch encoding := strings.TrimSpace(c.Get(fiber.HeaderContentEncoding)); {
	case encoding != "" && !strings.EqualFold(encoding, "identity"):
		c.Set(fiber.HeaderAcceptEncoding, "identity")
		return nil, wire.Problemf(wire.UnsupportedEncoding, "Compressed bodies are not accepted. Send the body without Content-Encoding.")
	case declared > limit:
		return nil, tooLarge(limit)
	case !q.HasSlot(r.caller) || !r.claim.CouldFit():
		return nil, admission.ErrBusy
	case stream != nil:
		r.claim.Become(admission.InTransit, func() { _ = conn.SetReadDeadline(time.Now()) })
		body, err = receive(stream, r.claim, limit)
	}
	switch {
	case !r.claim.Become(admission.InUse, nil):
		return nil, admission.ErrBusy
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, s.tooSlow()
	case err == nil && int64(len(body)) < declared:
		return nil, errCutShort
	}
	r.bodyRead = err == nil
	return body, err
}

// receive reads in pieces that are small beside what has come, so that the memory
// taken is close to the bytes charged, whatever length was declared.
func receive(stream io.Reader, claim *admission.Claim, limit int64) ([]byte, error) {
	const smallestPiece, largestPiece = 4 << 10, 256 << 10
	var pieces [][]byte
	var spare []byte
	for total := int64(0); ; {
		if len(spare) == 0 {
			spare = make([]byte, min(max(total/4, smallestPiece), largestPiece))
			pieces = append(pieces, spare[:0])
		}
		n, err := stream.Read(spare)
		last := &pieces[len(pieces)-1]
		*last, spare, total = (*last)[:len(*last)+n], spare[n:], total+int64(n)
		switch {
		case total > limit:
			return nil, tooLarge(limit)
		case n > 0 && !claim.Grow(n):
			return nil, admission.ErrBusy
		case errors.Is(err, io.EOF):
			return bytes.Join(pieces, nil), nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			return nil, err
		case err != nil:
			return nil, errCutShort
		}
	}
}

var errCutShort = wire.Problemf(wire.BadRequest, "The body ended before it was complete. Send it again.")

func tooLarge(limit int64) error {
	return wire.Problemf(wire.TooLarge, "The body is over the limit of %s. Send a smaller one.", wire.ByteSize(limit))
}

func (s *Server) tooSlow() error {
	return wire.Problemf(wire.BadRequest, "The request did not arrive within %v. Try again with a smaller photo or a better connection.", s.config.ReadTimeout)
}
