package format

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func coachJSON(constraints ...string) string {
	return `{"gridSize":9,"givenConstraints":[` + strings.Join(constraints, ",") + `]}`
}

func constraint(name string, segments ...string) string {
	return fmt.Sprintf(`{"id":1,"type":%q,"settings":{"lineThickness":20},"segments":[{%s}]}`, name, strings.Join(segments, "},{"))
}

// coachCases give what a code should be read as, or a part of its refusal.
var coachCases = map[string]string{
	`{"gridSize":4,"givenDigits":"1000000000000000","userDigits":"1200000000000000"}`: "1............... [] [] .2..............",
	`{"gridSize":4,"regions":[1,1,1,2,1,2,2,2,3,3,4,4,3,3,4,4]}`:                      "[jigsaw]",
	`{"gridSize":4,"givenColours":",0,,"}`:                                            "coloured cells",

	coachJSON(`{"type":"antiKnight"}`, `{"type":"antiKing"}`, `{"type":"nonconsecutive"}`, `{"type":"fog"}`): "[anti-knight anti-king non-consecutive] []",
	coachJSON(`{"type":"diagonalNegative"}`, `{"type":"diagonalPositive"}`):                                  "[diagonal] []",
	coachJSON(`{"type":"diagonalPositive"}`):                                                                 "[] [{extra-region [8 16 24",
	coachJSON(`{"type":"nonconsecutive"}`, constraint("difference", `"cells":[0,1]`)):                        "[all-white-dots] [{white-dot [0 1] 0 []}]",
	coachJSON(`{"type":"nonconsecutive"}`, `{"type":"ratio","settings":{"negativeConstraint":true}}`):        "[all-kropki] []  [] <nil>",
	coachJSON(`{"type":"nonconsecutive"}`, constraint("ratio", `"cells":[0,1]`)):                             "1 and 2 may not stand at a dot",

	coachJSON(constraint("cage", `"cells":[0,1],"parameters":{"sum":"7"}`, `"cells":[2,3],"parameters":{"sum":0}`)): "[killer] [{cage [0 1] 7 []} {extra-region [2 3] 0 []}]",
	coachJSON(constraint("odd", `"cells":[0,5]`)):                                                                   "[{odd [0] 0 []} {odd [5] 0 []}]",
	coachJSON(constraint("twoCellSum", `"cells":[0,1],"parameters":{"sum":5}`)):                                     "[{v [0 1] 0 []}]",
	coachJSON(constraint("greaterLess", `"cells":[0,1]`)):                                                           "[{greater-than [1 0] 0 []}]",
	coachJSON(constraint("maximum", `"cells":[0]`)):                                                                 "[{greater-than [0 1] 0 []} {greater-than [0 9] 0 []}]",
	coachJSON(constraint("pillArrow", `"cells":[0,1,2,3]`)):                                                         "[{pill-arrow [0 1 2 3] 2 []}]",
	coachJSON(constraint("quadruple", `"cells":[1],"parameters":{"digits":"25"}`)):                                  "[{quadruple [1 2 10 11] 0 [2 5]}]",
	coachJSON(constraint("sandwich", `"parameters":{"side":"right","index":1,"value":0}`)):                          "[{sandwich [17 16 15 14 13 12 11 10 9] 0 []}]",
	coachJSON(constraint("littleKiller", `"cells":[[2,-1]],"parameters":{"positive":true,"value":9}`)):              "[{little-killer [1 9] 9 []}]",
	coachJSON(constraint("littleKiller", `"cells":[[2,9]],"parameters":{"positive":false,"value":9}`)):              "[{little-killer [73 63] 9 []}]",
	coachJSON(constraint("palindromeLine", `"cells":[0,1]`, `"cells":[3,2]`, `"cells":[1,2]`)):                      "[{palindrome [0 1 2 3] 0 []}]",
	coachJSON(constraint("renban", `"cells":[0,1,2]`, `"cells":[1,10]`)):                                            "[{renban [0 1 10 1 2] 0 []}]",

	coachJSON(constraint("regionSumLine", `"cells":[0,1,2]`, `"cells":[1,10]`)):   `"regionSumLine" that branches`,
	coachJSON(constraint("ratio", `"cells":[0,1],"parameters":{"ratio":3}`)):      `"ratio" with the value "3"`,
	coachJSON(constraint("cage", `"cells":[0,1],"parameters":{"sum":"<9"}`)):      `"cage" with the value "<9"`,
	coachJSON(constraint("cage", `"cells":[0,81],"parameters":{"sum":9}`)):        "a cell that the grid does not have",
	coachJSON(constraint("sandwich", `"parameters":{"side":"inside","value":0}`)): "a place that the grid does not have",
	coachJSON(constraint("arrow", `"cells":[0,1],"parameters":{"product":true}`)): `"product" in "arrow"`,
	coachJSON(`{"type":"whisper","settings":{"difference":4}}`):                   `"whisper" with the difference "4"`,
	coachJSON(`{"type":"twoCellSum","settings":{"negativeConstraint":true}}`):     `"negativeConstraint" in "twoCellSum"`,
	coachJSON(`{"type":"ratio","settings":{"negativeConstraint":true}}`):          `"ratio" on its own`,
	coachJSON(`{"type":"globalEntropy"}`, `{"type":"cosmeticLine"}`):              `"globalEntropy", "cosmeticLine"`,
	`{"gridSize":9,"regions":[]}`:                                                 "without boxes",
	`{"gridSize":9,"givenDigits":"12"}`:                                           `"givenDigits" that do not fit`,
	`{"gridSize":5}`:                                                              "5x5",
}

func TestCoach(t *testing.T) {
	for text, want := range coachCases {
		found, err := readCoach([]byte(text))
		if err == nil {
			_, err = found.Checked()
		}
		if got := fmt.Sprintln(found.Givens, found.Rules, found.Clues, found.Entries, found.Unread, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestACodesUnpackingIsBounded(t *testing.T) {
	var stream bytes.Buffer
	packer := zlib.NewWriter(&stream)
	if _, err := packer.Write(make([]byte, 2*maxUnpacked)); errors.Join(err, packer.Close()) != nil {
		t.Fatal(err)
	}
	if _, err := readLink("SCv7_32_" + base32.HexEncoding.EncodeToString(stream.Bytes())); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzCoach(f *testing.F) {
	for text := range coachCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if found, err := readCoach([]byte(text)); err == nil {
			if checked, err := found.Checked(); err == nil && checked.Shapes() == nil {
				t.Fatal("it cannot be drawn")
			}
		}
	})
}
