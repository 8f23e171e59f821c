package main

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// plan is what is to be on a page.
type plan struct {
	values  []int  // what each cell would show
	given   []bool // whether that is part of the puzzle
	symbols puzzle.Symbols

	filled float64 // the share of the other cells that have an answer
	noted  float64 // the share of the rest that have candidates
	copied bool    // the givens are written too
	screen bool    // answers and candidates are typed
}

// randomPlan has random values: the models must not learn the rules. Like most setters, it favours symmetry.
func randomPlan(r random, givens float64, symbols puzzle.Symbols) plan {
	p := plan{values: make([]int, pageCells), given: make([]bool, pageCells), symbols: symbols}
	symmetric, highest := r.chance(0.6), pick(r, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 6, 4)
	if symbols != "" {
		highest = 16
	}
	for i := range pageCells {
		p.values[i], p.given[i] = 1+r.IntN(highest), r.chance(givens)
		if opposite := pageCells - 1 - i; symmetric && opposite < i {
			p.given[i] = p.given[opposite]
		}
	}
	return p
}

// Further things that happen to an answer, beside the renderer's marks.
const (
	overNotes synth.Mark = -1 - iota
	overGhost
)

// habits is how often a writer does each thing to an answer.
type habits []struct {
	mark  synth.Mark
	share float64
}

func newHabits(r random) habits {
	untidy := pick(r, 0, 0.3, 1, 1, 2)
	share := func(usual, ofWriters, most float64) float64 { return usual*untidy + r.sometimes(ofWriters, most) }
	return habits{
		{synth.Scribbled, share(0.008, 0.03, 0.1)},
		{synth.Corrected, share(0.028, 0.08, 0.25)},
		{synth.Overwritten, share(0.025, 0.08, 0.35)},
		{synth.HeavilyOverwritten, share(0.012, 0.08, 0.3)},
		{synth.BesideNotes, share(0.008, 0.12, 0.7)},
		{overNotes, share(0.015, 0.12, 0.6)},
		{synth.ErasedNotes, share(0.01, 0.1, 0.5)},
		{overGhost, share(0.015, 0.08, 0.4)},
		{synth.SparePen, share(0.008, 0.12, 0.5)},
		{synth.Circled, share(0.003, 0.05, 1)},
		{synth.Underlined, share(0.012, 0.06, 0.4)},
		{synth.Faint, share(0.006, 0.08, 0.2)},
		{synth.Stray, share(0.015, 0, 0)},
		{synth.Slip, share(0.004, 0.05, 0.25)},
	}
}

func (h habits) next(r random) synth.Mark {
	for _, habit := range h {
		if r.chance(habit.share) {
			return habit.mark
		}
	}
	return 0
}

// fill writes a plan out, and labels its cells.
func (p plan) fill(r random) (synth.Puzzle, []label) {
	blank := func() []byte { return bytes.Repeat([]byte{'.'}, pageCells) }
	givens, entries, typing, ghosts := blank(), blank(), blank(), blank()
	page := synth.Puzzle{Notes: map[int]string{}, Marks: map[int]synth.Mark{}, Symbols: string(p.symbols)}
	labels, habits := make([]label, pageCells), newHabits(r)
	erased, lone := r.sometimes(0.35, 0.4), r.between(0.05, 0.6)
	highest := 9
	if p.symbols != "" {
		highest = 16
	}
	for i, value := range p.values {
		letter, symbol := puzzle.OneToG.Text(value)[0], p.symbols.Text(value)
		switch {
		case p.given[i] && !p.copied:
			givens[i], labels[i] = letter, lettered(printed, symbol)
			if mark := habits.next(r); p.filled > 0 && !p.screen && (mark == synth.Stray || mark == synth.Slip) {
				page.Marks[i] = mark
			}
		case p.given[i] || r.chance(p.filled):
			if p.screen {
				typing[i], labels[i] = letter, lettered(typed, symbol)
				break
			}
			entries[i], labels[i] = letter, lettered(handwritten, symbol)
			mark := habits.next(r)
			if mark != 0 {
				page.Marks[i], labels[i].Weight = max(mark, 0), untidyWeight
			}
			switch mark {
			case synth.Scribbled:
				labels[i] = unlettered(notes, untidyWeight)
			case synth.BesideNotes, synth.ErasedNotes, overNotes:
				page.Notes[i] = candidates(r, pick(r, 1, 2, 2, 2, 3, 4), 9)
			case overGhost:
				ghosts[i] = byte('1' + r.IntN(9))
			default:
			}
		case r.chance(p.noted):
			page.Notes[i], labels[i] = candidates(r, pick(r, 2, 2, 2, 2, 2, 3, 3, 4, 5, 6, 8), 9), unlettered(notes, printWeight)
			if r.chance(lone) {
				page.Notes[i], labels[i].Weight = candidates(r, 1, 9), writingWeight
			}
			if p.screen {
				page.Marks[i] = synth.PrintedNotes
				if p.noted == 1 { // the app has filled in every candidate
					page.Notes[i], labels[i].Weight = candidates(r, 2+r.IntN(highest*2/3), highest), writingWeight
				}
			} else if r.chance(erased / 2) {
				ghosts[i] = letter
			}
		case p.filled == 0 || p.screen:
			labels[i] = unlettered(empty, plainWeight)
		case r.chance(erased):
			labels[i] = unlettered(empty, printWeight)
			if ghosts[i] = letter; r.chance(0.3) {
				ghosts[i], page.Notes[i], page.Marks[i] = '.', candidates(r, 1+r.IntN(3), 9), synth.ErasedNotes
				labels[i].allow(notes)
			}
		case r.chance(0.06):
			page.Marks[i], labels[i] = pick(r, synth.Stray, synth.Stray, synth.Slip), unlettered(empty|notes, printWeight)
		default:
			labels[i] = unlettered(empty, plainWeight)
		}
	}
	page.Givens, page.Entries, page.Typed, page.Ghosts = string(givens), string(entries), string(typing), string(ghosts)
	if p.symbols != "" && r.chance(0.2) {
		page.Symbols = strings.ToLower(page.Symbols)
	}
	return page, labels
}

// addForeign fills most empty cells with what other grids hold. As notes, these tell a crossword from a sudoku.
func addForeign(r random, p *synth.Puzzle, labels []label) {
	const letters = "ACDEFHKLMNOPRUVWXYaekmnrwx0000" // none that blur would turn into a digit
	p.Words = map[int]string{}
	letter := func() string { return string(letters[r.IntN(len(letters))]) }
	number := func(low, high int) func() string {
		return func() string { return strconv.Itoa(low + r.IntN(high-low)) }
	}
	words := []func() string{letter, letter, number(10, 32), number(10, 100), number(100, 2100), func() string { return letter() + letter() + letter() }}
	if r.chance(0.6) {
		words = []func() string{pick(r, words...)}
	}
	shapes := pick(r, 0, 0.2, 0.5)
	for i := range labels {
		if labels[i].OnPage != empty || r.chance(0.15) {
			continue
		}
		labels[i] = unlettered(notes, printWeight)
		if r.chance(shapes) {
			p.Marks[i] = pick(r, synth.Blocked, synth.Pictured)
			labels[i].Alone |= covered
		} else if p.Words[i] = pick(r, words...)(); len(p.Words[i]) == 1 || len(p.Words[i]) == 2 && p.Words[i] <= "16" {
			labels[i].Alone |= printed // as it would be in a big grid
		}
	}
}

func candidates(r random, count, highest int) string {
	digits := make([]byte, count)
	for i, n := range r.Perm(highest)[:count] {
		digits[i] = puzzle.OneToG.Text(n + 1)[0]
	}
	slices.Sort(digits)
	return string(digits)
}
