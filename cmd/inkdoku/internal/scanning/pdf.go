package scanning

import (
	"bytes"
	"context"
	"fmt"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/reprint"
	"github.com/inkdoku/inkdoku/solver"
)

// reprintWriter prints the puzzles afresh, as one PDF.
type reprintWriter struct {
	layout typed.PrintFlags
	save   func(pdf []byte) error // nil for standard output
}

func (reprintWriter) page(con *console.Console, done scanned) error {
	for _, r := range done.rows {
		warnOfReading(con, r)
	}
	warnOfPage(con, done)
	return nil
}

func (w reprintWriter) finish(ctx context.Context, con *console.Console, rows []*row) error {
	var puzzles []reprint.Puzzle
	for _, r := range rows {
		if r.problem != nil || r.AnswerKey {
			continue
		}
		p, err := solver.New(r.Spec())
		if err != nil {
			con.Fail(fmt.Errorf("%s: not written: %w", r.name, err))
			continue
		}
		puzzles = append(puzzles, reprint.Puzzle{Puzzle: p, Number: r.Number, Title: r.Title})
	}
	if len(puzzles) == 0 {
		con.Warn("there is no puzzle to print")
		con.Record(console.No)
		return nil
	}
	pdf, err := w.layout.Draw(ctx, puzzles, reprint.PDF)
	switch {
	case err != nil:
	case w.save != nil:
		err = w.save(pdf)
	default:
		_, err = con.Stdout.Write(pdf)
	}
	return err
}

// markedPDF gathers a run's overlays, to be printed and handed back.
type markedPDF struct {
	overlays map[*row][]byte // by the first row of their page
}

// draw gives each page that has a row in the table a page of its own, under its name and its score.
func (m markedPDF) draw(rows []*row) ([]byte, error) {
	var pages []reprint.Picture
	for i, r := range rows {
		if overlay := m.overlays[r]; overlay != nil || r.problem != nil || i == 0 {
			pages = append(pages, reprint.Picture{Caption: r.name + ": " + r.score(), JPEG: overlay})
		} else if !r.AnswerKey {
			pages[len(pages)-1].Caption += fmt.Sprintf("; position %d: %s", r.Position, r.score())
		}
	}
	var pdf bytes.Buffer
	err := reprint.Pictures(&pdf, pages)
	return pdf.Bytes(), err
}

// score is a row's outcome, with the number of right entries if it was marked.
func (r *row) score() string {
	if r.problem != nil {
		return r.problem.Detail
	}
	if right, known := r.right(); known && r.filled() > 0 {
		return fmt.Sprintf("%s, %d of %d right", r.outcome(), right, r.blanks())
	}
	return r.outcome()
}
