package page_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader/internal/net"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
	"github.com/inkdoku/inkdoku/models"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestExportedModelsAgreeWithPyTorch(t *testing.T) {
	var want [][]float64
	if err := json.Unmarshal(must(os.ReadFile("../../../../models/testdata/logits.json")), &want); err != nil || len(want) == 0 {
		t.Fatalf("the fixture has %d cells: %v", len(want), err)
	}
	records := make([]struct {
		Tile  [lattice.TileSide * lattice.TileSide]uint8
		Label [5]uint8
		features.Cell
	}, len(want))
	if err := binary.Read(bytes.NewReader(must(os.ReadFile("../../../../models/testdata/cells.bin"))), binary.LittleEndian, records); err != nil {
		t.Fatal(err)
	}

	cellNet := must(net.Load(models.Files()["cell.onnx"], lattice.TileSide))
	var cells []page.Cell
	for _, record := range records {
		var ink []float32
		for _, level := range record.Tile {
			ink = append(ink, (lattice.Paper-float32(level))/(lattice.Paper-lattice.Ink))
		}
		const glyphsAt, ways = int(features.Typed), 8
		out := must(cellNet.Forward(ink))
		cells = append(cells, page.Cell{
			Cell: record.Cell, Kinds: out[:glyphsAt], Glyphs: out[glyphsAt:][:features.Glyphs], Embedding: out[glyphsAt+features.Glyphs+ways:],
		})
	}
	for cell, logits := range must(page.Load(models.Files()["page.weights"])).Read(cells, false) {
		for i, got := range slices.Concat(logits.Kinds, logits.Glyphs) {
			if math.Abs(float64(got)-want[cell][i]) > 0.05 {
				t.Errorf("cell %d, logit %d: got %.3f, want %.3f", cell, i, got, want[cell][i])
			}
		}
	}
}

func TestDamagedWeightsAreAnError(t *testing.T) {
	for _, file := range [][]byte{nil, models.Files()["page.weights"][:1000]} {
		if _, err := page.Load(file); err == nil {
			t.Errorf("%d bytes were loaded", len(file))
		}
	}
}
