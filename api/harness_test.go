package api

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"net/textproto"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var (
	realScanner = sync.OnceValues(func() (*scan.Scanner, error) { return scan.New(scan.Config{}) })

	puzzlePhoto = sync.OnceValue(func() []byte { return photoOf(synth.Puzzle{Givens: synth.Givens9}) })
	smallPhoto  = sync.OnceValue(func() []byte { return photoOf(synth.Puzzle{Givens: synth.Givens4}) })
)

// photoOf is tilted, shaded and blurred.
func photoOf(puzzle synth.Puzzle) []byte {
	camera := synth.Camera{Width: 640, Height: 600, Turn: 5, Tilt: synth.Point{Y: 0.1}, Shadow: 0.3, Blur: 0.7, Grey: true}
	return synth.Render(synth.Scene{Seed: 1, Puzzle: puzzle, Camera: camera}).JPEG(85)
}

// service is a Server on a loopback port. Every answer that it gives is checked against openapi.yaml.
type service struct {
	*Server
	t       *testing.T
	address string
	client  *http.Client
	log     *lockedBuffer
	stop    func() error
}

// serve starts a service; a nil scanner is the real one.
func serve(t *testing.T, scanner Scanner, config Config) *service {
	t.Helper()
	if scanner == nil {
		scanner = must(realScanner())
	}
	log := &lockedBuffer{}
	config.Logger = slog.New(slog.NewJSONHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	if config.ScanTimeout == 0 {
		config.ScanTimeout = 2 * time.Minute // for a loaded machine
	}
	server := must(New(scanner, config))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(ctx, listener) }()

	s := &service{Server: server, t: t, address: listener.Addr().String(), log: log, client: &http.Client{Transport: &http.Transport{}}}
	s.stop = sync.OnceValue(func() error { cancel(); return <-stopped })
	t.Cleanup(func() {
		s.client.CloseIdleConnections()
		_ = s.stop()
	})
	return s
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

type answer struct {
	t      *testing.T
	status int
	header http.Header
	closes bool
	body   []byte
}

// request takes headers as name, value, name, value.
func (s *service) request(method, target string, body []byte, headers ...string) *http.Request {
	request := must(http.NewRequest(method, "http://"+s.address+target, bytes.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	return request
}

func (s *service) do(request *http.Request) answer {
	s.t.Helper()
	response, err := s.client.Do(request)
	if err != nil {
		s.t.Error(err)
		return answer{t: s.t}
	}
	defer response.Body.Close()
	return s.received(request, response)
}

func (s *service) received(request *http.Request, response *http.Response) answer {
	s.t.Helper()
	got := answer{s.t, response.StatusCode, response.Header, response.Close, must(io.ReadAll(response.Body))}
	checkAnswerAgainstSpecification(request, got)
	return got
}

func (s *service) get(target string, headers ...string) answer {
	s.t.Helper()
	return s.do(s.request(http.MethodGet, target, nil, headers...))
}

func (s *service) post(target string, body []byte, headers ...string) answer {
	s.t.Helper()
	return s.do(s.request(http.MethodPost, target, body, headers...))
}

func (s *service) postJSON(target, body string) answer {
	s.t.Helper()
	return s.post(target, []byte(body), "Content-Type", "application/json")
}

// postLater sends a request in the background.
func (s *service) postLater(target string, body []byte) <-chan answer {
	answered := make(chan answer, 1)
	go func() { answered <- s.post(target, body) }()
	return answered
}

// dial opens a connection and writes raw bytes to it.
func (s *service) dial(raw string) net.Conn {
	s.t.Helper()
	conn := must(net.Dial("tcp", s.address))
	s.t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	if _, err := io.WriteString(conn, raw); err != nil {
		s.t.Fatal(err)
	}
	return conn
}

// readScanAnswer reads the answer to a scan that was sent with dial.
func (s *service) readScanAnswer(conn net.Conn) answer {
	s.t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	return s.received(s.request(http.MethodPost, "/v1/scan", nil), response)
}

func decode[T any](a answer) (value T) {
	a.t.Helper()
	a.wantStatus(http.StatusOK)
	if err := json.Unmarshal(a.body, &value); err != nil {
		a.t.Fatal(err)
	}
	return value
}

func (a answer) wantStatus(status int) answer {
	a.t.Helper()
	if a.status != status {
		a.t.Fatalf("status %d, want %d: %.300s", a.status, status, a.body)
	}
	return a
}

func (a answer) wantProblem(status int, code wire.Code, inDetail string) answer {
	a.t.Helper()
	var problem wire.Problem
	_ = json.Unmarshal(a.body, &problem)
	if a.status != status || problem.Status != status || problem.Code != code || !strings.Contains(problem.Detail, inDetail) {
		a.t.Errorf("got %d %.300s, want %d %s mentioning %q", a.status, a.body, status, code, inDetail)
	}
	if (problem.Field != "") != (problem.Code == wire.BadRequest) {
		a.t.Errorf("the field of %.300s", a.body)
	}
	return a.wantHeader("Content-Type", "application/problem+json")
}

func (a answer) wantHeader(name, value string) answer {
	a.t.Helper()
	if got := a.header.Get(name); got != value {
		a.t.Errorf("%s is %q, want %q", name, got, value)
	}
	return a
}

// part is a form's part: what follows "form-data; " in its disposition, and its content.
type part struct{ disposition, content string }

func formOf(parts ...part) (contentType string, body []byte) {
	var buffer bytes.Buffer
	form := multipart.NewWriter(&buffer)
	for _, p := range parts {
		must(io.WriteString(must(form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {"form-data; " + p.disposition}})), p.content))
	}
	_ = form.Close()
	return form.FormDataContentType(), buffer.Bytes()
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

// scannerFunc stands in for the scanner where a test must hold it up or make it fail.
type scannerFunc func(ctx context.Context, photo []byte, options scan.Options) (*scan.Result, error)

func (f scannerFunc) Scan(ctx context.Context, photo []byte, options scan.Options) (*scan.Result, error) {
	return f(ctx, photo, options)
}

// heldScanner reports each photo as its scan starts, and finishes once released.
type heldScanner struct {
	started  chan string
	released chan struct{}
	release  func()
}

func newHeldScanner() *heldScanner {
	h := &heldScanner{started: make(chan string, 100), released: make(chan struct{})}
	h.release = sync.OnceFunc(func() { close(h.released) })
	return h
}

func (h *heldScanner) Scan(ctx context.Context, photo []byte, _ scan.Options) (*scan.Result, error) {
	h.started <- string(photo)
	select {
	case <-h.released:
		return plainResult(), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func plainResult() *scan.Result {
	return &scan.Result{Page: 1, Pages: 1, Warnings: []scan.Warning{}, Puzzles: []scan.Puzzle{{
		Position: 1, Symbols: "1-G", Clues: []solver.Clue{}, Shapes: []solver.Shape{},
		Givens: synth.Givens4, Entries: strings.Repeat(".", 16), Status: solver.Solved,
		Rules: []solver.Rule{}, Cages: []solver.Cage{}, Review: []solver.Cell{}, Doubts: []solver.Doubt{}, Notes: []solver.PencilMarks{}, Warnings: []scan.Warning{}, Cells: []scan.Cell{},
		Conflicts: []solver.Conflict{}, SuggestedRules: []solver.Rule{},
	}}}
}
