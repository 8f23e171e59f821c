package infer

import (
	"cmp"
	"container/heap"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// maxSteps bounds the readings that one search looks at, solved or not.
const maxSteps = 3000

// choice is the ways to read one thing on the page: a cell, a mark, or what a whole family of marks means.
type choice struct {
	cell    int      // where to ask about it
	options []option // the first costs nothing, and the rest more and more
	least   float64  // what the first cost before that
	ofCell  bool     // it is about what the cell holds, and no mark
	meaning bool     // it is about many marks, though it opens no choices
}

// option is one way. A meaning, such as "dots join consecutive digits", opens a choice at each of its marks.
type option struct {
	cost    float64
	content Content // of a cell
	rules   []string
	clues   []puzzle.Clue
	choices []*choice
}

// newChoice keeps the options that cost at most limit more than the cheapest, and prices them beside it.
func newChoice(cell int, limit float64, options ...option) *choice {
	options = slices.Clone(options)
	slices.SortStableFunc(options, cheapestFirst)
	least := options[0].cost
	for i := range options {
		options[i].cost -= least
	}
	return &choice{cell: cell, least: least, options: slices.DeleteFunc(options, func(o option) bool { return o.cost > limit })}
}

func cheapestFirst(a, b option) int { return cmp.Compare(a.cost, b.cost) }

// open adds a choice to a meaning, which pays for its cheapest option.
func (o *option) open(c *choice) { o.cost, o.choices = o.cost+c.least, append(o.choices, c) }

// isMeaning reports whether the choice is about more than one place.
func (c *choice) isMeaning() bool { return c.meaning || c.reachesAnywhere() }

func (c *choice) reachesAnywhere() bool {
	return slices.ContainsFunc(c.options, func(o option) bool { return len(o.choices)+len(o.rules) > 0 })
}

// touches reports whether the choice can alter anything in some cells.
func (c *choice) touches(cells puzzle.Cells) bool {
	return cells.Has(c.cell) || c.reachesAnywhere() || slices.ContainsFunc(c.options, func(o option) bool {
		return slices.ContainsFunc(o.clues, func(clue puzzle.Clue) bool { return slices.ContainsFunc(clue.Cells, cells.Has) })
	})
}

// change takes another option of a choice than its first.
type change struct {
	*choice
	option int
}

func (c change) cost() float64 { return c.options[c.option].cost }

// reading is a page with all its choices made.
type reading struct {
	choices []*choice
	changes []change
	cost    float64 // of the changes
	outcome
}

// outcome is what came of trying a reading.
type outcome struct {
	trial
	penalty float64 // what the solver's answer adds to its cost
	skipped bool    // it was not worth solving
}

func (r *reading) total() float64 { return r.cost + r.penalty }

func bestFirst(a, b *reading) int { return cmp.Compare(a.total(), b.total()) }

// walk visits each choice that the reading opens, with the option that it takes.
func (r *reading) walk(visit func(c *choice, taken int)) {
	var descend func([]*choice)
	descend = func(choices []*choice) {
		for _, c := range choices {
			taken := r.taken(c)
			visit(c, taken)
			descend(c.options[taken].choices)
		}
	}
	descend(r.choices)
}

func (r *reading) taken(c *choice) int {
	if i := slices.IndexFunc(r.changes, func(made change) bool { return made.choice == c }); i >= 0 {
		return r.changes[i].option
	}
	return 0
}

// says returns the rules and clues of the reading.
func (r *reading) says() (rules []string, clues []puzzle.Clue) {
	r.walk(func(c *choice, taken int) {
		rules, clues = append(rules, c.options[taken].rules...), append(clues, c.options[taken].clues...)
	})
	return rules, clues
}

// key tells readings apart.
func (r *reading) key() string {
	var key []byte
	place := 0
	r.walk(func(_ *choice, taken int) {
		if place++; taken > 0 {
			key = fmt.Append(key, place, taken, ",")
		}
	})
	return string(key)
}

// meaning is alike for readings that differ only in single marks.
func (r *reading) meaning() string {
	var key []byte
	r.walk(func(c *choice, taken int) {
		if c.isMeaning() {
			key = append(key, byte(taken))
		}
	})
	return string(key)
}

// further lists the changes that lead on from the reading, the cheapest first. Where it has a clash,
// something in those cells must change, so nothing else is tried. Meanings are chosen before their marks.
func (r *reading) further() (changes []change) {
	clashing, guided := r.firstClash()
	r.walk(func(c *choice, taken int) {
		settled := taken > 0 || slices.ContainsFunc(c.options[0].choices, func(inner *choice) bool { return r.taken(inner) > 0 })
		if len(c.options) == 1 || settled || guided && !c.touches(clashing) {
			return
		}
		for option := 1; option < len(c.options); option++ {
			changes = append(changes, change{c, option})
		}
	})
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.cost(), b.cost()) })
	return changes
}

// search tries the readings of some choices, the likeliest first, until no other can rival the best.
type search struct {
	try        func(*reading) outcome
	limit      float64 // the most that a reading's changes may cost
	margin     float64 // beyond the best reading's total, within which rivals are wanted
	most       int     // readings to solve
	perMeaning int     // of those, for one meaning, or its doubtful marks would crowd out the others; 0 for any
}

// run returns the readings that were solved, in that order. The first is the page as it looks.
func (s search) run(ctx context.Context, choices ...*choice) (tried []*reading) {
	var pending queue
	seen, solves, best := map[string]bool{}, map[string]int{}, math.Inf(1)
	visit := func(r *reading) {
		if meaning := r.meaning(); s.perMeaning > 0 && solves[meaning] == s.perMeaning {
			r.skipped = true
		} else if r.outcome = s.try(r); !r.skipped {
			solves[meaning]++
			tried, best = append(tried, r), min(best, r.total())
		}
		pending.add(r, r.further())
	}
	visit(&reading{choices: choices})
	for len(pending) > 0 && len(seen) < maxSteps && len(tried) < s.most && ctx.Err() == nil {
		next := heap.Pop(&pending).(step)
		if next.cost() > min(s.limit, best+s.margin) {
			break
		}
		pending.add(next.from, next.changes[1:])
		r := &reading{choices: choices, changes: append(slices.Clone(next.from.changes), next.changes[0]), cost: next.cost()}
		if key := r.key(); !seen[key] {
			seen[key] = true
			visit(r)
		}
	}
	return tried
}

// step is a reading yet to be made: an earlier one, with the first of the changes that are left to it.
type step struct {
	from    *reading
	changes []change
}

func (s step) cost() float64 { return s.from.cost + s.changes[0].cost() }

// queue is a heap of steps, the cheapest on top.
type queue []step

func (q *queue) add(from *reading, changes []change) {
	if len(changes) > 0 {
		heap.Push(q, step{from, changes})
	}
}

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].cost() < q[j].cost() }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(s any)        { *q = append(*q, s.(step)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
