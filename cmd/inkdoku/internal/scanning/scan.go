// Package scanning is the scan command: it finds the photos, has workers read them, and reports on them in order.
package scanning

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/scan"
)

// Command is "inkdoku scan".
type Command struct {
	Photos []string `arg:"" name:"photo" help:"A photo, a PDF, or a folder to search for them; - reads standard input."`
	Output string   `short:"o" placeholder:"FILE|DIR" help:"Write the overlay to a .jpg or .png file, or each to DIR/<name>.overlay.jpg."`
	JSON   bool     `name:"json" help:"Print the API's answer, a line for each photo or page."`
	Format string   `enum:"text,csv,line,sdk,opensudoku,link" default:"text" placeholder:"FORMAT" help:"What to print: text; csv, with a row for each puzzle; or the puzzles unsolved, as line, sdk, opensudoku or link."`
	Pages  pageList `aliases:"page" placeholder:"2-5,9" help:"Pages of a PDF or TIFF to read; by default all."`
	Expect string   `placeholder:"PUZZLE" help:"The puzzle that every sheet should have: a grid, a link or a file. A sheet with another is read as it stands, with a warning."`
	Debug  string   `placeholder:"DIR" help:"Write a picture of each stage to DIR, in a folder for each photo if there are several."`

	typed.VariantFlags
	Overlay     string `placeholder:"auto" help:"What to draw: auto, solution, check, hint, reading or none."`
	OverlaySize string `placeholder:"1600" help:"Longest side of the overlay, in pixels."`
	OverlayView string `placeholder:"photo" help:"Draw on the whole photo, or on the grid alone, flat and upright: photo or grid."`
	Caption     bool   `default:"true" negatable:"" help:"With --no-caption, the overlay has no words."`
	Spoilers    bool   `default:"true" negatable:"" help:"With --no-spoilers, the solution and the right digits are kept back."`
	Hint        bool   `help:"Give the next step, and keep the solution back."`
	HintLevel   string `placeholder:"digit" help:"How much a hint tells: where to look, why, or the digit."`
	HintStep    string `placeholder:"N" help:"Which step of the hint the overlay draws, from 1; by default the last."`
	OCR         string `name:"ocr" placeholder:"both" help:"Readers to use: both, tesseract or net."`
	Givens      string `placeholder:"GRID" help:"Corrections to the printed digits; ? keeps a cell as read."`
	Entries     string `placeholder:"GRID" help:"Corrections to the handwritten digits, likewise."`
	Puzzle      string `placeholder:"N" help:"Which grid on the page the options concern, from 0."`

	Workers int           `placeholder:"N" help:"Photos or pages to scan at once; by default one a core, up to 8."`
	Timeout time.Duration `default:"1m" help:"Give up on a photo or page after this long; 0 never does."`
}

// Help gives the examples.
func (*Command) Help() string {
	return `A puzzle's variant is recognised from the page, unless --rules names it; --rules auto,anti-knight does both.

Examples:

	inkdoku scan photo.jpg -o solved.jpg
	inkdoku scan --rules anti-knight photo.heic
	inkdoku scan --overlay check -o marked.jpg my-answers.jpg
	inkdoku scan --expect puzzle.txt --format csv class/ > marks.csv
	inkdoku scan --pages 2-5 --format line book.pdf > puzzles.txt
	inkdoku scan --json -o overlays/ photos/

Exit status: 0 solved or correct, 1 mistakes, no grid or not exactly one solution, 2 bad input, 3 needs a person.`
}

// Run scans the photos.
func (c *Command) Run(ctx context.Context, con *console.Console) error {
	options, err := c.options()
	var expected *expectedVariant
	if err == nil {
		options, expected, err = c.expecting(ctx, con, options)
	}
	if err != nil && c.JSON {
		con.Record(console.BadInput)
		return con.PrintJSON("-", wire.AsProblem(err))
	}
	if err != nil {
		return err
	}
	photos, several := findPhotos(c.Photos)
	outputs, err := planOutputs(photos, several, c.Output, c.Debug)
	if err != nil {
		return err
	}
	if len(photos) > 1 && c.Givens != "" {
		con.Warn("--givens overwrites the print of every sheet; to say which puzzle they should all have, use --expect")
	}
	options.OverlayFormat = outputs.overlayFormat
	b := &batch{options: options, expected: expected, pages: c.Pages, timeout: typed.SearchFlags{Timeout: c.Timeout}, stdin: con.Stdin, rate: c.Format == "csv"}
	if err := b.start(ctx, c.workers(), photos); err != nil {
		return err
	}
	defer b.stop()

	run := scanRun{con: con, asJSON: c.JSON, writer: c.writer(con, options), outputs: outputs, progress: newProgress(con, len(photos))}
	for file := range b.files(ctx, photos) {
		if err = run.reportFile(file); err != nil {
			break
		}
	}
	if err == nil {
		err = run.finish()
	}
	if err != nil {
		return fmt.Errorf("writing the answer: %w", err)
	}
	return nil
}

// options passes the flags through the parser of the HTTP options, so that both are checked alike.
func (c *Command) options() (scan.Options, error) {
	if c.JSON && c.Format != "text" {
		return scan.Options{}, wire.Problemf(wire.BadRequest, "--json and --format cannot be used together")
	}
	var options scan.Options
	err := wire.TextFields(map[string][]string{
		"overlay": {c.Overlay}, "overlay_size": {c.OverlaySize}, "overlay_view": {c.OverlayView}, "ocr": {c.OCR},
		"hint_level": {c.HintLevel}, "hint_step": {c.HintStep}, "givens": {c.Givens}, "entries": {c.Entries}, "puzzle": {c.Puzzle},
	}).Decode(&options)
	if err != nil {
		return scan.Options{}, err
	}
	variant := c.Request().Spec
	options.Rules, options.Box, options.Regions = variant.Rules, variant.Box, variant.Regions
	options.Cages, options.Clues, options.Symbols = variant.Cages, variant.Clues, variant.Symbols
	options.Hint = c.Hint || c.drawing("hint") || c.HintLevel != "" || c.HintStep != ""
	options.NoCaption, options.NoSpoilers, options.Debug = !c.Caption, !c.Spoilers, c.Debug != ""
	if err := options.Validate(); err != nil {
		return scan.Options{}, err
	}
	switch {
	case c.Output == "":
		options.Overlay = "none"
	case c.drawing("none"):
		return scan.Options{}, wire.Problemf(wire.BadRequest, "--overlay none leaves nothing for --output to write")
	case c.Hint && (c.drawing("") || c.drawing("auto")):
		options.Overlay = "hint"
	}
	return options, nil
}

func (c *Command) drawing(overlay string) bool {
	return strings.EqualFold(strings.TrimSpace(c.Overlay), overlay)
}

func (c *Command) workers() int {
	return cmp.Or(min(max(c.Workers, 0), 2*runtime.NumCPU()), api.DefaultConfig().Workers)
}

func (c *Command) writer(con *console.Console, options scan.Options) scanWriter {
	switch {
	case c.JSON:
		return jsonWriter{}
	case c.Format == "text":
		return textWriter{boards: con.StdoutIsTerminal, noReveal: options.Hint || options.NoSpoilers || c.drawing("check")}
	case c.Format == "csv":
		return &csvWriter{}
	}
	return &puzzleWriter{format: c.Format, named: c.Rules, inSymbols: c.Symbols != ""}
}
