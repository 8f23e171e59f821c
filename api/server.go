// Package api serves Inkdoku over HTTP: the routes of openapi.yaml and the phone page.
package api

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/scan"
)

// Scanner reads photos, as *scan.Scanner does. It is called by up to
// Config.Workers goroutines at once, and must return when its context ends.
//
// If it also has the method Locate of *scan.Scanner, that answers /v1/locate, beside
// the scans. If it has Open([]byte) (File, error), that serves a request for all pages.
// If it has Ready() bool, /readyz follows that; if it is a prometheus.Collector, /metrics includes it.
type Scanner interface {
	Scan(ctx context.Context, photo []byte, options scan.Options) (*scan.Result, error)
}

// Server is the HTTP service.
type Server struct {
	config   Config
	scanner  Scanner
	app      *fiber.App
	scans    *admission.Queue
	frames   *admission.Queue
	searches *admission.Queue
	requests *admission.RateLimiter
	metrics  *metrics
	keys     atomic.Pointer[keyring]
	draining atomic.Bool

	compressedFiles sync.Map // by ETag, which only the embedded files have
}

// New makes a Server, or reports what Config.Validate does.
func New(scanner Scanner, config Config) (*Server, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config, _ = config.resolved()
	s := &Server{
		config:   config,
		scanner:  scanner,
		requests: admission.NewRateLimiter(config.RateLimit, config.RateBurst),
		scans:    admission.NewQueue(config.Workers, config.Queue, config.QueueBytes, config.QueueTimeout),
		frames:   newFrameQueue(config),
		searches: admission.NewQueue(config.Searches, config.Queue, max(typedQueueBytes, 2*config.MaxTypedBody), config.QueueTimeout),
	}
	s.metrics = newMetrics(s)
	s.app = fiber.New(fiber.Config{
		// Bodies are read by readBody, after the caller is admitted. Streaming turns
		// BodyLimit into the number of bytes that are read before any handler runs.
		StreamRequestBody:            true,
		DisablePreParseMultipartForm: true,
		BodyLimit:                    1,

		ReadBufferSize:        maxHeaderBytes,
		ReadTimeout:           config.ReadTimeout,
		WriteTimeout:          config.WriteTimeout,
		IdleTimeout:           config.IdleTimeout,
		CaseSensitive:         true,
		DisableStartupMessage: true,
		ErrorHandler:          s.refuseMalformed,
	})
	s.app.Server().CloseOnShutdown = true
	s.app.Server().Handler = routeAnyMethod(s.app.Server().Handler)
	return s, errors.Join(s.SetKeys(config.Keys), s.addRoutes())
}

const (
	// maxHeaderBytes leaves room for a killer's cages in the query.
	maxHeaderBytes = 16 << 10
	// typedQueueBytes holds a full queue of the largest typed puzzles, or 25 of the longest answers.
	typedQueueBytes = 64 << 20
)

// Drain turns /readyz off and asks clients not to reuse their connections, while
// requests are still served. Call it a little before ending Serve, so that a
// load balancer can look elsewhere in time.
func (s *Server) Drain() { s.draining.Store(true) }

// Serve answers on listener until ctx ends. It then closes listener, and returns
// once the requests that it accepted are answered, or Config.ShutdownTimeout has passed.
// For HTTPS, give it a listener from tls.NewListener.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	connections := newBoundedListener(listener, s.config.MaxConnections)
	failed := make(chan error, 1)
	go func() { failed <- s.app.Listener(connections) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
		s.Drain()
		// Closed here, because Fiber's shutdown misses a listener that it has not begun to serve.
		err = errors.Join(connections.Close(), <-failed)
	}

	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.config.ShutdownTimeout)
	defer cancel()
	if s.app.ShutdownWithContext(grace) != nil {
		err = errors.Join(err, fmt.Errorf("some requests were cut off: they did not finish within the shutdown-timeout of %v", s.config.ShutdownTimeout))
	}
	connections.finish(grace)
	return err
}
