package api

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/scan"
)

const headerServerTiming = "Server-Timing"

// requestState is what is known of one request, for its headers, log line and metrics.
type requestState struct {
	id, method, path, route string
	client                  netip.Addr
	key                     int              // which of the configured keys it holds, from 1
	caller                  admission.Caller // once it has passed the guard
	claim                   *admission.Claim // on its queue's memory, once its body is being read
	bodyRead                bool
	began                   time.Time
	lapBegan                time.Time
	stages                  []scan.Stage
}

type stateKey struct{}

func stateOf(c *fiber.Ctx) *requestState {
	r, _ := c.Locals(stateKey{}).(*requestState)
	return r
}

// lap records the time since the previous lap as a stage.
func (r *requestState) lap(name string) {
	now := time.Now()
	r.stages = append(r.stages, scan.Stage{Name: name, Took: now.Sub(r.lapBegan)})
	r.lapBegan = now
}

// A caller's own request id is kept, if it is harmless in a header and a log.
var acceptableID = regexp.MustCompile(`^[A-Za-z0-9._:=-]{1,64}$`)

// trackRequest is the outermost middleware: every request passes through it to its answer.
func (s *Server) trackRequest(c *fiber.Ctx) error {
	r := s.beginRequest(c)
	length := c.Request().Header.ContentLength() // -1 when chunked
	if c.Method() != fiber.MethodPost {
		// Only readBody may read a body. Whatever else asks for one, as the adaptor of /metrics does, would get all of it.
		c.Request().ResetBody()
	}
	err := c.Next()
	if !r.bodyRead && (length > 0 || length == -1) {
		closeAfterAnswer(c)
	}
	return s.endRequest(c, r, err)
}

func (s *Server) beginRequest(c *fiber.Ctx) *requestState {
	now := time.Now()
	r := &requestState{ // Fiber reuses its strings' bytes
		id: strings.Clone(c.Get(fiber.HeaderXRequestID)), method: strings.Clone(c.Method()), path: strings.Clone(c.Path()), route: routeOf(c),
		client: s.clientAddress(c), began: now, lapBegan: now,
	}
	if !acceptableID.MatchString(r.id) {
		r.id = rand.Text()
	}
	c.Locals(stateKey{}, r)
	c.Set(fiber.HeaderXRequestID, r.id)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderCacheControl, "no-store")
	c.Set(fiber.HeaderContentSecurityPolicy, "default-src 'none'; frame-ancestors 'none'")
	return r
}

func (s *Server) endRequest(c *fiber.Ctx, r *requestState, failure error) (err error) {
	if s.draining.Load() {
		c.Context().SetConnectionClose()
	}
	outcome := "ok"
	switch {
	case errors.Is(failure, errHungUp):
		outcome = hungUp
		c.Status(statusClientClosedRequest).Context().SetConnectionClose()
	case failure != nil:
		problem := problemFor(c, failure)
		outcome = string(problem.Code)
		err = sendProblem(c, problem)
	case c.Response().IsBodyStream():
		return nil // a pageStream, which releases and records its request when it ends
	default:
		s.compress(c)
	}
	if r.claim != nil {
		holdUntilSent(c, r.claim)
	}
	if len(r.stages) > 0 {
		c.Set(headerServerTiming, serverTiming(append(r.stages, scan.Stage{Name: "total", Took: time.Since(r.began)})))
	}
	s.record(r, c.Response().StatusCode(), outcome, failure)
	return err
}

// record counts and logs a request that has ended.
func (s *Server) record(r *requestState, status int, outcome string, failure error) {
	took := time.Since(r.began)
	s.metrics.countRequest(r.route, outcome, took)
	s.logRequest(r, status, outcome, took, failure)
}

// hungUp is the outcome of a request whose client did not wait for all of its answer.
const hungUp = "hung_up"

// statusClientClosedRequest is nginx's number for it, which log tools know.
const statusClientClosedRequest = 499

func serverTiming(stages []scan.Stage) string {
	entries := make([]string, len(stages))
	for i, stage := range stages {
		entries[i] = fmt.Sprintf("%s;dur=%.1f", stage.Name, milliseconds(stage.Took))
	}
	return strings.Join(entries, ", ")
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
