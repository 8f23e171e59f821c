package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// warnOfPage puts on standard error the warnings that a format has no place for.
func warnOfPage(con *console, done scanned) {
	for _, warning := range done.result.Warnings {
		con.warn("%s: %s: %s", done.name(), warning.Code, warning.Detail)
	}
}

// csvWriter prints a row for each puzzle.
type csvWriter struct{ out *csv.Writer }

var csvHeader = strings.Split("file,page,position,rules,status,verdict,filled,mistakes,review,difficulty,givens,entries", ",")

func (w *csvWriter) write(con *console, rows ...[]string) error {
	if w.out == nil {
		w.out, rows = csv.NewWriter(con.stdout), slices.Insert(rows, 0, csvHeader)
	}
	return w.out.WriteAll(rows)
}

func (w *csvWriter) page(con *console, done scanned) error {
	var rows [][]string
	for _, p := range done.inReadingOrder() {
		var verdict solver.Verdict
		var mistakes []solver.Cell
		if p.Check != nil {
			verdict = p.Check.Verdict
			for _, mistake := range p.Check.Mistakes {
				mistakes = append(mistakes, mistake.Cell)
			}
		}
		if p.Box.Rows > p.Box.Columns {
			con.warn("%s: its row does not say that its boxes are %dx%d", done.name(p), p.Box.Rows, p.Box.Columns)
		}
		filled := len(p.Entries) - strings.Count(p.Entries, ".") - strings.Count(p.Entries, string(puzzle.Outside))
		rows = append(rows, []string{
			asSpreadsheetText(done.photo.path), strconv.Itoa(done.page), strconv.Itoa(p.Position), joined(p.Rules), string(p.Status),
			string(verdict), strconv.Itoa(filled), joined(mistakes), joined(p.Review), done.difficulties[p.Position], p.Givens, p.Entries,
		})
	}
	err := w.write(con, rows...)
	warnOfPage(con, done)
	return err
}

func (w *csvWriter) finish(con *console, summary string) error {
	err := w.write(con)
	_, _ = io.WriteString(con.stderr, summary)
	return err
}

// asSpreadsheetText keeps a name from being taken for a formula.
func asSpreadsheetText(name string) string {
	if name = printable(name); strings.IndexAny(strings.TrimSpace(name), "=+-@") == 0 {
		return "'" + name
	}
	return name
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

func (w *puzzleWriter) page(con *console, done scanned) error {
	for _, p := range done.inReadingOrder() {
		if p.AnswerKey || puzzle.BoardOf(p.Givens).Full() {
			con.warn("%s: passed over, as a printed solution", done.name(p))
			continue
		}
		text, err := w.text(con, done.name(p), p)
		if err != nil {
			con.fail(fmt.Errorf("%s: not written: %w", done.name(p), err))
			continue
		}
		if _, err := io.WriteString(con.stdout, text); err != nil {
			return err
		}
		if w.written++; p.Status != solver.Solved {
			con.warn("%s: needs review: %s", done.name(p), statusMeanings[p.Status])
		}
		if len(p.Review) > 0 {
			con.warn("%s: needs review at %s", done.name(p), joined(p.Review))
		}
	}
	warnOfPage(con, done)
	return nil
}

func (w *puzzleWriter) text(con *console, name string, scanned scan.Puzzle) (string, error) {
	spec := wire.ScannedSpec(scanned)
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
		return "", fmt.Errorf("a link cannot hold its rules (%s); --json can", joined(p.Rules()))
	}
	if err := w.checkRules(con, name, p.Model()); err != nil {
		return "", err
	}
	switch first := w.written == 0; {
	case w.format == "line":
		return wordingIn(spec.Symbols).line(p.String()) + "\n", nil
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
func (w *puzzleWriter) checkRules(con *console, name string, p puzzle.Puzzle) error {
	rules := slices.DeleteFunc(slices.Clone(p.Rules), func(rule string) bool { return rule == puzzle.Classic || rule == puzzle.Samurai })
	unknownToUser := func(rule string) bool {
		return !slices.ContainsFunc(w.named, func(named string) bool {
			parsed, _ := puzzle.ParseRules(named) // "auto" names none
			return slices.Contains(parsed, rule)
		})
	}
	switch {
	case w.format == "opensudoku" && p.Size != 9:
		return fmt.Errorf("--format opensudoku holds only 9x9 grids, and this is %dx%[1]d; --format line or --json can hold it", p.Size)
	case p.BoxRows > p.BoxColumns:
		return fmt.Errorf("--format %s cannot hold its turned boxes; --format link or --json can", w.format)
	case len(rules) == 0:
	case len(p.Clues) > 0 || p.Regions != "" || w.format == "opensudoku" || slices.ContainsFunc(rules, unknownToUser):
		return fmt.Errorf("--format %s cannot hold its rules (%s); --format link or --json can", w.format, joined(rules))
	default:
		con.warn("%s: --format %s cannot hold its rules (%s), so only its givens are written", name, w.format, joined(rules))
	}
	return nil
}

func (w *puzzleWriter) finish(con *console, summary string) (err error) {
	if w.format == "opensudoku" {
		if w.written == 0 {
			_, _ = io.WriteString(con.stdout, openSudokuStart) // the next write fails too
		}
		_, err = io.WriteString(con.stdout, openSudokuEnd)
	}
	_, _ = io.WriteString(con.stderr, summary)
	return err
}
