// Package web serves the phone page.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/solver"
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

// styleSheets are served as one, in this order: a later rule overrides an earlier one.
var styleSheets = []string{
	"base", "controls", "home", "recent", "work", "status", "board-card", "board", "board-lines", "trays", "dialogs", "camera",
}

// How long a browser may keep a file.
const (
	askEachTime = "no-cache"
	forGood     = "public, max-age=31536000, immutable"
)

// Mount adds routes for the phone page at / and the files that it loads.
//
// Its scripts and styles lie in a folder that is named for their content, so a browser keeps them for good, and those
// of two releases never mix. The page lists them all, so they load side by side.
func Mount(router fiber.Router) error {
	files, sum, err := readStatic()
	if err != nil {
		return err
	}
	folder := fmt.Sprintf("page/%x", sum[:6])
	var modules []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch {
		case strings.HasPrefix(name, "js/"):
			modules = append(modules, folder+"/"+name)
			router.Get("/"+folder+"/"+name, serve(name, files[name], forGood))
		case !strings.HasPrefix(name, "css/") && name != "index.html":
			router.Get("/"+name, serve(name, files[name], askEachTime))
		}
	}
	var style []byte
	for _, name := range styleSheets {
		style = append(style, files["css/"+name+".css"]...)
	}
	router.Get("/"+folder+"/style.css", serve("style.css", style, forGood))
	router.Get("/"+folder+"/icon.svg", serve("icon.svg", files["icon.svg"], forGood))

	index, err := template.New("index").Parse(string(files["index.html"]))
	if err != nil {
		return err
	}
	var page bytes.Buffer
	if err := index.Execute(&page, map[string]any{"Folder": folder, "Modules": modules, "Rules": solver.Rules()}); err != nil {
		return err
	}
	router.Get("/", serve("index.html", page.Bytes(), askEachTime))
	return nil
}

// readStatic returns the page's files by name, and a hash of them all and of the rules.
func readStatic() (files map[string][]byte, sum []byte, err error) {
	files, hash := map[string][]byte{}, sha256.New()
	_, _ = fmt.Fprint(hash, solver.Rules())
	err = fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := static.ReadFile(name)
		files[strings.TrimPrefix(name, "static/")] = body
		hash.Write(body)
		return err
	})
	return files, hash.Sum(nil), err
}

func serve(name string, body []byte, cacheControl string) fiber.Handler {
	sum := sha256.Sum256(body)
	tag := fmt.Sprintf(`"%x"`, sum[:8])
	return func(c *fiber.Ctx) error {
		c.Set(fiber.HeaderContentSecurityPolicy, policy)
		c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
		c.Set(fiber.HeaderCacheControl, cacheControl)
		c.Set(fiber.HeaderETag, tag)
		if strings.Contains(c.Get(fiber.HeaderIfNoneMatch), tag) {
			return c.SendStatus(fiber.StatusNotModified)
		}
		c.Set(fiber.HeaderContentType, contentTypes[path.Ext(name)])
		return c.Send(body)
	}
}
