// Package web serves the phone page.
package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/gofiber/fiber/v2"
)

// Embedding cannot reach outside this folder, so the samples are copied in.
//go:generate cp ../../../samples/puzzle.jpg ../../../samples/handwritten.jpg ../../../samples/killer.jpg static/samples/

//go:embed static
var static embed.FS

// policy allows nothing inline and nothing from elsewhere. Photos are shown from blob: and overlays from data:.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

// contentTypes is our own, as the system's table may be missing or wrong, and modules then do not load.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".jpg":         "image/jpeg",
}

// Mount adds routes for the phone page at / and the files that they load.
func Mount(router fiber.Router) error {
	return fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := static.ReadFile(name)
		if err != nil {
			return err
		}
		route := strings.TrimSuffix(strings.TrimPrefix(name, "static"), ".html")
		if route == "/index" {
			route = "/"
		}
		router.Get(route, serve(body, contentTypes[path.Ext(name)]))
		return nil
	})
}

func serve(body []byte, contentType string) fiber.Handler {
	sum := sha256.Sum256(body)
	tag := fmt.Sprintf(`"%x"`, sum[:8])
	return func(c *fiber.Ctx) error {
		c.Set(fiber.HeaderContentSecurityPolicy, policy)
		c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
		c.Set(fiber.HeaderCacheControl, "no-cache") // always asked about, so that modules of two releases never mix
		c.Set(fiber.HeaderETag, tag)
		if strings.Contains(c.Get(fiber.HeaderIfNoneMatch), tag) {
			return c.SendStatus(fiber.StatusNotModified)
		}
		c.Set(fiber.HeaderContentType, contentType)
		return c.Send(body)
	}
}
