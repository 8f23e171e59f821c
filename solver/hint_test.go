package solver_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

// stuckAt follows a puzzle's explanation as far as a technique. It gives the entries there, that step, and the candidates before it.
func stuckAt(t *testing.T, technique string) (spec solver.Spec, step solver.Step) {
	t.Helper()
	spec.Givens = needing[technique]
	entries := []byte(empty9)
	for _, step := range explainSoundly(t, mustNew(t, spec), solver.ExplainOptions{AllCandidates: true}).Steps {
		if step.Technique == technique {
			spec.Entries, spec.Notes = string(entries), step.Candidates
			return spec, step
		}
		for _, c := range step.Placements {
			entries[cellIndex(c.Cell, 9)] = symbols[c.Digit]
		}
	}
	t.Fatalf("no step is a %s", technique)
	return spec, step
}

func hintAt(t *testing.T, spec solver.Spec, level string) []solver.Step {
	t.Helper()
	e, err := mustNew(t, spec).Explain(t.Context(), solver.ExplainOptions{HintLevel: level})
	if err != nil || len(e.Steps) == 0 {
		t.Fatalf("%s: %+v, %v", level, e, err)
	}
	return e.Steps
}

func keyOf(t *testing.T, steps []solver.Step) solver.Step {
	t.Helper()
	keys := slices.DeleteFunc(slices.Clone(steps), func(step solver.Step) bool { return !step.Key })
	if len(keys) != 1 {
		t.Fatalf("%d steps are the key: %+v", len(keys), steps)
	}
	return keys[0]
}

func TestHintsPointAtTheHardStep(t *testing.T) {
	spec, _ := stuckAt(t, "xy-wing")
	spec.Notes = nil
	whole, why, where := hintAt(t, spec, "digit"), hintAt(t, spec, "why"), hintAt(t, spec, "where")
	wing := keyOf(t, whole)
	if wing.Technique != "xy-wing" || whole[len(whole)-1].Key {
		t.Fatalf("the key is %+v", wing)
	}
	if last := why[len(why)-1]; !last.Key || !slices.Equal(last.Cells, wing.Cells) {
		t.Errorf("why ends with %+v", last)
	}
	for _, cell := range wing.Cells {
		if len(where) != 1 || !slices.ContainsFunc(where[0].Houses, func(h solver.House) bool { return slices.Contains(h.Cells, cell) }) {
			t.Errorf("%s is not in %+v", cell, where)
		}
	}
}

func TestAHintGoesOnFromFullNotes(t *testing.T) {
	spec, wing := stuckAt(t, "xy-wing")
	if first := hintAt(t, spec, "digit")[0]; !first.Key || !slices.Equal(first.Eliminations, wing.Eliminations) {
		t.Errorf("the hint starts with %+v, want %+v", first, wing)
	}

	// Once the player has struck those out, they are not told again.
	struck := spec
	struck.Notes = slices.Clone(spec.Notes)
	for i, marks := range struck.Notes {
		struck.Notes[i].Digits = slices.DeleteFunc(slices.Clone(marks.Digits), func(digit int) bool {
			return slices.Contains(wing.Eliminations, solver.Candidate{Cell: marks.Cell, Digit: digit})
		})
	}
	if steps := hintAt(t, struck, "digit"); len(steps) != 1 || !strings.Contains(steps[0].Text, "your notes") {
		t.Errorf("after the wing: %+v", steps)
	}
	struck.Notes = struck.Notes[1:]
	if key := keyOf(t, hintAt(t, struck, "digit")); key.Technique != "xy-wing" {
		t.Errorf("with a cell that has no notes, the key is %+v", key)
	}
}

func TestStaleNotesThatHideAPatternAreStruckOutFirst(t *testing.T) {
	spec, wing := stuckAt(t, "xy-wing")
	i := slices.IndexFunc(spec.Notes, func(marks solver.PencilMarks) bool { return marks.Cell == wing.Cells[0] })
	row := spec.Givens[cellIndex(wing.Cells[0], 9)/9*9:][:9]
	stale := solver.Candidate{Cell: wing.Cells[0], Digit: int(row[strings.IndexAny(row, "123456789")] - '0')}
	spec.Notes[i].Digits = append(spec.Notes[i].Digits, stale.Digit)
	steps := hintAt(t, spec, "digit")
	if !slices.Equal(steps[0].Eliminations, []solver.Candidate{stale}) || !steps[1].Key || steps[1].Technique != "xy-wing" {
		t.Errorf("with %v left in the notes: %+v", stale, steps)
	}
}

func TestALongChainIsToldLinkByLink(t *testing.T) {
	const longestSentence = 200
	for _, technique := range []string{"alternating-chain", "forcing-chain"} {
		spec, _ := stuckAt(t, technique)
		links, previous := 0, 0
		for _, step := range hintAt(t, spec, "digit") {
			if step.Link == nil {
				continue
			}
			links++
			isLast := step.Link.Number == step.Link.Of
			if step.Link.Number != previous+1 || isLast != (len(step.Eliminations) > 0) || len(step.Placements) > 0 ||
				len(step.Link.Supposed) == 0 || len(step.Text) > longestSentence || step.Caption == "" || len(step.Houses) == 0 {
				t.Errorf("%s, after link %d: %+v, %+v", technique, previous, step, step.Link)
			}
			previous = step.Link.Number % step.Link.Of
			t.Log(step.Text, "|", step.Title, "|", step.Caption)
		}
		if links == 0 {
			t.Errorf("the %s has no links", technique)
		}
	}
}
