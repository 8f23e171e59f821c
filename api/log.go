package api

import (
	"context"
	"log/slog"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
)

// logRequest leaves out the query, the headers, the body and a refusal's detail, which may quote them.
func (s *Server) logRequest(r *requestState, status int, outcome string, took time.Duration, failure error) {
	const longestPath = 200
	path := r.path
	attributes := []slog.Attr{
		slog.String("id", r.id),
		slog.String("method", r.method),
		slog.String("path", path[:min(len(path), longestPath)]),
		slog.Int("status", status),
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
	s.config.Logger.LogAttrs(context.Background(), level, "request", attributes...)
}
