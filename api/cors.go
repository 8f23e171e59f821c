package api

import (
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/cors"
)

func allowOrigins(origins []string) fiber.Handler {
	return cors.New(cors.Config{
		AllowOrigins: strings.Join(origins, ","),
		AllowMethods: "GET,HEAD,POST",
		ExposeHeaders: strings.Join([]string{
			headerPuzzleStatus, headerPuzzleVerdict, headerPuzzleReview, headerWarnings,
			headerServerTiming, fiber.HeaderRetryAfter, fiber.HeaderXRequestID, fiber.HeaderWWWAuthenticate,
		}, ","),
		MaxAge: int((2 * time.Hour).Seconds()), // the most that Chromium honours
	})
}
