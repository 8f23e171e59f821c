package net

import (
	"math/rand/v2"
	"testing"

	"github.com/inkdoku/inkdoku/models"
)

func BenchmarkThirtyTiles(b *testing.B) {
	const side = 48
	file := models.Files()["cell.onnx"]
	net, err := Load(file, side)
	if err != nil {
		b.Fatal(err)
	}
	tiles := randomValues(rand.New(rand.NewPCG(1, 1)), 30*side*side)
	for b.Loop() {
		if _, err := net.Forward(tiles); err != nil {
			b.Fatal(err)
		}
	}
}

func randomValues(r *rand.Rand, count int) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = r.Float32() - 0.5
	}
	return values
}
