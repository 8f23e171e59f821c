package scanning

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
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

// batch scans the pages of many files at once, and gives them in order.
type batch struct {
	options  scan.Options
	expected *expectedVariant
	pages    pageList
	timeout  typed.SearchFlags
	stdin    io.Reader
	rate     bool // each puzzle's difficulty is wanted

	first worker.Scanner                 // for a file whose length is not known yet
	later func() (worker.Scanner, error) // for its other pages
	busy  chan struct{}                  // holds a token for each scan under way

	mutex   sync.Mutex
	closers []func()
}

// start readies the scanners. A lone photo is scanned in this process, which starts sooner.
// All else goes to workers, where a page that crashes a decoder does not stop the rest.
func (b *batch) start(ctx context.Context, workers int, photos []photoFile) (err error) {
	if len(photos) > 1 && !slices.ContainsFunc(photos, photoFile.mayHavePages) {
		workers = min(workers, len(photos))
	}
	b.busy = make(chan struct{}, workers)
	b.later = sync.OnceValues(func() (worker.Scanner, error) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		config := worker.DefaultConfig()
		config.Workers = workers
		pool, err := worker.Start(ctx, config)
		if err == nil {
			b.closers = append(b.closers, pool.Close)
		}
		return pool, err
	})
	if len(photos) > 1 {
		b.first, err = b.later()
		return err
	}
	own, err := scan.New(scan.Config{})
	if err == nil {
		b.first, b.closers = own, []func(){func() { _ = own.Close() }}
	}
	return err
}

func (b *batch) stop() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, stop := range b.closers {
		stop()
	}
}

// scanned is the outcome for one page. A refusal may come with debug pictures in result.
type scanned struct {
	photo  photoFile
	page   int
	pages  int // in the file; 0 where it failed before they were counted
	result *scan.Result
	err    error

	subject      *int           // the puzzle that the options concern, if they chose one
	difficulties map[int]string // by position
}

// scannedFile gives a turn for each chosen page of a file, in order, and at least one.
type scannedFile struct {
	turns chan chan scanned
	list  pageList
}

// files starts on the photos in order, a few ahead of the one that it yields.
func (b *batch) files(ctx context.Context, photos []photoFile) iter.Seq[scannedFile] {
	return func(yield func(scannedFile) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		ahead := aheadPerWorker * cap(b.busy)
		files := make(chan scannedFile, ahead)
		go func() {
			defer close(files)
			for _, photo := range photos {
				file := scannedFile{make(chan chan scanned, ahead), b.pages}
				if !send(ctx, files, file) || !send(ctx, b.busy, struct{}{}) {
					close(file.turns)
					return
				}
				go b.scanFile(ctx, photo, file.turns)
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

// scanFile is called with a token in b.busy, which it spends on learning how long the file is.
func (b *batch) scanFile(ctx context.Context, photo photoFile, turns chan<- chan scanned) {
	defer close(turns)
	content, opening := b.open(ctx, photo)
	<-b.busy
	last := opening[len(opening)-1]
	for _, done := range opening {
		turn := make(chan scanned, 1)
		done.pages = last.pages
		turn <- done
		send(ctx, turns, turn)
	}
	for page := b.pages.after(last.page); page != 0 && page <= last.pages; page = b.pages.after(page) {
		turn := make(chan scanned, 1)
		if !send(ctx, turns, turn) {
			return
		}
		scanner, err := b.later()
		if err != nil || !send(ctx, b.busy, struct{}{}) {
			turn <- scanned{photo: photo, page: page, pages: last.pages, err: errors.Join(err, ctx.Err())}
			return
		}
		go func() {
			done := b.scanPage(ctx, scanner, photo, content, page)
			done.pages = last.pages
			<-b.busy
			turn <- done
		}()
	}
}

// open reads a file and scans its first chosen page. Where that fails without counting the pages,
// it tries the next, so that one bad page does not hide the rest.
func (b *batch) open(ctx context.Context, photo photoFile) (content []byte, opening []scanned) {
	page := b.pages.after(0)
	content, err := photo.read(b.stdin)
	if err != nil {
		return nil, []scanned{{photo: photo, page: page, err: err}}
	}
	for ; page != 0 && len(opening) < maxBlindPages; page = b.pages.after(page) {
		done := b.scanPage(ctx, b.first, photo, content, page)
		if opening = append(opening, done); done.pages > 0 {
			return content, opening
		}
		if !photo.mayHavePages() {
			break
		}
	}
	return nil, opening[:1]
}

func (b *batch) scanPage(ctx context.Context, scanner worker.Scanner, photo photoFile, content []byte, page int) scanned {
	options := b.options
	if options.Page = page; page > 1 && b.pages.ranges == nil {
		options.Givens, options.Entries, options.Puzzle = "", "", nil // they correct one page, and none was chosen
	}
	limited, cancel := b.timeout.Deadline(ctx)
	defer cancel()
	done := scanned{photo: photo, page: page}
	if done.result, done.err = b.expected.scan(limited, scanner, content, options); done.err != nil {
		done.pages = wire.AsProblem(done.err).Pages
		return done
	}
	done.pages, done.subject = done.result.Pages, options.Puzzle
	if b.rate {
		done.difficulties = map[int]string{}
		for _, puzzle := range done.result.Puzzles {
			done.difficulties[puzzle.Position] = difficultyOf(ctx, puzzle)
		}
	}
	return done
}

// difficultyOf is the band of a puzzle's rating, or empty where it has none.
func difficultyOf(ctx context.Context, scanned scan.Puzzle) string {
	puzzle, err := solver.New(scanned.Spec())
	if err != nil || scanned.Status != solver.Solved {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	explanation, err := puzzle.Explain(ctx, solver.ExplainOptions{})
	if err != nil || !explanation.Finished || explanation.Rating == 0 {
		return ""
	}
	return explanation.Difficulty
}
