package web_test

import (
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// watchForSpoilers notes any moment, outside Solve, at which the page holds an answer or a picture that Solve has shown.
const watchForSpoilers = `window.spoiled = []; window.solved = new Set();
	new MutationObserver(() => {
		const picture = document.querySelector("#picture-image").src;
		if (document.querySelector("#dock [value=solve]").checked) {
			if (picture.startsWith("data:")) solved.add(picture);
		} else if (solved.has(picture) || document.querySelector(".cell.answer, .cell .instead")) {
			spoiled.push(document.querySelector("#status").textContent);
		}
	}).observe(document.body, {subtree: true, childList: true, attributes: true})`

func TestShowsNoSolutionOutsideSolve(t *testing.T) {
	s := startService(t, api.Config{})
	b := openTab(t, s.url)
	b.run(watchForSpoilers)
	s.holding(func() {
		b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
		b.see("#status-title", "Reading the grid")
		b.tap(`#dock [value="check"]`)
	})
	b.confirmDoubts(synth.Givens4)
	b.wantGrid(".cell", synth.Givens4)

	for _, mode := range []string{"check", "hint"} {
		b.tap(`#dock [value="solve"]`)
		b.showPicture("answer")
		b.see("#status-title", "Solved")
		s.holding(func() {
			b.tap(`#dock [value="` + mode + `"]`)
			b.tap(`#views [value="answer"]`)
			b.see("#status-title", "Reading the grid")
		})
		b.settle()
		b.wantGrid(".cell", synth.Givens4)
	}
	b.holds("solved.size > 0")
	if spoiled := evaluate[[]string](b, "spoiled"); len(spoiled) > 0 {
		t.Errorf("the solution was on the page under %q", spoiled)
	}
}

func TestAsksAboutADoubtWithoutFavouringADigit(t *testing.T) {
	const doubted, whose = 9 + 3, 9 + 4
	entries := with(noDigits, map[int]byte{0: '4', 1: '3', doubted: synth.Solution9[doubted], whose: synth.Solution9[whose]})
	s := startService(t, api.Config{})
	b := openTab(t, s.url)
	b.tap(`[value="check"]`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens9, Entries: entries})))
	b.settle()
	for _, index := range []int{0, 1} { // whatever the reader makes of them
		b.write(index, "entry", entries[index])
		b.settle()
	}
	s.doubt(map[int]string{doubted: "digit", whose: "kind"})
	b.showPicture("answer")
	b.see("#status-title", "2 mistakes, ")
	b.see("#status-title", "confirm")
	b.see(`#doubt-list [data-index="12"] .guesses`, "123456789Empty")
	b.counts(`#doubt-list [data-index="12"] .likeliest`, 0)
	b.holds(js(`!/\d/.test(document.querySelector(%s).textContent)`, cell(doubted)))
	b.look("check-doubts")

	b.tap(`#doubt-list [data-index="13"] [data-role="entry"]`)
	b.settle()
	b.tap(`#doubt-list [data-index="12"] [data-guess="` + entries[doubted:doubted+1] + `"]`)
	b.confirmSheet(synth.Givens9, merged(synth.Givens9, entries))
	b.holds(`document.querySelector("#status-title").textContent === "2 mistakes"`)
	b.wantGrid(".written", entries)
}

func TestIsTruthfulAboutAGridThatIsAllHandwriting(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: noDigits, Entries: synth.Givens9})))
	b.confirmDoubts(synth.Givens9)
	b.see("#status-text", "The whole grid is handwritten")
	b.look("all-handwritten")

	b.paste(synth.Solution4)
	b.see("#status-title", "All correct")
	b.tap(`#dock [value="hint"]`)
	b.see("#status-title", "Nothing left to hint at")
	b.counts("[data-offer]", 0)
}
