package solver_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

func TestNotesComeBackInReadingOrder(t *testing.T) {
	p, err := solver.New(solver.Spec{Givens: strings.Repeat(".", 16), Notes: []solver.PencilMarks{
		{Cell: "R4C1", Digits: []int{4, 1, 4}}, {Cell: "r2c2"}, {Cell: "r1c3", Digits: []int{2}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	want := []solver.PencilMarks{{Cell: "r1c3", Digits: []int{2}}, {Cell: "r4c1", Digits: []int{1, 4}}}
	if got := p.Spec().Notes; !reflect.DeepEqual(got, want) {
		t.Errorf("notes = %v, want %v", got, want)
	}
}

func TestNotesThatMakeNoSenseAreRefused(t *testing.T) {
	for want, notes := range map[string][]solver.PencilMarks{
		`there is no cell "r5c1"`: {{Cell: "r5c1", Digits: []int{1}}},
		"r1c1 has a note of 5":    {{Cell: "r1c1", Digits: []int{5}}},
		"r1c1 has a note of 0":    {{Cell: "r1c1", Digits: []int{0}}},
		"r1c1 is listed twice":    {{Cell: "r1c1", Digits: []int{1}}, {Cell: "r1c1", Digits: []int{2}}},
	} {
		_, err := solver.New(solver.Spec{Givens: strings.Repeat(".", 16), Notes: notes})
		if bad, ok := errors.AsType[*solver.InputError](err); !ok || bad.Field != "notes" || !strings.Contains(bad.Error(), want) {
			t.Errorf("error = %v, want one of notes with %q", err, want)
		}
	}
}
