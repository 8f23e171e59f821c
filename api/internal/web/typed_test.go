package web_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/synth"
	"github.com/inkdoku/inkdoku/solver"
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

func (b *tab) paste(text string) {
	b.Helper()
	b.run(js(`{
		const data = new DataTransfer();
		data.setData("text", %s);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: data, bubbles: true}));
	}`, text))
}

func (b *tab) toggleRule(name string) {
	b.Helper()
	const names = `document.querySelector("[data-rule-names]").textContent`
	before := evaluate[string](b, names)
	b.tap("[data-open-rules]")
	b.tap(`#rule-list [value="` + name + `"]`)
	b.look("rules")
	b.tap("#rules-done")
	b.await("other rules", names, func(got string) bool { return got != before })
}

func TestTypesInAnAntiKnightPuzzle(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	for _, rule := range solver.Rules() {
		b.holds(js(`%s === "classic" || document.querySelector(%s)`, rule.Name, `#rule-list [value="`+rule.Name+`"]`))
	}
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

	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		call(b, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted"})
	}
	for button, want := range map[string]string{"#copy-puzzle": knightGivens, "#copy-link": newPuzzle(t, knightGivens, "anti-knight").Link()} {
		b.tap(button)
		b.await(want, "navigator.clipboard.readText()", func(got string) bool { return got == want })
	}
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
	b.press(kb.Home + synth.Givens9 + kb.Enter)
	tabTo(`[data-offer="answers"]`)
	b.press(kb.Enter + synth.Solution9[:1] + "1" + kb.Escape)
	b.see("#status-title", "1 mistake")
	b.wantGrid(".wrong", with(noDigits, map[int]byte{1: '1'}))
	b.holds(`document.activeElement.matches(".cell")`)
}

func TestOutlinesCagesAndRegions(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste("1234" + "34.." + "...." + "....")
	b.see("#status-title", "solutions")
	b.toggleRule("killer")
	b.tap(`[data-offer="cages"]`)
	for sum, cells := range map[string][]int{"1": {9}, "6": {8, 12}, "3": {10, 11}, "2": {7}} {
		for _, index := range cells {
			b.tap(cell(index))
		}
		b.tap("#cage-sum")
		b.press(sum + kb.Enter)
	}
	b.look("cages")
	b.tap("#outliner-done")
	b.see("#status-title", "No solution") // a cage of 3 needs the 1 that its row already has
	b.tap("#edit-cages")
	b.tap(cell(10))
	b.tap("#cage-sum")
	b.press("4")
	b.tap("#outliner-done")
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", "1234"+"3412"+"2143"+"4321")

	b.toggleRule("killer")
	b.toggleRule("jigsaw")
	b.paste("1234" + "4..." + "..1." + "...2")
	b.tap(`[data-offer="regions"]`)
	for _, index := range []int{0, 1, 2, 4, 3, 7, 6, 5, 8, 9, 12, 13} {
		b.tap(cell(index))
	}
	b.see("#outliner-text", "All the regions are in")
	b.tap("#outliner-done")
	b.see("#status-title", "Solved")
	b.look("jigsaw")
	b.wantGrid(".cell", "1234"+"4321"+"2413"+"3142")
}

func TestExplainsAHardStepWithPencilMarks(t *testing.T) {
	const givens = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(givens)
	b.tap("#explain")
	b.see("#pager-count", "Step 1 of")
	explanation, err := newPuzzle(t, givens).Explain(t.Context(), solver.ExplainOptions{})
	if err != nil {
		t.Fatal(err)
	}
	at := slices.IndexFunc(explanation.Steps, func(step solver.Step) bool { return len(step.Eliminations) > 0 })
	b.press(strings.Repeat(kb.ArrowRight, at))
	b.see("#pager-text", explanation.Steps[at].Text)
	b.holds(js(`document.querySelectorAll("s.pencil").length === %s && document.querySelector("small.pencil")`, len(explanation.Steps[at].Eliminations)))
	b.look("eliminations")
}

func TestHintsAtATypedPuzzle(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="hint"]`)
	b.tap("#type-in")
	b.tap(`#sizes [value="16"]`)
	b.press("ag")
	b.wantGrid(".cell", "AG"+strings.Repeat(".", 254))
	b.look("sixteen")

	b.paste(synth.Givens9)
	b.see(`#status[data-tone="hint"]`, "goes in row")
	if shown := b.grid(".cell"); digits(shown) != digits(synth.Givens9)+1 || !agrees(shown) {
		t.Errorf("the hint shows\n%s", shown)
	}
	b.look("typed-hint")
}
