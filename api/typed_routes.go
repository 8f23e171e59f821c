package api

import (
	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/internal/wire"
)

func (s *Server) addTypedRoutes(app fiber.Router) {
	app.Post("/v1/validate", typedRoute(s, wire.Validate))
	app.Post("/v1/solve", typedRoute(s, wire.Solve))
	app.Post("/v1/check", typedRoute(s, wire.Check))
	app.Post("/v1/explain", typedRoute(s, wire.Explain))
	app.Get("/v1/rules", handleRules)
}
