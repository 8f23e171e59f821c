package synth_test

import (
	"math/rand/v2"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestRandomCagesAreConnectedAndApart(t *testing.T) {
	rng, cages := rand.New(rand.NewPCG(1, 2)), 0
	for round := range 1500 {
		p := synth.Puzzle{Givens: []string{synth.Givens4, synth.Givens6, synth.Givens9}[round%3]}
		synth.Vary(rng, &p)
		geometry, caged := puzzle.Geometry{Size: puzzle.SizeOf(len(p.Givens))}, puzzle.Cells{}
		for _, cage := range p.Variant.Cages {
			cells := puzzle.CellsOf(cage.Cells...)
			if geometry.CutOff(cage.Cells) >= 0 || !caged.And(cells).Empty() {
				t.Fatalf("round %d: the cage %v is in pieces, or overlaps another", round, cage.Cells)
			}
			caged, cages = caged.Or(cells), cages+1
		}
	}
	if cages == 0 {
		t.Error("no variant had cages")
	}
}
