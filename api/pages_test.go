package api

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// pageLines reads a streamed answer, checking each line against the specification.
type pageLines struct {
	t        *testing.T
	response *http.Response
	reader   *bufio.Reader
}

func (s *service) stream(query string, file []byte, headers ...string) pageLines {
	s.t.Helper()
	response := must(s.client.Do(s.request(http.MethodPost, "/v1/scan"+query, file, append(headers, "Accept", linesOfJSON)...))) //nolint:bodyclose // at cleanup
	s.t.Cleanup(func() { _ = response.Body.Close() })
	if kind := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || kind != linesOfJSON {
		s.t.Fatalf("%s, as %s", response.Status, kind)
	}
	return pageLines{s.t, response, bufio.NewReader(response.Body)}
}

// next sums a line up as "page/pages", then the givens or the error's code. It is empty at the end.
func (l pageLines) next() string {
	l.t.Helper()
	text, _ := l.reader.ReadBytes('\n')
	if len(text) == 0 {
		return ""
	}
	var line struct {
		Page, Pages int
		Code        string
		Puzzles     []struct{ Givens string }
	}
	var anything any
	if err := errors.Join(json.Unmarshal(text, &line), json.Unmarshal(text, &anything), specification().Components.Schemas["PageLine"].Value.VisitJSON(anything)); err != nil {
		l.t.Errorf("%.200s: %.300v", text, err)
	}
	if len(line.Puzzles) > 0 {
		line.Code = line.Puzzles[0].Givens
	}
	return fmt.Sprintf("%d/%d %s", line.Page, line.Pages, line.Code)
}

func (l pageLines) want(lines ...string) {
	l.t.Helper()
	var got []string
	for line := l.next(); line != ""; line = l.next() {
		got = append(got, line)
	}
	if !slices.Equal(got, lines) {
		l.t.Errorf("got %q, want %q", got, lines)
	}
}

func TestAllPagesOfAFileComeAsLines(t *testing.T) {
	small, large := filepath.Join(t.TempDir(), "small.jpg"), filepath.Join(t.TempDir(), "large.jpg")
	if err := errors.Join(os.WriteFile(small, smallPhoto(), 0o600), os.WriteFile(large, puzzlePhoto(), 0o600)); err != nil {
		t.Fatal(err)
	}
	book := must(exec.CommandContext(t.Context(), "convert", "-size", "300x300", "xc:white", small, large, "-depth", "8", "tiff:-").Output())
	s := serve(t, nil, Config{})
	s.stream("?overlay=none", book).want("1/3 no_grid", "2/3 "+synth.Givens4, "3/3 "+synth.Givens9)
	s.stream("?page=3", book).want("3/3 " + synth.Givens9)
	s.stream("", smallPhoto()).want("1/1 " + synth.Givens4)
	s.post("/v1/scan?page=4", book, "Accept", linesOfJSON).wantProblem(400, wire.BadRequest, "page")
	s.post("/v1/scan", []byte("no picture"), "Accept", linesOfJSON).wantProblem(415, wire.UnsupportedImage, "")
	s.waitForIdleQueue()
}

// book is a Scanner that opens any upload as a file of many pages.
type book struct {
	Scanner
	pages           int
	read            func(page int) error
	scanned, opened atomic.Int64
}

func (b *book) Open([]byte) (File, error) {
	b.opened.Add(1)
	return openBook{b}, nil
}

type openBook struct{ *book }

func (b openBook) Scan(_ context.Context, options scan.Options) (*scan.Result, error) {
	b.scanned.Add(1)
	result := plainResult()
	result.Page, result.Pages = options.Page, b.pages
	if options.Overlay != "none" {
		result.Overlay = make([]byte, 4<<20)
	}
	return result, b.read(options.Page)
}

func (b openBook) Close() error {
	b.opened.Add(-1)
	return nil
}

func TestPagesKeepTheirOrderAndFailAlone(t *testing.T) {
	thirdIsRead := make(chan struct{})
	b := &book{pages: 5, read: func(page int) error {
		switch page {
		case 2:
			<-thirdIsRead
		case 3:
			close(thirdIsRead)
			return context.DeadlineExceeded
		case 4:
			panic("a bug")
		}
		return nil
	}}
	s := serve(t, b, Config{Workers: 2})
	s.stream("?overlay=none", []byte("pdf")).want("1/5 "+synth.Givens4, "2/5 "+synth.Givens4, "3/5 timeout", "4/5 internal", "5/5 "+synth.Givens4)
	if log := s.log.String(); b.opened.Load() != 0 || !strings.Contains(log, "a bug") || strings.Count(log, `"msg":"request"`) != 1 {
		t.Errorf("%d files are open, and the log is %s", b.opened.Load(), log)
	}
}

func TestPagesAreReadOnlyAsFastAsTheClientAndStopWhenItGoes(t *testing.T) {
	b := &book{pages: 1000, read: func(int) error { return nil }}
	s := serve(t, b, Config{Workers: 2})
	lines := s.stream("", []byte("pdf"))
	lines.next()
	time.Sleep(100 * time.Millisecond) // time to run ahead, if it would
	_ = lines.response.Body.Close()
	eventually(t, "it is logged", func() bool { return strings.Contains(s.log.String(), hungUp) })
	if s.waitForIdleQueue(); b.scanned.Load() > 20 || b.opened.Load() != 0 {
		t.Errorf("%d pages were scanned, and %d files are open", b.scanned.Load(), b.opened.Load())
	}
}

func TestALongFileMakesWayForAnotherCallerAndForShutdown(t *testing.T) {
	started, released := make(chan int, 100), make(chan struct{}, 100)
	b := &book{pages: 100, Scanner: freeScanner(), read: func(page int) error {
		started <- page
		<-released
		return nil
	}}
	s := serve(t, b, Config{Workers: 1, Keys: twoKeys, QueueTimeout: time.Minute})
	released <- struct{}{}
	lines := s.stream("?overlay=none", []byte("pdf"), "Authorization", "Bearer heavy")
	lines.next()
	eventually(t, "one page runs, and one waits", func() bool { return len(started) == 2 && s.scans.Waiting() == 1 })
	light := s.postAs("light", []byte("photo"))
	eventually(t, "the photo waits", func() bool { return s.scans.Waiting() == 2 })
	s.Drain()
	released <- struct{}{}
	(<-light).wantStatus(200) // before the page that waited longer, which would hold the worker
	released <- struct{}{}
	lines.want("2/100 "+synth.Givens4, "3/100 "+synth.Givens4, "4/100 busy")
}

func TestEachPageCountsAgainstTheRateLimit(t *testing.T) {
	b := &book{pages: 4, read: func(int) error { return nil }}
	s := serve(t, b, Config{Workers: 1, Queue: 1, RateLimit: 1, RateBurst: 2})
	lines := s.stream("?overlay=none", bytes.Repeat([]byte("pdf"), 9))
	lines.next()
	lines.next()
	s.get("/v1/rules").wantProblem(429, wire.RateLimited, "")
	_ = lines.response.Body.Close()
	if s.waitForIdleQueue(); b.scanned.Load() != 2 {
		t.Errorf("%d pages were scanned", b.scanned.Load())
	}
}
