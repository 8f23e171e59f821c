// Package scanning is the scan command: it finds the photos, has workers read them, and reports on them in order.
package scanning

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"time"

	"github.com/alecthomas/kong"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
)

// Command is "inkdoku scan".
type Command struct {
	Photos      []string `arg:"" name:"photo" help:"A photo, a PDF, or a folder to search for them; - reads standard input."`
	Output      string   `short:"o" placeholder:"FILE|DIR" help:"Write the overlay to a .jpg or .png file, all overlays to a .pdf, or each to DIR/<name>.overlay.jpg. With --format pdf, a .pdf gets the reprint."`
	Force       bool     `help:"Let an output replace a file that is not Inkdoku's earlier output for the same photo."`
	JSON        bool     `name:"json" help:"Print the API's answer, a line for each photo or page."`
	Format      string   `enum:"text,csv,line,sdk,opensudoku,link,pdf" default:"text" placeholder:"FORMAT" help:"What to print: text; csv, with a row for each puzzle; or the puzzles unsolved, as line, sdk, opensudoku, link or pdf."`
	Pages       pageList `aliases:"page" placeholder:"2-5,9" help:"Pages of a PDF or TIFF to read; by default all."`
	Expect      string   `placeholder:"PUZZLE" help:"The puzzle that every sheet should have: a grid, a link, or a file of one or several. A sheet with another is read as it stands, with a warning."`
	Corrections string   `placeholder:"FILE" help:"The table of --format csv, with givens or entries edited, or cells taken out of review."`
	Debug       string   `placeholder:"DIR" help:"Write a picture of each stage to DIR, in a folder for each photo if there are several."`

	typed.VariantFlags
	kong.Plugins // the options of a scan

	typed.PrintFlags

	Workers int           `placeholder:"N" help:"Photos or pages to scan at once; by default one a core, up to 8."`
	Timeout time.Duration `default:"1m" help:"Give up on a photo or page after this long; 0 never does."`
}

// New makes the command, ready to be parsed.
func New() Command { return Command{Plugins: kong.Plugins{optionFlags()}} }

// Help gives the examples.
func (*Command) Help() string {
	return `A puzzle's variant is recognised from the page, unless --rules names it; --rules auto,anti-knight does both.

Examples:

	inkdoku scan photo.jpg -o solved.jpg
	inkdoku scan --rules anti-knight photo.heic
	inkdoku scan --overlay check -o marked.jpg my-answers.jpg
	inkdoku scan --expect puzzle.txt --format csv -o marked.pdf class/ > marks.csv
	inkdoku scan --pages 2-5 --format line book.pdf > puzzles.txt
	inkdoku scan --format pdf --per-page 4 --solutions -o clean.pdf book.pdf
	inkdoku scan --json -o overlays/ photos/

Exit status: 0 solved or correct, 1 mistakes, no grid or not exactly one solution, 2 bad input, 3 needs a person.`
}

// Run scans the photos.
func (c *Command) Run(ctx context.Context, con *console.Console) error {
	photos, several := findPhotos(c.Photos, con.Stdin, c.Output)
	b, err := c.plan(ctx, con, photos)
	if err != nil && c.JSON {
		con.Record(console.BadInput)
		return con.PrintJSON("-", wire.AsProblem(err))
	}
	if err != nil {
		return err
	}
	outputs, err := c.planOutputs(photos, several)
	if err != nil {
		return err
	}
	b.options.OverlayFormat = outputs.overlayFormat
	if err := b.start(ctx, photos); err != nil {
		return err
	}
	defer b.pool.Close()

	r := run{con: con, asJSON: c.JSON, marking: c.Expect != "", outputs: outputs, progress: newProgress(con, len(photos))}
	r.writer, r.summaryTo = c.writer(con, outputs)
	for file := range b.files(ctx, photos) {
		if err := r.reportFile(file, c.Pages); err != nil {
			return err
		}
	}
	b.corrections.reportUnused(con, r.rows)
	return r.finish(ctx)
}

// plan turns the flags into a batch. The error is a Problem.
func (c *Command) plan(ctx context.Context, con *console.Console, photos []photoFile) (b *batch, err error) {
	b = &batch{
		workers: cmp.Or(min(max(c.Workers, 0), 2*runtime.NumCPU()), api.DefaultConfig().Workers),
		pages:   c.Pages, timeout: typed.SearchFlags{Timeout: c.Timeout}, rate: c.Format == "csv",
	}
	if b.options, err = c.options(); err != nil {
		return nil, err
	}
	if err := cmp.Or(c.checkOneSheet(b.options, photos), c.checkReprint(ctx, con)); err != nil {
		return nil, err
	}
	if b.corrections, err = readCorrections(c.Corrections); err != nil {
		return nil, err
	}
	b.expected, err = c.expectation(ctx, con)
	return b, err
}

// writer also says where the summary goes: with text, and beside any other format.
func (c *Command) writer(con *console.Console, outputs *outputs) (_ writer, summaryTo io.Writer) {
	switch {
	case c.JSON:
		return jsonWriter{}, io.Discard
	case c.Format == "text":
		return textWriter{boards: con.StdoutIsTerminal}, con.Stdout
	case c.Format == "csv":
		return tableWriter{}, con.Stderr
	case c.Format == "pdf" && c.writesPDF():
		return reprintWriter{c.PrintFlags, outputs.writePDF}, con.Stderr
	case c.Format == "pdf":
		return reprintWriter{layout: c.PrintFlags}, con.Stderr
	}
	return &puzzleWriter{format: c.Format, named: c.Rules, inSymbols: c.Symbols != ""}, con.Stderr
}
