package web_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// wantClues compares the puzzle's cages and clues, as the page copies them, with lines such as "sandwich 5 r1c1 r1c2".
func (b *tab) wantClues(want ...string) {
	b.Helper()
	var spec solver.Spec
	if err := json.Unmarshal([]byte(b.copied("#copy-puzzle")), &spec); err != nil {
		b.Fatal(err)
	}
	var got []string
	for _, cage := range spec.Cages {
		got = append(got, fmt.Sprint("cage ", cage.Sum, " ", cage.Cells))
	}
	for _, clue := range spec.Clues {
		got = append(got, fmt.Sprint(clue.Kind, " ", *cmp.Or(clue.Value, new(int)), " ", clue.Cells))
	}
	if strings.NewReplacer("[", "", "]", "").Replace(strings.Join(got, "\n")) != strings.Join(want, "\n") {
		b.Errorf("the puzzle has\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestDrawsLinesInAnyOrder(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.expectedFailures = []string{"status of 400"}
	b.paste(synth.Givens6)
	b.tap("#draw")
	b.choose("#group-kind", "renban")
	for _, index := range []int{3, 1, 0, 2} { // the last was skipped
		b.tap(cell(index))
	}
	b.tap("#turn")
	b.see("#board-marks", "1234")
	b.look("line-in-hand")
	b.tap("#group-save")
	b.choose("#group-kind", "arrow")
	b.drawGroup("", 4, 2, 7) // it leaves the grid and comes back

	// The first line is of another kind.
	b.tap(cell(1))
	b.tap("#group-nearby button")
	b.choose("#group-kind", "thermometer")
	b.tap("#group-done")
	b.see(`.shape[data-rule="arrow"]`, "")
	b.wantClues("arrow 0 r1c5 r1c3 r2c2", "thermometer 0 r1c1 r1c2 r1c3 r1c4")
	b.holds(`!document.querySelector("#rules-chip").textContent.includes("Renban")`)

	// What is set aside stays aside, until its own rule is ticked.
	b.toggleRule("arrow")
	b.tap("#draw")
	b.choose("#group-kind", "arrow")
	b.drawGroup("", 30, 31)
	b.tap("#group-done")
	b.toggleRule("diagonal")
	b.wantClues("thermometer 0 r1c1 r1c2 r1c3 r1c4", "arrow 0 r6c1 r6c2")
}

func TestANumberInTheMarginTakesOneTap(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.expectedFailures = []string{"status of 400"}
	b.paste(synth.Givens4)
	b.tap("#draw")
	b.choose("#group-kind", "sandwich")
	b.drawNumber("Left of row 4", "2")
	b.drawNumber("Left of row 4", "3")
	b.drawNumber("Below column 1", "5")
	b.choose("#group-kind", "skyscraper")
	b.drawNumber("Below column 1", "2")
	b.choose("#group-kind", "little-killer")
	b.tap(`[aria-label="Above column 2"]`)
	b.tap("#turn")
	b.look("margin")
	b.drawGroup("99")
	b.tap("#group-done")

	// An impossible number leads back to itself.
	b.tap(`[data-offer="refused"]`)
	b.drawGroup("4")
	b.tap("#group-done")
	b.wantClues("sandwich 3 r4c1 r4c2 r4c3 r4c4", "skyscraper 2 r4c1 r3c1 r2c1 r1c1", "little-killer 4 r1c1")
	b.see("#draw", "clues")
}

func TestLookingAtCagesChangesNone(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(`{"givens": "` + synth.Givens4 + `", "rules": ["killer"], "cages": [
		{"sum": 6, "cells": ["r1c1", "r1c2"]}, {"sum": 4, "cells": ["r1c3", "r1c4"]}, {"sum": 4, "cells": ["r2c1", "r2c2"]}]}`)
	b.tap("#draw")
	for _, index := range []int{1, 2, 3, 5} {
		b.tap(cell(index))
		b.counts(".cell.held", 2)
	}
	b.look("cage-picked-up")
	b.tap("#group-done")
	b.holds(`document.querySelector("#undo").ariaDisabled === "true"`)

	b.tap("#draw")
	b.tap(cell(5))
	b.tap("#reshape")
	b.drawGroup("6", 6)
	b.tap("#group-done")
	b.wantClues("cage 6 r1c1 r1c2", "cage 4 r1c3 r1c4", "cage 6 r2c1 r2c2 r2c3")
}

func TestTypesNotesAndPrintsACleanCopy(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	b.paste(`{"givens": "` + with(synth.Solution4, map[int]byte{0: '.', 15: '.'}) + `", "notes": [{"cell": "r4c4", "digits": [1, 2, 3, 4]}]}`)
	b.counts(cell(15)+" .pencil", 4)
	b.write(0, "note", '1')
	b.tap(key('2'))
	b.see(cell(0)+".ruled-out", "12")
	b.see("#status-title", "Look at your notes")
	b.look("notes")
	b.tap(key('1'))
	b.tap(key(synth.Solution4[0]))
	b.reload()
	b.see(cell(0)+":not(.ruled-out)", "2"+synth.Solution4[:1])
	b.tap("#keypad-done")

	if file := b.downloaded("inkdoku-puzzle.pdf", func() { b.tap("#print") }); !bytes.HasPrefix(file, []byte("%PDF")) {
		t.Errorf("Print gave %.20q", file)
	}
}
