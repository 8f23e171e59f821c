package web_test

// Firefox and WebKit take the same WebDriver commands: WebKit over HTTP, and Firefox over its Marionette socket.

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A command has a name in Marionette, and a method and a path in WebDriver.
type command struct{ name, method, path string }

var (
	navigateTo     = command{"Navigate", http.MethodPost, "/url"}
	refreshPage    = command{"Refresh", http.MethodPost, "/refresh"}
	executeScript  = command{"ExecuteScript", http.MethodPost, "/execute/sync"}
	performActions = command{"PerformActions", http.MethodPost, "/actions"}
	takeScreenshot = command{"TakeScreenshot", http.MethodGet, "/screenshot"}
	setWindow      = command{"SetWindowRect", http.MethodPost, "/window/rect"}
)

type object = map[string]any

type webDriver struct {
	*testing.T
	exchange func(command, object) (json.RawMessage, error)
	display  string // the X display that it draws on, if any
}

func (w webDriver) send(c command, parameters object, result any) {
	w.Helper()
	value, err := w.exchange(c, parameters)
	if err == nil && result != nil {
		err = json.Unmarshal(value, result)
	}
	if err != nil {
		w.Fatalf("%s %.200v: %v", c.name, parameters, err)
	}
}

// open loads the page in a narrow window. The test fails if a script throws.
func (w webDriver) open(url string) *tab {
	w.Helper()
	w.send(setWindow, object{"width": 520, "height": 1000}, nil)
	w.send(navigateTo, object{"url": url}, nil)
	b := &tab{T: w.T, driver: w}
	b.started()
	w.collectErrors()
	w.Cleanup(func() {
		if thrown := evaluate[string](b, `sessionStorage.thrown ?? ""`); thrown != "" {
			w.Error(thrown)
		}
	})
	return b
}

func (w webDriver) collectErrors() {
	w.evaluate(`["error", "unhandledrejection"].forEach(type => addEventListener(type, e => sessionStorage.thrown = e.message ?? e.reason))`, nil)
}

func (w webDriver) evaluate(expression string, result any) {
	w.Helper()
	w.send(executeScript, object{"script": "return " + expression, "args": []any{}}, result)
}

func (w webDriver) click(x, y float64) {
	w.Helper()
	w.send(performActions, object{"actions": []object{{"id": "mouse", "type": "pointer", "actions": []object{
		{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}}, nil)
}

func (w webDriver) press(keys string) {
	w.Helper()
	var strokes []object
	for _, key := range strings.ReplaceAll(keys, "\r", "\ue007") { // WebDriver's Enter
		strokes = append(strokes, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	w.send(performActions, object{"actions": []object{{"id": "keys", "type": "key", "actions": strokes}}}, nil)
}

// answerChooser gives the file straight to the input, as WebDriver has no way to a chooser that is open.
func (w webDriver) answerChooser(_ func(), path string) {
	w.Helper()
	var input map[string]string
	w.evaluate(`document.querySelector("#chooser")`, &input)
	for _, id := range input {
		w.send(command{"ElementSendKeys", http.MethodPost, "/element/" + id + "/value"}, object{"id": id, "text": path}, nil)
	}
}

func (w webDriver) refresh() {
	w.Helper()
	w.send(refreshPage, object{}, nil)
	w.collectErrors()
}

func (w webDriver) screenshot() (png []byte) {
	w.Helper()
	if w.display == "" {
		w.send(takeScreenshot, object{"full": false}, &png)
		return png
	}
	// WebKit's driver hangs on some screenshots, so the screen itself is read, below the toolbar.
	var viewport string
	w.evaluate("`${innerWidth}x${innerHeight}+${screenX}+${screenY + outerHeight - innerHeight}`", &viewport)
	png, err := exec.Command("import", "-display", w.display, "-window", "root", "-crop", viewport, "+repage", "png24:-").Output()
	if err != nil {
		w.Fatal(err)
	}
	return png
}

// launch runs a program, with a home of its own, until the test ends. It returns a wait for something that it will do.
func launch(t *testing.T, program *exec.Cmd) (await func(ready func() bool)) {
	t.Helper()
	home, err := os.MkdirTemp("", "inkdoku-browser") //nolint:usetesting // a socket's path in it must be short
	if err != nil {
		t.Fatal(err)
	}
	var output bytes.Buffer
	program.Env = append(program.Environ(), "HOME="+home, "XDG_RUNTIME_DIR="+home)
	program.Stdout, program.Stderr, program.WaitDelay = &output, &output, time.Second
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() { _ = program.Wait(); close(ended) }()
	t.Cleanup(func() {
		_ = syscall.Kill(-program.Process.Pid, syscall.SIGTERM) // with the processes that it started
		<-ended
		_ = os.RemoveAll(home)
	})
	return func(ready func() bool) {
		t.Helper()
		for deadline := time.After(patience); ; {
			select {
			case <-ended:
				t.Fatalf("%s ended:\n%s", program.Path, &output)
			case <-deadline:
				t.Fatalf("%s did not get ready", program.Path)
			case <-time.After(50 * time.Millisecond):
				if ready() {
					return
				}
			}
		}
	}
}

// firefoxSettings have the system choose Marionette's port, and keep Firefox from looking up any host.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("ui.prefersReducedMotion", 1);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func openFirefox(t *testing.T, url string) *tab {
	t.Helper()
	needPrograms(t, "firefox-esr")
	profile := filepath.Dir(tempFile(t, "user.js", []byte(firefoxSettings)))
	var port []byte
	launch(t, exec.Command("firefox-esr", "--headless", "--no-remote", "--marionette", "--profile", profile))(func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	socket, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.Close() })
	replies := bufio.NewReader(socket)
	receive := func(into any) error { // each message is its length, a colon, and JSON
		_ = socket.SetDeadline(time.Now().Add(patience))
		var length int64
		if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
			return err
		}
		message, _ := io.ReadAll(io.LimitReader(replies, length))
		return json.Unmarshal(message, into)
	}
	if err := receive(&object{}); err != nil {
		t.Fatal(err)
	}
	w := webDriver{T: t, exchange: func(c command, parameters object) (json.RawMessage, error) {
		message, _ := json.Marshal([]any{0, 1, "WebDriver:" + c.name, parameters})
		_ = socket.SetDeadline(time.Now().Add(patience))
		if _, err := fmt.Fprintf(socket, "%d:%s", len(message), message); err != nil {
			return nil, err
		}
		var refusal any
		var result struct{ Value json.RawMessage }
		if err := receive(&[]any{new(int), new(int), &refusal, &result}); err != nil || refusal == nil {
			return result.Value, err
		}
		return nil, fmt.Errorf("%v", refusal)
	}}
	w.send(command{name: "NewSession"}, object{}, nil)
	return w.open(url)
}

func openWebKit(t *testing.T, url string) *tab {
	t.Helper()
	needPrograms(t, "WebKitWebDriver", "Xvfb", "import")
	displayFile, err := os.Create(filepath.Join(t.TempDir(), "display"))
	if err != nil {
		t.Fatal(err)
	}
	defer displayFile.Close()
	screen := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-screen", "0", "800x1100x24")
	screen.ExtraFiles = []*os.File{displayFile}
	var display []byte
	launch(t, screen)(func() bool {
		display, _ = os.ReadFile(displayFile.Name())
		return bytes.HasSuffix(display, []byte("\n"))
	})

	free, err := net.Listen("tcp", "127.0.0.1:0") // the driver can't be asked to choose a port
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ := net.SplitHostPort(free.Addr().String())
	_ = free.Close()
	server := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	name := ":" + strings.TrimSpace(string(display))
	server.Env = append(os.Environ(), "DISPLAY="+name, "no_proxy=127.0.0.1", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	address, client := "http://127.0.0.1:"+port, http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	w := webDriver{T: t, display: name, exchange: func(c command, parameters object) (json.RawMessage, error) {
		var body []byte
		if c.method == http.MethodPost {
			body, _ = json.Marshal(parameters)
		}
		request, _ := http.NewRequest(c.method, address+c.path, bytes.NewReader(body))
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&result); err != nil || response.StatusCode == http.StatusOK {
			return result.Value, err
		}
		return nil, fmt.Errorf("%s", result.Value)
	}}
	launch(t, server)(func() bool {
		_, err := w.exchange(command{method: http.MethodGet, path: "/status"}, nil)
		return err == nil
	})
	var session struct{ SessionID string }
	w.send(command{"NewSession", http.MethodPost, "/session"}, object{"capabilities": object{}}, &session)
	address += "/session/" + session.SessionID
	return w.open(url)
}
