package scanning

import (
	"context"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
)

// column is one of --format csv.
type column struct {
	name  string
	value func(r *row) string
	ofAny bool // a page without a grid has it too
}

var columns = []column{
	{"file", func(r *row) string { return asSpreadsheetText(r.file) }, true},
	{"page", func(r *row) string { return strconv.Itoa(r.page) }, true},
	{"position", func(r *row) string { return strconv.Itoa(r.Position) }, false},
	{"rules", func(r *row) string { return typed.Joined(r.Rules) }, false},
	{"status", func(r *row) string { return string(r.Status) }, false},
	{"verdict", verdictInTable, false},
	{"filled", func(r *row) string { return strconv.Itoa(r.filled()) }, false},
	{"mistakes", func(r *row) string { return typed.Joined(r.mistakes()) }, false},
	{"review", func(r *row) string { return typed.Joined(r.Review) }, false},
	{"difficulty", func(r *row) string { return r.difficulty }, false},
	{"givens", func(r *row) string { return r.Givens }, false},
	{"entries", func(r *row) string { return r.Entries }, false},
	{"number", func(r *row) string { return asSpreadsheetText(r.Number) }, false},
	{"title", func(r *row) string { return asSpreadsheetText(r.Title) }, false},
	{"answer_key", func(r *row) string { return strconv.FormatBool(r.AnswerKey) }, false},
	{"key_at", keyInTable, false},
	{"right", rightInTable, false},
	{"blanks", func(r *row) string { return strconv.Itoa(r.blanks()) }, false},
	{"warnings", warningsInTable, false},
	{"error", errorInTable, true},
	{"overlay", func(r *row) string { return asSpreadsheetText(r.overlay) }, true},
}

func verdictInTable(r *row) string {
	if r.Check == nil || r.warns(differentPuzzle) {
		return ""
	}
	return string(r.Check.Verdict)
}

func keyInTable(r *row) string {
	if r.key == nil {
		return ""
	}
	at := fmt.Sprintf("%d/%d", r.key.page, r.key.Position)
	if r.key.file != r.file {
		return asSpreadsheetText(r.key.file) + ":" + at
	}
	return at
}

func rightInTable(r *row) string {
	if right, known := r.right(); known {
		return strconv.Itoa(right)
	}
	return ""
}

func warningsInTable(r *row) string {
	var codes []string
	for _, warning := range r.warnings {
		if !slices.Contains(codes, warning.Code) {
			codes = append(codes, warning.Code)
		}
	}
	return typed.Joined(codes)
}

func errorInTable(r *row) string {
	if r.problem == nil {
		return ""
	}
	return string(r.problem.Code)
}

// formulaStart is where a spreadsheet would see a formula: at the start of a cell, which
// in half the world a semicolon makes too.
var formulaStart = regexp.MustCompile(`(^|;)([\s\pZ"]*[=+\-@])`)

// asSpreadsheetText keeps a name or a title from being taken for a formula.
func asSpreadsheetText(text string) string {
	return formulaStart.ReplaceAllString(console.Printable(text), "$1'$2")
}

// tableWriter prints a row for each grid, at the end, as a puzzle's row points to a later page.
type tableWriter struct{}

func (tableWriter) page(con *console.Console, done scanned) error {
	for _, r := range done.rows {
		if r.Box.Rows > r.Box.Columns {
			con.Warn("%s: its row does not say that its boxes are %dx%d", r.name, r.Box.Rows, r.Box.Columns)
		}
	}
	warnOfPage(con, done)
	return nil
}

func (tableWriter) finish(_ context.Context, con *console.Console, rows []*row) error {
	table := csv.NewWriter(con.Stdout)
	record := make([]string, len(columns))
	for i, c := range columns {
		record[i] = c.name
	}
	_ = table.Write(record) // the writer keeps its error
	for _, r := range rows {
		for i, c := range columns {
			if record[i] = ""; r.problem == nil || c.ofAny {
				record[i] = c.value(r)
			}
		}
		_ = table.Write(record)
	}
	table.Flush()
	return table.Error()
}
