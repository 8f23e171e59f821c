//go:build linux

package loadtest

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

const (
	scansRunning = `inkdoku_queue_running{queue="scan"}`
	scansWaiting = `inkdoku_queue_waiting{queue="scan"}`
	scanBytes    = `inkdoku_queue_bytes{queue="scan"}`
	restarts     = "inkdoku_worker_restarts_total"
)

// freeze stops the workers, so that a test can act while scans are surely in progress.
func (s *server) freeze() (workers []int, thaw func()) {
	workers = s.workers()
	for _, pid := range workers {
		s.signal(pid, syscall.SIGSTOP)
	}
	return workers, func() {
		for _, pid := range s.workers() {
			_ = syscall.Kill(pid, syscall.SIGCONT) // it may just have been replaced
		}
	}
}

func (s *server) dial(length int, body []byte) net.Conn {
	s.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	if err == nil {
		s.t.Cleanup(func() { _ = conn.Close() })
		_, err = fmt.Fprintf(conn, "POST /v1/scan HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s", length, body)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return conn
}

func TestCrowdGetsOwnAnswersOrBusy(t *testing.T) {
	const clients = 64
	s := startServer(t)
	photos := make([]photo, clients)
	together(clients, func(i int) { photos[i] = ownPhoto(i) })

	var answered, busy atomic.Int64
	var done atomic.Bool
	wait := inBackground(func() {
		defer done.Store(true)
		together(clients, func(i int) {
			for range quickOrFull(1, 20) {
				if got := photos[i].send(s.url); got.Code == "busy" && got.status == 503 && got.retryAfter != "" {
					busy.Add(1)
					time.Sleep(100 * time.Millisecond)
				} else if err := photos[i].check(got); err != nil {
					t.Errorf("client %d: %v", i, err)
				} else {
					answered.Add(1)
				}
			}
		})
	})
	var slowest time.Duration
	for ; !done.Load(); time.Sleep(20 * time.Millisecond) {
		began := time.Now()
		if status := s.status("/healthz"); status != 200 {
			t.Errorf("/healthz: %d", status)
		}
		slowest = max(slowest, time.Since(began))
	}
	wait()

	t.Logf("%d answered, %d busy; the slowest /healthz took %v", answered.Load(), busy.Load(), slowest.Round(time.Millisecond))
	if answered.Load() < 32 {
		t.Error("fewer were answered than the queue holds")
	}
	if *full && (slowest > 250*time.Millisecond || busy.Load() == 0) {
		t.Error("/healthz was not prompt, or the queue was never full")
	}
	s.waitForMetric(scanBytes, 0)
	s.waitForMetric(restarts, 0)
}

func TestWorkerKilledMidScan(t *testing.T) {
	s := startServer(t)
	workers, thaw := s.freeze()
	replies := make([]reply, 5)
	wait := inBackground(func() { together(len(replies), func(i int) { replies[i] = smallPhoto().send(s.url) }) })
	s.waitForMetric(scansWaiting, 3)
	time.Sleep(500 * time.Millisecond) // a worker that dies before it has the photo costs no request at all
	s.signal(workers[0], syscall.SIGKILL)
	thaw()
	wait()

	failed := slices.DeleteFunc(replies, func(got reply) bool { return smallPhoto().check(got) == nil })
	if len(failed) != 1 || failed[0].status != 500 || failed[0].Code != "internal" {
		t.Errorf("want one internal error, got %+v", failed)
	}
	s.waitForMetric(restarts+`{reason="died"}`, 1)
	s.waitForMetric("inkdoku_workers ", 2)
}

func TestHungWorkerIsReplaced(t *testing.T) {
	s := startServer(t, "--workers=1", "--scan-timeout=1s")
	workers, _ := s.freeze()
	photo{file: smallPhoto().file, code: "timeout"}.mustScan(t, s.url)
	hugeClaim().mustScan(t, s.url) // quick to answer, and not charged for the new worker's start
	if alive(workers[0]) {
		t.Error("the hung worker lives on")
	}
}

func TestBadClientsHarmNobody(t *testing.T) {
	s := startServer(t, "--workers=1", "--read-timeout=3s")
	file := smallPhoto().file
	slow := s.dial(len(file), file[:100])
	_ = s.dial(len(file), file[:100]).Close() // hangs up while sending

	_, thaw := s.freeze()
	scanning := s.dial(len(file), file)
	s.waitForMetric(scansRunning, 1)
	waiting := s.dial(len(file), file)
	s.waitForMetric(scansWaiting, 1)
	_, _ = scanning.Close(), waiting.Close()
	s.waitForMetric(scansWaiting, 0)
	thaw()

	hugeClaim().mustScan(t, s.url)
	smallPhoto().mustScan(t, s.url)
	response, err := http.ReadResponse(bufio.NewReader(slow), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusBadRequest {
		t.Errorf("the slow upload got %s", response.Status)
	}
	s.waitForMetric(scanBytes, 0)
	s.waitForMetric(restarts, 0)
}

func TestSIGTERMUnderLoad(t *testing.T) {
	const accepted = 10
	s := startServer(t, "--drain-delay=3s")
	workers, thaw := s.freeze()
	wait := inBackground(func() {
		together(accepted, func(int) {
			if err := smallPhoto().check(smallPhoto().send(s.url)); err != nil {
				t.Error(err)
			}
		})
	})
	s.waitForMetric(scansWaiting, accepted-2)

	for _, pid := range append(workers, s.cmd.Process.Pid) { // as a service manager may
		s.signal(pid, syscall.SIGTERM)
	}
	status := 0
	eventually(t, "/readyz changes", func() bool { status = s.status("/readyz"); return status != 200 })
	if status != 503 {
		t.Errorf("/readyz went from 200 to %d, without saying 503", status)
	}
	eventually(t, "the listener closes", func() bool { return s.status("/healthz") == 0 })
	if late := smallPhoto().send(s.url); !errors.Is(late.err, syscall.ECONNREFUSED) {
		t.Errorf("a late request got %+v", late)
	}
	thaw()
	wait()
	if err := s.wait(); err != nil || slices.ContainsFunc(workers, alive) {
		t.Errorf("the server ended with %v, or left a worker behind", err)
	}
}

func TestKilledServerLeavesNoWorker(t *testing.T) {
	s := startServer(t)
	workers := s.workers()
	if len(workers) != 2 {
		t.Fatalf("workers: %v", workers)
	}
	s.signal(s.cmd.Process.Pid, syscall.SIGKILL)
	eventually(t, "the workers are gone", func() bool { return !slices.ContainsFunc(workers, alive) })
}
