// Package reference serves /docs: Swagger UI on openapi.json, with nothing from any other host.
package reference

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/gofiber/fiber/v2"
	swagger "github.com/swaggest/swgui/v5/static"
	"github.com/valyala/fasthttp"
)

//go:embed static
var static embed.FS

// policy allows nothing inline. Swagger UI has its icons as data:, and shows an overlay from blob:.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Mount adds routes for the page and the files that it loads.
func Mount(router fiber.Router) {
	page := serve("index.html", ours)
	router.Get("/docs", func(c *fiber.Ctx) error {
		if strings.HasSuffix(c.Path(), "/") { // its links are relative, so that a proxy may add a prefix
			return c.Redirect("../docs")
		}
		return page(c)
	})
	for _, name := range []string{"start.js", "phone.css"} {
		router.Get("/docs/"+name, serve(name, ours))
	}
	for _, name := range []string{"swagger-ui-bundle.js", "swagger-ui.css"} {
		router.Get("/docs/"+name, serve(name, swaggers))
	}
}

func ours(name string) ([]byte, error) { return static.ReadFile("static/" + name) }

func swaggers(name string) ([]byte, error) {
	compressed, err := swagger.FS.ReadFile(name + ".gz")
	if err != nil {
		return nil, err
	}
	return fasthttp.AppendGunzipBytes(nil, compressed)
}

// serve loads a file when it is first asked for, which on most servers is never.
func serve(name string, read func(name string) ([]byte, error)) fiber.Handler {
	var tag string
	load := sync.OnceValues(func() ([]byte, error) {
		body, err := read(name)
		tag = fmt.Sprintf(`"%x"`, sha256.Sum256(body))
		return body, err
	})
	return func(c *fiber.Ctx) error {
		body, err := load()
		if err != nil {
			return err
		}
		c.Set(fiber.HeaderContentSecurityPolicy, policy)
		c.Set(fiber.HeaderCacheControl, "no-cache")
		c.Set(fiber.HeaderETag, tag)
		if strings.Contains(c.Get(fiber.HeaderIfNoneMatch), tag) {
			return c.SendStatus(fiber.StatusNotModified)
		}
		return c.Type(path.Ext(name), "utf-8").Send(body)
	}
}
