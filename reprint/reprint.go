// Package reprint draws puzzles as clean pages, to be printed or shown: every clue, the rules in
// words, a number and a title, and if asked the solutions at the back.
package reprint

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// The limits of one reprint.
const (
	MaxPuzzles  = 2000
	MaxPerPage  = 12
	MaxPNGPages = 8 // a PNG is held in memory whole, at 8 MB a page
)

// Puzzle is a puzzle with the words that go above it.
type Puzzle struct {
	Puzzle *solver.Puzzle
	Number string // among several, a puzzle without one gets its place in the list
	Title  string
}

// Format is a kind of file. An SVG or a PNG shows the pages one below another, each cut off below its last puzzle.
type Format string

// The formats.
const (
	PDF Format = "pdf"
	SVG Format = "svg"
	PNG Format = "png"
)

// MediaType is the format's name in HTTP, such as "image/png". It is empty for an unknown format.
func (f Format) MediaType() string { return formats[cmp.Or(f, PDF)].mediaType }

var formats = map[Format]struct {
	mediaType  string
	newPainter func(paper size, pages []page) painter
}{
	PDF: {"application/pdf", newPDF},
	SVG: {"image/svg+xml", newSVG},
	PNG: {"image/png", newPNG},
}

// Options say how to print. The zero value gives a PDF with one puzzle on each A4 page.
type Options struct {
	Format      Format
	PerPage     int    // from 1 to MaxPerPage
	Solutions   bool   // add pages of solutions at the back
	WithEntries bool   // show the player's entries and notes, in blue
	Paper       string // "a4" or "letter"
}

// Write prints puzzles, in order. It writes nothing unless all went well.
//
// Options that make no sense, and lists past a limit, give a [*solver.InputError]. If the context ends
// first, the error wraps the context's. A puzzle without exactly one solution has words in its place.
func Write(ctx context.Context, w io.Writer, puzzles []Puzzle, options Options) error {
	options.Format, options.PerPage = cmp.Or(options.Format, PDF), cmp.Or(options.PerPage, 1)
	options.Paper = strings.ToLower(cmp.Or(options.Paper, "a4"))
	if err := options.check(len(puzzles)); err != nil {
		return err
	}
	panels := panelsOf(puzzles, options)
	paper := papers[options.Paper]
	pages := layOut(panels, paper, options.PerPage, "")
	if options.Solutions {
		solutions, err := solutionsOf(ctx, puzzles, panels)
		if err != nil {
			return err
		}
		pages = append(pages, layOut(solutions, paper, options.solutionsPerPage(), "Solutions")...)
	}
	out := formats[options.Format].newPainter(paper, pages)
	for _, page := range pages {
		if err := ctx.Err(); err != nil {
			return fmt.Errorf("drawing the pages: %w", err)
		}
		page.draw(out)
	}
	return writeWhole(w, out)
}

func writeWhole(w io.Writer, out painter) error {
	var file bytes.Buffer
	if err := out.encode(&file); err != nil {
		return fmt.Errorf("drawing the pages: %w", err)
	}
	_, err := file.WriteTo(w)
	return err
}

func (o Options) solutionsPerPage() int { return max(o.PerPage, 6) }

func (o Options) check(puzzles int) error {
	refuse := func(field, reason string, args ...any) error {
		return &solver.InputError{Field: field, Reason: fmt.Sprintf(reason, args...)}
	}
	switch {
	case o.Format.MediaType() == "":
		return refuse("format", "unknown format %.20q; a reprint is a pdf, svg or png", o.Format)
	case papers[o.Paper] == size{}:
		return refuse("paper", "unknown paper %.20q; it is a4 or letter", o.Paper)
	case o.PerPage < 1 || o.PerPage > MaxPerPage:
		return refuse("per_page", "a page holds 1 to %d puzzles, not %d", MaxPerPage, o.PerPage)
	case puzzles < 1 || puzzles > MaxPuzzles:
		return refuse("puzzles", "a reprint holds 1 to %d puzzles, not %d", MaxPuzzles, puzzles)
	}
	pages := pagesFor(puzzles, o.PerPage)
	if o.Solutions {
		pages += pagesFor(puzzles, o.solutionsPerPage())
	}
	if o.Format == PNG && pages > MaxPNGPages {
		return refuse("puzzles", "a PNG holds at most %d pages, and this would have %d; ask for a PDF", MaxPNGPages, pages)
	}
	return nil
}

func pagesFor(puzzles, perPage int) int { return (puzzles + perPage - 1) / perPage }
