package api

import (
	"context"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/wire"
)

func (s *Server) addTypedRoutes(app fiber.Router) {
	app.Post("/v1/validate", typedRoute(s, wire.Validate))
	app.Post("/v1/solve", typedRoute(s, wire.Solve))
	app.Post("/v1/check", typedRoute(s, wire.Check))
	app.Post("/v1/explain", typedRoute(s, wire.Explain))
	app.Post("/v1/hint", typedRoute(s, wire.Hint))
	app.Post("/v1/parse", searchRoute(s, parseFile))
	app.Get("/v1/rules", handleRules)
}

// parseFile takes the body as a file whatever it holds, since JSON too may have several puzzles.
func parseFile(ctx context.Context, c *fiber.Ctx, body []byte) (wire.ParseAnswer, error) {
	var options wire.TypedRequest
	if err := queryFields(c).Decode(&options); err != nil {
		return wire.ParseAnswer{}, err
	}
	return wire.Parse(ctx, options, body)
}
