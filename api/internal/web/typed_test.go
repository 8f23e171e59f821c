package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// Unique with the anti-knight rule, and with no other that could be added; without it there are several solutions.
const (
	knightGivens   = ".12....8.843.5.....96148.3...84.2..3...736....379..642......5.....5.389.6..8..32."
	knightSolution = "512367489843259167796148235968412753254736918137985642389621574421573896675894321"
)

func newPuzzle(t *testing.T, givens string, rules ...string) *solver.Puzzle {
	t.Helper()
	puzzle, err := solver.New(solver.Spec{Givens: givens, Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestTypesInAnAntiKnightPuzzle(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.see(".rules-row", "Automatic")
	b.tap(".rules-row")
	for _, rule := range solver.Rules() {
		if rule.Name != "classic" && rule.Name != "samurai" {
			b.see(`#rule-list label:has([value="`+string(rule.Name)+`"])`, rule.Description)
		}
	}
	b.look("rules")
	b.tap(`#rule-list [value="diagonal"]`)
	b.press(kb.Escape) // applies nothing
	b.toggleRule("anti-knight")
	b.see(".rules-row", "Anti-knight")
	b.tap("#type-in")
	b.look("typing")
	for i := range 9 {
		b.tap(key(max(knightGivens[i], '0')))
	}
	b.press(knightGivens[9:])
	b.wantGrid(".cell", knightGivens)
	b.tap("#keypad-done")
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", knightSolution)
	b.run("scrollTo(0, 0)")
	b.look("typed")

	b.see("#rules-chip", "Anti-knight")
	link := b.copied("#copy-link")
	if want := newPuzzle(t, knightGivens, "anti-knight").Link(); link != want {
		t.Errorf("copied %s, want %s", link, want)
	}

	b.goHome()
	b.holds(`document.querySelector(".rules-row b").textContent === "Automatic"`)
	b.tap("#paste")
	b.tap("#paste-text")
	b.press("<b>1</b>23")
	b.expectedFailures = []string{"status of 400"}
	b.tap("#paste-open")
	b.see("#paste-error:not(:empty)", "")
	b.look("paste")
	b.tap("#paste-clipboard")
	b.see("#source", "Pasted puzzle")
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", knightSolution)
}

func TestPagesThroughSolutionsAndOffersTheMissingRule(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste("# From the paper\r\n2024\r\n" + newPuzzle(t, knightGivens).Board())
	b.see("#pager-title", "Solution 1")
	first := b.grid(".cell")
	b.look("multiple")
	b.tap("#next")
	b.see("#pager-title", "Solution 2")
	if second := b.grid(".cell"); second == first || digits(second) != 81 || len(newPuzzle(t, second).Conflicts()) > 0 {
		t.Errorf("after\n%s came\n%s", first, second)
	}
	b.tap(`[data-offer="anti-knight"]`)
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", knightSolution)
}

func TestWorksByKeyboardAlone(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	tabTo := func(selector string) {
		t.Helper()
		for range 30 {
			if b.press(kb.Tab); evaluate[bool](b, js("document.activeElement.matches(%s)", selector)) {
				return
			}
		}
		t.Fatalf("Tab never reaches %s", selector)
	}
	tabTo(`[value="solve"]`)
	b.press(kb.ArrowRight)
	tabTo("#type-in")
	b.press(kb.Enter + "55")
	b.see("#status-text", "Two 5s share a row.")
	b.press(kb.Backspace)
	b.wantGrid(".cell", "5"+noDigits[1:])
	b.press(kb.Backspace)
	b.wantGrid(".cell", noDigits)
	b.press(synth.Givens9 + kb.Enter)
	tabTo(`[data-offer="answers"]`)
	b.press(kb.Enter + synth.Solution9[:1] + "1" + kb.Escape)
	b.see("#status-title", "1 mistake")
	b.wantGrid(".wrong", with(noDigits, map[int]byte{1: '1'}))
	b.holds(`document.activeElement.matches(".cell")`)
}

func TestAnAnswerIsNeverTakenForAClue(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	for _, open := range []func(){
		func() {
			b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
			b.confirmDoubts(synth.Givens4)
		},
		func() { b.paste(synth.Givens4) },
	} {
		open()
		b.see("#status-title", "Nothing to check yet")
		b.tap(cell(1)) // a slip of the finger, on a clue
		b.tap(cell(0))
		b.tap(key('3'))
		b.see("#status-title", "1 mistake")

		b.tap(cell(1))
		b.tap(key('4'))
		b.see("#toast", "part of the puzzle")
		b.wantGrid(".printed", synth.Givens4)
		b.look("protected")
	}
}

func TestNamesTheRuleThatAFullBoardBreaks(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	b.toggleRule("anti-knight")
	b.tap("#type-in")
	b.tap(`#pens [value="entry"]`)
	b.press(synth.Solution9)
	b.see("#status-text", "break the Anti-knight rule")
	b.tap("#keypad-done")
	b.settle()
	b.see("#status-text", "break the Anti-knight rule")
	b.see(".cell:is(.clash, .wrong)", "")
	b.holds(`document.querySelectorAll(".link-line").length >= document.querySelectorAll(".cell.wrong").length / 2`)
	b.look("clashes")

	// With givens, the wrong entries are mistakes, and the rule is still named.
	other := ""
	for solution := range strings.FieldsSeq(evaluate[string](b, js(`fetch("v1/solve", {method: "POST", body: %s})
		.then(response => response.json()).then(({solutions}) => solutions.join(" "))`, knightGivens))) {
		if solution != knightSolution {
			other = solution
		}
	}
	b.paste(`{"rules": ["anti-knight"], "givens": "` + knightGivens + `", "entries": "` + synth.Remaining(knightGivens, other) + `"}`)
	b.see("#status-title", "mistakes")
	b.see("#status-text", "break the Anti-knight rule")
}

func TestUndoesEveryKindOfEdit(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(synth.Givens4)
	const summary = `[...document.querySelectorAll(".cell:is(.printed, .written), .shape, #rules-chip")].map(e => e.tagName + e.textContent).join()`
	var states []string
	for _, step := range []struct {
		edit   func()
		shapes int
	}{
		{func() {}, 0},
		{func() { b.write(0, "entry", '4'); b.tap("#keypad-done") }, 0},
		{func() { b.toggleRule("diagonal") }, 2},
		{func() { b.tap("#draw"); b.drawGroup("6", 0, 1); b.tap("#group-done") }, 4},
		{func() { b.toggleRule("killer") }, 2},
	} {
		step.edit()
		b.counts(".shape", step.shapes)
		states = append(states, evaluate[string](b, summary))
	}
	b.reload()
	for i := len(states) - 2; i >= 0; i-- {
		b.tap("#undo")
		b.await(states[i], summary, func(got string) bool { return got == states[i] })
	}
	for _, want := range states[1:] {
		b.tap("#redo")
		b.await(want, summary, func(got string) bool { return got == want })
	}
}
