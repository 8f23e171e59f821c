package main

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestTraceFindsTheMiddleOfAThickRing(t *testing.T) {
	ring := image.NewAlpha(image.Rect(0, 0, 28, 28))
	for i := range ring.Pix {
		if r := math.Hypot(float64(i%28)-13.5, float64(i/28)-13.5); r > 8 && r < 12 {
			ring.Pix[i] = 255
		}
	}
	strokes, thickness := trace(ring)
	length := 0.0
	for _, stroke := range strokes {
		for i, p := range stroke {
			if math.Abs(p.Len()-0.5) > 0.06 {
				t.Errorf("%v is off the circle", p)
			}
			length += p.Sub(stroke[max(i-1, 0)]).Len()
		}
	}
	if math.Abs(length-math.Pi) > 0.25 || math.Abs(thickness-4.0/28) > 0.05 {
		t.Errorf("traced a length of %.2f and a thickness of %.2f, want 3.14 and 0.14", length, thickness)
	}
}

func TestLabelsSayWhatIsOnThePage(t *testing.T) {
	for seed := range uint64(40) {
		r := random{rand.New(rand.NewPCG(seed, 0))}
		plan := randomPlan(r, 0.3, "")
		plan.filled, plan.noted = 0.5, 0.3
		page, labels := plan.fill(r)
		for i, got := range labels {
			want, glyph, mark := empty, noGlyph, page.Marks[i]
			switch given, entry := digitAt(page.Givens, i), digitAt(page.Entries, i); {
			case mark == synth.Scribbled:
				want = notes
			case given != 0:
				want, glyph = printed, given
			case entry != 0:
				want, glyph = handwritten, entry
			case mark == synth.ErasedNotes, mark == synth.Stray, mark == synth.Slip:
				want = empty | notes
			case page.Notes[i] != "":
				want = notes
			}
			if got.OnPage != want || int(got.Glyph) != glyph {
				t.Errorf("seed %d, cell %d: got %+v, want kinds %d and glyph %d", seed, i, got, want, glyph)
			}
		}
	}
}

func TestAPageDependsOnlyOnItsSeed(t *testing.T) {
	records := func(seed uint64) []byte {
		records, err := ownStock().records(random{rand.New(rand.NewPCG(seed, 0))})
		if err != nil {
			t.Fatal(err)
		}
		return records
	}
	first := records(1)
	if len(first) != pageBytes || !bytes.Equal(first, records(1)) || bytes.Equal(first, records(2)) {
		t.Errorf("a page of %d bytes is not 81 records fixed by its seed", len(first))
	}
}

func TestAPhotoIsCutTheWayUpOfItsLabels(t *testing.T) {
	// The pattern of these givens is the same upside down.
	labelled := labelledPhoto{Givens: synth.Givens9}
	for turn := 0.0; turn < 360; turn += 90 {
		photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: synth.Camera{Turn: turn + 4, Grey: true}})
		got, err := labelled.cut(photo.PNG())
		if err != nil {
			t.Fatalf("turned by %v: %v", turn, err)
		}
		cell := strings.Index(synth.Givens9, "7")
		a, b := middleInk(got.Tiles()[cell]), middleInk(photo.Lattice.Tiles(photo.Image.(*image.Gray))[cell])
		if alike := dot(a, b) / math.Sqrt(dot(a, a)*dot(b, b)); alike < 0.85 {
			t.Errorf("turned by %v: the first 7 is only %.2f like the true one", turn, alike)
		}
	}
	other := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.JigsawGivens}})
	if _, err := labelled.cut(other.PNG()); err == nil {
		t.Error("a photo of another puzzle was accepted")
	}
}

func TestHeldOutItemsAreNotKept(t *testing.T) {
	kept, held := holdOut([]int{0, 1, 2, 3, 4, 5}, 3)
	if !slices.Equal(kept, []int{0, 2, 3, 5}) || !slices.Equal(held, []int{1, 4}) {
		t.Errorf("kept %v and held %v", kept, held)
	}
}
