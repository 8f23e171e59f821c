package api

import (
	"regexp"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"
)

// leastCompressed is about a packet: a smaller answer arrives no sooner for being compressed.
const leastCompressed = 1 << 10

var textual = regexp.MustCompile(`^text/|^[^;]*(json|xml)`)

// compress sends JSON and the pages' files as gzip, where the client accepts that.
// Fiber's middleware would compress a page's file anew for each request.
func (s *Server) compress(c *fiber.Ctx) {
	response := c.Response()
	body := response.Body()
	if len(body) < leastCompressed || len(response.Header.ContentEncoding()) > 0 || !textual.Match(response.Header.ContentType()) {
		return
	}
	response.Header.Add(fiber.HeaderVary, fiber.HeaderAcceptEncoding)
	if c.Get(fiber.HeaderAcceptEncoding) == "" || c.AcceptsEncodings("gzip") == "" {
		return
	}
	c.Set(fiber.HeaderContentEncoding, "gzip")
	tag := string(response.Header.Peek(fiber.HeaderETag))
	if tag == "" {
		response.SetBodyRaw(fasthttp.AppendGzipBytesLevel(make([]byte, 0, len(body)), body, fasthttp.CompressBestSpeed))
		return
	}
	compressed, known := s.compressedFiles.Load(tag)
	if !known {
		compressed = fasthttp.AppendGzipBytes(nil, body)
		s.compressedFiles.Store(tag, compressed)
	}
	c.Set(fiber.HeaderETag, "W/"+tag) // the same content, in other bytes
	response.SetBodyRaw(compressed.([]byte))
}
