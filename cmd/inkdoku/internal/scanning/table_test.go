package scanning

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// tableOf gives the named columns of each row, joined by commas.
func tableOf(t *testing.T, table string, names ...string) (rows []string) {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || len(records) == 0 {
		t.Fatalf("%v in\n%s", err, table)
	}
	for _, record := range records[1:] {
		var values []string
		for _, name := range names {
			values = append(values, record[slices.Index(records[0], name)])
		}
		rows = append(rows, strings.Join(values, ","))
	}
	return rows
}

func wantRows(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("the rows are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for text, want := range map[string]string{
		"a;=3+3;.jpg": "a;'=3+3;.jpg", "=1": "'=1", " -1": "' -1", `a;"@b;+c`: `a;'"@b;'+c`, "\u00a0=1": "'\u00a0=1",
		"a - copy.jpg": "a - copy.jpg", "a\t=1": `"a\t=1"`, "": "",
	} {
		if got := asSpreadsheetText(text); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func written(t *testing.T, marking bool, rows ...*row) string {
	t.Helper()
	var table strings.Builder
	pairKeys(rows)
	rows = worthARow(rows, marking)
	if err := (tableWriter{}).finish(t.Context(), console.New(nil, &table, nil), rows); err != nil {
		t.Fatal(err)
	}
	return table.String()
}

func gridAt(file string, page int, givens, solution string) *row {
	full := !strings.Contains(givens, ".")
	return &row{file: file, page: page, name: file, solution: solution, Puzzle: scan.Puzzle{Position: 1, Size: 9, Givens: givens, AnswerKey: full}}
}

func TestPuzzlesArePairedWithTheirKeys(t *testing.T) {
	turned := func(grid string) string { return grid[27:] + grid[:27] }
	misprinted := gridAt("book", 2, synth.Givens9, synth.Solution9)
	table := written(t, false,
		gridAt("book", 1, clitest.Easy, clitest.Solution), misprinted,
		gridAt("book", 3, turned(clitest.Easy), turned(clitest.Solution)),
		gridAt("book", 4, "9"+synth.Solution9[1:], ""), gridAt("back", 1, clitest.Solution, ""), gridAt("back", 2, turned(synth.Solution9), ""))
	wantRows(t, tableOf(t, table, "key_at", "warnings"), "back:1/1,", "4/1,key_differs", ",key_missing", ",", ",", ",key_without_puzzle")
	if detail := misprinted.warnings[0].Detail; !strings.Contains(detail, "at r1c1:") {
		t.Error(detail)
	}

	numbered := func(r *row, number string) *row {
		r.Number = number
		return r
	}
	table = written(t, false,
		numbered(gridAt("book", 1, clitest.Easy, clitest.Solution), "1"), numbered(gridAt("book", 2, synth.Givens9, synth.Solution9), "2"),
		numbered(gridAt("book", 3, clitest.Solution, ""), "7"), numbered(gridAt("book", 4, turned(synth.Solution9), ""), "2"))
	wantRows(t, tableOf(t, table, "key_at", "warnings"), "3/1,key_misnumbered", "4/1,key_differs", ",", ",")

	newspaper := written(t, false, gridAt("today", 1, clitest.Easy, clitest.Solution), gridAt("today", 1, synth.Solution9, ""))
	wantRows(t, tableOf(t, newspaper, "key_at", "warnings"), ",", ",")
}

func TestANumberedBookGivesOneCleanTable(t *testing.T) {
	got := clitest.Shell{T: t}.Run(console.Yes, "scan", "--format=csv", "../../../../scan/testdata/numbered-book.pdf")
	rows := tableOf(t, got.Stdout, "number", "answer_key", "key_at", "warnings", "error")
	places := tableOf(t, got.Stdout, "page", "position")
	if len(rows) != 24 {
		t.Fatalf("the table is\n%s", got.Stdout)
	}
	for i := range 12 {
		keyAt := strings.Replace(places[12+i], ",", "/", 1)
		wantRows(t, []string{rows[i], rows[12+i]}, fmt.Sprintf("%d,false,%s,,", 117+i, keyAt), fmt.Sprintf("%d,true,,,", 117+i))
	}
}

func TestEveryFileHasARow(t *testing.T) {
	text := func(file string, page int) *row {
		return &row{file: file, page: page, problem: &wire.Problem{Code: wire.NoGrid, Reason: "not_found"}}
	}
	rows := []*row{text("book", 1), gridAt("book", 2, clitest.Easy, ""), text("novel", 1), text("novel", 2)}
	wantRows(t, tableOf(t, written(t, false, rows...), "file", "page", "error"), "book,2,", "novel,1,no_grid")
	wantRows(t, tableOf(t, written(t, true, rows...), "file", "page", "error"), "book,1,no_grid", "book,2,", "novel,1,no_grid", "novel,2,no_grid")
}
