package api

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"time"

	"github.com/gofiber/fiber/v2"
)

// connection is an accepted one, plain or TLS.
type connection struct {
	net.Conn
	release   func()
	unread    atomic.Bool // the client may still be sending a request that has been answered
	readAhead []byte      // what untilHangUp took of the next request
}

func (c *connection) Read(p []byte) (int, error) {
	if len(c.readAhead) > 0 {
		n := copy(p, c.readAhead)
		c.readAhead = c.readAhead[n:]
		return n, nil
	}
	n, err := c.Conn.Read(p)
	if notTLS, ok := errors.AsType[tls.RecordHeaderError](err); ok && notTLS.Conn != nil {
		_, _ = io.WriteString(notTLS.Conn, useHTTPS)
		return n, io.EOF
	}
	return n, err
}

// useHTTPS answers someone who typed the address without its scheme.
const useHTTPS = "HTTP/1.0 400 Bad Request\r\nContent-Type: application/problem+json\r\n\r\n" +
	`{"title":"Bad Request","status":400,"code":"bad_request","field":"request","detail":"This server speaks HTTPS. Begin its address with https://."}`

func (c *connection) Close() error {
	defer c.release()
	if c.unread.Swap(false) {
		c.linger()
	}
	return c.Conn.Close()
}

// Closing a socket that has unread data resets it, and the client loses the
// refusal that it was sent. So the rest of a refused upload is read and dropped,
// within these bounds.
const (
	lingerTotal   = 30 * time.Second
	lingerSilence = 2 * time.Second
)

func (c *connection) linger() {
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok {
		_ = half.CloseWrite()
	}
	buffer := make([]byte, 32<<10)
	for end := time.Now().Add(lingerTotal); time.Now().Before(end); {
		_ = c.SetReadDeadline(time.Now().Add(lingerSilence))
		if _, err := c.Conn.Read(buffer); err != nil {
			return
		}
	}
}

// closeAfterAnswer ends the connection of a request that was not read to its end.
func closeAfterAnswer(c *fiber.Ctx) {
	c.Context().SetConnectionClose()
	if conn, ok := c.Context().Conn().(*connection); ok {
		conn.unread.Store(true)
	}
}
