package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

const (
	origin      = "https://app.example"
	allowOrigin = "Access-Control-Allow-Origin"
)

// scanHead starts a raw request whose body is declared to have this length.
func scanHead(length int) string {
	return fmt.Sprintf("POST /v1/scan HTTP/1.1\r\nHost: test\r\nOrigin: %s\r\nContent-Length: %d\r\n\r\n", origin, length)
}

func freeScanner() *heldScanner {
	scanner := newHeldScanner()
	scanner.release()
	return scanner
}

func (s *service) waitForIdleQueue() {
	s.t.Helper()
	eventually(s.t, "the queue holds nothing", func() bool {
		return s.scans.Bytes() == 0 && s.scans.Waiting() == 0 && s.scans.Running() == 0
	})
}

func TestBodyLimit(t *testing.T) {
	const limit = 100 << 10
	s := serve(t, freeScanner(), Config{MaxBody: limit, CORSOrigins: []string{origin}})
	for _, chunked := range []bool{false, true} {
		send := func(size int) answer {
			request := s.request(http.MethodPost, "/v1/scan", make([]byte, size), "Origin", origin)
			if chunked {
				request.ContentLength = -1
			}
			return s.do(request)
		}
		send(limit).wantStatus(200)
		send(limit+1).wantProblem(413, wire.TooLarge, "100 KiB").wantHeader(allowOrigin, origin)
		send(20<<20).wantProblem(413, wire.TooLarge, "100 KiB")
	}
	t.Run("refused before the body is sent", func(*testing.T) {
		s.readScanAnswer(s.dial(scanHead(1<<40)+"x")).wantProblem(413, wire.TooLarge, "")
	})
	t.Run("heard by a client that writes everything before it reads", func(*testing.T) {
		s.readScanAnswer(s.dial(scanHead(30<<20)+strings.Repeat("x", 30<<20))).wantProblem(413, wire.TooLarge, "")
	})
	s.waitForIdleQueue()
}

func TestCompressedBodiesAreRefused(t *testing.T) {
	s := serve(t, freeScanner(), Config{})
	for _, route := range []string{"/v1/scan", "/v1/solve"} {
		s.post(route, []byte("\x1f\x8b"), "Content-Encoding", "gzip").wantProblem(415, wire.UnsupportedEncoding, "Content-Encoding")
		s.post(route, []byte(synth.Givens9), "Content-Encoding", "identity").wantStatus(200)
	}
}

func TestFullQueueIsBusy(t *testing.T) {
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{Workers: 1, Queue: 1, QueueTimeout: time.Minute, CORSOrigins: []string{"*"}})
	defer scanner.release()
	running := s.postLater("/v1/scan", []byte("first"))
	<-scanner.started
	waiting := s.postLater("/v1/scan", []byte("second"))
	eventually(t, "one waits", func() bool { return s.scans.Waiting() == 1 })

	s.post("/v1/scan", make([]byte, 5<<20), "Origin", origin).wantProblem(503, wire.Busy, "").wantHeader("Retry-After", "2").wantHeader(allowOrigin, "*")
	s.get("/healthz").wantStatus(200)
	s.get("/readyz").wantStatus(200)
	s.post("/v1/solve", []byte(synth.Givens9)).wantStatus(200)
	s.get("/metrics").wantLines(`inkdoku_queue_waiting{queue="scan"} 1`, `inkdoku_queue_running{queue="scan"} 1`, `inkdoku_queue_bytes{queue="scan"} 11`)

	scanner.release()
	(<-running).wantStatus(200)
	(<-waiting).wantStatus(200)
	s.waitForIdleQueue()
}

func TestQueueBytesAreBounded(t *testing.T) {
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{Workers: 2, MaxBody: 1 << 20, QueueBytes: 1 << 20})
	defer scanner.release()
	running := s.postLater("/v1/scan", make([]byte, 700<<10))
	<-scanner.started
	s.post("/v1/scan", make([]byte, 700<<10)).wantProblem(503, wire.Busy, "")
	chunked := s.request(http.MethodPost, "/v1/scan", make([]byte, 700<<10))
	chunked.ContentLength = -1
	s.do(chunked).wantProblem(503, wire.Busy, "")

	scanner.release()
	(<-running).wantStatus(200)
	s.waitForIdleQueue()
	s.post("/v1/scan", make([]byte, 1<<20)).wantStatus(200)
}

func TestWaitingIsBounded(t *testing.T) {
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{Workers: 1, QueueTimeout: 20 * time.Millisecond})
	running := s.postLater("/v1/scan", []byte("first"))
	<-scanner.started
	s.post("/v1/scan", []byte("second")).wantProblem(503, wire.Busy, "")
	scanner.release()
	(<-running).wantStatus(200)
}

func TestSearchesAreBounded(t *testing.T) {
	s := serve(t, freeScanner(), Config{Searches: 1, QueueTimeout: 20 * time.Millisecond})
	if err := s.searches.Take(t.Context(), admission.Caller{}); err != nil {
		t.Fatal(err)
	}
	s.post("/v1/solve", []byte(synth.Givens9)).wantProblem(503, wire.Busy, "")
	s.post("/v1/scan", []byte("photo")).wantStatus(200)
	s.searches.Give(admission.Caller{})
	s.post("/v1/solve", []byte(synth.Givens9)).wantStatus(200)
}

func TestConnectionsAreBounded(t *testing.T) {
	s := serve(t, freeScanner(), Config{MaxConnections: 1})
	first := s.dial(scanHead(1) + "x")
	s.readScanAnswer(first).wantStatus(200)
	second := s.postLater("/v1/scan", []byte("x"))
	select {
	case <-second:
		t.Fatal("a second connection was served")
	case <-time.After(100 * time.Millisecond):
	}
	_ = first.Close()
	(<-second).wantStatus(200)
}

func TestScanDeadline(t *testing.T) {
	s := serve(t, newHeldScanner(), Config{ScanTimeout: 20 * time.Millisecond})
	s.post("/v1/scan", []byte("photo")).wantProblem(503, wire.Timeout, "20ms")
	s.waitForIdleQueue()
}

func TestSlowUploadsHoldNoPlace(t *testing.T) {
	s := serve(t, freeScanner(), Config{Workers: 1, Queue: 1, MaxBody: 1 << 20, QueueBytes: 2 << 20})
	var slow []net.Conn
	for range 8 {
		slow = append(slow, s.dial(scanHead(1<<20)+"abc"))
	}
	eventually(t, "all are arriving", func() bool { return s.scans.Bytes() == 8*3 })
	s.post("/v1/scan", make([]byte, 1<<20)).wantStatus(200)
	for _, conn := range slow {
		_ = conn.(*net.TCPConn).CloseWrite()
		s.readScanAnswer(conn).wantProblem(400, wire.BadRequest, "ended before")
	}
	s.waitForIdleQueue()
}

func TestSlowUploadIsCutOff(t *testing.T) {
	s := serve(t, freeScanner(), Config{ReadTimeout: time.Second, CORSOrigins: []string{origin}})
	inHeaders, inBody := s.dial("POST /v1/scan HTTP/1.1\r\nHo"), s.dial(scanHead(1000)+"abc")
	s.readScanAnswer(inHeaders).wantProblem(400, wire.BadRequest, "within 1s")
	s.readScanAnswer(inBody).wantProblem(400, wire.BadRequest, "within 1s").wantHeader(allowOrigin, origin)
	s.waitForIdleQueue()
}

func TestReadDeadlineDoesNotCoverTheScan(t *testing.T) {
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{ReadTimeout: time.Second})
	conn := s.dial(scanHead(1) + "x")
	<-scanner.started
	time.AfterFunc(1100*time.Millisecond, scanner.release)
	s.readScanAnswer(conn).wantStatus(200)
	must(io.WriteString(conn, scanHead(1)+"x"))
	s.readScanAnswer(conn).wantStatus(200)
}

func TestClientThatHangsUpLeavesTheQueue(t *testing.T) {
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{Workers: 1, QueueTimeout: time.Hour})
	defer scanner.release()
	running := s.postLater("/v1/scan", []byte("first"))
	<-scanner.started
	gone := s.dial(scanHead(4) + "gone")
	eventually(t, "it waits", func() bool { return s.scans.Waiting() == 1 })
	_ = gone.Close()
	eventually(t, "it is logged", func() bool { return strings.Contains(s.log.String(), `"status":499,"outcome":"hung_up"`) })

	scanner.release()
	(<-running).wantStatus(200)
	s.post("/v1/scan", []byte("next")).wantStatus(200)
	if photo := <-scanner.started; photo != "next" {
		t.Errorf("%q was scanned for nobody", photo)
	}
	s.waitForIdleQueue()
}

func TestFaultsAreLoggedAndNotShown(t *testing.T) {
	s := serve(t, scannerFunc(func(_ context.Context, photo []byte, _ scan.Options) (*scan.Result, error) {
		if string(photo) == "panic" {
			panic("secret panic")
		}
		return nil, errors.New("secret fault")
	}), Config{Workers: 1})
	for _, fault := range []string{"panic", "fault"} {
		got := s.post("/v1/scan", []byte(fault)).wantProblem(500, wire.Internal, "")
		if strings.Contains(string(got.body), "secret") || !strings.Contains(s.log.String(), "secret "+fault) {
			t.Errorf("answer %s\nlog %s", got.body, s.log)
		}
	}
	s.waitForIdleQueue()
}

func TestShutdownFinishesWhatWasAccepted(t *testing.T) {
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{Workers: 1, QueueTimeout: time.Minute})
	defer scanner.release()
	running := s.postLater("/v1/scan", []byte("running"))
	<-scanner.started
	arriving := s.dial(scanHead(4) + "ar")
	eventually(t, "the upload has begun", func() bool { return s.scans.Bytes() == int64(len("running"+"ar")) })

	s.Drain()
	s.get("/readyz").wantProblem(503, wire.Busy, "shutting down")
	if !s.get("/healthz").wantStatus(200).closes {
		t.Error("a draining server keeps connections open")
	}
	stopped := make(chan error)
	go func() { stopped <- s.stop() }()
	eventually(t, "the listener is closed", func() bool {
		conn, err := net.Dial("tcp", s.address)
		return err != nil || conn.Close() != nil
	})

	must(io.WriteString(arriving, "ri"))
	scanner.release()
	(<-running).wantStatus(200)
	s.readScanAnswer(arriving).wantStatus(200)
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestShutdownIsBounded(t *testing.T) {
	s := serve(t, freeScanner(), Config{ShutdownTimeout: 50 * time.Millisecond})
	s.dial(scanHead(4) + "st")
	eventually(t, "the upload has begun", func() bool { return s.scans.Bytes() > 0 })
	if err := s.stop(); err == nil || !strings.Contains(err.Error(), "shutdown-timeout") {
		t.Errorf("error %v", err)
	}
	s.waitForIdleQueue()
}

type unreadyScanner struct{ Scanner }

func (unreadyScanner) Ready() bool { return false }

func TestReadinessFollowsTheScanner(t *testing.T) {
	s := serve(t, unreadyScanner{}, Config{})
	s.get("/readyz").wantProblem(503, wire.Busy, "workers")
	s.get("/healthz").wantStatus(200)
}

func TestPipelinedRequestSurvivesTheWatchForAHangUp(t *testing.T) {
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{})
	conn := s.dial(scanHead(1) + "x")
	<-scanner.started
	must(io.WriteString(conn, "GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n"))
	time.AfterFunc(2*hangUpGrace, scanner.release)
	if answers := string(must(io.ReadAll(conn))); strings.Count(answers, "HTTP/1.1 200") != 2 {
		t.Error(answers)
	}
}
