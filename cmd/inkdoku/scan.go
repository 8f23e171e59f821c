package main

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/wire"
	"github.com/inkdoku/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
)

type scanCommand struct {
	Photos []string `arg:"" name:"photo" help:"A photo, or a folder to search for them; - reads standard input."`
	Output string   `short:"o" placeholder:"FILE|DIR" help:"Write the overlay to a .jpg or .png file, or each to DIR/<name>.overlay.jpg."`
	JSON   bool     `name:"json" help:"Print the API's answer, a line for each photo."`
	Debug  string   `placeholder:"DIR" help:"Write a picture of each stage to DIR, in a folder for each photo if there are several."`

	variantFlags
	Overlay     string `placeholder:"auto" help:"What to draw: auto, solution, check, hint, reading or none."`
	OverlaySize string `placeholder:"1600" help:"Longest side of the overlay, in pixels."`
	Hint        bool   `help:"Give the next step, and keep the solution back."`
	OCR         string `name:"ocr" placeholder:"both" help:"Readers to use: both, tesseract or net."`
	Givens      string `placeholder:"GRID" help:"Corrections to the printed digits; ? keeps a cell as read."`
	Entries     string `placeholder:"GRID" help:"Corrections to the handwritten digits, likewise."`
	Puzzle      string `placeholder:"N" help:"Which grid on the page the options concern, from 0."`

	Workers int           `placeholder:"N" help:"Photos to scan at once; by default one a core, up to 8."`
	Timeout time.Duration `default:"1m" help:"Give up on a photo after this long; 0 never does."`
}

func (*scanCommand) Help() string {
	return `Examples:

	inkdoku scan photo.jpg -o solved.jpg
	inkdoku scan --rules anti-knight photo.heic
	inkdoku scan --overlay check -o marked.jpg my-answers.jpg
	inkdoku scan --json -o overlays/ photos/`
}

func (c *scanCommand) Run(ctx context.Context, con *console) error {
	options, err := c.options()
	if err != nil && c.JSON {
		con.record(exitBadInput)
		return con.printJSON("-", wire.AsProblem(err))
	}
	if err != nil {
		return err
	}
	photos, several := findPhotos(c.Photos)
	outputs, err := planOutputs(photos, several, c.Output, c.Debug)
	if err != nil {
		return err
	}
	options.OverlayFormat = outputs.overlayFormat
	workers := min(c.workers(), len(photos))
	scanner, closeScanner, err := startScanner(ctx, workers, len(photos))
	if err != nil {
		return err
	}
	defer closeScanner()

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	progress := newProgress(con, len(photos))
	defer progress.Clear() //nolint:errcheck // it only decorates standard error
	for done := range c.scanAll(ctx, con, scanner, workers, photos, options) {
		_ = progress.Clear()
		if err := c.report(con, done, options); err != nil {
			return fmt.Errorf("writing the answer: %w", err)
		}
		if err := outputs.write(done.photo, done.result); err != nil {
			con.fail(err)
		}
		_ = progress.Add(1)
	}
	return nil
}

// options passes the flags through the parser of the HTTP options, so that both are checked alike.
func (c *scanCommand) options() (scan.Options, error) {
	options, err := wire.TextFields(map[string][]string{
		"overlay": {c.Overlay}, "overlay_size": {c.OverlaySize}, "ocr": {c.OCR},
		"givens": {c.Givens}, "entries": {c.Entries}, "puzzle": {c.Puzzle},
	}).ScanOptions()
	if err != nil {
		return scan.Options{}, err
	}
	variant := c.request()
	options.Rules, options.Box, options.Regions, options.Cages = variant.Rules, variant.Box, variant.Regions, variant.Cages
	options.Clues, options.Symbols = variant.Clues, variant.Symbols
	options.Hint, options.Debug = c.Hint || c.drawing("hint"), c.Debug != ""
	if err := options.Validate(); err != nil {
		return scan.Options{}, err
	}
	if c.Output == "" {
		options.Overlay = "none"
	} else if c.drawing("none") {
		return scan.Options{}, wire.Problemf(wire.BadRequest, "--overlay none leaves nothing for --output to write")
	}
	return options, nil
}

func (c *scanCommand) drawing(overlay string) bool { return strings.EqualFold(c.Overlay, overlay) }

func (c *scanCommand) workers() int {
	if c.Workers > 0 {
		return min(c.Workers, 2*runtime.NumCPU())
	}
	return api.DefaultConfig().Workers
}

// startScanner scans a lone photo in this process, which starts sooner, and
// several in workers, where one that crashes a decoder does not stop the rest.
func startScanner(ctx context.Context, workers, photos int) (scanner worker.Scanner, stop func(), err error) {
	if photos == 1 {
		own, err := scan.New(scan.Config{})
		return own, func() { _ = own.Close() }, err
	}
	config := defaultPool
	config.Workers = workers
	pool, err := worker.Start(ctx, config)
	return pool, func() { pool.Close() }, err
}

// scanned is the outcome for one photo. A refusal may come with debug pictures in result.
type scanned struct {
	photo  photoFile
	result *scan.Result
	err    error
}

// scanAll scans as many photos at once as there are workers, and yields them in order.
func (c *scanCommand) scanAll(ctx context.Context, con *console, scanner worker.Scanner, workers int, photos []photoFile, options scan.Options) func(func(scanned) bool) {
	idle := make(chan struct{}, workers)
	turns := make(chan chan scanned, 4*workers) // so that one slow photo idles no worker
	go func() {
		defer close(turns)
		for _, photo := range photos {
			turn := make(chan scanned, 1)
			select {
			case turns <- turn:
			case <-ctx.Done():
				return
			}
			idle <- struct{}{}
			go func() {
				turn <- c.scanOne(ctx, con, scanner, photo, options)
				<-idle
			}()
		}
	}()
	return func(yield func(scanned) bool) {
		for turn := range turns {
			if !yield(<-turn) {
				return
			}
		}
	}
}

func (c *scanCommand) scanOne(ctx context.Context, con *console, scanner worker.Scanner, photo photoFile, options scan.Options) scanned {
	content, err := photo.read(con.stdin)
	if err != nil {
		return scanned{photo: photo, err: err}
	}
	ctx, cancel := searchFlags{c.Timeout}.deadline(ctx)
	defer cancel()
	result, err := scanner.Scan(ctx, content, options)
	return scanned{photo, result, err}
}

// report prints one outcome and records its exit status. Its error is a failure to write.
func (c *scanCommand) report(con *console, done scanned, options scan.Options) error {
	if done.err != nil {
		return c.reportFailure(con, done)
	}
	for _, puzzle := range concerned(done.result, options) {
		con.record(exitForScanned(puzzle))
	}
	if c.JSON {
		return con.printJSON(done.photo.path, done.result)
	}
	_, err := con.stdout.Write(describeScan(done, reportStyle{
		boards:   con.stdoutIsTerminal,
		noReveal: options.Hint || c.drawing("check"),
	}))
	return err
}

func (c *scanCommand) reportFailure(con *console, done scanned) error {
	problem := wire.AsProblem(done.err)
	if problem.Code == wire.NoGrid {
		con.record(exitNo)
	} else {
		con.record(exitBadInput)
	}
	if !c.JSON || problem.Code == wire.Internal {
		con.warn("%s: %v", printable(done.photo.path), done.err)
	}
	if c.JSON {
		return con.printJSON(done.photo.path, problem)
	}
	return nil
}

func newProgress(con *console, photos int) *progressbar.ProgressBar {
	return progressbar.NewOptions(photos,
		progressbar.OptionSetVisibility(con.stderrIsTerminal && photos > 1),
		progressbar.OptionSetWriter(con.stderr),
		progressbar.OptionSetDescription("scanning"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)
}
