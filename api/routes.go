package api

import (
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"github.com/inkdoku/inkdoku/api/internal/reference"
	"github.com/inkdoku/inkdoku/api/internal/web"
	"github.com/inkdoku/inkdoku/api/wire"
)

func (s *Server) addRoutes() error {
	specification, err := specificationJSON()
	if err != nil {
		return err
	}
	app := s.app
	app.Use(s.trackRequest, recoverPanics)
	if len(s.config.CORSOrigins) > 0 {
		app.Use(allowOrigins(s.config.CORSOrigins)) // before the guard: a preflight has no key
	}
	app.Use("/v1/", s.guard())

	app.Post("/v1/scan", s.handleScan)
	app.Post(locatePath, s.handleLocate)
	s.addTypedRoutes(app)

	app.Get("/healthz", s.handleHealth)
	app.Get("/readyz", s.handleReadiness)
	app.Get("/metrics", s.metrics.handler())
	app.Get("/openapi.json", func(c *fiber.Ctx) error { return c.Type("json").Send(specification) })
	reference.Mount(app)
	return web.Mount(app)
}

// routeAnyMethod passes a method that Fiber does not know as one that no route
// takes. Fiber itself would answer in plain text, and leave no line in the log.
func routeAnyMethod(next fasthttp.RequestHandler) fasthttp.RequestHandler {
	return func(request *fasthttp.RequestCtx) {
		if !slices.Contains(fiber.DefaultMethods, string(request.Method())) {
			request.Request.Header.SetMethod(fiber.MethodTrace)
		}
		next(request)
	}
}

// countedRoutes have metrics of their own. The paths that callers invent must not.
var countedRoutes = []string{
	"/v1/scan", locatePath, "/v1/validate", "/v1/solve", "/v1/check", "/v1/explain", "/v1/hint", "/v1/parse", "/v1/print", "/v1/rules",
	"/healthz", "/readyz", "/metrics", "/openapi.json", "/docs", "/",
}

func routeOf(c *fiber.Ctx) string {
	path := c.Path()
	if len(path) > 1 {
		path = strings.TrimSuffix(path, "/")
	}
	if i := slices.Index(countedRoutes, path); i >= 0 {
		return countedRoutes[i]
	}
	return "other"
}

func (s *Server) handleHealth(c *fiber.Ctx) error {
	return c.JSON(fiber.Map{"status": "ok", "version": s.config.Version})
}

func (s *Server) handleReadiness(c *fiber.Ctx) error {
	if s.draining.Load() {
		return wire.Problemf(wire.Busy, "This server is shutting down. Try another, or try again shortly.")
	}
	if scanner, ok := s.scanner.(interface{ Ready() bool }); ok && !scanner.Ready() {
		return wire.Problemf(wire.Busy, "This server cannot start its workers. Try another, or try again shortly.")
	}
	return s.handleHealth(c)
}
