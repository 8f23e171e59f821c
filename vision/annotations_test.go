package vision_test

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func testFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func annotatedCells(t *testing.T, file []byte) string {
	t.Helper()
	_, grids := search(t, file)
	if len(grids) != 1 {
		t.Fatalf("found %d grids", len(grids))
	}
	var cells strings.Builder
	for _, annotated := range grids[0].Annotated() {
		cells.WriteByte(map[bool]byte{false: '-', true: 'A'}[annotated])
	}
	return cells.String()
}

func TestAnswersTypedOntoAPDFAreToldFromItsPrint(t *testing.T) {
	t.Parallel()
	const givens = "..472..3.8.25..1......3.........3246...6.1...6432.........5......6..78.4.8..695.."
	want := strings.Map(func(r rune) rune { return map[bool]rune{false: '-', true: 'A'}[r == '.'] }, givens)
	file := testFile(t, "typed-on-pdf.pdf")
	if got := annotatedCells(t, file); got != want {
		t.Errorf("annotated:\n%s, want\n%s", got, want)
	}
	onAGiven := bytes.Replace(file, []byte("/Rect[124 652 170 698]"), []byte("/Rect[184 652 230 698]"), 1)
	if got, want := annotatedCells(t, onAGiven), "A--"+want[3:]; got != want {
		t.Errorf("with an answer moved onto a given:\n%s, want\n%s", got, want)
	}
}

func TestOnlyTheFilledFieldsOfAFormAreAnnotated(t *testing.T) {
	t.Parallel()
	file := testFile(t, "half-filled-form.pdf")
	filled := bytes.Count(file, []byte("/V(")) - bytes.Count(file, []byte("/V()"))
	if got := annotatedCells(t, file); strings.Count(got, "A") != filled || !strings.HasPrefix(got, "A---") {
		t.Errorf("annotated: %s, want %d cells", got, filled)
	}
}
