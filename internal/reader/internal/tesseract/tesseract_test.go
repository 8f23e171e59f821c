package tesseract

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/inkdoku/inkdoku/tools/synth"
)

func newEngine(t testing.TB) *Engine {
	t.Helper()
	engine, err := New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	return engine
}

func glyphsOf(scene synth.Scene) []*Glyph {
	scene.Camera.Width, scene.Camera.Height, scene.Camera.Grey = 520, 520, true
	photo := synth.Render(scene)
	var glyphs []*Glyph
	for _, tile := range photo.Lattice.Tiles(photo.Image.(*image.Gray)) {
		glyphs = append(glyphs, Find(tile))
	}
	return glyphs
}

func readGrid(t testing.TB, engine *Engine, glyphs []*Glyph) string {
	t.Helper()
	readings, err := engine.Read(glyphs, Digits)
	if err != nil {
		t.Error(err)
	}
	var grid strings.Builder
	for _, r := range readings {
		grid.WriteString(cmp.Or(r.Text, "."))
	}
	return grid.String()
}

func TestReadsPrintAndNothingElse(t *testing.T) {
	printed := func(style synth.Style) synth.Puzzle { return synth.Puzzle{Givens: synth.Givens9, Style: style} }
	scenes := map[string]synth.Scene{
		"clean":           {Puzzle: printed(synth.Style{})},
		"full":            {Puzzle: synth.Puzzle{Givens: synth.Solution9}},
		"blank":           {Puzzle: synth.Puzzle{Givens: strings.Repeat(".", 81)}, Camera: synth.Camera{Noise: 3}},
		"bold and blurry": {Puzzle: printed(synth.Style{Face: synth.Bold()}), Camera: synth.Camera{Blur: 1.8, Noise: 3}},
		"small and thin":  {Puzzle: printed(synth.Style{Face: synth.Regular(), Height: 0.4})},
		"near thick lines": {
			Puzzle: printed(synth.Style{Height: 0.7, Thick: 0.14, Offset: synth.Point{Y: 0.07}}),
		},
		"dotted lines":   {Puzzle: printed(synth.Style{Lines: synth.Dotted})},
		"shaded boxes":   {Puzzle: printed(synth.Style{Shading: synth.ShadedBoxes})},
		"under a shadow": {Seed: 3, Puzzle: printed(synth.Style{}), Camera: synth.Camera{Shadow: 0.45, Turn: 8}},
		"thin newsprint": {Puzzle: printed(synth.Style{}), Paper: synth.Paper{ShowThrough: 0.1}},
		"with notes":     {Puzzle: synth.Puzzle{Givens: synth.Givens9, Notes: map[int]string{0: "3", 1: "16", 4: "279"}}},
	}
	engine := newEngine(t)
	for name, scene := range scenes {
		if got := readGrid(t, engine, glyphsOf(scene)); got != scene.Puzzle.Givens {
			t.Errorf("%s:\n got %s\nwant %s", name, got, scene.Puzzle.Givens)
		}
	}
}

func TestFindJoinsABrokenStroke(t *testing.T) {
	tile := image.NewGray(image.Rect(0, 0, side, side))
	for i := range tile.Pix {
		tile.Pix[i] = 192
		if x, y := i%side, i/side; x >= 22 && x < 26 && y >= 13 && y < 35 && y/2 != 12 {
			tile.Pix[i] = 32
		}
	}
	if g := Find(tile); g == nil || g.Box != image.Rect(22, 13, 26, 35) {
		t.Errorf("found %v, want the whole stroke", g != nil)
	}
}

func TestMatchKeepsDigitsInTheirPlaces(t *testing.T) {
	l := line{centres: []int{10, 30, 50, 70}}
	for name, c := range map[string]struct{ centres, want []int }{
		"all, off centre": {[]int{19, 39, 41, 78}, []int{1, 2, 3, 4}},
		"one missed":      {[]int{11, 52, 69}, []int{1, 0, 2, 3}},
		"one doubled":     {[]int{10, 23, 32, 50, 70}, []int{1, 3, 4, 5}},
		"none":            {nil, []int{0, 0, 0, 0}},
	} {
		var symbols []symbol
		for i, centre := range c.centres {
			symbols = append(symbols, symbol{Reading{Text: strconv.Itoa(i + 1)}, centre})
		}
		var got []int
		for _, r := range l.match(symbols) {
			digit, _ := strconv.Atoi(r.Text)
			got = append(got, digit)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAnEngineCanBeShared(t *testing.T) {
	engine := newEngine(t)
	var readers sync.WaitGroup
	for _, givens := range []string{synth.Givens9, synth.Givens6, synth.Givens4} {
		glyphs := glyphsOf(synth.Scene{Puzzle: synth.Puzzle{Givens: givens}})
		readers.Go(func() {
			for range 3 {
				if got := readGrid(t, engine, glyphs); got != givens {
					t.Errorf("got %s, want %s", got, givens)
				}
			}
		})
	}
	readers.Wait()
}

func TestAClosedEngineRefuses(t *testing.T) {
	engine := newEngine(t)
	engine.Close()
	if _, err := engine.Read(glyphsOf(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens4}}), Digits); err == nil {
		t.Error("a closed engine read a grid")
	}
}

func TestAMissingModelIsNamed(t *testing.T) {
	t.Setenv("TESSDATA_PREFIX", t.TempDir())
	if _, err := New(); err == nil || !strings.Contains(err.Error(), "eng.traineddata") {
		t.Errorf("got %v, want an error that names the model", err)
	}
}

func BenchmarkRead(b *testing.B) {
	engine, glyphs := newEngine(b), glyphsOf(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}})
	for b.Loop() {
		readGrid(b, engine, glyphs)
	}
}
