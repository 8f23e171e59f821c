package web_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/inkdoku/inkdoku/api"
)

var (
	screenshots = flag.String("screenshots", "", "write screenshots of each state, light and dark, to this `folder`")
	desktop     = flag.Bool("desktop", false, "with -screenshots, take each at a desktop's size too")
	remake      = flag.Bool("remake", false, "remake docs/images/phone.png and the page's icons")
)

// look checks that the page fits the phone and that its controls have names, and takes screenshots if asked to.
func (b *tab) look(state string) {
	b.Helper()
	b.holds(`[...document.images].every(image => image.complete)`)
	b.holds(`[...document.querySelectorAll(".segments")].every(row => row.scrollWidth <= row.clientWidth)`)
	if width := evaluate[int](b, "document.documentElement.scrollWidth"); width > 360 {
		b.Errorf("%s: the page is %d px wide on a 360 px phone", state, width)
	}
	nameless := evaluate[[]string](b, `[...document.querySelectorAll("button, input, textarea, select, [role=gridcell]")]
		.filter(e => e.checkVisibility() && !(e.innerText?.trim() || e.ariaLabel || e.labels?.length || e.ariaLabelledByElements?.length))
		.map(e => e.outerHTML)`)
	if len(nameless) > 0 {
		b.Errorf("%s: a screen reader has no name for %v", state, nameless)
	}
	if *screenshots == "" {
		return
	}
	b.shootThemes(state + "-phone")
	if !*desktop {
		return
	}
	scrolled := evaluate[float64](b, "scrollY")
	b.do(chromedp.EmulateViewport(1280, 860))
	b.shootThemes(state + "-desktop")
	b.do(phone)
	b.run(js("scrollTo(0, %s)", scrolled))
}

func (b *tab) shootThemes(name string) {
	b.Helper()
	for _, theme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		b.shoot(filepath.Join(*screenshots, name+"-"+theme+".png"))
	}
}

func (b *tab) shoot(path string) {
	b.Helper()
	if err := os.WriteFile(path, b.screenshot(), 0o644); err != nil {
		b.Fatal(err)
	}
}

func TestRemakePictures(t *testing.T) {
	if !*remake {
		t.Skip("runs with -remake")
	}
	s := startService(t, api.Config{})
	b := openTab(t, s.url)
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateScale(1.5), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.tap("#killer-sample")
	b.see("#status-title", "Solved")
	b.look("readme")
	const picture = "../../../docs/images/phone.png"
	b.shoot(picture)
	if output, err := exec.Command("convert", picture, "-strip", "-colors", "255", "PNG8:"+picture).CombinedOutput(); err != nil {
		t.Fatalf("ImageMagick could not shrink it: %v\n%s", err, output)
	}

	// Launchers cut their own shape out of these, so the colour runs to the edge and the drawing stays clear of it.
	b.run(`document.body.replaceChildren(Object.assign(new Image(), {src: "icon.svg"}));
		Object.assign(document.documentElement.style, {background: "#1f45d6"});
		Object.assign(document.images[0].style, {position: "fixed", inset: "8%", width: "84%"});
		document.images[0].decode()`)
	for _, side := range []int64{192, 512} {
		b.do(chromedp.EmulateViewport(side, side))
		b.shoot(fmt.Sprintf("static/icon-%d.png", side))
	}
}
