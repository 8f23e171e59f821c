package format

import (
	"fmt"
	"strings"
	"testing"
)

// Made by lz-string itself.
var packedByLZString = map[string]string{
	`{"x":3}`:                             "N4IgHiBcDMC+Q===",
	"I have some string to be compressed": "JIAgFghgbgpiDOB7AtneAXATgSwHYHMR1EQAjOAYxQAdMZ54YATIAA==",
}

func TestLZString(t *testing.T) {
	for text, packed := range packedByLZString {
		if got := compress(text); strings.TrimRight(got, "A=") != strings.TrimRight(packed, "A=") {
			t.Errorf("%q packs to %s, want %s", text, got, packed)
		}
		if got, err := decompress(packed); got != text || err != nil {
			t.Errorf("%s unpacks to %q, %v", packed, got, err)
		}
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	bomb := compress(strings.Repeat("a", 2*maxUnpacked))
	if _, err := decompress(bomb); err == nil || !strings.Contains(err.Error(), "more than 1 MiB") {
		t.Errorf("a link of %d characters gave %v", len(bomb), err)
	}
}

func fpuzzlesJSON(first, keys string) string {
	return `{"size":4,"grid":[[` + first + `,{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]` + keys + `}`
}

var fpuzzlesCases = map[string]string{
	fpuzzlesJSON(`{"value":"3","given":true}`, `,"title":"Hi","thermometer":[],"antiking":false`): "3............... []",
	fpuzzlesJSON(`{"value":3}`, `,"diagonal+":true,"diagonal-":true,"antiknight":true`):           "................ [anti-knight diagonal]",
	fpuzzlesJSON(`{"region":1}`, ``):                                     "[jigsaw]",
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R1C1"],"value":2}]`):   "[killer]",
	fpuzzlesJSON(`{}`, `,"thermometer":[{"lines":[]}],"arrow":[{}]`):     `not supported: "arrow, thermometer"`,
	fpuzzlesJSON(`{}`, `,"diagonal+":true`):                              `not supported: "diagonal+"`,
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R1C1"]}]`):             "a killercage without a sum",
	fpuzzlesJSON(`{}`, `,"killercage":[{"cells":["R5C1"],"value":"2"}]`): `"R5C1"`,
	fpuzzlesJSON(`{}`, `,"extraregion":[{"cells":["R1C1"]}]`):            "an extraregion other than",
	fpuzzlesJSON(`{"value":5,"given":true}`, ``):                         "r1c1 has a value or a region out of range",
	`{"size":8,"grid":[]}`:                                               "8x8",
	`{"size":4,"grid":[[]]}`:                                             "not 4 rows of 4",
	`{"x":3}`:                                                            "does not hold an f-puzzles grid",
}

func TestFpuzzles(t *testing.T) {
	for text, want := range fpuzzlesCases {
		puzzle, err := readFpuzzles(compress(text))
		if got := fmt.Sprint(puzzle.Givens, " ", puzzle.Rules, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func FuzzLZString(f *testing.F) {
	for text, packed := range packedByLZString {
		f.Add(text)
		f.Add(packed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = decompress(text)
		if got, err := decompress(compress(text)); got != text && !strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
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
		if puzzle, err := readFpuzzles(compress(text)); err == nil {
			if grid, ok := wholeGrid(puzzle.Givens); !ok || grid != puzzle.Givens {
				t.Fatalf("the givens are %q", puzzle.Givens)
			}
		}
	})
}
