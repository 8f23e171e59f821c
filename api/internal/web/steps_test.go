package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestHintsALevelAtATime(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="hint"]`)
	b.paste(synth.Givens9)
	b.see("#status-title", "Where to look")
	b.see("#status-text", "Look at the top left box.")
	b.counts(".cell.house", 9)
	b.counts(".cell:is(.reason, .placed), .pencil", 0)
	b.wantGrid(".cell", synth.Givens9)
	b.look("typed-hint-where")

	b.tap(`[data-offer="why"]`)
	b.see(`[data-offer="digit"]`, "")
	b.see(".cell.reason", "")
	b.wantGrid(".cell", synth.Givens9)
	b.look("typed-hint-why")

	b.tap(`[data-offer="digit"]`)
	b.see("#status-title", "goes")
	placed := b.grid(".placed.house")
	if digits(placed) != 1 || !agrees(placed) || digits(b.grid(".cell")) != digits(synth.Givens9)+1 {
		t.Errorf("the hint shows\n%s in\n%s", placed, b.grid(".cell"))
	}
	b.look("typed-hint-digit")

	b.tap(`[data-offer="accept"]`)
	b.see("#status-title", "Where to look")
	b.wantGrid(".written", placed)
}

const hardGivens = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"

func TestExplainsWithCandidatesAndKeepsItsPlace(t *testing.T) {
	explanation, err := newPuzzle(t, hardGivens).Explain(t.Context(), solver.ExplainOptions{})
	if err != nil {
		t.Fatal(err)
	}
	at := slices.IndexFunc(explanation.Steps, func(step solver.Step) bool { return len(step.Eliminations) > 0 })
	step, place := explanation.Steps[at], fmt.Sprintf("Step %d of", at+1)

	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(hardGivens)
	b.tap("#explain")
	b.see("#pager-count", "Step 1 of")
	b.choose("#jump", fmt.Sprint(at+1))
	b.see("#pager-text", step.Text)
	b.counts("s.pencil", len(step.Eliminations))
	b.see(".reason small.pencil", "")
	b.look("eliminations")

	empty := strings.Count(b.grid(".cell"), ".")
	if pencilled := evaluate[int](b, `document.querySelectorAll(".cell:has(.pencil)").length`); pencilled >= empty {
		t.Errorf("all %d empty cells have candidates before they are asked for", empty)
	}
	b.tap("#all-candidates")
	b.counts(".cell:has(.pencil)", empty)
	b.see("#pager-count", place)
	b.look("all-candidates")

	b.tap(cell(1))
	b.tap("#keypad-done")
	b.see("#pager-count", place)
}

func TestPagesThroughAHintOfSeveralSteps(t *testing.T) {
	stuck, err := newPuzzle(t, hardGivens).Explain(t.Context(), solver.ExplainOptions{
		Techniques: []string{"naked-single", "hidden-single-box", "hidden-single-line"},
	})
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="hint"]`)
	b.paste(stuck.Grid)
	b.tap(`[data-offer="why"]`)
	b.see(`[data-offer="digit"]`, "")
	b.counts(".placed, .pencil", 0)
	b.look("long-hint-why")
	b.tap(`[data-offer="digit"]`)
	b.counts(".cell.placed", 1)
	b.look("long-hint-digit")
	b.tap("#previous")
	b.see("s.pencil", "")
	b.counts(".cell.placed", 0)
}
