package scanning

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
)

const (
	// aheadPerWorker bounds the files, and the pages of each, that wait to be printed. One slow
	// page idles no worker, and memory does not grow with their number.
	aheadPerWorker = 2
	// maxBlindPages is how many pages may fail before one tells how many the file has.
	maxBlindPages = 3
	// searchTimeout bounds the solving that is done here, beside the scans.
	searchTimeout = 5 * time.Second
)

// batch scans the pages of many files at once, and gives them in order. All are scanned in
// workers, so that a page that crashes or hangs a decoder fails alone, and in time.
type batch struct {
	options     scan.Options
	expected    expectation
	corrections corrections
	pages       pageList
	timeout     typed.SearchFlags
	workers     int  // at most
	rate        bool // each puzzle's difficulty is wanted

	pool  *worker.Pool
	slots chan struct{} // holds a token for each scan under way
}

// start starts a worker for each file. More follow if a file turns out to have pages for them.
func (b *batch) start(ctx context.Context, photos []photoFile) (err error) {
	config := worker.DefaultConfig()
	config.Workers = min(b.workers, len(photos))
	b.slots = make(chan struct{}, b.workers)
	b.pool, err = worker.Start(ctx, config)
	return err
}

// scanned is the outcome for one page. A refusal may come with debug pictures in result.
type scanned struct {
	photo  photoFile
	page   int
	pages  int // in the file; 0 where it failed before they were counted
	result *scan.Result
	err    error
	rows   []*row
}

// name says which file and page this is, and which of several puzzles on it.
func (s scanned) name(puzzle ...scan.Puzzle) string {
	var within []string
	if s.pages > 1 {
		within = append(within, fmt.Sprint("page ", s.page))
	}
	if len(puzzle) > 0 && len(s.result.Puzzles) > 1 {
		within = append(within, fmt.Sprint("position ", puzzle[0].Position))
	}
	if within == nil {
		return console.Printable(s.photo.path)
	}
	return console.Printable(s.photo.path) + " (" + strings.Join(within, ", ") + ")"
}

// indexOf is the number by which --puzzle knows a puzzle.
func (s scanned) indexOf(puzzle scan.Puzzle) int {
	return slices.IndexFunc(s.result.Puzzles, func(p scan.Puzzle) bool { return p.Position == puzzle.Position })
}

// scannedFile gives, for each chosen page of a file in order, the channel on which its outcome will come.
// There is at least one.
type scannedFile chan chan scanned

// files starts on the photos in order, a few ahead of the one that it yields.
func (b *batch) files(ctx context.Context, photos []photoFile) iter.Seq[scannedFile] {
	return func(yield func(scannedFile) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		ahead := aheadPerWorker * b.workers
		files := make(chan scannedFile, ahead)
		go func() {
			defer close(files)
			for _, photo := range photos {
				file := make(scannedFile, ahead)
				if !send(ctx, files, file) || !send(ctx, b.slots, struct{}{}) {
					close(file)
					return
				}
				go b.scanFile(ctx, photo, file)
			}
		}()
		for file := range files {
			if !yield(file) {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// scanFile is called with a slot, which it spends on learning how long the file is.
func (b *batch) scanFile(ctx context.Context, photo photoFile, outcomes scannedFile) {
	defer close(outcomes)
	var file *worker.File
	opened, err := photo.open()
	opening := []scanned{{photo: photo, page: b.pages.after(0), err: err}}
	if err == nil {
		file = b.pool.Use(opened)
		defer file.Close()
		opening = b.firstPages(ctx, photo, file)
	}
	<-b.slots
	last := opening[len(opening)-1]
	b.pool.Grow(min(b.workers, b.pages.count(last.pages)-len(opening)))

	var scans sync.WaitGroup
	defer scans.Wait()
	for _, done := range opening {
		pending := make(chan scanned, 1)
		pending <- b.finish(ctx, done, last.pages)
		send(ctx, outcomes, pending)
	}
	for page := b.pages.after(last.page); page != 0 && page <= last.pages; page = b.pages.after(page) {
		pending := make(chan scanned, 1)
		if !send(ctx, outcomes, pending) {
			return
		}
		if !send(ctx, b.slots, struct{}{}) {
			pending <- b.finish(ctx, scanned{photo: photo, page: page, err: ctx.Err()}, last.pages)
			return
		}
		scans.Go(func() {
			done := b.scanPage(ctx, photo, file, page)
			<-b.slots
			pending <- b.finish(ctx, done, last.pages)
		})
	}
}

// firstPages scans a file's first chosen page. Where that fails without counting the pages,
// it tries the next, so that one bad page does not hide the rest.
func (b *batch) firstPages(ctx context.Context, photo photoFile, file *worker.File) (opening []scanned) {
	for page := b.pages.after(0); page != 0 && len(opening) < maxBlindPages; page = b.pages.after(page) {
		done := b.scanPage(ctx, photo, file, page)
		if opening = append(opening, done); done.pages > 0 {
			return opening
		}
		if !photo.mayHavePages() {
			break
		}
	}
	return opening[:1]
}

func (b *batch) scanPage(ctx context.Context, photo photoFile, file *worker.File, page int) scanned {
	limited, cancel := b.timeout.Deadline(ctx)
	defer cancel()
	done := scanned{photo: photo, page: page}
	result, options, err := b.expected.scan(limited, file, b.optionsFor(photo, page))
	if err == nil && b.corrections != nil {
		result, err = b.corrections.apply(limited, photo.path, file, options, result)
	}
	if done.result, done.err = result, err; err != nil {
		done.pages = wire.AsProblem(err).Pages
	} else {
		done.pages = result.Pages
		b.expected.warnOfOthers(result, options)
	}
	return done
}

func (b *batch) optionsFor(photo photoFile, page int) scan.Options {
	options := b.options
	options.Captions = options.Captions || options.CaptionsInBooks && photo.isDocument()
	if options.Page = page; page > 1 && b.pages.ranges == nil { // corrections concern one page, and none was chosen
		options.Givens, options.Entries, options.Filled, options.Notes, options.Puzzle = "", "", "", nil, nil
	}
	return options
}

// finish gives a page its rows, once the length of its file is known.
func (b *batch) finish(ctx context.Context, done scanned, pages int) scanned {
	done.pages = pages
	done.rows = rowsOf(done, b.optionsFor(done.photo, done.page).Puzzle)
	for _, r := range done.rows {
		r.work(ctx, b.rate)
	}
	return done
}
