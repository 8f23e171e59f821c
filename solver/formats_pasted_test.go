package solver_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

func pasted(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "cases", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func parsedOne(t testing.TB, text string) (only solver.Parsed) {
	t.Helper()
	for parsed, err := range solver.Parse(strings.NewReader(text), "") {
		if err != nil || only.Givens != "" {
			t.Fatalf("%v, or a second puzzle, in\n%s", err, text)
		}
		only = parsed
	}
	return only
}

func TestWhatPeoplePasteIsSolved(t *testing.T) {
	for name, want := range map[string]string{
		"chat-rows.txt":          "861429357352176498794385261943618572528947613176532984219863745435791826687254139",
		"coach-variant.txt":      "123457689456289137978613245214375896365892714897146523589724361641538972732961458",
		"digits-in-address.txt":  "169542873725386419438917652691873524382654197547129386956238741873491265214765938",
		"eastern-digits.txt":     "798265314263471958541389267982156473314927586657834129425698731176543892839712645",
		"fpuzzles-note-cage.txt": "891574263624319578753628491189753642376492185245186937468231759917865324532947816",
		"link-in-sentence.txt":   "976214538182935746345876912819327465764591283253468197528649371437182659691753824",
		"pencil-mark-grid.txt":   "164728935832594167975136482518973246729641358643285719491852673256317894387469521",
		"plus-as-space.txt":      "491786235673542918528931467342857691167329584859164723915273846284615379736498152",
		"puzz-link.txt":          "981426573274315869563987241642738195197562438358194726825679314716843952439251687",
		"qqwing-board.txt":       "857296143132478695694315782976523814243861957581749326315682479428937561769154238",
		"rules-column.csv":       "536241897978536241421879635613485972789623514245917368357198426892764153164352789",
		"scf-star.txt":           "817596324645832179329714856254389761178465293963127485792641538436258917581973642",
		"sheet-with-margin.csv":  "839724651256831794417569823984153267761482539523697148395278416648315972172946385",
	} {
		if got := mustNew(t, parsedOne(t, pasted(t, name)).Spec).Solve(t.Context(), 1); got.Status != solver.Solved || got.Solutions[0] != want {
			t.Errorf("%s: %s, %q", name, got.Status, got.Solutions)
		}
	}
}

// eachRow rewrites the rows of a grid that has been laid out.
func eachRow(rows string, write func(number int, row string) string) string {
	all := strings.Split(rows, "\n")
	for i, row := range all {
		all[i] = write(i+1, row)
	}
	return strings.Join(all, "\n")
}

func TestAGridIsFoundAmongOtherText(t *testing.T) {
	// The second has nothing in its first and last rows and columns, and the third nothing in its middle ones.
	const hollow = "..........72.9534..98.42.6..59.6142..2.853.9..1392.85..6.53728..87.1.63.........."
	const crossed = "53.6.8.1.6.2..5.4..98..2..78..7.1.23.........7.3..4.56.6.5..28.2.74.9..5.45..6.79"
	for _, grid := range []string{newspaper, hollow, crossed, "1..4.4..2..3.3..", "61....3.2....4.3....5.4....6.5....12"} {
		rows, spaced, csv := laidOut(grid, "", "\n", "."), laidOut(grid, " ", "\n", "0"), laidOut(grid, ",", "\n", "")
		around := func(rows, format string) string {
			return eachRow(rows, func(n int, row string) string {
				return strings.NewReplacer("ROW", row, "N", fmt.Sprint(n)).Replace(format)
			})
		}
		size := strings.Count(rows, "\n") + 1
		emptyRow := func(margins int) string { return strings.Repeat(",", size+margins-1) + "\n" }
		for name, text := range map[string]string{
			"after a chat's date":    "02/01/2027, 09:41 - Sam: " + rows,
			"a message each":         around(spaced, "[09:4N, 02/01/2027] Ed Abe: ROW"),
			"a phone number":         "1/2/27, 9:41 AM - +44 7700 900123: " + rows + "\n1/2/27, 9:42 AM - Bea: no idea, 2 hours",
			"a time alone":           around(rows, "09:41 ROW"),
			"in a sentence":          "Here is a " + rows + " any ideas?",
			"quoted":                 "On 2 Jan 2027, at 09:41, Sam wrote:\n" + around(spaced, "> > ROW"),
			"a numbered list":        around(rows, "N. ROW"),
			"numbered in brackets":   around(spaced, "N) ROW"),
			"bullets":                around(rows, "- ROW"),
			"named rows":             around(rows, "Row N ROW"),
			"labelled rows":          around(csv, "Row N: ROW"),
			"numbers in the title":   "Puzzle 2341\nTime: 12:03\n" + rows + "\nScore 1200",
			"from column C":          emptyRow(2) + around(csv, ",,ROW"),
			"margins all round":      "Monday" + emptyRow(6) + emptyRow(6) + around(csv, ",,,ROW,,,") + "\n" + emptyRow(6),
			"a wide sheet":           around(csv, ",ROW"+strings.Repeat(",", 16)),
			"words beside":           strings.Replace(around(csv, "Ed,,ROW,,checked"), "Ed", "Mon", 1),
			"tabs from column D":     strings.ReplaceAll(around(csv, ",,,ROW"), ",", "\t"),
			"numbers beside a sheet": around(laidOut(grid, ";", "\n", "0"), ";N;ROW;"),
			"double spaced sheet":    strings.ReplaceAll(emptyRow(2)+around(csv, ",,ROW"), "\n", "\r\r\n"),
		} {
			if name == "words beside" && grid != newspaper { // beside an empty row, they are a title
				continue
			}
			if got := read(text); !slices.Equal(got, []string{grid}) {
				t.Errorf("%s: got %q from\n%s", name, got, text)
			}
			if got := read(text + "\n\nAnother\n" + text); !slices.Equal(got, []string{grid, grid}) {
				t.Errorf("%s, twice: got %q from\n%s", name, got, text)
			}
		}
	}
}

func TestAGridIsNeverShiftedByGuess(t *testing.T) {
	sparse := ".........." + "1......2." + empty9[:45] + "3......9" + empty9[:9]
	inSheet := eachRow(laidOut(sparse, ",", "\n", ""), func(_ int, row string) string { return ",," + row + ",," })
	wantDescribed(t, inSheet, "", "where it starts is not clear")
	// Without a 9, and with nothing in its first row and column, this would fit an 8x8 grid too.
	const corner = ".................1....23.4....1....5..2.....6..7.8.......4...7..1.....2..5.3.6..."
	wantDescribed(t, eachRow(laidOut(corner, ",", "\n", ""), func(_ int, row string) string { return ",," + row }), "", "where it starts is not clear")
	// With a row missing, this is no 8x8 grid beside an empty column.
	wantDescribed(t, strings.Join(strings.Split(laidOut(strings.NewReplacer("9", ".").Replace(savedGivens), ",", "\n", ""), "\n")[1:], "\n"), "", "has 8 rows, but needs 9")
}

func TestAnyScriptsDigitsAreDigits(t *testing.T) {
	for _, digits := range []string{"٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९", "๐๑๒๓๔๕๖๗๘๙", "〇一二三四五六七八九", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"} {
		for _, text := range []string{strings.ReplaceAll(newspaper, ".", "0"), laidOut(newspaper, "، ", "\n", "0")} {
			text = strings.Map(func(r rune) rune {
				if r >= '0' && r <= '9' {
					return []rune(digits)[r-'0']
				}
				return r
			}, text)
			if got, err := solver.ParseGrid(text); got != newspaper {
				t.Errorf("got %q, %v from\n%s", got, err, text)
			}
		}
	}
}

const antiKnight = ".3..41..7...5........8.9...6......7.........4.4.......3............6..5..643....."

func TestARuleBesideThePuzzleIsKept(t *testing.T) {
	rows := laidOut(antiKnight, "", "\n", ".")
	for _, text := range []string{
		"name,puzzle,rules\nMon," + antiKnight + ",anti-knight",
		"Variant;Grid;Solution\nAnti Knight;" + antiKnight + ";",
		"puzzle,givens,rule\n" + antiKnight + ",17,no-horse",
		"| Name | Sudoku | Rules |\n|---|---|---|\n| Mon | " + antiKnight + " | antiknight |",
		"name\tquiz\ttype\nMon\t" + antiKnight + "\tanti-knight",
		"Mon," + antiKnight + ",anti-knight",
		antiKnight + " # anti-knight",
		"# Anti-knight puzzles\n" + antiKnight,
		"Anti-Knight Sudoku No. 12\nby Sam\n\n" + rows,
		"Rules: anti-knight\n" + rows,
	} {
		wantDescribed(t, text, "", antiKnight+" anti-knight")
	}
	for text, want := range map[string][]string{
		"Diagonal symmetry\n" + newspaper:                           {newspaper}, // a proper puzzle needs no further rule
		"X-wing practice, no diagonal\n" + antiKnight:               {antiKnight},
		"Sudoku X\n" + antiKnight:                                   {antiKnight + " diagonal"},
		"Anti-knight\n" + rows + "\nPlain\n" + rows:                 {antiKnight + " anti-knight", antiKnight},
		antiKnight + " anti-knight\n" + antiKnight:                  {antiKnight + " anti-knight", antiKnight},
		"Killer\n" + antiKnight:                                     {antiKnight + " The file names the rule killer, but does not hold its cages."},
		"puzzle,rules\n" + newspaper + ",sums on the edge":          {newspaper + ` The puzzle states rules in words, which are not read; see that none is missing: "sums on the edge"`},
		"name,a,b\nMon," + newspaper + "," + savedGivens:            {newspaper, savedGivens},
		"name,a\nMon," + newspaper[1:]:                              {"line 2: there are 80 cells"},
		"Name, date\n" + laidOut(newspaper, ",", "\n", ""):          {newspaper},
		"file,rules,givens,error\nb.jpg,,,no_grid\nc.jpg,classic,,": {`the scan of "b.jpg" failed: no_grid`, "line 3: the row has no puzzle"},
	} {
		wantDescribed(t, text, "", want...)
	}
}

func TestAScansTableKeepsItsWordsAndDoubts(t *testing.T) {
	got := parsedOne(t, "file,rules,givens,review,number,title,answer_key,warnings\n"+
		"killer.jpg,classic,"+newspaper+",r1c1 r2c2,１２,\"'=“第一” \"\"x\"\"\",TRUE,low_light unread_marks")
	if got.Number != "１２" || got.Title != `=“第一” "x"` || !got.AnswerKey || got.Rules != nil || len(got.Warnings) > 0 {
		t.Errorf("got %+v", got)
	}
	if r := got.Reading; !slices.Equal(r.Review, []solver.Cell{"r1c1", "r2c2"}) || len(r.Warnings) != 1 || r.Warnings[0].Code != solver.UnreadMarks {
		t.Errorf("got %+v", r)
	}
}

func TestNotesComeFromFiles(t *testing.T) {
	notes := func(text string) (listed []string) {
		for _, noted := range parsedOne(t, text).Notes {
			listed = append(listed, fmt.Sprint(noted.Cell, noted.Digits))
		}
		return listed
	}
	game := func(version, cell, blank string) string {
		return `<opensudoku><game data="version: ` + version + "&#10;" + blank + cell + strings.Repeat(blank, 79) + `"/></opensudoku>`
	}
	marks := pasted(t, "pencil-mark-grid.txt")
	withNotes := mustNew(t, solver.Spec{Givens: savedGivens, Notes: []solver.PencilMarks{{Cell: "r1c2", Digits: []int{1, 7}}}})
	for text, want := range map[string]struct {
		count int
		some  string
	}{
		marks: {52, "r1c2[1 5 6 9]"},
		strings.NewReplacer(" 1569 ", "#156-9", "159 ", "159*").Replace(marks): {52, "r1c2[1 5 6 9]"},
		"+3+7" + savedGivens[2:] + ":498 999::":                                {47, "r9c8[1 8 9]"},
		"+3+7" + savedGivens[2:] + ":898":                                      {47, "r9c8[1 9]"},
		pasted(t, "coach-game.txt"):                                            {6, "r2c2[2 6]"},
		pasted(t, "wiki-packed.txt"):                                           {47, "r1c5[5 6]"},
		game("1", "0|1,7,|1|", "0|-|1|"):                                       {1, "r1c2[1 7]"},
		game("3", "0|65|1|", "0|0|1|"):                                         {1, "r1c2[1 7]"},
		game("4", "0|64|1|1|", "0|0|0|1|"):                                     {1, "r1c2[1 7]"},
		"[Puzzle]\n" + savedGivens + "\n[State]\n" + savedGivens + "\n[PencilMarks]\n,17,,,,,,,": {1, "r1c2[1 7]"},
		withNotes.Link():    {1, "r1c2[1 7]"},
		withNotes.PadLink(): {1, "r1c2[1 7]"},
	} {
		if got := notes(text); len(got) != want.count || !slices.Contains(got, want.some) {
			t.Errorf("%.200s: got %d: %q, want %v", text, len(got), got, want)
		}
	}
}

func wrappedAt(width int, text, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(strings.TrimSpace(text)), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

func TestLinksSurviveTheirJourney(t *testing.T) {
	links := []string{puzzleOf(t, savedGivens).PadLink(), "https://sudokupad.app/scf" + savedPacked, "https://sudokuexchange.com/play/?s=" + savedPacked}
	for _, name := range []string{"coach-variant.txt", "digits-in-address.txt", "plus-as-space.txt", "puzz-link.txt", "wiki-packed.txt"} {
		links = append(links, strings.TrimSpace(pasted(t, name)))
	}
	for _, link := range links {
		want := described(link+"\n"+newspaper, "")
		for _, text := range []string{
			"Try " + link + ".", "Seen " + link + "? It is 100% hard", "(see " + link + ").", "[today](" + link + ")", "<" + link + ">",
			strings.ReplaceAll(link, "%20", " "), strings.ReplaceAll(link, "+", "%2B"),
			wrappedAt(50, link, "\n"), "> " + wrappedAt(45, link, "\r\n> ") + ". Enjoy",
		} {
			if got := described(text+"\n"+newspaper, ""); len(want) != 2 || !slices.Equal(got, want) {
				t.Errorf("%s:\n got %q\nwant %q", text, got, want)
			}
		}
	}
	// What follows a link that stays cut short is read by itself.
	wantDescribed(t, links[0][:100]+"\n"+laidOut(newspaper, "", "\n", "0"), "", "line 1: the link is damaged or cut short", newspaper)
}

func TestOtherSitesLinks(t *testing.T) {
	zeros, scf := strings.ReplaceAll(antiKnight, ".", "0"), "https://sudokupad.app/scf"+savedPacked
	const unknown = " Only the digits of this site's address are read; see that its page has no further rule."
	for text, want := range map[string]string{
		"sudoku.coach/en/play/custom/" + strings.ReplaceAll(antiKnight, ".", "_"): antiKnight,
		"https://lisudoku.xyz/solver?import=" + zeros:                             antiKnight,
		"https://example.com/play/" + antiKnight + "?theme=dark":                  antiKnight + unknown,
		"https://example.com/anti-knight/?load=" + zeros:                          antiKnight + " anti-knight" + unknown,
		"https://sudokui.app/p/" + zeros[1:]:                                      "80 characters",
		"https://sudoku.coach/en/s/LW4k\n" + newspaper[:4]:                        "never fetched",
		scf + "*wtSix**ty%20x*aMax":                                               savedGivens + " windoku",
		strings.Replace(scf, "scf", "classic", 1):                                 savedGivens,
		"http://pzv.jp/p.html?sudoku/4/4/i1g2j4g3i":                               "...1.2....4.3...",
		"https://puzz.link/p?sudoku/4/4/i1g2":                                     "...1.2.......... The link ends after 6 of its 16 cells, and the rest are taken as blank; see that it is whole.",
		"https://puzz.link/p?sudoku/16/16/-10f" + strings.Repeat("z", 12) + "t":   "GF" + strings.Repeat(".", 254),
		"https://puzz.link/p?kakuro/4/4/i1g2":                                     `a "kakuro", not a sudoku`,
		"https://puzz.link/p?sudoku/5/5/z":                                        "5x5",
		"SCv6_abcdef":                                                             "not SCv6",
		pasted(t, "penpa.txt"):                                                    "a Penpa+ link holds a drawing of the puzzle, not its rules; scan a screenshot",
		pasted(t, "scl-killer.txt"):                                               "/scl link holds a drawing of the puzzle, not its rules; scan a screenshot",
		pasted(t, "sudoku-maker.txt"):                                             "Sudoku Maker's links are not read; scan a screenshot",
	} {
		if got := described(text, ""); got[0] != want && (!strings.HasPrefix(got[0], "givens: ") || !strings.Contains(got[0], want)) {
			t.Errorf("%.200s:\n got %q\nwant %q", text, got, want)
		}
	}
	if got := parsedOne(t, scf+"*tSix**ty%20x*aMax").Title; got != "Six*ty x" {
		t.Errorf("the title is %q", got)
	}
}

func TestRealCodesGiveTheirSolutions(t *testing.T) {
	for _, line := range sharedLines(t, "links.jsonl", 1) {
		var listed struct {
			Link, Solution string
			Rules          []string
		}
		if err := json.Unmarshal([]byte(line), &listed); err != nil {
			t.Fatal(err)
		}
		if slices.Contains(listed.Rules, "whisper of another difference") {
			wantDescribed(t, listed.Link, "", `"whisper" with the difference "4"`)
		} else if found := readOne(t, listed.Link).Solve(t.Context(), 1); found.Status != solver.Solved || found.Solutions[0] != listed.Solution {
			t.Errorf("%.60s: %s, %q", listed.Link, found.Status, found.Solutions)
		}
	}
}

func TestWholeNumbersHoweverTheyWereSaved(t *testing.T) {
	const form = `{"box":{"rows":N,"columns":N},"cages":[{"sum":N,"cells":["r1c1"]}],"clues":[{"kind":"x","value":N,"digits":[N]},{"value":null}],"notes":[{"cell":"r1c1","digits":[N]}]}`
	want := solver.Spec{
		Box: solver.Box{Rows: 3, Columns: 3}, Cages: []solver.Cage{cage(3, "r1c1")},
		Clues: []solver.Clue{{Kind: "x", Value: new(3), Digits: []int{3}}, {}}, Notes: []solver.PencilMarks{{Cell: "r1c1", Digits: []int{3}}},
	}
	for number, isWhole := range map[string]bool{`3`: true, `3.0`: true, `"3"`: true, `" 3.00"`: true, `0.3e1`: true, `3.5`: false, `"three"`: false, `""`: false, `1e30`: false, `"NaN"`: false} {
		var got solver.Spec
		if err := json.Unmarshal([]byte(strings.ReplaceAll(form, "N", number)), &got); (err == nil) != isWhole || isWhole && !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", number, got, err)
		}
	}
}
