package reader_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/models"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func newReader(t *testing.T) *reader.Reader {
	t.Helper()
	r, err := reader.New(models.Files())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.Close() })
	return r
}

// observe reads upright tiles with the nets alone.
func observe(t *testing.T, tiles []*image.Gray) []features.Reading {
	t.Helper()
	seen, err := newReader(t).Observe(lattice.FromTiles(tiles), "", reader.Options{SkipTesseract: true})
	if err != nil {
		t.Fatal(err)
	}
	return seen.Cells
}

func TestCellsComeBackUprightWithProbabilities(t *testing.T) {
	r := newReader(t)
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: synth.Camera{Grey: true, Blur: 1}})
	for turns := range 4 {
		for _, options := range []reader.Options{{}, {SkipNet: true}, {SkipTesseract: true}} {
			sampler := lattice.NewSampler(photo.Lattice.Upright(4-turns), lattice.PictureOf(photo.Image))
			way, err := r.Orient(sampler, options)
			if err != nil || way.Turns != turns {
				t.Fatalf("%+v: %d turns, %v; want %d", options, way.Turns, err, turns)
			}
			seen, err := r.Observe(sampler.Upright(turns), "", options)
			if err != nil {
				t.Fatal(err)
			}
			for i, cell := range seen.Cells {
				got := byte('?')
				if cell.Kinds[features.Empty] > 0.5 {
					got = '.'
				} else if cell.Kinds[features.Printed] > 0.5 {
					got = '1' + byte(slices.Index(cell.Values[:], slices.Max(cell.Values[:])))
				}
				if got != synth.Givens9[i] || !addUp(cell.Kinds[:]) || !addUp(cell.Values[:]) {
					t.Errorf("%+v: cell %d is %c, want %c; its kinds are %v and its values %v", options, i, got, synth.Givens9[i], cell.Kinds, cell.Values)
				}
			}
		}
	}
}

func addUp(probabilities []float64) bool {
	sum := 0.0
	for _, p := range probabilities {
		sum += p
	}
	return math.Abs(sum-1) < 1e-6
}

func TestThePagesLetterCaseIsSeen(t *testing.T) {
	r := newReader(t)
	for _, symbols := range []string{"1-G", "1-g", "A-P", "a-p"} {
		puzzle := synth.Puzzle{Givens: strings.Repeat("1.A.4.B.E..C.7.GF.D.2", 13)[:256], Symbols: symbols}
		photo := synth.Render(synth.Scene{Puzzle: puzzle, Camera: synth.Camera{Grey: true, Blur: 0.7, Fill: 0.9}})
		seen, err := r.Observe(lattice.NewSampler(photo.Lattice, lattice.PictureOf(photo.Image)), "", reader.Options{})
		if err != nil || seen.Lower != (symbols == strings.ToLower(symbols)) {
			t.Errorf("%s: lower case is %v, with error %v", symbols, seen.Lower, err)
		}
	}
}

func TestOnePersonsDigitsLookAlike(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Entries: synth.Solution9}, Camera: synth.Camera{Grey: true}})
	cells := observe(t, photo.Lattice.Tiles(photo.Image.(*image.Gray)))
	seven, otherSeven, one := cells[5].Embedding, cells[9].Embedding, cells[8].Embedding
	if same, other := features.Likeness(seven, otherSeven), features.Likeness(seven, one); same <= other {
		t.Errorf("two sevens have likeness %.2f, a seven and a one %.2f", same, other)
	}
}

func TestSkippingBothReadersIsAnError(t *testing.T) {
	r, nobody := newReader(t), reader.Options{SkipNet: true, SkipTesseract: true}
	sampler := lattice.FromTiles([]*image.Gray{image.NewGray(image.Rect(0, 0, lattice.TileSide, lattice.TileSide))})
	if _, err := r.Orient(sampler, nobody); err == nil {
		t.Error("Orient gave no error")
	}
	if _, err := r.Observe(sampler, "", nobody); err == nil {
		t.Error("Observe gave no error")
	}
}

func TestDigitsThatRepeatExactlyArePrintHoweverTheyLook(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Entries: synth.Givens9}, Camera: synth.Camera{Grey: true}})
	written := photo.Lattice.Tiles(photo.Image.(*image.Gray))
	typeset := slices.Clone(written)
	for cell := range typeset {
		typeset[cell] = written[strings.IndexByte(synth.Givens9, synth.Givens9[cell])]
	}
	for wantPrint, tiles := range map[bool][]*image.Gray{false: written, true: typeset} {
		five := observe(t, tiles)[2].Kinds
		if printed := five[features.Printed] + five[features.Typed]; (printed > five[features.Handwritten]) != wantPrint {
			t.Errorf("printed %.3f, handwritten %.3f; want print to lead: %v", printed, five[features.Handwritten], wantPrint)
		}
	}
}

func TestADigitMuchFainterThanTheRestMayBeAGhost(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Entries: synth.Solution9}, Camera: synth.Camera{Grey: true}})
	tiles := photo.Lattice.Tiles(photo.Image.(*image.Gray))
	for i, level := range tiles[0].Pix {
		tiles[0].Pix[i] = uint8(192 + (int(level)-192)/5)
	}
	cells := observe(t, tiles)
	if faint, firm := cells[0].Kinds[features.Empty], cells[1].Kinds[features.Empty]; faint < 0.01 || firm > faint/20 {
		t.Errorf("the faint 3 is %.3f empty, and its neighbour %.3f", faint, firm)
	}
}
