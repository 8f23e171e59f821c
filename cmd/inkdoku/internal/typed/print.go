package typed

import (
	"bytes"
	"context"
	"strings"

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
