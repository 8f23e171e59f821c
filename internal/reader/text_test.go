package reader_test

import (
	"image"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/inkdoku/inkdoku/internal/reader"
)

// typeset returns a white page with lines of text, each given by the start of its baseline.
func typeset(t *testing.T, texts map[image.Point]string) *image.Gray {
	t.Helper()
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 17, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	page := image.NewGray(image.Rect(0, 0, 800, 900))
	for at, text := range texts {
		(&font.Drawer{Dst: page, Src: image.White, Face: face, Dot: fixed.P(at.X, at.Y)}).DrawString(text)
	}
	return negative(page)
}

func negative(page *image.Gray) *image.Gray {
	for i, level := range page.Pix {
		page.Pix[i] = 255 - level
	}
	return page
}

func gridAt(x, y float64) reader.Quad {
	return reader.Quad{{X: x, Y: y}, {X: x + 300, Y: y}, {X: x + 300, Y: y + 300}, {X: x, Y: y + 300}}
}

func wordsAt(t *testing.T, r *reader.Reader, at reader.Place) (all string, turns int) {
	t.Helper()
	text, err := r.ReadWords(t.Context(), at)
	if err != nil {
		t.Fatal(err)
	}
	for _, paragraph := range text.Paragraphs {
		all += " " + paragraph.Text
	}
	return strings.Join(strings.Fields(all), " "), text.Turns
}

func TestWordsAreReadAnyWayUpAndOnDarkScreens(t *testing.T) {
	r, grid := newReader(t), gridAt(200, 200)
	page := typeset(t, map[image.Point]string{{200, 530}: "Equal digits may not touch,", {200, 550}: "not even at a corner."})
	for turns := range 4 {
		got, gotTurns := wordsAt(t, r, reader.Place{Photo: negative(page), Grid: grid})
		if got != "Equal digits may not touch, not even at a corner." || gotTurns != turns {
			t.Errorf("%d turns: read %q at %d turns", turns, got, gotTurns)
		}
		grid = reader.Quad{grid[3], grid[0], grid[1], grid[2]}
	}
}

func TestAParagraphsShortLastWordIsRead(t *testing.T) {
	page := typeset(t, map[image.Point]string{{200, 530}: "The anti-knight rule does not", {200, 550}: "apply."})
	if got, _ := wordsAt(t, newReader(t), reader.Place{Photo: page, Grid: gridAt(200, 200)}); !strings.Contains(got, "does not apply") {
		t.Errorf("read %q", got)
	}
}

func TestTitlesAreReadAndRunningTextIsNot(t *testing.T) {
	const running = "Fill the blank squares so that no row repeats a digit"
	texts := map[image.Point]string{{60, 100}: "Kakuro 12", {60, 200}: "the end of it."}
	for y := 120; y < 200; y += 20 {
		texts[image.Pt(60, y)] = running
	}
	text, err := newReader(t).ReadTitles(typeset(t, texts))
	if err != nil || len(text.Paragraphs) != 1 || text.Paragraphs[0].Text != "Kakuro 12" {
		t.Errorf("read %+v, %v", text.Paragraphs, err)
	}
}

func TestAGridHasItsOwnWordsAndItsHeading(t *testing.T) {
	r := newReader(t)
	grids := []reader.Quad{gridAt(50, 120), gridAt(450, 120), gridAt(50, 550), gridAt(450, 550)}
	for name, c := range map[string]struct {
		texts map[image.Point]string
		want  [4]string
	}{
		"a title each": {
			map[image.Point]string{{50, 108}: "Spring", {450, 108}: "Summer", {50, 538}: "Autumn", {450, 538}: "Winter"},
			[4]string{"Spring", "Summer", "Autumn", "Winter"},
		},
		"a heading over each row": {
			map[image.Point]string{{50, 108}: "Morning puzzles", {50, 538}: "Evening puzzles"},
			[4]string{"Morning puzzles", "Morning puzzles", "Evening puzzles", "Evening puzzles"},
		},
		"titles under one heading": {
			map[image.Point]string{{330, 40}: "The four seasons", {50, 108}: "Spring", {450, 108}: "Summer", {50, 538}: "Autumn", {450, 538}: "Winter"},
			[4]string{"Spring The four seasons", "Summer The four seasons", "Autumn The four seasons", "Winter The four seasons"},
		},
	} {
		page := typeset(t, c.texts)
		for i, grid := range grids {
			others := append(append([]reader.Quad{}, grids[:i]...), grids[i+1:]...)
			if got, _ := wordsAt(t, r, reader.Place{Photo: page, Grid: grid, Others: others}); got != c.want[i] {
				t.Errorf("%s: grid %d has %q, want %q", name, i, got, c.want[i])
			}
		}
	}
}
