package reprint

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/jpeg"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

const (
	classic  = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

func mustNew(t testing.TB, spec solver.Spec) *solver.Puzzle {
	t.Helper()
	p, err := solver.New(spec)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func printed(t testing.TB, options Options, puzzles ...Puzzle) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(t.Context(), &file, puzzles, options); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// svgTexts lists the texts of an SVG, which must be well formed.
func svgTexts(t *testing.T, file []byte) []string {
	t.Helper()
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(file, &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

// pdfPages is the words of each page, as Poppler finds them.
func pdfPages(t *testing.T, file []byte) (pages []string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-", "-")
	command.Stdin = bytes.NewReader(file)
	words, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	for page := range strings.SplitSeq(strings.TrimSuffix(string(words), "\f"), "\f") {
		pages = append(pages, strings.Join(strings.Fields(page), " "))
	}
	return pages
}

func TestABookHasItsPagesNumbersAndSolutions(t *testing.T) {
	book := slices.Repeat([]Puzzle{{Puzzle: mustNew(t, solver.Spec{Givens: classic}), Title: "Easy"}}, 7)
	book[6] = Puzzle{Puzzle: mustNew(t, solver.Spec{Givens: strings.Repeat(".", 81), Rules: []string{"anti-knight"}}), Title: "Open"}
	file := printed(t, Options{PerPage: 4, Solutions: true, Paper: "Letter"}, book...)
	pages := pdfPages(t, file)
	want := [][]string{{"1 Easy", "4 Easy"}, {"5 Easy", "7 Open", "knight's move"}, {"Solutions", "6 Easy"}, {"7 Open", "more than one solution"}}
	if len(pages) != len(want) || bytes.Contains(file, []byte("/Subtype /Image")) || !bytes.Contains(file, []byte("612.00 792.00")) {
		t.Fatalf("got %d pages, or a bitmap, or other paper", len(pages))
	}
	for i, page := range pages {
		for _, words := range want[i] {
			if !strings.Contains(page, words) {
				t.Errorf("page %d lacks %q: %s", i+1, words, page)
			}
		}
		if solved := strings.Contains(strings.ReplaceAll(page, " ", ""), solution); solved != (i == 2) {
			t.Errorf("page %d: solution shown is %v", i+1, solved)
		}
	}
}

func TestEntriesAndNotesAreShownOnlyIfAsked(t *testing.T) {
	game := Puzzle{Puzzle: mustNew(t, solver.Spec{
		Givens: "1..." + strings.Repeat(".", 12), Entries: ".2.." + strings.Repeat(".", 12), Symbols: "A-P",
		Notes: []solver.PencilMarks{{Cell: "r1c3", Digits: []int{3, 4}}},
	})}
	const rule = "Every row, column and box holds each of A to D once."
	for withEntries, want := range map[bool]string{false: "A " + rule, true: "A B C D " + rule} {
		if got := strings.Join(svgTexts(t, printed(t, Options{Format: SVG, WithEntries: withEntries}, game)), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTitlesStayText(t *testing.T) {
	p := mustNew(t, solver.Spec{Givens: classic})
	for title, want := range map[string]struct{ svg, pdf string }{
		`</text><script>&"`:      {`</text><script>&"`, `</text><script>&"`},
		`) Tj \ {nb} (`:          {`) Tj \ {nb} (`, `) Tj \ {nb} (`},
		"Tre\u0300s\n\x00Судоку": {"Très Судоку", "Très Судоку"},
		"数独 😀":                   {"数独 😀", "□□ □"},
	} {
		if got := svgTexts(t, printed(t, Options{Format: SVG}, Puzzle{p, "", title})); !slices.Contains(got, want.svg) {
			t.Errorf("the SVG lacks %q: %q", want.svg, got)
		}
		if got := pdfPages(t, printed(t, Options{}, Puzzle{p, "", title}))[0]; !strings.Contains(got, want.pdf) {
			t.Errorf("the PDF lacks %q: %q", want.pdf, got)
		}
	}
}

func TestNothingLeavesItsFrame(t *testing.T) {
	wordy := Puzzle{
		Puzzle: mustNew(t, solver.Spec{Givens: strings.Repeat(".", 81), Rules: []string{"anti-knight,anti-king,x,windoku,disjoint-groups,all-xv,all-kropki"}}),
		Number: strings.Repeat("9", 500), Title: strings.Repeat("W", 5000),
	}
	paper := papers["letter"]
	for perPage := 1; perPage <= MaxPerPage; perPage++ {
		page := layOut(panelsOf(slices.Repeat([]Puzzle{wordy}, perPage), Options{PerPage: perPage}), paper, perPage, "")[0]
		for _, line := range page.texts {
			right := line.at[0] + line.width(line.characters)
			overGrid := slices.ContainsFunc(page.grids, func(g placedGrid) bool {
				return right > g.origin[0] && line.at[0] < g.origin[0]+9*g.cell && line.at[1] > g.origin[1] && line.at[1]-line.size < g.origin[1]+9*g.cell
			})
			if overGrid || right > paper.width-margin+0.01 || line.at[1] > paper.height-margin {
				t.Fatalf("%d to a page: %q is at %v", perPage, line.characters, line.at)
			}
		}
	}
}

func TestEveryToneHasAColour(t *testing.T) {
	for _, kind := range puzzle.Kinds() {
		cells := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
		if kind.Form == puzzle.OnDiagonal {
			cells = []int{1, 9}
		}
		clue := puzzle.Clue{Kind: kind.Name, Cells: cells, Value: 2, Digits: []int{1}}
		for _, shape := range (puzzle.Puzzle{Geometry: puzzle.Geometry{Size: 9}, Clues: []puzzle.Clue{clue}}).Shapes() {
			for _, tone := range []puzzle.Tone{shape.Stroke, shape.Fill} {
				if _, known := tones[tone]; !known && tone != "" {
					t.Errorf("%s is drawn in %s, which has no colour", kind.Name, tone)
				}
			}
		}
	}
}

func TestRefusalsNameTheirFieldAndWriteNothing(t *testing.T) {
	p := Puzzle{Puzzle: mustNew(t, solver.Spec{Givens: classic})}
	for _, c := range []struct {
		options Options
		puzzles int
		field   string
	}{
		{Options{Format: "gif"}, 1, "format"},
		{Options{Paper: "a0"}, 1, "paper"},
		{Options{PerPage: -1}, 1, "per_page"},
		{Options{PerPage: MaxPerPage + 1}, 1, "per_page"},
		{Options{}, 0, "puzzles"},
		{Options{}, MaxPuzzles + 1, "puzzles"},
		{Options{Format: PNG, Solutions: true}, MaxPNGPages, "puzzles"},
	} {
		var file bytes.Buffer
		err := Write(t.Context(), &file, slices.Repeat([]Puzzle{p}, c.puzzles), c.options)
		if refused, ok := errors.AsType[*solver.InputError](err); !ok || refused.Field != c.field || file.Len() > 0 {
			t.Errorf("%+v: got %v and %d bytes", c, err, file.Len())
		}
	}
	ended, end := context.WithCancel(t.Context())
	end()
	var file bytes.Buffer
	if err := Write(ended, &file, []Puzzle{p}, Options{Solutions: true}); !errors.Is(err, context.Canceled) || file.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, file.Len())
	}
}

func TestPicturesGoInUnchanged(t *testing.T) {
	var photo, file bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewRGBA(image.Rect(0, 0, 30, 40)), nil); err != nil {
		t.Fatal(err)
	}
	if err := Pictures(&file, []Picture{{"7A/01.jpg: correct 😀", photo.Bytes()}, {"7A/02.jpg: no grid", nil}}); err != nil {
		t.Fatal(err)
	}
	if got, want := pdfPages(t, file.Bytes()), []string{"1 7A/01.jpg: correct □", "2 7A/02.jpg: no grid"}; !slices.Equal(got, want) || !bytes.Contains(file.Bytes(), photo.Bytes()) {
		t.Errorf("got %q, want %q and the photo", got, want)
	}
	file.Reset()
	if err := Pictures(&file, []Picture{{"broken", []byte("no JPEG")}}); err == nil || file.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, file.Len())
	}
}
