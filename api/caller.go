package api

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"
)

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
