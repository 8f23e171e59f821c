package scan_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// patterned returns a valid grid with boxes of the given shape, and a puzzle that has most of it.
func patterned(size, boxRows, boxColumns int) (givens, solution string) {
	rng, g := rand.New(rand.NewPCG(1, 1)), puzzle.Geometry{Size: size}
	full, some := make(puzzle.Board, size*size), make(puzzle.Board, size*size)
	for _, cell := range g.Cells() {
		row, column := g.Place(cell)
		if full[cell] = uint8((row%boxRows*boxColumns+row/boxRows+column)%g.Digits() + 1); rng.IntN(10) < 7 {
			some[cell] = full[cell]
		}
	}
	spell := func(board puzzle.Board) string {
		text := []byte(board.String())
		for cell := range text {
			if !g.Inside(cell) {
				text[cell] = '#'
			}
		}
		return string(text)
	}
	return spell(some), spell(full)
}

func TestBigGridsAreReadInTheirOwnSymbols(t *testing.T) {
	for _, c := range []struct {
		rows, columns int
		symbols       string
	}{{2, 4, "1-G"}, {3, 4, "1-16"}, {3, 4, "1-G"}, {4, 4, "1-16"}, {4, 4, "1-G"}, {4, 4, "0-F"}, {4, 4, "0-f"}, {4, 4, "A-P"}, {4, 4, "a-p"}} {
		size := c.rows * c.columns
		givens, solution := patterned(size, c.rows, c.columns)
		camera := everyday
		camera.Width, camera.Height, camera.Turn = 48*size, 48*size, 94
		scene := synth.Scene{Puzzle: synth.Puzzle{Givens: givens, Symbols: c.symbols, BoxRows: c.rows}, Camera: camera}
		p := read(t, synth.Render(scene).JPEG(85), scan.Options{})
		if p.Givens != givens || p.Solution != solution || p.Symbols != strings.ToUpper(c.symbols) || len(p.Review) > 0 {
			t.Errorf("%d in %s: read in %s, %s, with %v in review:\n%s, want\n%s", size, c.symbols, p.Symbols, p.Status, p.Review, p.Givens, givens)
		}
	}
}

func TestAWrongLetterIsAskedAboutBeforeItIsAMistake(t *testing.T) {
	givens, solution := patterned(12, 3, 4)
	cell := strings.IndexByte(givens, '.')
	wrong := byte('A')
	if solution[cell] == wrong {
		wrong = 'C'
	}
	camera := everyday
	camera.Width, camera.Height = 700, 700
	page := synth.Puzzle{Givens: givens, Entries: with(synth.Remaining(givens, solution), cell, wrong), Symbols: "1-G", BoxRows: 3}
	photo := synth.Render(synth.Scene{Puzzle: page, Camera: camera}).JPEG(85)
	p := read(t, photo, scan.Options{})
	if wantCheck(t, p, solver.Unsure); !slices.Contains(p.Review, p.Cells[cell].Cell) {
		t.Errorf("%v is in review", p.Review)
	}
	p = read(t, photo, scan.Options{Entries: with(strings.Repeat("?", len(givens)), cell, wrong)})
	if len(p.Check.Mistakes) != 1 || p.Check.Mistakes[0].Cell != p.Cells[cell].Cell {
		t.Errorf("once it is confirmed, the check is %+v", p.Check)
	}
}

func TestASamuraiIsOnePuzzle(t *testing.T) {
	givens, solution := patterned(puzzle.SamuraiSize, 3, 3)
	p := read(t, synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: givens}, Camera: synth.Camera{Grey: true, Fill: 0.88, Turn: 182, Blur: 0.7}}).JPEG(85), scan.Options{})
	if p.Givens != givens || p.Solution != solution || p.Digits != 9 || !slices.Equal(p.Rules, []solver.Rule{"samurai"}) || len(p.Review) > 0 {
		t.Errorf("read %s under %v, %s, with %v in review", p.Givens, p.Rules, p.Status, p.Review)
	}
	if gap := p.Cells[9]; gap.Kind != scan.Outside {
		t.Errorf("the gap between two grids is %+v", gap)
	}
}

func TestAMirroredPhotoIsRefused(t *testing.T) {
	for _, turn := range []float64{2, 92} {
		photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: synth.Camera{Width: 480, Height: 480, Grey: true, Turn: turn, Blur: 0.8}})
		picture := photo.Image.(*image.Gray)
		for row := range slices.Chunk(picture.Pix, picture.Stride) {
			slices.Reverse(row)
		}
		_, err := attempt(t, photo.JPEG(85), scan.Options{})
		wantRefusal(t, err, scan.NoGrid, "mirrored")
	}
}
