package api

import (
	"log/slog"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/wire"
)

// logRequest leaves out the query, the headers, the body and a refusal's detail, which may quote them.
func (s *Server) logRequest(c *fiber.Ctx, r *requestState, outcome string, took time.Duration, failure error) {
	const longestPath = 200
	path := c.Path()
	attributes := []slog.Attr{
		slog.String("id", r.id),
		slog.String("method", strings.Clone(c.Method())),
		slog.String("path", strings.Clone(path[:min(len(path), longestPath)])),
		slog.Int("status", c.Response().StatusCode()),
		slog.String("outcome", outcome),
		slog.Float64("ms", milliseconds(took)),
		slog.String("client", r.client.String()),
	}
	if r.key > 0 {
		attributes = append(attributes, slog.Int("key", r.key))
	}
	level := slog.LevelInfo
	switch {
	case outcome == string(wire.Internal):
		level = slog.LevelError
		attributes = append(attributes, slog.Any("error", failure))
	case outcome == string(wire.Timeout):
		level = slog.LevelWarn
	case path == "/healthz", path == "/readyz", path == "/metrics", path == locatePath && failure == nil:
		level = slog.LevelDebug // these come several times a second
	}
	s.config.Logger.LogAttrs(c.UserContext(), level, "request", attributes...)
}
