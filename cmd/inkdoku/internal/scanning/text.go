package scanning

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// jsonWriter prints the service's own answers.
type jsonWriter struct{}

func (jsonWriter) page(con *console.Console, done scanned) error {
	return con.PrintJSON(done.photo.path, done.result)
}

func (jsonWriter) finish(context.Context, *console.Console, []*row) error { return nil }

// textWriter prints a heading for each puzzle, then lines of "label: value".
type textWriter struct{ boards bool }

func (w textWriter) page(con *console.Console, done scanned) error {
	r := textReport{textWriter: w}
	for _, sheet := range done.rows {
		p := sheet.Puzzle
		r.line(sheet.name, sheet.outcome())
		if len(done.result.Puzzles) > 1 {
			r.line("puzzle", strconv.Itoa(done.indexOf(p)))
		}
		r.caption(p)
		if p.AnswerKey {
			r.grid("givens", p, p.Givens)
		} else {
			r.variant(p)
			r.grids(p, sheet.isOpen())
			r.findings(p)
		}
		r.warnings(p.Warnings)
	}
	r.warnings(done.pageWarnings())
	_, err := con.Stdout.Write(r.Bytes())
	return err
}

func (textWriter) finish(context.Context, *console.Console, []*row) error { return nil }

type textReport struct {
	bytes.Buffer
	textWriter
}

func (r *textReport) line(label, value string) { fmt.Fprintf(r, "%s: %s\n", label, value) }

func (r *textReport) caption(p scan.Puzzle) {
	if p.Number != "" {
		r.line("number", console.Escaped(p.Number))
	}
	if p.Title != "" {
		r.line("title", console.Escaped(p.Title))
	}
}

func (r *textReport) warnings(warnings []scan.Warning) {
	for _, warning := range warnings {
		r.line("warning", warning.Code+": "+warning.Detail)
	}
}

func (r *textReport) variant(p scan.Puzzle) {
	if len(p.Rules) > 0 && !slices.Contains(p.Rules, puzzle.Classic) {
		r.line("rules", typed.Joined(p.Rules))
	}
	if symbols, _ := puzzle.ParseSymbols(p.Symbols); symbols != puzzle.OneToG {
		r.line("symbols", p.Symbols)
	}
	if p.Regions != "" && !r.boards {
		r.line("regions", p.Regions)
	}
	if len(p.Cages) > 0 {
		r.line("cages", strconv.Itoa(len(p.Cages)))
	}
	if len(p.Clues) > 0 {
		r.line("clues", strconv.Itoa(len(p.Clues)))
	}
}

func (r *textReport) grids(p scan.Puzzle, open bool) {
	r.grid("givens", p, p.Givens)
	if wire.HasDigits(p.Entries) {
		r.grid("entries", p, p.Entries)
	}
	if notes := p.Spec().Notes; len(notes) > 0 {
		r.line("notes", typed.WordingIn(p.Symbols).Notes(notes))
	}
	switch {
	case p.Solution == "":
	case p.Status == solver.Solved:
		r.grid("solution", p, p.Solution)
	case !open:
		r.grid("example", p, p.Solution)
	}
}

func (r *textReport) grid(label string, p scan.Puzzle, digits string) {
	if r.boards {
		spec := p.Spec()
		spec.Givens = digits
		if board, err := solver.New(spec); err == nil {
			fmt.Fprintf(r, "%s:\n%s", label, board.Board())
			return
		}
	}
	r.line(label, digits)
}

func (r *textReport) findings(p scan.Puzzle) {
	words := typed.WordingIn(p.Symbols)
	if p.Check != nil && p.Status != solver.Solved { // the heading has the verdict instead
		r.line("status", string(p.Status))
	}
	for _, conflict := range p.Conflicts {
		r.line("conflict", words.Conflict(conflict))
	}
	if len(p.SuggestedRules) > 0 {
		r.line("suggested rules", typed.Joined(p.SuggestedRules))
	}
	if p.Check != nil {
		r.line("verdict", string(p.Check.Verdict))
		for _, mistake := range p.Check.Mistakes {
			r.line("mistake", words.Mistake(mistake))
		}
		if len(p.Check.RuledOut) > 0 {
			r.line("ruled out", typed.Joined(p.Check.RuledOut))
		}
	}
	if p.Hint != nil {
		for _, step := range p.Hint.Steps {
			r.line("hint", step.Text)
		}
		for _, cell := range p.Hint.RuledOut {
			r.line("hint", "look again at the notes of "+string(cell))
		}
		for _, mistake := range p.Hint.Mistakes {
			r.line("hint", "look again at "+string(mistake.Cell))
		}
	}
	if len(p.Review) > 0 {
		r.line("review", typed.Joined(p.Review))
	}
}
