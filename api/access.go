package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/cors"

	"github.com/inkdoku/inkdoku/internal/wire"
)

// guard admits callers to /v1. A wrong key counts against its sender's address,
// and never against the key's owner.
func (s *Server) guard() fiber.Handler {
	keys := newKeyring(s.config.Keys)
	limiter := newRateLimiter(s.config.RateLimit, s.config.RateBurst)
	return func(c *fiber.Ctx) error {
		v := visitOf(c)
		v.key = keys.find(c.Get(fiber.HeaderAuthorization))
		if wait := limiter.take(callerOf(v.key, v.client), time.Now()); wait > 0 {
			setRetryAfter(c, wait)
			return wire.Problemf(wire.RateLimited, "The limit is %d requests a minute. Try again in %s s.",
				s.config.RateLimit, c.GetRespHeader(fiber.HeaderRetryAfter))
		}
		if len(keys) > 0 && v.key == 0 {
			c.Set(fiber.HeaderWWWAuthenticate, `Bearer realm="inkdoku"`)
			return wire.Problemf(wire.Unauthorized, `This server needs a valid API key. Send it as "Authorization: Bearer KEY".`)
		}
		return c.Next()
	}
}

// keyring holds digests, so that comparing takes the same time whatever a key's length.
type keyring [][sha256.Size]byte

func newKeyring(keys []string) keyring {
	ring := make(keyring, len(keys))
	for i, key := range keys {
		ring[i] = sha256.Sum256([]byte(key))
	}
	return ring
}

// find returns the number, from 1, of the key in an Authorization header, or 0.
func (ring keyring) find(authorization string) (number int) {
	scheme, token, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return 0
	}
	offered := sha256.Sum256([]byte(strings.TrimSpace(token)))
	for i, key := range ring {
		number = subtle.ConstantTimeSelect(subtle.ConstantTimeCompare(offered[:], key[:]), i+1, number)
	}
	return number
}

// clientAddress reads X-Forwarded-For from the right, for as long as each hop is
// a trusted proxy. Whatever stands further left is the client's own claim.
func (s *Server) clientAddress(c *fiber.Ctx) netip.Addr {
	client, _ := netip.AddrFromSlice(c.Context().RemoteIP())
	client = client.Unmap()
	var hops []string
	for _, header := range c.Request().Header.PeekAll(fiber.HeaderXForwardedFor) {
		hops = append(hops, strings.Split(string(header), ",")...)
	}
	for _, hop := range slices.Backward(hops) {
		trusted := slices.ContainsFunc(s.config.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(client) })
		previous := parseHop(strings.TrimSpace(hop))
		if !trusted || !previous.IsValid() {
			break
		}
		client = previous.Unmap().WithZone("")
	}
	return client
}

func parseHop(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr()
	}
	address, _ := netip.ParseAddr(text)
	return address
}

func allowOrigins(origins []string) fiber.Handler {
	return cors.New(cors.Config{
		AllowOrigins: strings.Join(origins, ","),
		AllowMethods: "GET,HEAD,POST",
		ExposeHeaders: strings.Join([]string{
			headerPuzzleStatus, headerServerTiming, fiber.HeaderRetryAfter, fiber.HeaderXRequestID, fiber.HeaderWWWAuthenticate,
		}, ","),
		MaxAge: int((2 * time.Hour).Seconds()), // the most that Chromium honours
	})
}
