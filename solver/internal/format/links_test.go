package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Made by lz-string itself.
var packedByLZString = map[string]string{
	`{"x":3}`:                             "N4IgHiBcDMC+Q===",
	"I have some string to be compressed": "JIAgFghgbgpiDOB7AtneAXATgSwHYHMR1EQAjOAYxQAdMZ54YATIAA==",
}

func TestLZString(t *testing.T) {
	for text, packed := range packedByLZString {
		if got := compress([]byte(text)); strings.TrimRight(got, "A=") != strings.TrimRight(packed, "A=") {
			t.Errorf("%q packs to %s, want %s", text, got, packed)
		}
		if got, err := decompress(packed, maxUnpacked); got != text || err != nil {
			t.Errorf("%s unpacks to %q, %v", packed, got, err)
		}
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	bomb := compress([]byte(strings.Repeat("a", 2*maxUnpacked)))
	if _, err := decompress(bomb, maxUnpacked); err == nil || !strings.Contains(err.Error(), "more than 1 MiB") {
		t.Errorf("a link of %d characters gave %v", len(bomb), err)
	}
}

func fpuzzlesJSON(first, keys string) string {
	return `{"size":4,"grid":[[` + first + `,{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]` + keys + `}`
}

// fpuzzlesCases give what a link should be read as, or a part of its refusal.
var fpuzzlesCases = map[string]string{
	fpuzzlesJSON(`{"value":"3","given":true}`, `,"title":"Hi","arrow":[],"antiking":false`):                        "3............... [] []",
	fpuzzlesJSON(`{"value":3}`, `,"diagonal+":true,"diagonal-":true,"antiknight":true`):                            "................ [anti-knight diagonal] [] 3...",
	fpuzzlesJSON(`{"region":1,"givenPencilMarks":null,"centerPencilMarks":[1]}`, ``):                               "[jigsaw] []",
	fpuzzlesJSON(`{"parity":"Odd"}`, ``):                                                                           "[{odd [0] 0 []}]",
	fpuzzlesJSON(`{"c":"#A8A8A8"}`, ``):                                                                            "coloured cells",
	fpuzzlesJSON(`{}`, `,"ruleset":"Knights\nmove."`):                                                              `none is missing: "Knights move."`,
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R1C1"],"value":2}]`):                                             "[killer] [{cage [0] 2 []}]",
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R1C1","R2C3"]}]`):                                                "[] [{extra-region [0 6] 0 []}]",
	fpuzzlesJSON(`{}`, `,"diagonal+":true`):                                                                        "[] [{extra-region [3 6 9 12] 0 []}]",
	fpuzzlesJSON(`{}`, `,"maximum":[{"cell":"R1C1"},{"cell":"R1C2"}]`):                                             "[{greater-than [0 4] 0 []} {greater-than [1 2] 0 []} {greater-than [1 5] 0 []}]",
	fpuzzlesJSON(`{}`, `,"minimum":[{"cell":"R1C1"}]`):                                                             "[{greater-than [1 0] 0 []} {greater-than [4 0] 0 []}]",
	fpuzzlesJSON(`{}`, `,"sandwichsum":[{"cell":"R2C5","value":"0"}]`):                                             "[{sandwich [7 6 5 4] 0 []}]",
	fpuzzlesJSON(`{}`, `,"xv":[{"cells":["R1C1","R1C2"],"value":"v"}],"negative":["xv"]`):                          "[all-xv] [{v [0 1] 0 []}]",
	fpuzzlesJSON(`{}`, `,"nonconsecutive":true`):                                                                   "[non-consecutive]",
	fpuzzlesJSON(`{}`, `,"nonconsecutive":true,"negative":["ratio"]`):                                              "[all-kropki]",
	fpuzzlesJSON(`{}`, `,"nonconsecutive":true,"ratio":[{"cells":["R1C1","R1C2"],"value":"2"}]`):                   "[all-white-dots] [{black-dot",
	fpuzzlesJSON(`{}`, `,"renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C2","R1C1"]],"width":0.3}]`): "[{renban [0 1] 0 []}]",

	fpuzzlesJSON(`{}`, `,"nabner":[{}],"fogofwar":["R1C1"]`):                                                      `not supported: "nabner"`,
	fpuzzlesJSON(`{}`, `,"cage":[{"cells":["R1C1"],"value":"rules: Odd sums.","fontC":"#0000"},{"value":"FOW"}]`): `none is missing: "Odd sums."`,
	fpuzzlesJSON(`{}`, `,"metadata":{"rules":["Odd sums."],"antiking":true,"source":"x"}`):                        `[anti-king] []  [The puzzle states rules in words`,
	fpuzzlesJSON(`{}`, `,"cage":[{"cells":["R1C1"],"value":"sum: 3","outlineC":"#000000"}]`):                      `a drawn "cage"`,
	fpuzzlesJSON(`{"doubler":true}`, ``):                                                                          `"doubler" in a cell`,
	fpuzzlesJSON(`{"region":null}`, ``):                                                                           "r1c1 is in no region",
	fpuzzlesJSON(`{}`, `,"odd":true`):                                                                             `not supported: "odd"`,
	fpuzzlesJSON(`{}`, `,"negative":["ratio"]`):                                                                   `"negative" "ratio"`,
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R1C1"],"value":"2","unique":"no"}]`):                            `"unique" in "killercage"`,
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R1C1"],"value":"<3"}]`):                                         `"killercage" with the value "<3"`,
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R5C1"],"value":"2"}]`):                                          `"R5C1"`,
	fpuzzlesJSON(`{}`, `,"difference":[{"cells":["R1C1","R1C2"],"value":"2"}]`):                                   `"difference" with the value "2"`,
	fpuzzlesJSON(`{}`, `,"whispers":[{"lines":[["R1C1","R1C2"]],"value":"3"}]`):                                   `"whispers" with the value "3"`,
	fpuzzlesJSON(`{}`, `,"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R1C3"]]}]`):                          "[{pill-arrow [0 1 2] 2 []}]",
	fpuzzlesJSON(`{"givenPencilMarks":[1,"3"]}`, ``):                                                              "[{candidates [0] 0 [1 3]}]",
	fpuzzlesJSON(`{}`, `,"clone":[{"cells":["R1C1","R1C2"],"cloneCells":["R3C3","R3C4"]}]`):                       "[{clone [0 10] 0 []} {clone [1 11] 0 []}]",
	fpuzzlesJSON(`{}`, `,"clone":[{"cells":["R1C1"]}]`):                                                           `"cloneCells"`,
	fpuzzlesJSON(`{}`, `,"circle":[{"cells":["R1C1"]}]`):                                                          `a drawn "circle"`,
	fpuzzlesJSON(`{}`, `,"line":[{"lines":[["R1C1","R1C2"]]}]`):                                                   `a drawn "line"`,
	fpuzzlesJSON(`{}`, `,"text":[{"cells":["R1C1","R1C2"],"value":">"}]`):                                         `a drawn "text"`,
	fpuzzlesJSON(`{"value":5,"given":true}`, ``):                                                                  "r1c1 has a value or a region out of range",
	`{"size":7,"grid":[]}`:   "7x7",
	`{"size":4,"grid":[[]]}`: "not 4 rows of 4",
	`{"x":3}`:                "does not hold an f-puzzles grid",
}

func TestFpuzzles(t *testing.T) {
	for text, want := range fpuzzlesCases {
		found, err := readFpuzzles(text)
		got := fmt.Sprintln(found.Givens, found.Rules, found.Clues, found.Entries, found.Unread, err)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAFoldedDoubleSlashIsRestored(t *testing.T) {
	for number := range 500 {
		// A run uses the newest codes, which are nearly all ones just before they grow a bit wider.
		title := fmt.Sprintf("%b", number*number) + strings.Repeat("a", 20_000)
		packed := compress([]byte(fpuzzlesJSON(`{"value":3,"given":true}`, `,"title":"`+title+`"`)))
		if strings.Count(packed, "//") != 1 || strings.Contains(packed, "///") {
			continue
		}
		if found, err := readLink(strings.Replace(packed, "//", "/", 1)); err != nil || found.Title != title {
			t.Errorf("%s: got %q, %v", packed, found.Title, err)
		}
		return
	}
	t.Fatal("no payload has a double slash")
}

func TestLinksStateTheirRulesAndKeepEntries(t *testing.T) {
	game, err := puzzle.Puzzle{
		Geometry: puzzle.Geometry{Size: 4}, Rules: []string{"anti-knight"}, Symbols: puzzle.AToP,
		Givens: puzzle.BoardOf("1..............."), Entries: puzzle.BoardOf(".2.............."),
	}.Checked()
	if err != nil {
		t.Fatal(err)
	}
	const rules = `"ruleset":"Every row, column and box holds each of 1 to 4 once.\nCells a chess knight's move apart hold different digits."`
	for link, entry := range map[string]string{Link(game): `{"value":2}`, PadLink(game): `{"value":"02","centerPencilMarks":[2]}`} {
		_, payload, _ := strings.Cut(link, "N4Ig")
		text, err := decompress("N4Ig"+payload, maxUnpacked)
		if err != nil || !strings.Contains(text, rules) || !strings.Contains(text, `[[{"value":1,"given":true},`+entry) {
			t.Errorf("got %s, %v", text, err)
		}
		if found, err := readLink(link); err != nil || !slices.Equal(found.Entries, game.Entries) || found.Notes != nil || found.Unread != nil {
			t.Errorf("%s came back as %+v, %v", text, found, err)
		}
	}
}

func FuzzLZString(f *testing.F) {
	for text, packed := range packedByLZString {
		f.Add(text)
		f.Add(packed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = decompress(text, maxUnpacked)
		if got, err := decompress(compress([]byte(text)), maxUnpacked); got != text && !strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
			t.Fatalf("%q came back as %q, %v", text, got, err)
		}
	})
}

// FuzzFpuzzles varies the JSON, which changing the packed link would only ever break.
func FuzzFpuzzles(f *testing.F) {
	for text := range fpuzzlesCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		found, err := readFpuzzles(text)
		if err != nil {
			return
		}
		first, err := found.Checked()
		if err != nil || Link(first) == "" {
			return
		}
		found, err = readLink(Link(first))
		if err != nil {
			t.Fatalf("its own link is refused: %v", err)
		}
		again, err := found.Checked()
		if err != nil || again.Givens.String() != first.Givens.String() || len(again.Clues) != len(first.Clues) {
			t.Fatalf("%+v came back as %+v, %v", first, again, err)
		}
	})
}

// FuzzLink varies the parts of the other links.
func FuzzLink(f *testing.F) {
	const packed = "KgS5R1DGxA2h6FPT2LHW44h5b2JIEH64Z2"
	for _, link := range []string{
		"https://puzz.link/p?sudoku/4/4/i1g2j4g3i", "https://sudokupad.app/scf" + packed + "*xtA**B*aC", "sudoku.coach/en/play/" + strings.Repeat("0", 81),
		"sudokuexchange.com/play/?s=" + packed, "https://sudokupad.app/scf" + packed + "xw",
		"https://www.sudokuwiki.org/jigsaw.aspx?bd=S9B" + strings.Repeat("0c", 81) + "&jigmap=1", "sudokuwiki.org/?bd=" + strings.Repeat("03", 81),
	} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		if found, err := readLink(link); err == nil {
			if err := found.CheckBoard("givens", found.Givens); err != nil {
				t.Fatal(err)
			}
		}
	})
}
