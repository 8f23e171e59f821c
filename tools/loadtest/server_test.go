//go:build linux

package loadtest

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/prometheus/procfs"
)

var full = flag.Bool("full", false, "run at full length, and run the timed checks")

func quickOrFull[T any](quick, long T) T {
	if *full {
		return long
	}
	return quick
}

var binary string

func TestMain(m *testing.M) {
	flag.Parse()
	folder, err := os.MkdirTemp("", "inkdoku-loadtest")
	if err == nil {
		defer os.RemoveAll(folder)
		binary = filepath.Join(folder, "inkdoku")
		err = build()
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

// buildSetting tells how this test was built, which is how the server is built too.
func buildSetting(name string) string {
	info, _ := debug.ReadBuildInfo()
	for _, setting := range info.Settings {
		if setting.Key == name {
			return setting.Value
		}
	}
	return ""
}

func racing() bool { return buildSetting("-race") == "true" }

func build() error {
	output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-tags", buildSetting("-tags"),
		"-race="+strconv.FormatBool(racing()), "-o", binary, "../../cmd/inkdoku").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, output)
	}
	return nil
}

// server is a running "inkdoku serve".
type server struct {
	t      *testing.T
	url    string
	cmd    *exec.Cmd
	wait   func() error
	stdout string // the file that it goes to

	mu  sync.Mutex
	log strings.Builder
}

// serveCommand lifts the deadlines, which a loaded machine would pass; flags may set them again.
func serveCommand(flags ...string) *exec.Cmd {
	cmd := exec.Command(binary, append([]string{"serve", "--addr=127.0.0.1:0"}, flags...)...)
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "INKDOKU_") }),
		"INKDOKU_WORKERS=2", "INKDOKU_SCAN_TIMEOUT=5m", "INKDOKU_QUEUE_TIMEOUT=5m", "INKDOKU_SHUTDOWN_TIMEOUT=5m", "GORACE=halt_on_error=1")
	if racing() {
		cmd.Env = append(cmd.Env, "INKDOKU_WORKER_MEMORY=8GiB", "INKDOKU_SCAN_MEMORY=8GiB")
	}
	return cmd
}

func startServer(t *testing.T, flags ...string) *server {
	t.Helper()
	return start(t, serveCommand(flags...))
}

func start(t *testing.T, cmd *exec.Cmd) *server {
	t.Helper()
	s := &server{t: t, cmd: cmd, stdout: filepath.Join(t.TempDir(), "stdout")}
	stdout := must(os.Create(s.stdout))
	defer stdout.Close()
	s.cmd.Stdout = stdout
	log, err := s.cmd.StderrPipe()
	if err = errors.Join(err, s.cmd.Start()); err != nil {
		t.Fatal(err)
	}
	url, logEnded := make(chan string, 1), make(chan struct{})
	go func() {
		defer close(logEnded)
		s.followLog(log, url)
	}()
	s.wait = sync.OnceValue(func() error { <-logEnded; return s.cmd.Wait() })
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		_ = s.wait()
	})
	select {
	case s.url = <-url:
	case <-logEnded:
		t.Fatalf("the server did not start: %v", s.wait())
	}
	return s
}

func (s *server) followLog(log io.Reader, url chan<- string) {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		s.mu.Lock()
		s.log.WriteString(lines.Text())
		s.mu.Unlock()
		var entry struct{ Level, Msg, URL string }
		switch err := json.Unmarshal(lines.Bytes(), &entry); {
		case err != nil, strings.Contains(lines.Text(), "DATA RACE"):
			s.t.Errorf("server: %s", lines.Text())
		case entry.Msg == "serving":
			url <- entry.URL
		case entry.Level != "INFO":
			s.t.Logf("server: %s", lines.Text())
		}
	}
}

func (s *server) address() string {
	_, address, _ := strings.Cut(s.url, "://")
	return address
}

func (s *server) logged() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

func (s *server) waitForLog(text string) {
	s.t.Helper()
	eventually(s.t, "the log says "+text, func() bool { return strings.Contains(s.logged(), text) })
}

func (s *server) signal(pid int, signal syscall.Signal) {
	s.t.Helper()
	if err := syscall.Kill(pid, signal); err != nil {
		s.t.Fatal(err)
	}
}

// workers are the ids of the server's living children.
func (s *server) workers() (pids []int) {
	all, _ := procfs.AllProcs()
	for _, proc := range all {
		if stat, err := proc.Stat(); err == nil && stat.PPID == s.cmd.Process.Pid && stat.State != "Z" {
			pids = append(pids, proc.PID)
		}
	}
	return pids
}

func statOf(pid int) (procfs.ProcStat, error) {
	proc, err := procfs.NewProc(pid)
	if err != nil {
		return procfs.ProcStat{}, err
	}
	return proc.Stat()
}

func alive(pid int) bool {
	stat, err := statOf(pid)
	return err == nil && stat.State != "Z"
}

// status is 0 where there is no answer.
func (s *server) status(path string) int {
	response, err := client.Get(s.url + path)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	return response.StatusCode
}

// metric adds up the samples whose line starts with prefix; found is false if there is none.
func (s *server) metric(prefix string) (sum float64, found bool) {
	s.t.Helper()
	response, err := client.Get(s.url + "/metrics")
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if line := lines.Text(); strings.HasPrefix(line, prefix) {
			value, _ := strconv.ParseFloat(line[strings.LastIndex(line, " ")+1:], 64)
			sum, found = sum+value, true
		}
	}
	return sum, found
}

func (s *server) waitForMetric(prefix string, want float64) {
	s.t.Helper()
	eventually(s.t, fmt.Sprint(prefix, " is ", want), func() bool {
		got, found := s.metric(prefix)
		return found && got == want
	})
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, Timeout: 5 * time.Minute}
