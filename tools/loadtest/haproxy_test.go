//go:build linux

package loadtest

import (
	"bytes"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
)

// startHAProxy runs the configuration that we ship, in front of two servers.
func startHAProxy(t *testing.T, one, two *server, settings ...string) (url string) {
	t.Helper()
	path, err := exec.LookPath("haproxy")
	if err != nil {
		path, err = exec.LookPath("/usr/sbin/haproxy")
	}
	if err != nil {
		t.Skip("haproxy is not installed")
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	socket, err := listener.File()
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()

	var log bytes.Buffer
	proxy := exec.CommandContext(t.Context(), path, "-db", "-f", "../../docker/haproxy.cfg")
	proxy.Env = append([]string{
		"INKDOKU_PROXY_BIND=fd@3",
		"INKDOKU_SERVER_1=" + one.address(),
		"INKDOKU_SERVER_2=" + two.address(),
	}, settings...)
	proxy.ExtraFiles, proxy.Stderr = []*os.File{socket}, &log
	if err := proxy.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _ = proxy.Wait(); t.Failed() {
			t.Logf("haproxy:\n%s", &log)
		}
	})
	return "http://" + listener.Addr().String()
}

func TestStoppingAnInstanceBehindHAProxyLosesNothing(t *testing.T) {
	const answered = `inkdoku_requests_total{outcome="ok",route="/v1/scan"}`
	stopping, staying := startServer(t, "--workers=1"), startServer(t, "--workers=1")
	url := startHAProxy(t, stopping, staying)

	var sent atomic.Int64
	var enough atomic.Bool
	wait := inBackground(func() {
		together(quickOrFull(4, 16), func(i int) {
			for own := ownPhoto(i); !enough.Load(); sent.Add(1) {
				if err := own.check(own.send(url)); err != nil {
					t.Errorf("client %d: %v", i, err)
					return
				}
			}
		})
	})
	defer wait()
	defer enough.Store(true)
	waitForScans := func(s *server) {
		before, _ := s.metric(answered)
		eventually(t, "an instance has answered some scans", func() bool {
			now, _ := s.metric(answered)
			return now >= before+quickOrFull(4.0, 200) || t.Failed()
		})
	}

	waitForScans(stopping)
	stopping.signal(stopping.cmd.Process.Pid, syscall.SIGTERM)
	if err := stopping.wait(); err != nil {
		t.Errorf("the stopped instance ended with %v", err)
	}
	waitForScans(staying)
	t.Logf("%d scans were answered through the proxy", sent.Load())
}

func TestHAProxysOwnErrorsAreProblems(t *testing.T) {
	s := startServer(t, "--workers=1")
	url := startHAProxy(t, s, s)
	want := func(p photo, status int, code string) reply {
		t.Helper()
		got := p.send(url)
		if got.err != nil || got.status != status || got.Code != code || got.contentType != "application/problem+json" {
			t.Errorf("got %+v, want %d %s", got, status, code)
		}
		return got
	}
	want(photo{route: "/metrics"}, 404, "not_found")
	want(photo{query: strings.Repeat("x", 20<<10)}, 413, "too_large")
	s.signal(s.cmd.Process.Pid, syscall.SIGKILL)
	_ = s.wait()
	if got := want(photo{file: []byte("x")}, 503, "busy"); got.retryAfter == "" {
		t.Error("busy comes without Retry-After")
	}
}
