package web_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	devtools "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// patience bounds each wait. It is long for the sake of loaded machines, and only a failing test uses it up.
var patience = 60 * time.Second

func init() {
	flag.DurationVar(&patience, "patience", patience, "how long a browser test waits for anything")
}

var (
	errNoChromium = errors.New("no Chromium on PATH; install it, or set INKDOKU_TEST_CHROMIUM")
	closeBrowser  = func() {}
	cameraFile    string // the video that the browser takes for its camera
)

func TestMain(m *testing.M) {
	defer func() { closeBrowser() }()
	m.Run()
}

func findChromium() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	path := cmp.Or(os.Getenv("INKDOKU_TEST_CHROMIUM"), findChromium())
	if path == "" {
		return nil, errNoChromium
	}
	folder, err := os.MkdirTemp("", "inkdoku-camera")
	if err != nil {
		return nil, err
	}
	cameraFile = filepath.Join(folder, "camera.y4m")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-file-for-fake-video-capture", cameraFile),
		// These would start a process for each page.
		chromedp.Flag("disable-back-forward-cache", true), chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-features", "Translate,RenderDocument,SpareRendererForSitePerProcess,ProactivelySwapBrowsingInstance"),
		chromedp.Flag("hide-scrollbars", true), chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium will not start as root with its sandbox
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() { cancel(); stop(); _ = os.RemoveAll(folder) }
	if err := chromedp.Do(ctx); err != nil {
		return nil, err
	}
	_, err = chromedp.Call(ctx, devtools.AddScriptToEvaluateOnNewDocument, devtools.AddScriptToEvaluateOnNewDocumentParams{Source: heldTimers + noWorker})
	return ctx, err
})

// heldTimers keeps the page's long timers until a test calls elapse, so that on a slow machine no message passes
// unseen and no request is given up.
const heldTimers = `{
	const set = setTimeout, clear = clearTimeout, held = new Map();
	window.setTimeout = (run, delay, ...rest) => {
		if (!(delay >= 4000)) return set(run, delay, ...rest);
		const id = set(() => {});
		held.set(id, {run, delay});
		return id;
	};
	window.clearTimeout = id => { held.delete(id); clear(id) };
	window.elapse = time => {
		for (const [id, {run, delay}] of [...held]) if (delay <= time && held.delete(id)) run();
	};
}`

// noWorker spares most tests the cost of installing the page for use offline.
const noWorker = `if (location.search !== "?offline") delete Navigator.prototype.serviceWorker`

// A driver works a browser. What only Chromium can do goes through a tab's ctx instead.
type driver interface {
	evaluate(expression string, result any) // it waits for a promise
	click(x, y float64)
	press(keys string)
	answerChooser(open func(), path string)
	refresh()
	screenshot() []byte
}

// A tab is a phone's browser on the service. The test fails if the page logs an error or a warning.
type tab struct {
	*testing.T
	driver
	ctx context.Context

	lastTap struct {
		x, y float64
		at   time.Time
	}

	// Chromium itself logs every failed request. These are words of those that the test provokes.
	expectedFailures []string
}

var phone = chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch)

// openTab takes over the one tab that all tests share, as a new one costs a second of CPU.
func openTab(t *testing.T, url string) *tab {
	t.Helper()
	browser, err := sharedBrowser()
	if errors.Is(err, errNoChromium) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(browser)
	b := &tab{T: t, ctx: ctx}
	b.driver = chromium{b}
	console, logged := chromedp.Console(ctx), make(chan []chromedp.ConsoleMessage)
	const lastWord = "the test is over"
	go func() {
		var messages []chromedp.ConsoleMessage
		for message, err := range console {
			if err != nil || message.Text == lastWord {
				break
			}
			messages = append(messages, message)
		}
		logged <- messages
	}()
	t.Cleanup(func() {
		defer cancel()
		b.run(js("console.log(%s)", lastWord))
		origin := evaluate[string](b, "location.origin")
		b.judge(<-logged)
		b.do(chromedp.Navigate("about:blank")) // or the next test would hear this page miss its service
		call(b, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "all"})
	})
	b.do(phone, chromedp.Navigate(url))
	b.started()
	call(b, devtools.SetInterceptFileChooserDialog, devtools.SetInterceptFileChooserDialogParams{Enabled: true})
	return b
}

// started waits until the page has chosen its screen.
func (b *tab) started() {
	b.Helper()
	b.holds(`!document.querySelector(".starting")`)
}

func (b *tab) judge(messages []chromedp.ConsoleMessage) {
	for _, m := range messages {
		provoked := m.Source == "network" && slices.ContainsFunc(b.expectedFailures, func(words string) bool { return strings.Contains(m.Text+m.URL, words) })
		if !provoked && (m.IsException() || m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleWarning) {
			b.Errorf("console: %v (%s:%d)", m, m.URL, m.Line+1)
		}
	}
}

func act[T any](b *tab, action chromedp.Action[T]) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func call[P, R any](b *tab, command cdp.Command[P, R], parameters P) R {
	b.Helper()
	result, err := chromedp.Call(b.ctx, command, parameters)
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	act(b, chromedp.Steps(steps...))
}

func evaluate[T any](b *tab, script string) T {
	b.Helper()
	var result T
	b.evaluate(script, &result)
	return result
}

func (b *tab) run(script string) {
	b.Helper()
	b.evaluate(script, nil)
}

// js is a format with its values written as JavaScript.
func js(format string, values ...any) string {
	encoded := make([]any, len(values))
	for i, value := range values {
		encoded[i], _ = json.Marshal(value)
	}
	return fmt.Sprintf(format, encoded...)
}

// await waits until a script gives a string that passes the test, and returns it.
func (b *tab) await(what, script string, passes func(string) bool) string {
	b.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		got := evaluate[string](b, script)
		if passes(got) {
			return got
		}
		if time.Now().After(deadline) {
			b.Fatalf("waited for %s, got %q; the page says:\n%s", what, got, evaluate[string](b, `document.body.innerText.replace(/\s+/g, " ")`))
		}
	}
}

// see waits until an element is on show and holds the text.
func (b *tab) see(selector, text string) {
	b.Helper()
	script := js(`[...document.querySelectorAll(%s)].filter(e => e.checkVisibility()).map(e => " " + e.textContent).join("")`, selector)
	b.await(fmt.Sprintf("%q in %s", text, selector), script, func(got string) bool { return got != "" && strings.Contains(got, text) })
}

// holds waits until a condition is true.
func (b *tab) holds(condition string) {
	b.Helper()
	b.await(condition, "(async () => String(Boolean("+condition+")))()", func(got string) bool { return got == "true" })
}

// tap touches an element, and not so soon after the last tap that the two would be a double tap.
func (b *tab) tap(selector string) {
	b.Helper()
	x, y := b.locate(selector)
	if last := b.lastTap; math.Hypot(x-last.x, y-last.y) < 45 {
		time.Sleep(time.Until(last.at.Add(410 * time.Millisecond)))
		x, y = b.locate(selector)
	}
	// A picture that arrives between aiming and tapping can move the element. Such a tap is stopped, and made again.
	b.run(js(`window.missed = false; window.aim?.abort(); window.aim = new AbortController();
		addEventListener("click", event => {
			window.missed = !event.composedPath().some(node => node.matches?.(%s));
			if (window.missed) { event.preventDefault(); event.stopImmediatePropagation(); }
		}, {capture: true, once: true, signal: window.aim.signal}); 0`, selector))
	b.click(x, y)
	b.lastTap.x, b.lastTap.y, b.lastTap.at = x, y, time.Now()
	if evaluate[bool](b, `window.aim?.abort(); window.missed === true`) {
		b.Logf("%s moved from under the finger", selector)
		time.Sleep(410 * time.Millisecond)
		b.tap(selector)
	}
}

// doubleTap touches one place twice, 140 ms apart by the events' own clock, and lets the page draw in between.
func (b *tab) doubleTap(selector string, between func()) {
	b.Helper()
	time.Sleep(time.Until(b.lastTap.at.Add(410 * time.Millisecond)))
	x, y := b.locate(selector)
	start := time.Now()
	for i, at := range []time.Time{start, start.Add(140 * time.Millisecond)} {
		time.Sleep(time.Until(at))
		for _, event := range []string{"mousePressed", "mouseReleased"} {
			call(b, cdp.Command[map[string]any, cdp.Empty]{Method: "Input.dispatchMouseEvent"}, map[string]any{
				"type": event, "x": x, "y": y, "button": "left", "clickCount": i + 1, "timestamp": float64(at.UnixMicro()) / 1e6,
			})
		}
		if i == 0 {
			between()
		}
	}
	b.lastTap.x, b.lastTap.y, b.lastTap.at = x, y, time.Now()
}

// locate finds the middle of an element, once nothing covers it. Any other passing message has passed by then.
func (b *tab) locate(selector string) (x, y float64) {
	b.Helper()
	script := js(`(() => {
		const element = [...document.querySelectorAll(%s)].find(e => e.checkVisibility());
		if (!element) return "no such element on show";
		if (document.querySelector("#status-title")?.textContent === "Working it out") return "the answer may yet move it";
		if (!element.closest("#toast")) window.elapse?.(10000);
		for (const scroll of [false, true]) {
			if (scroll) element.scrollIntoView({block: "center"});
			const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			if (element.contains(document.elementFromPoint(x, y))) return "at " + x + " " + y;
		}
		return "it is covered";
	})()`, selector)
	b.await(selector, script, func(got string) bool {
		_, err := fmt.Sscanf(got, "at %f %f", &x, &y)
		return err == nil
	})
	return x, y
}

// upload taps a button, and answers the file chooser that it opens.
func (b *tab) upload(button, path string) {
	b.Helper()
	b.answerChooser(func() { b.tap(button) }, path)
}

type chromium struct{ b *tab }

func (c chromium) click(x, y float64) { c.b.do(chromedp.MouseClickXY(x, y)) }
func (c chromium) press(keys string)  { c.b.do(chromedp.KeyEvent(keys)) }
func (c chromium) refresh()           { c.b.do(chromedp.Reload()) }
func (c chromium) screenshot() []byte { return act(c.b, chromedp.CaptureScreenshot()) }

func (c chromium) evaluate(script string, result any) {
	c.b.Helper()
	if result == nil {
		act(c.b, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
		return
	}
	encoded, _ := json.Marshal(act(c.b, chromedp.Evaluate[any](script, chromedp.EvalAwaitPromise)))
	if err := json.Unmarshal(encoded, result); err != nil {
		c.b.Fatal(err)
	}
}

func (c chromium) answerChooser(open func(), path string) {
	b := c.b
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	choosers := chromedp.Events(ctx, devtools.FileChooserOpened)
	b.run(`window.chosen = new Promise(done => addEventListener("change", () => setTimeout(done), {once: true, capture: true})); 0`)
	open()
	for chooser, err := range choosers {
		if err != nil {
			b.Fatalf("no file chooser opened: %v", err)
		}
		call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: chooser.BackendNodeID})
		break
	}
	b.run("chosen")
}
