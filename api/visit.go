package api

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"regexp"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/internal/wire"
	"github.com/inkdoku/inkdoku/scan"
)

const headerServerTiming = "Server-Timing"

// visit is what is known of one request, for its headers, log line and metrics.
type visit struct {
	id       string
	client   netip.Addr
	key      int // which of the configured keys it holds, from 1
	bodyRead bool
	began    time.Time
	lapBegan time.Time
	stages   []scan.Stage
}

type visitKey struct{}

func visitOf(c *fiber.Ctx) *visit {
	v, _ := c.Locals(visitKey{}).(*visit)
	return v
}

// lap records the time since the previous lap as a stage.
func (v *visit) lap(name string) {
	now := time.Now()
	v.stages = append(v.stages, scan.Stage{Name: name, Took: now.Sub(v.lapBegan)})
	v.lapBegan = now
}

// A caller's own request id is kept, if it is harmless in a header and a log.
var acceptableID = regexp.MustCompile(`^[A-Za-z0-9._:=-]{1,64}$`)

// attend is the outermost middleware: every request passes through it to its answer.
func (s *Server) attend(c *fiber.Ctx) error {
	v := s.beginVisit(c)
	err := c.Next()
	if length := c.Request().Header.ContentLength(); !v.bodyRead && (length > 0 || length == -1) {
		closeAfterAnswer(c)
	}
	return s.endVisit(c, v, err)
}

func (s *Server) beginVisit(c *fiber.Ctx) *visit {
	now := time.Now()
	v := &visit{id: strings.Clone(c.Get(fiber.HeaderXRequestID)), client: s.clientAddress(c), began: now, lapBegan: now}
	if !acceptableID.MatchString(v.id) {
		v.id = rand.Text()
	}
	c.Locals(visitKey{}, v)
	c.Set(fiber.HeaderXRequestID, v.id)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderCacheControl, "no-store")
	c.Set(fiber.HeaderContentSecurityPolicy, "default-src 'none'; frame-ancestors 'none'")
	return v
}

func (s *Server) endVisit(c *fiber.Ctx, v *visit, failure error) (err error) {
	outcome := "ok"
	switch {
	case errors.Is(failure, errHungUp):
		outcome = "hung_up"
		c.Status(statusClientClosedRequest).Context().SetConnectionClose()
	case failure != nil:
		problem := problemFor(c, failure)
		outcome = string(problem.Code)
		err = sendProblem(c, problem)
	}
	if s.draining.Load() {
		c.Context().SetConnectionClose()
	}
	took := time.Since(v.began)
	if len(v.stages) > 0 {
		c.Set(headerServerTiming, serverTiming(append(v.stages, scan.Stage{Name: "total", Took: took})))
	}
	s.metrics.countRequest(routeOf(c), outcome, took)
	s.logVisit(c, v, outcome, took, failure)
	return err
}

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

// logVisit leaves out the query, the headers, the body and a refusal's detail, which may quote them.
func (s *Server) logVisit(c *fiber.Ctx, v *visit, outcome string, took time.Duration, failure error) {
	const longestPath = 200
	path := c.Path()
	attributes := []slog.Attr{
		slog.String("id", v.id),
		slog.String("method", strings.Clone(c.Method())),
		slog.String("path", strings.Clone(path[:min(len(path), longestPath)])),
		slog.Int("status", c.Response().StatusCode()),
		slog.String("outcome", outcome),
		slog.Float64("ms", milliseconds(took)),
		slog.String("client", v.client.String()),
	}
	if v.key > 0 {
		attributes = append(attributes, slog.Int("key", v.key))
	}
	level := slog.LevelInfo
	switch {
	case outcome == string(wire.Internal):
		level = slog.LevelError
		attributes = append(attributes, slog.Any("error", failure))
	case outcome == string(wire.Timeout):
		level = slog.LevelWarn
	case path == "/healthz", path == "/readyz", path == "/metrics":
		level = slog.LevelDebug
	}
	s.config.Logger.LogAttrs(c.UserContext(), level, "request", attributes...)
}
