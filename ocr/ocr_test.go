package ocr_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/ocr"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func newReader(t *testing.T) *ocr.Reader {
	t.Helper()
	reader, err := ocr.NewReader()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = reader.Close() })
	return reader
}

func TestCellsComeBackUprightWithProbabilities(t *testing.T) {
	reader := newReader(t)
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: synth.Camera{Grey: true, Blur: 1}})
	for turns := range 4 {
		tiles := photo.Lattice.Upright(4 - turns).Tiles(photo.Image.(*image.Gray))
		for _, options := range []ocr.Options{{}, {SkipNet: true}, {SkipTesseract: true}} {
			grid, err := reader.Read(tiles, options)
			if err != nil || grid.Turns != turns {
				t.Fatalf("%+v: %d turns, %v; want %d", options, grid.Turns, err, turns)
			}
			for i, cell := range grid.Cells {
				all := slices.Concat([]float64{cell.Empty}, cell.Printed[:], cell.Handwritten[:], []float64{cell.Notes})
				sum := 0.0
				for _, p := range all {
					sum += p
				}
				if got := ".123456789hhhhhhhhhn"[slices.Index(all, slices.Max(all))]; got != synth.Givens9[i] || math.Abs(sum-1) > 1e-6 {
					t.Errorf("%+v: cell %d is %c, want %c; its probabilities add up to %v", options, i, got, synth.Givens9[i], sum)
				}
			}
		}
	}
}

func TestThePagesLetterCaseIsSeen(t *testing.T) {
	reader := newReader(t)
	for _, symbols := range []string{"1-G", "1-g", "A-P", "a-p"} {
		puzzle := synth.Puzzle{Givens: strings.Repeat("1.A.4.B.E..C.7.GF.D.2", 13)[:256], Symbols: symbols}
		photo := synth.Render(synth.Scene{Puzzle: puzzle, Camera: synth.Camera{Grey: true, Blur: 0.7, Fill: 0.9}})
		seen, err := reader.Observe(lattice.NewSampler(photo.Lattice, lattice.PictureOf(photo.Image)), "", ocr.Options{})
		if err != nil || seen.Lower != (symbols == strings.ToLower(symbols)) {
			t.Errorf("%s: lower case is %v, with error %v", symbols, seen.Lower, err)
		}
	}
}

func TestOnePersonsDigitsLookAlike(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Entries: synth.Solution9}, Camera: synth.Camera{Grey: true}})
	grid, err := newReader(t).Read(photo.Lattice.Tiles(photo.Image.(*image.Gray)), ocr.Options{SkipTesseract: true})
	if err != nil {
		t.Fatal(err)
	}
	seven, otherSeven, one := grid.Cells[5], grid.Cells[9], grid.Cells[8]
	if seven.Likeness(otherSeven) <= seven.Likeness(one) {
		t.Errorf("two sevens have likeness %.2f, a seven and a one %.2f", seven.Likeness(otherSeven), seven.Likeness(one))
	}
}

func TestUnusableInputIsAnError(t *testing.T) {
	reader, tile := newReader(t), image.NewGray(image.Rect(0, 0, 48, 48))
	for kind, c := range map[string]struct {
		pictures []*image.Gray
		options  ocr.Options
	}{
		"no square":  {[]*image.Gray{tile, tile}, ocr.Options{}},
		"wrong size": {[]*image.Gray{image.NewGray(image.Rect(0, 0, 5, 5))}, ocr.Options{}},
		"nil":        {[]*image.Gray{nil}, ocr.Options{}},
		"no reader":  {[]*image.Gray{tile}, ocr.Options{SkipNet: true, SkipTesseract: true}},
	} {
		if _, err := reader.Read(c.pictures, c.options); err == nil {
			t.Errorf("%s: no error", kind)
		}
	}
}

func TestDigitsThatRepeatExactlyArePrintHoweverTheyLook(t *testing.T) {
	reader := newReader(t)
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Entries: synth.Givens9}, Camera: synth.Camera{Grey: true}})
	written := photo.Lattice.Tiles(photo.Image.(*image.Gray))
	typeset := slices.Clone(written)
	for cell := range typeset {
		typeset[cell] = written[strings.IndexByte(synth.Givens9, synth.Givens9[cell])]
	}
	for wantPrint, tiles := range map[bool][]*image.Gray{false: written, true: typeset} {
		grid, err := reader.Read(tiles, ocr.Options{SkipTesseract: true})
		if err != nil {
			t.Fatal(err)
		}
		if five := grid.Cells[2]; (five.Printed[4] > five.Handwritten[4]) != wantPrint {
			t.Errorf("printed %.3f, handwritten %.3f; want print to lead: %v", five.Printed[4], five.Handwritten[4], wantPrint)
		}
	}
}

func TestADigitMuchFainterThanTheRestMayBeAGhost(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Entries: synth.Solution9}, Camera: synth.Camera{Grey: true}})
	tiles := photo.Lattice.Tiles(photo.Image.(*image.Gray))
	for i, level := range tiles[0].Pix {
		tiles[0].Pix[i] = uint8(192 + (int(level)-192)/5)
	}
	grid, err := newReader(t).Read(tiles, ocr.Options{SkipTesseract: true})
	if err != nil {
		t.Fatal(err)
	}
	if faint, firm := grid.Cells[0], grid.Cells[1]; faint.Empty < 0.01 || firm.Empty > 0.001 {
		t.Errorf("the faint 3 is %.3f empty and %.3f a 3; its neighbour is %.3f empty", faint.Empty, faint.Handwritten[2], firm.Empty)
	}
}
