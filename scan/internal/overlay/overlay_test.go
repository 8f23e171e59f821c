package overlay

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

const (
	givens   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

var newsprint, printInk = rgb{226, 222, 210}, rgb{30, 30, 30}

// curved is a page seen at a slant, bowed in the middle.
func curved(u, v float64) (x, y float64) {
	depth := 1 + 0.02*v
	return (90 + 70*u + 14*v) / depth, (110 + 76*v + 20*math.Sin(u/3)) / depth
}

func upsideDown(u, v float64) (x, y float64) { return curved(9-u, 9-v) }

func solved(mode Mode) Grid {
	return Grid{
		Mode: mode, At: curved, Puzzle: puzzleOf(givens), Solution: puzzle.BoardOf(solution), Status: solver.Solved,
	}
}

func puzzleOf(givens string) puzzle.Puzzle {
	return puzzle.Puzzle{Geometry: puzzle.Geometry{Size: puzzle.SizeOf(len(givens))}, Givens: puzzle.BoardOf(givens)}
}

// printed returns a photo of the grid's givens.
func printed(g Grid, paper, ink rgb, height float64) *image.RGBA {
	photo := image.NewRGBA(image.Rect(0, 0, 820, 860))
	draw.Draw(photo, photo.Rect, image.NewUniform(color.RGBA{paper.r, paper.g, paper.b, 255}), image.Point{}, draw.Src)
	s := newSheet(photo, &g)
	for _, c := range s.Cells() {
		s.fill(lettering(s.symbol(g.Givens, c), s.centre(c), height), ink, 1)
	}
	return photo
}

func drawnOn(photo *image.RGBA, grids ...Grid) *image.RGBA {
	canvas := &image.RGBA{Pix: slices.Clone(photo.Pix), Stride: photo.Stride, Rect: photo.Rect}
	Draw(canvas, grids...)
	return canvas
}

// changed lists the cells that differ between two pictures, within reach of their centres.
func changed(g Grid, before, after *image.RGBA, reach float64) []string {
	was, now := newSheet(before, &g), newSheet(after, &g)
	var names []string
	for _, c := range was.Cells() {
		differs := false
		for u := -reach; u <= reach; u += 0.02 {
			for v := -reach; v <= reach; v += 0.02 {
				at := was.centre(c).plus(point{u, v})
				differs = differs || was.pixel(at) != now.pixel(at)
			}
		}
		if differs {
			names = append(names, g.CellName(c))
		}
	}
	return names
}

func emptyCells(g Grid) (names []string) {
	for _, cell := range g.Cells() {
		if g.Givens[cell] == 0 {
			names = append(names, g.CellName(cell))
		}
	}
	return names
}

func wantCells(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("drew in %v, want %v", got, want)
	}
}

func TestSolutionFillsExactlyTheEmptyCells(t *testing.T) {
	inverted := solved(Solution)
	inverted.At = upsideDown
	small := Grid{Mode: Solution, At: curved, Puzzle: puzzleOf("1..4.4..2.4..3.1"), Solution: puzzle.BoardOf("1234341221434321"), Status: solver.Solved}
	samurai := Grid{Mode: Solution, Puzzle: puzzleOf(strings.Repeat(".", 441)), Solution: puzzle.BoardOf(strings.Repeat("8", 441)), Status: solver.Solved}
	samurai.At = func(u, v float64) (x, y float64) { return curved(u*9/21, v*9/21) }
	for _, g := range []Grid{solved(Solution), inverted, small, samurai} {
		photo := printed(g, newsprint, printInk, 0.55)
		wantCells(t, changed(g, photo, drawnOn(photo, g), 0.4), emptyCells(g)...)
	}
}

func TestOnlyLettersChangeOnAPageInLowerCase(t *testing.T) {
	g := Grid{Mode: Solution, At: curved, Puzzle: puzzleOf("1..4.4..2.4..3.1"), Solution: puzzle.BoardOf("1234341221434321"), Status: solver.Solved}
	photo := printed(g, newsprint, printInk, 0.55)
	for symbols, want := range map[puzzle.Symbols][]string{puzzle.OneToG: nil, puzzle.AToP: emptyCells(g)} {
		g.Symbols = symbols
		lower := g
		lower.Lower = true
		wantCells(t, changed(g, drawnOn(photo, g), drawnOn(photo, lower), 0.4), want...)
	}
}

func TestDigitsMatchThePrintsSize(t *testing.T) {
	for _, height := range []float64{0.4, 0.55, 0.7} {
		g := solved(Solution)
		canvas := drawnOn(printed(g, newsprint, printInk, height), g)
		ours := g
		ours.Givens = puzzle.BoardOf("..46.8912" + strings.Repeat(".", 72)) // some of the digits that were drawn
		if got := newSheet(canvas, &ours).print.height; math.Abs(got-height) > 0.05 {
			t.Errorf("print %.2f cells tall got digits %.2f tall", height, got)
		}
	}
}

func TestDigitsStandOutFromAnyPaper(t *testing.T) {
	for label, page := range map[string]struct{ paper, ink rgb }{
		"newsprint":   {newsprint, printInk},
		"red print":   {newsprint, rgb{200, 30, 40}},
		"dark mode":   {rgb{22, 24, 30}, rgb{235, 235, 235}},
		"deep shadow": {rgb{62, 60, 58}, rgb{10, 10, 10}},
		"blue shade":  {rgb{70, 110, 200}, rgb{10, 10, 10}},
	} {
		g := solved(Solution)
		g.LightOnDark = page.ink.brightness() > page.paper.brightness()
		s := newSheet(drawnOn(printed(g, page.paper, page.ink, 0.55), g), &g)
		darkest, brightest := 255, 0
		for u := 0.2; u < 0.8; u += 0.01 {
			b := s.pixel(point{2 + u, 0.6}).brightness()
			darkest, brightest = min(darkest, b), max(brightest, b)
		}
		if brightest-darkest < 100 {
			t.Errorf("%s: the digit spans brightness %d to %d only", label, darkest, brightest)
		}
	}
}

func TestNotesFadeUnderTheAnswer(t *testing.T) {
	g := solved(Solution)
	g.Noted = []int{2}
	photo, note := printed(g, newsprint, printInk, 0.55), point{2.2, 0.2}
	newSheet(photo, &g).fill(disc(note, 0.06), printInk, 1)
	if got := newSheet(drawnOn(photo, g), &g).pixel(note).brightness(); got < 180 {
		t.Errorf("the note still has brightness %d", got)
	}
}

func withEntries(mode Mode) Grid {
	g := solved(mode)
	g.Entries = puzzle.BoardOf("..19.8" + strings.Repeat(".", 75)) // r1c3 is wrong, r1c4 doubtful, r1c6 right
	g.Review, g.Verdict, g.Mistakes = []int{3}, solver.Mistakes, []int{2}
	return g
}

func TestSolutionCorrectsWrongEntriesAndKeepsRightOnes(t *testing.T) {
	g := withEntries(Solution)
	photo := printed(g, newsprint, printInk, 0.55)
	got := changed(g, photo, drawnOn(photo, g), 0.3)
	if !slices.Contains(got, "r1c3") || slices.Contains(got, "r1c6") {
		t.Errorf("drew in %v, want r1c3 and not r1c6", got)
	}
}

func TestCorrectionsAreWrittenIn(t *testing.T) {
	g := solved(Check)
	photo := printed(g, newsprint, printInk, 0.55)
	g.Givens, g.Corrected = puzzle.BoardOf("934"+givens[3:]), []int{0, 2}
	canvas := drawnOn(photo, g)
	wantCells(t, changed(g, photo, canvas, 0.1), "r1c3")         // blank paper gets the digit
	wantCells(t, changed(g, photo, canvas, 0.4), "r1c1", "r1c3") // print gets a label in the corner
}

func TestCheckRevealsNoDigit(t *testing.T) {
	g := withEntries(Check)
	photo := printed(g, newsprint, printInk, 0.55)
	canvas := drawnOn(photo, g)
	wantCells(t, changed(g, photo, canvas, 0.4), "r1c3", "r1c4")

	other := withEntries(Check)
	other.Solution = puzzle.BoardOf(strings.Repeat("9", 81))
	if !bytes.Equal(canvas.Pix, drawnOn(photo, other).Pix) {
		t.Error("the picture depends on the right digits")
	}
}

func TestHintShowsOnlyItsOwnCells(t *testing.T) {
	g := solved(Hint)
	g.Step = &Step{Eliminations: []puzzle.Candidate{{Cell: 18, Digit: 2}}, Placements: []puzzle.Candidate{{Cell: 40, Digit: 5}}, Cells: []int{36}}
	photo := printed(g, newsprint, printInk, 0.55)
	wantCells(t, changed(g, photo, drawnOn(photo, g), 0.4), "r3c1", "r5c1", "r5c5")
}

func TestClashesAreMarkedInEveryMode(t *testing.T) {
	for _, mode := range []Mode{Solution, Check, Hint, Reading} {
		g := solved(mode)
		g.Status, g.Solution = solver.Invalid, nil
		photo := printed(g, newsprint, printInk, 0.55)
		unmarked := drawnOn(photo, g)
		g.Clashes = []puzzle.Clash{{Rule: "box", Cells: []int{0, 1}, Culprits: []int{0, 1}}}
		wantCells(t, changed(g, unmarked, drawnOn(photo, g), 0.4), "r1c1", "r1c2")
	}
}

func TestReadingLabelsWhatWasRead(t *testing.T) {
	g := Grid{Mode: Reading, At: curved, Puzzle: puzzleOf("1..............."), Noted: []int{15}}
	g.Entries = puzzle.BoardOf(".....2..........")
	photo := printed(g, newsprint, printInk, 0.55)
	wantCells(t, changed(g, photo, drawnOn(photo, g), 0.4), "r1c1", "r2c2", "r4c4")
}

func TestCaptionAvoidsTheEdgeAndOtherGrids(t *testing.T) {
	flat := func(top float64) *Grid {
		return &Grid{Puzzle: puzzleOf(givens), At: func(u, v float64) (x, y float64) { return 10 + 40*u, top + 40*v }}
	}
	for label, c := range map[string]struct {
		height    int
		tops      []float64
		low, high float64
	}{
		"room below":    {600, []float64{100}, 9, 11},
		"edge below":    {465, []float64{100}, -2, 0},
		"another below": {900, []float64{100, 470}, -2, 0},
		"no room":       {364, []float64{2}, 8, 8},
	} {
		var sheets []*sheet
		for _, top := range c.tops {
			sheets = append(sheets, newSheet(image.NewRGBA(image.Rect(0, 0, 380, c.height)), flat(top)))
		}
		p, ok := sheets[0].placeCaption(caption{title: "All correct"}, sheets)
		if !ok {
			p = sheets[0].slimPlate("All correct")
		}
		if y := p.centre.y; y < c.low || y > c.high {
			t.Errorf("%s: the caption is at row %.1f, want %v to %v", label, y, c.low, c.high)
		}
	}
}

func TestALatticeOffTheCanvasDrawsNothing(t *testing.T) {
	photo := printed(solved(Solution), newsprint, printInk, 0.55)
	for _, offset := range []float64{-5000, 1e12, math.NaN()} {
		g := withEntries(Solution)
		g.At = func(u, v float64) (x, y float64) { return offset + 40*u, offset + 40*v }
		if !bytes.Equal(photo.Pix, drawnOn(photo, g).Pix) {
			t.Errorf("a lattice at %v changed the photo", offset)
		}
	}
}

// BenchmarkDraw draws on a 1600 px photo that the grid nearly fills.
func BenchmarkDraw(b *testing.B) {
	for _, mode := range []Mode{Solution, Check, Reading} {
		b.Run(string(mode), func(b *testing.B) {
			g := withEntries(mode)
			g.At = func(u, v float64) (x, y float64) { return 60 + 116*u + 4*v, 200 + 116*v }
			canvas := image.NewRGBA(image.Rect(0, 0, 1200, 1600))
			draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
			for b.Loop() {
				Draw(canvas, g)
			}
		})
	}
}
