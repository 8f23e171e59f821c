package scan_test

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// candidates lists, for each empty cell of a 9x9 grid, the digits that no given rules out.
func candidates(givens string) (notes []solver.PencilMarks) {
	for cell := range givens {
		if givens[cell] != '.' {
			continue
		}
		digits := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
		for other, given := range givens {
			if other/9 == cell/9 || other%9 == cell%9 || other/27 == cell/27 && other%9/3 == cell%9/3 {
				digits = slices.DeleteFunc(digits, func(digit int) bool { return digit == int(given-'0') })
			}
		}
		notes = append(notes, solver.PencilMarks{Cell: name(cell), Digits: digits})
	}
	return notes
}

func TestAnAppsNotesAreReadAndChecked(t *testing.T) {
	p := read(t, fixture(t, "notes-in-an-app.png"), scan.Options{})
	want := candidates(p.Givens)
	want[6] = solver.PencilMarks{Cell: "r2c1", Digits: []int{1, 4, 8}} // it has lost its 3
	if len(want) != 53 || !reflect.DeepEqual(p.Notes, want) || !reflect.DeepEqual(p.Spec().Notes, want) {
		t.Errorf("read %v, want %v", p.Notes, want)
	}
	if p.Check == nil || !slices.Equal(p.Check.RuledOut, []solver.Cell{"r2c1"}) {
		t.Errorf("the check is %+v", p.Check)
	}
}

func TestNotesAreCorrected(t *testing.T) {
	file := fixture(t, "notes-in-an-app.png")
	mended := solver.PencilMarks{Cell: "r2c1", Digits: []int{1, 3, 4, 8}}
	p := read(t, file, scan.Options{Notes: []solver.PencilMarks{mended, {Cell: "r1c2"}}})
	if want := candidates(p.Givens)[1:]; !reflect.DeepEqual(p.Notes, want) || p.Cells[1].Kind != scan.Empty {
		t.Errorf("r1c2 is %s, and the notes are %v, want %v", p.Cells[1].Kind, p.Notes, want)
	}
	_, err := attempt(t, file, scan.Options{Notes: []solver.PencilMarks{{Cell: "r10c1", Digits: []int{1}}}})
	wantRefusal(t, err, scan.BadRequest, "notes")
}

// The net was not trained on this renderer, whose notes are tiny and run into each other.
func TestMostPencilledNotesAreReadUpsideDown(t *testing.T) {
	const hands = 4
	written, want := map[int]string{}, map[solver.Cell][]int{}
	for _, notes := range candidates(synth.Givens9) {
		if len(notes.Digits) <= 3 {
			want[notes.Cell] = notes.Digits
		}
	}
	for cell := range synth.Givens9 {
		for _, digit := range want[name(cell)] {
			written[cell] += strconv.Itoa(digit)
		}
	}
	exact := 0
	for seed := range uint64(hands) {
		scene := synth.Scene{Seed: seed, Puzzle: synth.Puzzle{Givens: synth.Givens9, Notes: written}, Camera: synth.Camera{Grey: true, Turn: 184, Blur: 0.8}}
		for _, notes := range read(t, synth.Render(scene).JPEG(90), scan.Options{}).Notes {
			if slices.Equal(notes.Digits, want[notes.Cell]) {
				exact++
			}
		}
	}
	t.Logf("%d of %d cells are exact", exact, hands*len(want))
	if 100*exact < 85*hands*len(want) {
		t.Error("want 85%")
	}
}
