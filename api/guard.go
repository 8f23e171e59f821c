package api

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/wire"
)

// framesPerRequest is how many camera frames a caller may send for each request
// of its rate limit: aiming takes some two seconds, at five frames a second.
const framesPerRequest = 10

// guard admits callers to /v1. A wrong key counts against its sender's address,
// and never against the key's owner.
func (s *Server) guard() fiber.Handler {
	requests := newRateLimiter(s.config.RateLimit, s.config.RateBurst)
	frames := newRateLimiter(framesPerRequest*s.config.RateLimit, framesPerRequest*s.config.RateBurst)
	return func(c *fiber.Ctx) error {
		r, keys := stateOf(c), *s.keys.Load()
		r.key = keys.find(c.Get(fiber.HeaderAuthorization))
		r.caller = callerAt(r.client)
		if r.key > 0 {
			r.caller = caller{key: keys[r.key-1]}
		}
		authorized := len(keys) == 0 || r.key > 0

		limiter, unit := requests, "requests"
		if authorized && routeOf(c) == locatePath {
			limiter, unit = frames, "frames"
		}
		if wait := limiter.take(r.caller, time.Now()); wait > 0 {
			setRetryAfter(c, wait)
			return wire.Problemf(wire.RateLimited, "The limit is %d %s a minute. Try again in %s s.",
				limiter.perMinute, unit, c.GetRespHeader(fiber.HeaderRetryAfter))
		}
		if !authorized {
			c.Set(fiber.HeaderWWWAuthenticate, `Bearer realm="inkdoku"`)
			return wire.Problemf(wire.Unauthorized, `This server needs a valid API key. Send it as "Authorization: Bearer KEY".`)
		}
		return c.Next()
	}
}
