package main

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestRandomCagesAreConnectedAndApart(t *testing.T) {
	r, cages := random{rand.New(rand.NewPCG(1, 2))}, 0
	for round := range 500 {
		p := synth.Puzzle{Givens: synth.Givens9}
		newDesigner(r, &p).vary()
		geometry, caged := puzzle.Geometry{Size: pageSide}, puzzle.Cells{}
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

// The labels, taken as the net's answers, must decode to what was drawn.
func TestLabelledLinesDecodeToThemselves(t *testing.T) {
	side, links := marks.FlatSide(framedSide), 0
	blank := lattice.PictureOf(image.NewRGBA(image.Rect(0, 0, side, side)))
	skipsCells := func(p synth.Path) bool { return leavesGrid(p) || p.From == marks.Pill }
	for seed := range uint64(80) {
		p := synth.Puzzle{Givens: synth.Givens9}
		newDesigner(random{rand.New(rand.NewPCG(seed, 0))}, &p).paths()
		if len(p.Variant.Paths) == 0 || slices.ContainsFunc(p.Variant.Paths, skipsCells) {
			continue
		}
		want, got := map[[2]int]bool{}, map[[2]int]bool{}
		add := func(set map[[2]int]bool, a, b int) { set[[2]int{min(a, b), max(a, b)}] = true }
		for _, path := range p.Variant.Paths {
			for i := 1; i < len(path.Cells); i++ {
				add(want, cellAt(path.Cells[i-1]), cellAt(path.Cells[i]))
			}
		}
		for _, line := range answersOf(newTruth(p).labels).Page(blank).Tracings[0].Lines {
			if line.Closed {
				line.Cells = append(line.Cells, line.Cells[0])
			}
			for i := 1; i < len(line.Cells); i++ {
				add(got, line.Cells[i-1], line.Cells[i])
			}
		}
		for link := range want {
			if links++; !got[link] || len(got) > len(want) {
				t.Fatalf("seed %d: got the links %v, want %v", seed, got, want)
			}
		}
	}
	if links < 500 {
		t.Errorf("only %d links were tried", links)
	}
}

func answersOf(labels []byte) marks.Answers {
	const area = framedSide * framedSide
	logits := make([]float32, marks.Logits*area)
	for _, q := range marks.Questions {
		for i := range len(q.Places) * area {
			if class := int(labels[i%area*marks.Slots+q.Slot+i/area]); class != unknown {
				logits[(q.Logit+i/area*q.Classes+class)*area+i%area] = 20
			}
		}
	}
	return marks.Answers{Size: pageSide, Framed: true, Logits: logits}
}

func TestAMirroredPageHasTheManifestsLabels(t *testing.T) {
	sheet := func(way int) []byte {
		at := func(column, row int) image.Point { return image.Pt(4+way*column, row) }
		return newTruth(synth.Puzzle{Givens: strings.Repeat(".", pageCells), Variant: &synth.Variant{
			Diagonals: [2]bool{way > 0, way < 0},
			Edges:     []synth.EdgeMark{{Sign: synth.Greater, A: cellAt(at(1, 1)), B: cellAt(at(2, 1))}},
			Paths:     []synth.Path{{Cells: []image.Point{at(0, 6), at(1, 7), at(2, 7)}, From: marks.Circled, To: marks.Arrowhead}},
			Labels:    []synth.Label{{At: at(1, -1), Text: "7", Aim: image.Pt(way, 1)}},
		}}).labels
	}
	plain, mirrored, r := sheet(1), sheet(-1), newReflection(func(p image.Point) image.Point { return image.Pt(-p.X, p.Y) })
	for i, want := range mirrored {
		cell, slot := i/marks.Slots, i%marks.Slots
		got := plain[(cell+framedSide-1-2*(cell%framedSide))*marks.Slots+r.Sources[slot]]
		if got != unknown {
			got = byte(r.Classes[slot][got])
		}
		if got != want {
			t.Fatalf("cell %d, slot %d: got %d, want %d", cell, slot, got, want)
		}
	}
}
