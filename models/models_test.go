package models_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"testing"

	"github.com/inkdoku/inkdoku/internal/dnn"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/models"
)

const outputs = 88

func run(t *testing.T, pixels []byte) []float32 {
	t.Helper()
	net, err := dnn.Load(models.Digits(), lattice.TileSide)
	if err != nil {
		t.Fatal(err)
	}
	input := make([]float32, len(pixels))
	for i, level := range pixels {
		input[i] = (lattice.Paper - float32(level)) / (lattice.Paper - lattice.Ink)
	}
	got, err := net.Forward(input)
	if err != nil {
		t.Fatal(err)
	}
	if want := len(pixels) / (lattice.TileSide * lattice.TileSide) * outputs; len(got) != want {
		t.Fatalf("got %d outputs, want %d", len(got), want)
	}
	return got
}

func TestExportedNetAgreesWithPyTorch(t *testing.T) {
	picture, err := os.ReadFile("testdata/tiles.pgm")
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("testdata/outputs.json")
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
		if expected := want[i/outputs][i%outputs]; math.Abs(float64(value)-expected) > 2e-3 {
			t.Errorf("tile %d, output %d: got %.4f, want %.4f", i/outputs, i%outputs, value, expected)
		}
	}
}
