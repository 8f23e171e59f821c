package api

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
)

// linesOfJSON, in Accept, asks a scan for all pages of its file.
const linesOfJSON = "application/x-ndjson"

// File is an upload whose pages a Scanner reads without being sent all of it for each.
type File interface {
	// Scan reads options.Page. It is called by several goroutines at once.
	Scan(ctx context.Context, options scan.Options) (*scan.Result, error)
	// Close is called once every Scan has returned. It must leave no copy of the file.
	Close() error
}

func (s *Server) open(upload []byte) (File, error) {
	if opener, ok := s.scanner.(interface{ Open([]byte) (File, error) }); ok {
		return opener.Open(upload)
	}
	return fileInMemory{s.scanner, upload}, nil
}

// fileInMemory serves a Scanner that has no Open.
type fileInMemory struct {
	scanner Scanner
	data    []byte
}

func (f fileInMemory) Scan(ctx context.Context, options scan.Options) (*scan.Result, error) {
	return f.scanner.Scan(ctx, f.data, options)
}

func (fileInMemory) Close() error { return nil }

// pageStream is the body of an answer that has a line for each page. Each page takes a slot of its own, as a request
// would, and pages are scanned only a little ahead of the client's reading, so a long file takes no more memory.
type pageStream struct {
	server   *Server
	request  *requestState
	conn     net.Conn
	file     File
	fileSize int
	options  scan.Options

	ctx          context.Context // it ends when the client hangs up, or the stream's memory is taken back
	cancel       context.CancelCauseFunc
	stopWatching func()
	scanning     sync.WaitGroup

	next, pages int                // the page to start next, and the file's count
	ahead       []chan scannedPage // started and not yet sent, in order
	line        []byte             // what is left to send of the current one
	finished    bool
	failure     error // that ended it early
}

// scannedPage has a result or an error.
type scannedPage struct {
	number int
	result *scan.Result
	err    error
}

// streamPages answers with every page from options.Page on. The first is scanned before
// the status is sent, so that a fault of the whole file is an ordinary error.
func (s *Server) streamPages(c *fiber.Ctx, upload []byte, options scan.Options, unknown []scan.Warning) error {
	file, err := s.open(upload)
	if err != nil {
		return err
	}
	p := &pageStream{server: s, request: stateOf(c), conn: c.Context().Conn(), file: file, fileSize: len(upload), options: options}
	first := scannedPage{number: max(options.Page, 1)}
	first.err = s.inPhotoSlot(c, s.scans, func(ctx context.Context) (err error) {
		first.result, err = p.scan(ctx, first.number)
		return err
	})
	if first.err == nil {
		p.pages, first.result.Warnings = first.result.Pages, append(first.result.Warnings, unknown...)
	} else if p.pages = problemOf(first.err).Pages; p.pages < max(first.number, 2) {
		return errors.Join(first.err, file.Close())
	}
	connected, stopWatching := untilHangUp(c)
	p.ctx, p.cancel = context.WithCancelCause(connected)
	p.stopWatching, p.next, p.ahead = stopWatching, first.number+1, []chan scannedPage{make(chan scannedPage, 1)}
	p.ahead[0] <- first

	setWarningsHeader(c, unknown)
	c.Set(fiber.HeaderContentType, linesOfJSON)
	c.Set("X-Accel-Buffering", "no") // or nginx holds the lines back
	c.Response().SetBodyStream(p, -1)
	return nil
}

func (p *pageStream) scan(ctx context.Context, number int) (*scan.Result, error) {
	options := p.options
	options.Page = number
	result, err := p.file.Scan(ctx, options)
	if err == nil {
		p.server.metrics.observeStages(result.Stages)
		p.server.metrics.countPuzzle(subjectOf(result, options))
	}
	return result, err
}

// Read is called by fasthttp, which sends each piece before it asks for the next.
func (p *pageStream) Read(piece []byte) (int, error) {
	if len(p.line) == 0 {
		if err := p.nextLine(); err != nil {
			return 0, err
		}
	}
	n := copy(piece, p.line)
	p.line = p.line[n:]
	p.request.claim.Progress(n)
	return n, nil
}

func (p *pageStream) nextLine() (err error) {
	if p.finished = len(p.ahead) == 0 && p.next > p.pages || p.failure != nil; p.finished {
		return io.EOF
	}
	claim := p.request.claim
	if !claim.Become(admission.Queued, func() { p.cancel(admission.ErrBusy) }) {
		return admission.ErrBusy
	}
	// Beside the page that is due, one for each worker; but few of the waiting slots, so that a caller can send several files.
	for config := p.server.config; p.next <= p.pages && len(p.ahead) <= min(config.Workers, config.Queue/4); p.next++ {
		p.ahead = append(p.ahead, p.start(p.next))
	}
	page := <-p.ahead[0]
	if p.ahead = p.ahead[1:]; errors.Is(page.err, errHungUp) {
		return page.err
	}
	if p.line, err = p.encode(page); err != nil {
		return err
	}
	_ = p.conn.SetWriteDeadline(time.Now().Add(p.server.config.WriteTimeout)) // it holds for each line
	if claim.Become(admission.InTransit, func() { _ = p.conn.SetWriteDeadline(time.Now()) }) {
		claim.Exchange(p.fileSize + len(p.line)*(len(p.ahead)+1)) // the pages ahead are about as large
	}
	return nil
}

func (p *pageStream) start(number int) chan scannedPage {
	done := make(chan scannedPage, 1)
	p.scanning.Go(func() {
		page := scannedPage{number: number}
		page.err = p.inSlot(func(ctx context.Context) (err error) {
			page.result, err = p.scan(ctx, number)
			return err
		})
		done <- page
	})
	return done
}

// inSlot admits a page as if it were a request, except that it waits out the rate limit.
func (p *pageStream) inSlot(work func(context.Context) error) error {
	s, caller := p.server, p.request.caller
	for wait := s.requests.Take(caller, time.Now()); wait > 0 && p.ctx.Err() == nil; wait = s.requests.Take(caller, time.Now()) {
		select {
		case <-time.After(wait):
		case <-p.ctx.Done():
		}
	}
	switch {
	case p.ctx.Err() != nil:
		return context.Cause(p.ctx)
	case s.draining.Load(): // the rest could outlast the shutdown
		return admission.ErrBusy
	}
	if err := s.scans.Take(p.ctx, caller); err != nil {
		return err
	}
	defer s.scans.Give(caller)
	return s.withScanTimeout(p.ctx, work)
}

// encode gives a page's line. A page that fails leaves the others alone, but "busy" is the last line.
func (p *pageStream) encode(page scannedPage) (line []byte, err error) {
	if page.err == nil {
		line, err = encodeScan(page.result)
		return append(line, '\n'), err
	}
	problem := *problemOf(page.err)
	switch problem.Pages = p.pages; problem.Code {
	case wire.Busy:
		p.failure = page.err
	case wire.Internal:
		p.server.config.Logger.Error("a page failed", "id", p.request.id, "page", page.number, "error", page.err)
	}
	line, err = json.Marshal(struct {
		wire.Problem
		Page int `json:"page"`
	}{problem, page.number})
	return append(line, '\n'), err
}

// Close is called by fasthttp once the answer is sent, or cannot be.
func (p *pageStream) Close() error {
	p.cancel(errHungUp)
	p.stopWatching()
	p.scanning.Wait()
	err := p.file.Close()
	p.request.claim.Release()
	outcome := "ok"
	if p.failure != nil {
		outcome = string(wire.Busy)
	} else if !p.finished {
		outcome = hungUp
	}
	p.server.record(p.request, fiber.StatusOK, outcome, p.failure)
	return err
}
