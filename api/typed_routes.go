package api

import (
	"context"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/solver"
)

func (s *Server) addTypedRoutes(app fiber.Router) {
	app.Post("/v1/validate", typedRoute(s, wire.Validate))
	app.Post("/v1/solve", typedRoute(s, wire.Solve, "limit"))
	app.Post("/v1/check", typedRoute(s, wire.Check, "spoilers"))
	app.Post("/v1/hint", typedRoute(s, wire.Hint, "spoilers", "hint_level", "all_candidates", "techniques"))
	app.Post("/v1/explain", typedRoute(s, wire.Explain, "spoilers", "hint_level", "all_candidates", "techniques", "max_steps"))
	app.Post("/v1/parse", s.searchRoute(parseFile))
	app.Post("/v1/print", s.searchRoute(printFile))
	app.Get("/v1/rules", handleRules)
}

// routeOptions are the fields of a wire.TypedRequest that only some routes take. The others describe its puzzle.
var routeOptions = []string{"limit", "spoilers", "hint_level", "all_candidates", "techniques", "max_steps"}

func puzzleOptionsAnd(own ...string) []string {
	options := wire.OptionNames(wire.TypedRequest{})
	return append(slices.DeleteFunc(options, func(name string) bool { return slices.Contains(routeOptions, name) }), own...)
}

// parseFile takes the body as a file whatever it holds, since JSON too may have several puzzles.
func parseFile(ctx context.Context, c *fiber.Ctx, body []byte) error {
	options, err := decodeTyped(queryFields(c), puzzleOptionsAnd())
	if err != nil {
		return err
	}
	answer, err := wire.Parse(ctx, options, body)
	if err != nil {
		return err
	}
	return c.JSON(answer)
}

func handleRules(c *fiber.Ctx) error {
	return c.JSON(wire.RulesAnswer{Rules: solver.Rules(), Noted: wire.Noted{Warnings: queryFields(c).Unknown()}})
}
