package typed

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/disk"
	"github.com/inkdoku/inkdoku/reprint"
	"github.com/inkdoku/inkdoku/solver"
)

// PrintFlags say how a reprint is laid out.
type PrintFlags struct {
	PerPage     int    `group:"Reprints" placeholder:"1" help:"Puzzles on a page, up to 12."`
	Solutions   bool   `group:"Reprints" help:"Add the solutions at the back."`
	WithEntries bool   `group:"Reprints" help:"Show the player's digits and notes."`
	Paper       string `group:"Reprints" placeholder:"a4" help:"a4 or letter."`
}

// Check finds what is wrong with the flags, before any puzzle is read.
func (f PrintFlags) Check(ctx context.Context) error {
	sample, err := solver.New(solver.Spec{Givens: strings.Repeat(".", 16)})
	if err == nil {
		_, err = f.Draw(ctx, []reprint.Puzzle{{Puzzle: sample}}, reprint.SVG)
	}
	return err
}

// Draw makes the reprint.
func (f PrintFlags) Draw(ctx context.Context, puzzles []reprint.Puzzle, format reprint.Format) ([]byte, error) {
	var file bytes.Buffer
	err := reprint.Write(ctx, &file, puzzles, reprint.Options{
		Format: format, PerPage: f.PerPage, Solutions: f.Solutions, WithEntries: f.WithEntries, Paper: f.Paper,
	})
	return file.Bytes(), err
}

type printCommand struct {
	VariantFlags
	PrintFlags
	Output  string   `short:"o" placeholder:"FILE" help:"Write a .pdf, .svg or .png file; by default a PDF goes to standard output."`
	Force   bool     `help:"Replace the file even if it is not Inkdoku's earlier reprint of the same puzzles."`
	Puzzles []string `arg:"" optional:"" name:"puzzle" help:"A puzzle, a link, or a file of any number of them; - or nothing reads standard input."`
}

func (*printCommand) Help() string {
	return `Each puzzle is drawn with its number, its clues and its rules in words. Printed solutions in a scan are left out.

Examples:

	inkdoku print -o puzzle.pdf puzzle.txt
	inkdoku print -o book.pdf --per-page 4 --solutions puzzles.txt
	inkdoku scan --json scribbled.jpg | inkdoku print -o clean.png

Exit status: 0 printed, 2 bad input.`
}

func (c *printCommand) Run(ctx context.Context, con *console.Console) error {
	format := reprint.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(c.Output), ".")))
	switch {
	case c.Output == "" && con.StdoutIsTerminal:
		return errors.New("a reprint needs a file: add -o puzzles.pdf")
	case c.Output != "" && (format == "" || format.MediaType() == ""):
		return fmt.Errorf("--output %s: a reprint is written as .pdf, .svg or .png", console.Printable(c.Output))
	}
	if err := cmp.Or(checkFlags(c.Request()), c.Check(ctx)); err != nil {
		return err
	}
	puzzles, err := c.read(con)
	if err != nil {
		return err
	}
	file, err := c.Draw(ctx, puzzles, format)
	if err != nil {
		return err
	}
	if c.Output == "" {
		_, err = con.Stdout.Write(file)
		return err
	}
	return disk.Output{Source: digestOf(puzzles), Force: c.Force}.Write(c.Output, file)
}

// read stops at the first fault: a book with a puzzle missing would have the wrong numbers on the rest.
func (c *printCommand) read(con *console.Console) (puzzles []reprint.Puzzle, _ error) {
	for in := range ReadInputs(con.Stdin, c.Puzzles, c.Request()) {
		heading := in.Request.Heading
		if in.Err == nil && heading.AnswerKey {
			continue
		}
		var p *solver.Puzzle
		err := in.Err
		if err == nil {
			p, err = in.Request.Played()
		}
		switch {
		case err != nil:
			return nil, in.fault(err)
		case len(puzzles) == reprint.MaxPuzzles:
			return nil, fmt.Errorf("a reprint holds up to %d puzzles; print them in parts", reprint.MaxPuzzles)
		}
		in.Caution(con)
		puzzles = append(puzzles, reprint.Puzzle{Puzzle: p, Number: heading.Number, Title: heading.Title})
	}
	return puzzles, nil
}

// digestOf knows a reprint's input by its puzzles, whatever file or pipe they came from.
func digestOf(puzzles []reprint.Puzzle) func() (disk.Digest, error) {
	return func() (disk.Digest, error) {
		var text bytes.Buffer
		for _, p := range puzzles {
			fmt.Fprintln(&text, p.Puzzle.Spec())
		}
		return disk.DigestOf(&text)
	}
}
