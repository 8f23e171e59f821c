package scanning

import (
	"bytes"
	"fmt"
	"io"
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

func (jsonWriter) finish(*console.Console, string) error { return nil }

// textWriter prints a heading for each puzzle, then lines of "label: value".
type textWriter struct {
	boards   bool
	noReveal bool // someone who asks for a check or a hint still wants to solve the puzzle
}

func (w textWriter) page(con *console.Console, done scanned) error {
	r := scanReport{textWriter: w}
	for _, p := range done.inReadingOrder() {
		r.line(done.name(p), outcome(p))
		if len(done.result.Puzzles) > 1 {
			r.line("puzzle", strconv.Itoa(done.indexOf(p)))
		}
		if p.AnswerKey {
			r.grid("givens", p, p.Givens)
			continue
		}
		r.variant(p)
		r.grids(p)
		r.findings(p)
	}
	for _, warning := range done.result.Warnings {
		r.line("warning", warning.Code+": "+warning.Detail)
	}
	_, err := con.Stdout.Write(r.Bytes())
	return err
}

func (textWriter) finish(con *console.Console, summary string) error {
	_, err := io.WriteString(con.Stdout, summary)
	return err
}

type scanReport struct {
	bytes.Buffer
	textWriter
}

func (r *scanReport) line(label, value string) { fmt.Fprintf(r, "%s: %s\n", label, value) }

func (r *scanReport) variant(p scan.Puzzle) {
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

func (r *scanReport) grids(p scan.Puzzle) {
	r.grid("givens", p, p.Givens)
	if wire.HasDigits(p.Entries) {
		r.grid("entries", p, p.Entries)
	}
	if p.Solution != "" && !r.noReveal {
		r.grid("solution", p, p.Solution)
	}
}

func (r *scanReport) grid(label string, p scan.Puzzle, digits string) {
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

func (r *scanReport) findings(p scan.Puzzle) {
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
			if r.noReveal {
				mistake.Expected = 0
			}
			r.line("mistake", words.Mistake(mistake))
		}
	}
	if p.Hint != nil {
		for _, step := range p.Hint.Steps {
			r.line("hint", step.Text)
		}
		for _, mistake := range p.Hint.Mistakes {
			r.line("hint", "look again at "+string(mistake.Cell))
		}
	}
	if len(p.Review) > 0 {
		r.line("review", typed.Joined(p.Review))
	}
}
