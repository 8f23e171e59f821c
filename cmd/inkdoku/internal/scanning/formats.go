package scanning

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// warnOfPage puts on standard error the warnings that a format has no place for.
func warnOfPage(con *console.Console, done scanned) {
	for _, r := range done.rows {
		for _, warning := range r.Warnings {
			con.Warn("%s: %s: %s", r.name, warning.Code, warning.Detail)
		}
	}
	for _, warning := range done.pageWarnings() {
		con.Warn("%s: %s: %s", done.name(), warning.Code, warning.Detail)
	}
}

// warnOfReading names a puzzle that is written out though it may be misread.
func warnOfReading(con *console.Console, r *row) {
	if r.Status != solver.Solved {
		con.Warn("%s: needs review: %s", r.name, typed.StatusMeanings[r.Status])
	}
	if len(r.Review) > 0 {
		con.Warn("%s: needs review at %s", r.name, typed.Joined(r.Review))
	}
}

// puzzleWriter prints the puzzles unsolved, as line, sdk, opensudoku or link.
type puzzleWriter struct {
	format    string
	named     []string // the rules that the user gave, and so knows of
	inSymbols bool     // grids are written in the page's symbols, not the usual ones
	written   int
}

const (
	openSudokuStart = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Inkdoku</name>\n"
	openSudokuEnd   = "</opensudoku>\n"
)

func (w *puzzleWriter) page(con *console.Console, done scanned) error {
	for _, p := range done.rows {
		if p.AnswerKey || puzzle.BoardOf(p.Givens).Full() {
			con.Warn("%s: passed over, as a printed solution", p.name)
			continue
		}
		text, err := w.text(con, p.name, p.Puzzle)
		if err != nil {
			con.Fail(fmt.Errorf("%s: not written: %w", p.name, err))
			continue
		}
		if _, err := io.WriteString(con.Stdout, text); err != nil {
			return err
		}
		w.written++
		warnOfReading(con, p)
	}
	warnOfPage(con, done)
	return nil
}

func (w *puzzleWriter) text(con *console.Console, name string, scanned scan.Puzzle) (string, error) {
	spec := scanned.Spec()
	if !w.inSymbols {
		spec.Symbols = ""
	}
	p, err := solver.New(spec)
	if err != nil {
		return "", err
	}
	if w.format == "link" {
		if link := p.Link(); link != "" {
			return link + "\n", nil
		}
		return "", fmt.Errorf("a link cannot hold its rules (%s); --json can", typed.Joined(p.Rules()))
	}
	if err := w.checkRules(con, name, p); err != nil {
		return "", err
	}
	switch first := w.written == 0; {
	case w.format == "line":
		return typed.WordingIn(spec.Symbols).Line(p.String()) + "\n", nil
	case w.format == "sdk" && first:
		return p.SDK(), nil
	case w.format == "sdk":
		return "\n" + p.SDK(), nil
	case first:
		return openSudokuStart + openSudokuGame(p), nil
	}
	return openSudokuGame(p), nil
}

func openSudokuGame(p *solver.Puzzle) string {
	return fmt.Sprintf("  <game data=%q/>\n", strings.ReplaceAll(p.String(), ".", "0"))
}

// checkRules refuses a puzzle that its givens alone would pass off as another. One whose only
// rules are those that the user named, and that leave no marks to lose, is let through with a warning.
func (w *puzzleWriter) checkRules(con *console.Console, name string, p *solver.Puzzle) error {
	spec := p.Spec()
	rules := slices.DeleteFunc(spec.Rules, func(rule string) bool { return rule == puzzle.Classic || rule == puzzle.Samurai })
	unknownToUser := func(rule string) bool {
		return !slices.ContainsFunc(w.named, func(named string) bool {
			parsed, _ := puzzle.ParseRules(named) // "auto" names none
			return slices.Contains(parsed, rule)
		})
	}
	switch {
	case w.format == "opensudoku" && p.Size() != 9:
		return fmt.Errorf("--format opensudoku holds only 9x9 grids, and this is %dx%[1]d; --format line or --json can hold it", p.Size())
	case spec.Box.Rows > spec.Box.Columns:
		return fmt.Errorf("--format %s cannot hold its turned boxes; --format link or --json can", w.format)
	case len(rules) == 0:
	case len(spec.Clues)+len(spec.Cages) > 0 || spec.Regions != "" || w.format == "opensudoku" || slices.ContainsFunc(rules, unknownToUser):
		return fmt.Errorf("--format %s cannot hold its rules (%s); --format link or --json can", w.format, typed.Joined(rules))
	default:
		con.Warn("%s: --format %s cannot hold its rules (%s), so only its givens are written", name, w.format, typed.Joined(rules))
	}
	return nil
}

func (w *puzzleWriter) finish(_ context.Context, con *console.Console, _ []*row) (err error) {
	if w.format == "opensudoku" {
		if w.written == 0 {
			_, _ = io.WriteString(con.Stdout, openSudokuStart) // the next write fails too
		}
		_, err = io.WriteString(con.Stdout, openSudokuEnd)
	}
	return err
}
