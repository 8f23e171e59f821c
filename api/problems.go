package api

import (
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/api/wire"
)

// busyRetryAfter is about the time in which a full queue of phone photos drains.
const busyRetryAfter = 2 * time.Second

// problemOf gives the public form of a handler's error.
func problemOf(err error) *wire.Problem {
	if errors.Is(err, admission.ErrBusy) {
		return wire.Problemf(wire.Busy, "The server is busy. Try again in a few seconds.")
	}
	return wire.AsProblem(err)
}

// problemFor also knows the router's errors.
func problemFor(c *fiber.Ctx, err error) *wire.Problem {
	if routing, ok := errors.AsType[*fiber.Error](err); ok {
		switch routing.Code {
		case fiber.StatusNotFound:
			return wire.Problemf(wire.NotFound, "There is no such route. /docs lists them.")
		case fiber.StatusMethodNotAllowed:
			return wire.Problemf(wire.MethodNotAllowed, "This route takes %s.", c.GetRespHeader(fiber.HeaderAllow))
		}
	}
	return problemOf(err)
}

func sendProblem(c *fiber.Ctx, problem *wire.Problem) error {
	if problem.Code == wire.Busy {
		setRetryAfter(c, busyRetryAfter)
	}
	return c.Status(problem.Status).JSON(problem, "application/problem+json")
}

func setRetryAfter(c *fiber.Ctx, wait time.Duration) {
	c.Set(fiber.HeaderRetryAfter, strconv.Itoa(max(1, int(math.Ceil(wait.Seconds())))))
}

// refuseMalformed answers requests that never reach a route, because they could not be read.
func (s *Server) refuseMalformed(c *fiber.Ctx, err error) error {
	switch {
	case errors.Is(err, fiber.ErrRequestHeaderFieldsTooLarge):
		err = wire.Problemf(wire.TooLarge, "The URL and headers are over the limit of %s. Send long options in the body.", wire.ByteSize(maxHeaderBytes))
	case errors.Is(err, fiber.ErrRequestTimeout):
		err = s.tooSlow()
	default:
		err = wire.Problemf(wire.BadRequest, "The request is not well-formed HTTP/1.1.").In("request")
	}
	closeAfterAnswer(c)
	return s.endRequest(c, s.beginRequest(c), err)
}

// recoverPanics makes a bug cost one request. Fiber's own middleware would lose the stack, or print it unstructured.
func recoverPanics(c *fiber.Ctx) error { return withoutPanics(c.Next) }

func withoutPanics(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
