package recognise

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// maxSteps bounds the readings that are listed in search of those that fit.
const maxSteps = 3000

// option is one way to read a place on the page: as a clue, or as none if its Kind is empty.
type option struct {
	clue puzzle.Clue
	cost float64
}

// choice is the options for one place, the cheapest first.
type choice struct {
	cell    int // where to ask about it
	options []option
}

// newChoice keeps the options that the pixels leave open.
func newChoice(cell int, options []option) choice {
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	dearest := options[0].cost + maxChangeCost
	return choice{cell, slices.DeleteFunc(options, func(o option) bool { return o.cost > dearest })}
}

// extra is how much dearer an option is than the first.
func (c choice) extra(option int) float64 {
	if option >= len(c.options) {
		return math.Inf(1)
	}
	return c.options[option].cost - c.options[0].cost
}

func mostDoubtfulFirst(a, b choice) int { return cmp.Compare(a.extra(1), b.extra(1)) }

// account is a way to take a page as a whole, which leaves a choice at each of its marks.
type account struct {
	cost    float64
	rules   []string
	choices []choice
}

// reading is an account with all its choices made.
type reading struct {
	of    *account
	clues []puzzle.Clue
	cost  float64
}

func cheapestFirst(a, b reading) int { return cmp.Compare(a.cost, b.cost) }

// asSeen returns the account's cheapest reading.
func (a *account) asSeen() reading { return a.reading(nil) }

// reading takes the given options of the first choices, and the cheapest of the rest.
func (a *account) reading(options []int) reading {
	r := reading{of: a, cost: a.cost}
	for i, c := range a.choices {
		o := c.options[0]
		if i < len(options) {
			o = c.options[options[i]]
		}
		if r.cost += o.cost; o.clue.Kind != "" {
			r.clues = append(r.clues, o.clue)
		}
	}
	return r
}

// cheapest lists in order the cheapest readings of any of the accounts that fit, up to a number and a cost.
func cheapest(accounts []*account, most int, limit float64, fits func([]puzzle.Clue) bool) (list []reading) {
	type pending struct {
		of      *account
		options []int
		cost    float64
	}
	var queue []pending // the cheapest last
	add := func(a *account, cost float64, options ...int) {
		if cost <= limit {
			at, _ := slices.BinarySearchFunc(queue, cost, func(p pending, cost float64) int { return cmp.Compare(cost, p.cost) })
			queue = slices.Insert(queue, at, pending{a, options, cost})
		}
	}
	for _, a := range slices.Backward(accounts) {
		slices.SortStableFunc(a.choices, mostDoubtfulFirst)
		add(a, a.asSeen().cost)
	}
	for step := 0; step < maxSteps && len(queue) > 0 && len(list) < most; step++ {
		p := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if r := p.of.reading(p.options); fits(r.clues) {
			list = append(list, r)
		}
		// These three moves reach every reading once, and never from a dearer one.
		choices, last := p.of.choices, len(p.options)-1
		if last >= 0 {
			taken := p.options[last]
			add(p.of, p.cost+choices[last].extra(taken+1)-choices[last].extra(taken), slices.Concat(p.options[:last], []int{taken + 1})...)
		}
		if last+1 < len(choices) {
			further := p.cost + choices[last+1].extra(1)
			add(p.of, further, slices.Concat(p.options, []int{1})...)
			if last >= 0 && p.options[last] == 1 {
				add(p.of, further-choices[last].extra(1), slices.Concat(p.options[:last], []int{0, 1})...)
			}
		}
	}
	return list
}

func anyClues([]puzzle.Clue) bool { return true }

// leastSure returns the cells of the account's most doubtful choices.
func (a *account) leastSure(about string) (doubts []Doubt) {
	choices := slices.SortedStableFunc(slices.Values(a.choices), mostDoubtfulFirst)
	for _, c := range choices[:min(len(choices), maxSuspects)] {
		doubts = append(doubts, Doubt{c.cell, about})
	}
	return doubts
}
