package main

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"github.com/inkdoku/inkdoku/internal/synth"
)

// use is what has become of a page: the shares of its cells that hold each thing.
type use struct {
	givens, entries, notes float64
	untidy                 float64 // the share of cells with an erasure, a correction or a slip
	screen, foreign        bool
}

var (
	unsolved  = use{givens: 0.6, untidy: 0.02}
	solved    = use{givens: 0.17, entries: 0.76, notes: 0.01, untidy: 0.15}
	working   = use{givens: 0.17, entries: 0.33, notes: 0.32, untidy: 0.4}
	copied    = use{entries: 0.6, notes: 0.03, untidy: 0.05}
	notSudoku = use{givens: 0.15, foreign: true}
	app       = use{givens: 0.6, notes: 0.1, screen: true}
)

func (u use) fill(d dice) (synth.Puzzle, []label) {
	const cells = 81
	givens := bytes.Repeat([]byte{'.'}, cells)
	entries, ghosts := slices.Clone(givens), slices.Clone(givens)
	p := synth.Puzzle{Notes: map[int]string{}, Marks: map[int]synth.Mark{}}
	labels := make([]label, cells)
	for i := range cells {
		digit, roll, untidy := d.digit(), d.Float64(), d.chance(u.untidy)
		switch {
		case roll < u.givens:
			givens[i], labels[i] = byte('0'+digit), printed(digit)
			if untidy && d.chance(0.2) {
				p.Marks[i] = synth.Stray
			}
		case roll < u.givens+u.entries:
			entries[i], labels[i] = byte('0'+digit), written(digit)
			if untidy {
				p.Marks[i] = pick(d, 0, 0, 0, 0, 0, synth.ErasedNotes, synth.ErasedNotes, synth.Overwritten, synth.Overwritten,
					synth.Corrected, synth.Circled, synth.Stray, synth.Scribbled)
				switch {
				case p.Marks[i] == synth.Scribbled:
					labels[i] = notes
				case p.Marks[i] == synth.ErasedNotes, p.Marks[i] == 0 && d.chance(0.6):
					p.Notes[i] = candidates(d, pick(d, 1, 2, 2, 3))
				case p.Marks[i] == 0:
					ghosts[i] = byte('0' + d.digit())
				}
			}
		case roll < u.givens+u.entries+u.notes:
			p.Notes[i], labels[i] = candidates(d, pick(d, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6)), notes
			if u.screen {
				p.Marks[i] = synth.PrintedNotes
			} else if untidy && d.chance(0.3) {
				ghosts[i] = byte('0' + digit)
			}
		default:
			labels[i] = empty
			switch {
			case !untidy:
			case d.chance(0.45):
				ghosts[i] = byte('0' + digit)
			case d.chance(0.5):
				p.Notes[i], p.Marks[i], labels[i] = candidates(d, 1+d.IntN(3)), synth.ErasedNotes, empty|notes
			default:
				p.Marks[i] = synth.Stray
			}
		}
		if u.screen && p.Marks[i] == 0 && d.chance(0.25) {
			p.Marks[i] = pick(d, synth.Highlighted, synth.Selected)
		}
	}
	if u.entries > 0 && d.chance(0.1) {
		blot := d.IntN(cells)
		p.Marks[blot], labels[blot] = synth.Blotted, notes
	}
	if u.foreign {
		addForeign(d, &p, labels)
	}
	if !u.foreign && d.chance(0.025) {
		for i := range cells {
			p.Marks[i] = cmp.Or(p.Marks[i], synth.Caged)
		}
	}
	p.Givens, p.Entries, p.Ghosts = string(givens), string(entries), string(ghosts)
	return p, labels
}

// addForeign fills most empty cells with what other grids hold. As notes, these tell a crossword from a sudoku.
func addForeign(d dice, p *synth.Puzzle, labels []label) {
	const letters = "ACDEFHKLMNOPRUVWXYaekmnrwx0000" // none that blur would turn into a digit
	p.Words = map[int]string{}
	letter := func() string { return string(letters[d.IntN(len(letters))]) }
	for i := range labels {
		if labels[i] != empty || d.chance(0.2) {
			continue
		}
		labels[i] = notes
		if d.chance(0.25) {
			p.Marks[i] = pick(d, synth.Blocked, synth.Pictured)
		} else {
			p.Words[i] = pick(d, letter(), letter(), letter(), strconv.Itoa(10+d.IntN(22)), strconv.Itoa(10+d.IntN(90)),
				strconv.Itoa(100+d.IntN(2000)), letter()+letter()+letter())
		}
	}
}

func candidates(d dice, count int) string {
	digits := make([]byte, count)
	for i, n := range d.Perm(9)[:count] {
		digits[i] = byte('1' + n)
	}
	slices.Sort(digits)
	return string(digits)
}
