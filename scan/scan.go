// Package scan reads the sudokus in a photo, solves or checks them, and draws the answer on the photo.
//
// It runs OpenCV and Tesseract in the calling process. A server that must outlive a fault in
// those should scan in child processes, as "inkdoku serve" does.
package scan

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/models"
	"github.com/inkdoku/inkdoku/vision"
)

const defaultSearchTimeout = 5 * time.Second

// Scanner holds warm readers. It is slow to make, so keep it. Goroutines may share it,
// but it scans one photo at a time: make one for each core.
type Scanner struct {
	config Config
	turn   chan struct{}  // held by the scan that uses reader
	reader *reader.Reader // nil once closed
}

// New starts a Scanner.
func New(config Config) (*Scanner, error) {
	loaded, err := reader.New(models.Files())
	if err != nil {
		return nil, err
	}
	config.SearchTimeout = cmp.Or(config.SearchTimeout, defaultSearchTimeout)
	return &Scanner{config: config, turn: make(chan struct{}, 1), reader: loaded}, nil
}

// Close waits for a running scan, and frees the readers. Closing twice is harmless.
func (s *Scanner) Close() error {
	s.turn <- struct{}{}
	defer func() { <-s.turn }()
	if s.reader == nil {
		return nil
	}
	reader := s.reader
	s.reader = nil
	return reader.Close()
}

// Scan reads a photo, given as the bytes of its file. A puzzle without a solution is a result;
// a photo or an option that cannot be used is an [*Error], and so is the passing of ctx's deadline.
//
// With [Options.Debug], a photo that has no grid gives a Result beside its error, holding only the pictures.
func (s *Scanner) Scan(ctx context.Context, photo []byte, options Options) (*Result, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	file, err := vision.NewFile(ctx, photo)
	if err != nil {
		return nil, refusal(err)
	}
	defer file.Close()
	return s.ScanPage(ctx, file, options)
}

// OpenFile opens a photo or a book on disk for [Scanner.ScanPage]. A file that cannot be used is an [*Error].
func OpenFile(ctx context.Context, path string) (*vision.File, error) {
	file, err := vision.OpenFile(ctx, path)
	return file, refusal(err)
}

// ScanPage is [Scanner.Scan] for a file that is open, so that a long PDF or TIFF is opened once for all its pages.
func (s *Scanner) ScanPage(ctx context.Context, file *vision.File, options Options) (*Result, error) {
	request, err := newRequest(options)
	if err != nil {
		return nil, err
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, refusal(ctx.Err())
	}
	if s.reader == nil {
		return nil, errors.New("scan: the Scanner is closed")
	}
	j := job{request: request, config: s.config, reader: s.reader, file: file, result: Result{Warnings: []Warning{}}}
	err = refusal(j.run(ctx))
	if refused, ok := errors.AsType[*Error](err); ok && (j.result.Pages > 1 || refused.Code == NoGrid) {
		refused.Pages = j.result.Pages
	}
	if options.Debug && j.photo != nil && ctx.Err() == nil {
		err = cmp.Or(err, j.addPictures())
		if err != nil {
			return &Result{Puzzles: []Puzzle{}, Warnings: []Warning{}, Debug: j.result.Debug}, refusal(err)
		}
	}
	if err != nil {
		return nil, err
	}
	result := j.result // a copy, so that keeping it does not keep the photo
	return &result, nil
}
