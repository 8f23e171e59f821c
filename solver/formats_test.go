package solver_test

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/inkdoku/inkdoku/solver"
)

// laidOut writes a grid with these between its cells and its rows, and for its blanks.
func laidOut(grid, betweenCells, betweenRows, blank string) string {
	size := map[int]int{16: 4, 36: 6, 64: 8, 81: 9, 144: 12, 256: 16}[len(grid)]
	var rows []string
	for row := range slices.Chunk(strings.Split(grid, ""), size) {
		for i, cell := range row {
			row[i] = strings.ReplaceAll(cell, ".", blank)
		}
		rows = append(rows, strings.Join(row, betweenCells))
	}
	return strings.Join(rows, betweenRows)
}

func utf16(text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return encoded
}

// files is one grid in many of the ways that people write one.
func files(t testing.TB, grid string) map[string]string {
	t.Helper()
	rows, spaced, zeros := laidOut(grid, "", "\n", "."), laidOut(grid, " ", "\n", "0"), strings.ReplaceAll(grid, ".", "0")
	csv, board := laidOut(grid, ",", "\n", ""), puzzleOf(t, grid).Board()
	return map[string]string{
		"line":                grid,
		"zeros":               zeros,
		"crosses":             strings.ReplaceAll(grid, ".", "X"),
		"lower case":          strings.ToLower(strings.ReplaceAll(grid, ".", "X")),
		"stars":               laidOut(grid, "", "\n", "*"),
		"underscores":         laidOut(grid, " ", "\n", "_"),
		"dashes":              laidOut(grid, " ", "\n", "-"),
		"with a rating":       grid + " 7.2",
		"with a remark":       grid + "\tfrom The Times, hard",
		"with a comment":      grid + " # see https://example.com/p?s=1",
		"rows":                rows,
		"spaced":              spaced,
		"double spaced":       strings.ReplaceAll(spaced, "\n", "\n\n"),
		"CRLF":                strings.ReplaceAll(rows, "\n", "\r\n") + "\r\n",
		"CR":                  strings.ReplaceAll(rows, "\n", "\r"),
		"BOM":                 "\uFEFF" + rows,
		"UTF-16":              utf16(spaced, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 big-endian":   utf16(spaced, unicode.BigEndian, unicode.UseBOM),
		"UTF-16 with no mark": utf16(spaced, unicode.LittleEndian, unicode.IgnoreBOM),
		"full width":          width.Widen.String(spaced),
		"no-break spaces":     strings.ReplaceAll(spaced, " ", "\u00A0"),
		"ellipses":            strings.ReplaceAll(rows, "...", "…"),
		"title":               "Daily Sudoku No. 1234\n\n" + rows + "\nGood luck!",
		"Latin-1 title":       "Sudoku f\xfcr Anf\xe4nger\n" + rows,
		"title in brackets":   "Puzzle 7 (hard)\n" + rows,
		"title with a colon":  "Difficulty: 3\nDate: 2024-01-05\n" + rows,
		"underlined title":    "Monday\n---------\n" + rows,
		"number above":        "12\n" + rows,
		"date above":          "2024-01-05\n" + grid,
		"address above":       "From the web\nhttps://example.com/today\n" + rows,
		"fenced":              "```text\n" + rows + "\n```\n",
		"commas":              csv,
		"trailing commas":     laidOut(grid, ", ", ",\n", "0") + ",",
		"quoted":              `"` + laidOut(grid, `","`, "\"\n\"", "") + `"`,
		"semicolons":          laidOut(grid, ";", "\r\n", ""),
		"tabs":                laidOut(grid, "\t", "\n", ""),
		"markdown":            "| " + laidOut(grid, " | ", " |\n| ", " ") + " |",
		"numbers on one line": laidOut(grid, " ", " ", "0"),
		"commas on one line":  laidOut(grid, ",", ",", "0"),
		"rows on one line":    laidOut(grid, "", " ", "."),
		"rows with slashes":   laidOut(grid, "", "/", "."),
		"matrix":              "A = [" + laidOut(grid, " ", "; ", "0") + "];",
		"matrix on lines":     "[" + laidOut(grid, " ", ";\n ", "0") + "]",
		"nested":              "[[" + laidOut(grid, ",", "],[", "null") + "]]",
		"nested on lines":     "grid = [\n  [" + laidOut(grid, ", ", "],\n  [", "0") + "],\n]",
		"a number to a line":  "[\n [\n  " + laidOut(grid, ",\n  ", "\n ],\n [\n  ", "0") + "\n ]\n]",
		"nested strings":      `[["` + laidOut(grid, `","`, `"],["`, "") + `"]]`,
		"row strings":         `["` + laidOut(grid, "", `","`, ".") + `"]`,
		"board":               board,
		"ss":                  strings.NewReplacer("+-", "*-", "-+\n", "-*\n", " ", "").Replace(board),
		"box drawing":         strings.NewReplacer("+", "┼", "-", "─", "|", "│", ".", "·").Replace(board),
		"sdk":                 "#A Someone\n#D 123456789\n#B 2005-01-02\n#U http://example.com\n" + rows,
		"sdk with a state":    "[Puzzle]\n" + rows + "\n[State]\n" + strings.ReplaceAll(rows, ".", "1"),
		"OpenSudoku":          "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<opensudoku><name>1</name>\n<game data=\"" + zeros + "\"/></opensudoku>",
		"OpenSudoku 2":        `<opensudoku version="2"><folder name="a"><game note="" data='` + zeros + `'/></folder></opensudoku>`,
		"SudokuWiki":          "https://www.sudokuwiki.org/sudoku.htm?bd=" + zeros,
		"Sudoku Exchange":     "https://sudokuexchange.com/play/?d=3&s=" + zeros + "&i=2",
		"f-puzzles":           puzzleOf(t, grid).Link(),
	}
}

// read is each puzzle's givens, or its error.
func read(text string) (got []string) {
	for spec, err := range solver.Read(iotest.HalfReader(strings.NewReader(text))) {
		if err != nil {
			spec.Givens = err.Error()
		}
		got = append(got, spec.Givens)
	}
	return got
}

func TestEveryLayoutOfEverySize(t *testing.T) {
	grids := []string{newspaper, empty9[:9] + newspaper[9:36] + empty9[:9] + newspaper[45:72] + empty9[:9]}
	for _, size := range []int{4, 6, 8, 12, 16} {
		solution := puzzleOf(t, strings.Repeat(".", size*size)).Solve(t.Context(), 1).Solutions[0]
		grids = append(grids, string(blanked(seeded(size), solution, size*size/2)))
	}
	for _, grid := range grids {
		for name, text := range files(t, grid) {
			if got := read(text); !slices.Equal(got, []string{grid}) {
				t.Errorf("%s, %d cells: got %q from\n%.200s", name, len(grid), got, text)
			}
		}
	}
}

func TestOtherLayouts(t *testing.T) {
	rows, csv := laidOut(newspaper, "", "\n", "0")+"\n", laidOut(newspaper, ",", "\n", "")+"\n"
	var indexed, lettered strings.Builder
	for i, row := range strings.Fields(laidOut(newspaper, ",", "\n", "0")) {
		fmt.Fprintf(&indexed, "%d,%s\n", i, row)
		fmt.Fprintf(&lettered, "%c | %s\n", 'A'+i, strings.ReplaceAll(row, ",", " "))
	}
	for name, c := range map[string]struct {
		text  string
		count int
	}{
		"broken in two":           {newspaper[:40] + "\n" + newspaper[40:], 1},
		"broken after 36":         {newspaper[:36] + "\n" + newspaper[36:], 1},
		"broken near the end":     {newspaper[:80] + "\n" + newspaper[80:], 1},
		"a hash before":           {"00015097c6c3 " + newspaper + "  7.2", 1},
		"with its solution":       {"quizzes,solutions\n" + newspaper + "," + newspaperSolution, 1},
		"decimal points":          {strings.ReplaceAll(laidOut(newspaper, ",", ",\n", "0")+",", ",", ".0,"), 1},
		"exponents":               {regexp.MustCompile(`\d`).ReplaceAllString(laidOut(newspaper, " ", "\n", "0"), "$0.000000000000000000e+00"), 1},
		"header and index":        {",0,1,2,3,4,5,6,7,8\n" + indexed.String(), 1},
		"lettered rows":           {"    1 2 3 4 5 6 7 8 9\n" + lettered.String(), 1},
		"spreadsheet spacers":     {"My puzzle,,,,,,,,\n,,,,,,,,\n" + csv + ",,,,,,,,\n", 1},
		"a list":                  {strings.Repeat(newspaper+"\r\n\r\n", 3), 3},
		"titled grids":            {"Grid 01\n" + rows + "Grid 02\n" + rows, 2},
		"numbered grids":          {"1.\n" + rows + "2.\n" + rows, 2},
		"grids with nothing else": {strings.Repeat(rows, 70), 70},
		"formats mixed":           {rows + newspaper + "\n" + csv, 3},
	} {
		if got := read(c.text); !slices.Equal(got, slices.Repeat([]string{newspaper}, c.count)) {
			t.Errorf("%s: got %.200q", name, got)
		}
	}
	const small = "1..4.4..2..3.3.."
	if got := read(strings.Repeat(small+"\n", 16)); !slices.Equal(got, slices.Repeat([]string{small}, 16)) {
		t.Errorf("sixteen 4x4 puzzles: got %q", got)
	}
	numbers := "16 10 1" + strings.Repeat(" 0", 13) + strings.Repeat("\n0"+strings.Repeat(" 0", 15), 15)
	if got := read(numbers); !slices.Equal(got, []string{"GA1" + strings.Repeat(".", 253)}) {
		t.Errorf("16x16 in numbers: got %q", got)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	edit := func(row int, text string) string {
		rows := strings.Split(laidOut(newspaper, " ", "\n", "0"), "\n")
		rows[row-1] = text
		return "Title\n" + strings.Join(rows, "\n")
	}
	for text, want := range map[string]string{
		"": "there is no puzzle here",
		"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\n1234": "not a text file",
		"just words":                     "there is no puzzle here",
		edit(4, "8 0 0 0 6 0 0 0"):       "line 5: row 4 has 8 cells, but needs 9",
		edit(1, "5 3 0 0 7 0 0 0"):       "line 2: row 1 has 8 cells",
		edit(9, "0 0 0 0 8 0 0 7 9 0"):   "line 10: row 9 has 10 cells",
		edit(4, "8 0 0 0 6 0 0 0 10"):    `line 5: row 4, column 9 holds "10"`,
		edit(4, "8 0 0 0 6 0 0 0 -3"):    `column 9 holds "-3"`,
		edit(4, "8 o 0 0 6 0 0 0 3"):     `row 4, column 2 holds "o"`,
		edit(4, "8 0 0 0 6 0 0 0 three"): `line 5, "8 0 0 0 6 0 0 0 three", is not a row`,
		edit(4, "8,,,,about 6,,,,3"):     `row 4, column 5 holds "about 6"`,
		"Title\n,,,#N/A,,,,,8\n" + laidOut(newspaper, ",", "\n", "")[12:]: `row 1, column 4 holds "#N/A"`,
		edit(4, ""):                                     "has 8 rows, but needs 9",
		edit(4, "800060003\n800060003"):                 "has 10 rows",
		edit(4, "80006000\n3400803001")[6:]:             "row 4 has 8 cells",
		"[[1,0,0,4],[0,4,0],[2,0,0,3,0],[0,3,0,0]]":     "row 2 has 3 cells",
		"1" + laidOut(newspaperSolution, " ", "\n", ""): `row 1, column 1 holds "15"`,
		"-" + laidOut(newspaperSolution, " ", "\n", ""): `row 1, column 1 holds "-5"`,
		newspaper + "1":                                 "line 1: there are 82 cells",
		newspaper[:70] + "l" + newspaper[71:]:           `row 8, column 8 holds "l"`,
		`<opensudoku><game data="123"/>`:                "there are 3 cells",
		"https://sudokupad.app/abc123":                  "never fetched",
		"https://www.sudokuwiki.org/sudoku.htm?bd=12":   "holds 2 characters",
		puzzleOf(t, newspaper).Link()[:200]:             "cut short",
		strings.Repeat("1", 2<<20):                      "longer than 1 MiB",
	} {
		if got := read(text); !strings.Contains(got[0], want) {
			t.Errorf("%.200q: got %q, want %q", text, got, want)
		}
	}
	got := read(newspaper + "\n" + newspaper[1:] + "\n" + newspaper[2:] + "\n" + newspaper)
	if len(got) != 4 || got[0] != newspaper || !strings.Contains(got[1], "line 2") || !strings.Contains(got[2], "line 3") || got[3] != newspaper {
		t.Errorf("a list with two bad lines: got %q", got)
	}
}

func TestReadPassesOnTheReadersError(t *testing.T) {
	broken := errors.New("broken")
	for _, before := range []string{"", newspaper + "\n"} {
		var last error
		for _, last = range solver.Read(io.MultiReader(strings.NewReader(before), iotest.ErrReader(broken))) {
			continue
		}
		if !errors.Is(last, broken) {
			t.Errorf("got %v", last)
		}
	}
}

func readOne(t testing.TB, text string) *solver.Puzzle {
	t.Helper()
	for spec, err := range solver.Read(strings.NewReader(text)) {
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		return mustNew(t, spec)
	}
	return nil
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	for seed := range rounds(60) {
		rng, size := seeded(seed), []int{4, 6, 9, 6, 9, 16}[seed%6]
		variant := randomVariant(t, rng, size)
		puzzle := with(t, variant, string(blanked(rng, variant.String(), size*size/2)))
		for _, text := range []string{puzzle.String(), puzzle.Board(), puzzle.SDK()} {
			if got := readOne(t, text).String(); got != puzzle.String() {
				t.Fatalf("got %s from\n%s", got, text)
			}
		}
		want := puzzle.Spec()
		_, payload, _ := strings.Cut(puzzle.Link(), "load=")
		for _, link := range []string{puzzle.Link(), payload, puzzle.PadLink(), "sudokupad.app/fpuz" + url.QueryEscape(payload) + "?setting-x=1"} {
			if got := readOne(t, link).Spec(); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d:\n got %+v\nwant %+v", seed, got, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range files(f, "1..4.4..2..3.3..") {
		f.Add(text)
	}
	f.Add(puzzleOf(f, newspaper).Board())
	f.Add(puzzleOf(f, strings.Repeat(".", 441)).SDK())
	f.Add(":0000:x:+3" + newspaper[1:] + ":298\n" + newspaper + " " + newspaperSolution)
	f.Add(`<opensudoku><game data="version: 3&#10;` + strings.Repeat("0|0|1|", 81) + `"/></opensudoku>`)
	f.Add("rules,givens,entries\nx,1..4.4..2..3.3..,.2..............\n[Puzzle]\n1..4.4..2..3.3..\n[State]\n12.4.4..2..3.3..")
	for _, name := range []string{"chat-rows.txt", "pencil-mark-grid.txt", "rules-column.csv", "sheet-with-margin.csv", "coach-game.txt"} {
		f.Add(pasted(f, name))
	}
	f.Add("#C Symbols: A-P\nA..D\n.D..\nB..C\n.C..")
	f.Add(mustNew(f, killer(newspaper, cage(8, "r1c1", "r1c2"))).Link())
	f.Fuzz(func(t *testing.T, text string) {
		yielded := false
		for spec, err := range solver.Read(strings.NewReader(text)) {
			if yielded = true; err != nil {
				wantRefusal(t, err, "givens", "")
				continue
			}
			if grid, err := solver.ParseGrid(spec.Givens); err != nil || grid != spec.Givens {
				t.Fatalf("%q is not in canonical form: %v", spec.Givens, err)
			}
			if puzzle, err := solver.New(spec); err == nil && spec.Symbols == "" && readOne(t, puzzle.Board()).String() != puzzle.String() {
				t.Fatalf("the board of %s is read as another", puzzle)
			}
		}
		if !yielded {
			t.Fatal("neither a puzzle nor an error")
		}
	})
}

func FuzzNew(f *testing.F) {
	f.Add("1..4.4..2..3.3..", "jigsaw,killer", jigsaws[4], "r1c1 r1c2", 3, 0, 0)
	f.Add(empty9[:36], "x, No Horse", "", "", 0, 3, 2)
	f.Add(newspaper, "killer", "", "r1c3 r2c2 r9c1", 14, 3, 3)
	f.Fuzz(func(t *testing.T, givens, rules, regions, cells string, sum, rows, columns int) {
		spec := solver.Spec{Givens: givens, Rules: []string{rules}, Regions: regions, Box: solver.Box{Rows: rows, Columns: columns}}
		for group := range strings.FieldsFuncSeq(cells, func(r rune) bool { return r == ';' }) {
			c := cage(sum)
			for name := range strings.FieldsSeq(group) {
				c.Cells = append(c.Cells, solver.Cell(name))
			}
			spec.Cages = append(spec.Cages, c)
		}
		puzzle, err := solver.New(spec)
		if _, refused := errors.AsType[*solver.InputError](err); refused {
			return
		}
		if again := mustNew(t, puzzle.Spec()).Spec(); !reflect.DeepEqual(again, puzzle.Spec()) {
			t.Fatalf("%+v became %+v", puzzle.Spec(), again)
		}
		if puzzle.Size() == 4 && len(puzzle.Spec().Regions) <= 16 { // the oracle takes a region's letter for one byte
			if got, want := allSolutions(t, puzzle), oracleFor(puzzle).solutions(puzzle.String()); !slices.Equal(got, want) {
				t.Fatalf("%+v: %d solutions, want %d", spec, len(got), len(want))
			}
		}
	})
}
