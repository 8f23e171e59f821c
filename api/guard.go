package api

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/api/wire"
)

// framesPerRequest is how many camera frames a caller may send for each request
// of its rate limit: aiming takes some two seconds, at five frames a second.
const framesPerRequest = 10

// guard admits callers to /v1. A wrong key counts against its sender's address,
// and never against the key's owner.
func (s *Server) guard() fiber.Handler {
	frames := admission.NewRateLimiter(framesPerRequest*s.config.RateLimit, framesPerRequest*s.config.RateBurst)
	return func(c *fiber.Ctx) error {
		r, keys := stateOf(c), *s.keys.Load()
		r.key = keys.find(c.Get(fiber.HeaderAuthorization))
		r.caller = admission.CallerAt(r.client)
		if r.key > 0 {
			r.caller = admission.CallerWith(keys[r.key-1])
		}
		authorized := len(keys) == 0 || r.key > 0

		limiter, limit, unit := s.requests, s.config.RateLimit, "requests"
		if authorized && r.route == locatePath {
			limiter, limit, unit = frames, framesPerRequest*limit, "frames"
		}
		if wait := limiter.Take(r.caller, time.Now()); wait > 0 {
			setRetryAfter(c, wait)
			return wire.Problemf(wire.RateLimited, "The limit is %d %s a minute. Try again in %s s.",
				limit, unit, c.GetRespHeader(fiber.HeaderRetryAfter))
		}
		if !authorized {
			c.Set(fiber.HeaderWWWAuthenticate, `Bearer realm="inkdoku"`)
			return wire.Problemf(wire.Unauthorized, `This server needs a valid API key. Send it as "Authorization: Bearer KEY".`)
		}
		return c.Next()
	}
}
