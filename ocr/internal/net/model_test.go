package net_test

import (
	"bytes"
	"encoding/json"
	"image"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/synth"
	"github.com/inkdoku/inkdoku/models"
	"github.com/inkdoku/inkdoku/ocr/internal/net"
)

const outputs = 88

func run(t *testing.T, pixels []byte) []float32 {
	t.Helper()
	digits, err := net.Load(models.Digits(), lattice.TileSide)
	if err != nil {
		t.Fatal(err)
	}
	input := make([]float32, len(pixels))
	for i, level := range pixels {
		input[i] = (lattice.Paper - float32(level)) / (lattice.Paper - lattice.Ink)
	}
	got, err := digits.Forward(input)
	if err != nil {
		t.Fatal(err)
	}
	if want := len(pixels) / (lattice.TileSide * lattice.TileSide) * outputs; len(got) != want {
		t.Fatalf("got %d outputs, want %d", len(got), want)
	}
	return got
}

func TestExportedNetAgreesWithPyTorch(t *testing.T) {
	picture, err := os.ReadFile("../../../models/testdata/tiles.pgm")
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("../../../models/testdata/outputs.json")
	if err != nil {
		t.Fatal(err)
	}
	var want [][outputs]float64
	if err := json.Unmarshal(text, &want); err != nil {
		t.Fatal(err)
	}
	_, pixels, _ := bytes.Cut(picture, []byte("\n"))
	got := run(t, pixels)
	if len(want) == 0 || len(got) != len(want)*outputs {
		t.Fatalf("the fixture has %d tiles and %d outputs", len(got)/outputs, len(want))
	}
	for i, value := range got {
		if expected := want[i/outputs][i%outputs]; math.Abs(float64(value)-expected) > 0.02 {
			t.Errorf("tile %d, output %d: got %.4f, want %.4f", i/outputs, i%outputs, value, expected)
		}
	}
}

func TestNetReadsARenderedPageAndItsTurn(t *testing.T) {
	const classes, firstWritten, notes = 20, 9, 19
	entries := synth.Remaining(synth.Givens9, synth.Solution9)[:54]
	photo := synth.Render(synth.Scene{
		Seed:   7,
		Puzzle: synth.Puzzle{Givens: synth.Givens9, Entries: entries, Notes: map[int]string{54: "146", 63: "4"}},
		Camera: synth.Camera{Width: 560, Height: 560, Turn: 6, Shadow: 0.3, Blur: 0.8, Noise: 3, Grey: true},
	})
	for turns := range 4 {
		// Undoing a turn that the page never had leaves its content turned the other way.
		var pixels []byte
		for _, tile := range photo.Lattice.Upright(4 - turns).Tiles(photo.Image.(*image.Gray)) {
			pixels = append(pixels, tile.Pix...)
		}
		var votes [4]float32
		for cell, output := range slices.Collect(slices.Chunk(run(t, pixels), outputs)) {
			for i := range votes {
				votes[i] += output[classes+i]
			}
			want := 0
			switch {
			case turns > 0:
				continue
			case synth.Givens9[cell] != '.':
				want = int(synth.Givens9[cell] - '0')
			case cell < len(entries):
				want = firstWritten + int(entries[cell]-'0')
			case cell == 54 || cell == 63:
				want = notes
			}
			if got := best(output[:classes]); got != want {
				t.Errorf("cell %d: got class %d, want %d", cell, got, want)
			}
		}
		if got := best(votes[:]); got != turns {
			t.Errorf("got %d quarter turns, want %d", got, turns)
		}
	}
}

func best(logits []float32) int { return slices.Index(logits, slices.Max(logits)) }
