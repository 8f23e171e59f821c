package web_test

import (
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestADoubleTapDoesOneThing(t *testing.T) {
	s := startService(t, api.Config{})
	s.doubt(map[int]string{0: "covered", 3: "covered"})
	b := openTab(t, s.url)
	b.paste(synth.Givens4)
	b.paste(synth.Givens6)
	b.goHome()
	b.tap(`[value="check"]`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens9})))

	// The next question takes the place of the one that is answered.
	b.settle()
	questions := evaluate[int](b, `document.querySelectorAll(".cell.doubt").length`)
	b.doubleTap(`#doubt-list [data-guess="0"]`, b.settle)
	b.counts(".cell.doubt", questions-1)
	b.confirmDoubts(synth.Givens9)

	// The modes lie under the keypad.
	b.tap(cell(0))
	b.doubleTap(key('6'), func() { b.see("#dock", "") })
	b.see("#status-title", "1 mistake")
	b.tap("#undo")

	b.tap(`#dock [value="hint"]`)
	b.see("#status-title", "Where to look")
	b.run(`window.widths = new Set();
		new MutationObserver(() => widths.add(board.offsetWidth)).observe(document.body, {subtree: true, attributes: true})`)
	b.doubleTap(`[data-offer="why"]`, b.settle)
	b.see(`[data-offer="digit"]`, "")
	b.counts(".cell.placed", 0)
	if widths := evaluate[[]int](b, "[...widths]"); len(widths) != 1 {
		t.Errorf("while the hint loaded, the grid was %v px wide", widths)
	}

	b.goHome()
	b.doubleTap("#recent-list .delete", func() { b.counts("#recent-list li", 2) })
	b.see("#toast", "Deleted")
	b.counts("#recent-list li", 2)

	// Two deletions that are meant are undone together, and a key that is meant to repeat does.
	b.run(`window.elapse = null`)
	b.tap("#recent-list .delete")
	b.see("#toast", "2 puzzles deleted")
	b.tap("#toast button")
	b.counts("#recent-list li", 3)
	b.tap("#type-in")
	b.doubleTap(key('0'), func() {})
	b.doubleTap(key('7'), func() {})
	b.wantGrid(".cell", "..7"+noDigits[3:])
}

func TestAnOfferToUndoStaysWithItsPuzzle(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(`{"givens": "` + synth.Givens4 + `", "rules": ["killer"], "cages": [{"sum": 6, "cells": ["r1c1", "r1c2"]}]}`)
	b.tap("#draw")
	b.tap(cell(0))
	b.tap("#group-delete")
	b.see("#toast button", "Undo")
	b.paste(synth.Givens6)
	b.counts("#toast button", 0)

	b.tap("#rules-chip")
	b.see("#rules-dialog", "")
	b.run("history.back()")
	b.counts("dialog[open]", 0)
}
