package recognise

import (
	"context"
	"maps"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// What it costs, in nats, to take a page's marks otherwise than publishers mostly mean them.
const (
	allRuleCost    = 1.0 // so an all- rule is taken only where the puzzle needs it
	unusualCost    = 1.5 // black for white, or circles for even
	decorationCost = 1.8 // of figures that are no parity, such as prize rings: less than breaking the puzzle adds
	ignoredCost    = 7.5 // of signs on edges that mean nothing: more than any one misreading
)

// fewestIdleFigures is for a puzzle that is proper without them: fewer, such as prize rings, often fit it by chance.
const fewestIdleFigures = 7

var chevrons = []marks.Sign{marks.Chevron(marks.Top), marks.Chevron(marks.Right), marks.Chevron(marks.Bottom), marks.Chevron(marks.Left)}

// readClues settles all but the regions and cages. Each family of marks offers its accounts, and the solver judges
// their combinations.
func (r *recogniser) readClues(ctx context.Context) {
	houses := r.houses()
	onEdges := map[string][]account{puzzle.Kropki: r.dots(), puzzle.XV: r.letters(), puzzle.GreaterThan: r.signs()}
	accounts := []*account{{}}
	for _, family := range append(houses, onEdges[puzzle.Kropki], onEdges[puzzle.XV], onEdges[puzzle.GreaterThan], r.figures()) {
		accounts = combined(accounts, family)
	}
	var readings []reading
	for _, a := range accounts { // each has its share, or one with many doubtful marks would crowd out the rest
		readings = append(readings, cheapest([]*account{a}, max(2*maxTried/len(accounts), 1), brokenCost, anyClues)...)
	}
	slices.SortStableFunc(readings, cheapestFirst)
	settled := r.settle(ctx, readings)
	best := settled[0]
	for _, rival := range settled[1:] {
		if rival.of == best.of {
			r.doubt(best, rival, "clue")
		}
	}
	if len(best.clues) > 0 {
		r.Suspects = append(r.Suspects, best.of.leastSure("clue")...)
	}
	slices.SortStableFunc(best.clues, func(a, b puzzle.Clue) int {
		return slices.Compare(slices.Sorted(slices.Values(a.Cells)), slices.Sorted(slices.Values(b.Cells)))
	})
	r.Puzzle = with(r.Puzzle, best.of.rules, best.clues)
	for _, family := range houses {
		r.Unused = append(r.Unused, slices.DeleteFunc(slices.Clone(family[0].rules), r.Puzzle.Has)...)
	}
	for _, rule := range slices.Sorted(maps.Keys(onEdges)) {
		if len(onEdges[rule]) > 0 && r.Lacks(rule) {
			r.Unused = append(r.Unused, rule)
		}
	}
}

func combined(accounts []*account, family []account) (both []*account) {
	if len(family) == 0 {
		return accounts
	}
	for _, a := range accounts {
		for _, b := range family {
			if cost := a.cost + b.cost; cost < brokenCost {
				both = append(both, &account{cost, slices.Concat(a.rules, b.rules), slices.Concat(a.choices, b.choices)})
			}
		}
	}
	return both
}

// orAll adds to an account those in which a missing mark is a clue too. Beside unread marks that would be a guess.
func (r *recogniser) orAll(a account, rules ...string) []account {
	accounts := []account{a}
	for i, rule := range rules {
		if r.Auto && r.Unread == "" {
			accounts = append(accounts, account{a.cost + allRuleCost*(1+float64(i)/2), []string{rule}, a.choices})
		}
	}
	return accounts
}

// orNone adds the account that a rule's marks mean nothing, unless the sender named it.
func (r *recogniser) orNone(rule string, cost float64, accounts ...account) []account {
	if r.named(rule) {
		return accounts
	}
	return append(accounts, account{cost: cost})
}

// reads reports whether the clues of a rule are to be read, given how many plainly show.
func (r *recogniser) reads(rule string, showing int) bool {
	return !r.CluesTold && r.wants(rule, showing >= fewestMarks) && showing > 0
}

func (r *recogniser) told(kind string) bool {
	return slices.ContainsFunc(r.Told.Clues, func(c puzzle.Clue) bool { return c.Kind == kind })
}

// onEdges is the account in which the signs stand for the kinds of clue.
func (r *recogniser) onEdges(cost float64, kinds map[marks.Sign]string) account {
	a := account{cost: cost}
	for _, e := range r.Page.Edges {
		p := map[string]float64{}
		for sign, chance := range e.Sign {
			p[kinds[marks.Sign(sign)]] += chance
		}
		a.choices = append(a.choices, choiceOf(p, e.A, e.B))
	}
	return a
}

// choiceOf offers clues on some cells, given the probability of each kind. That of "" is for none.
func choiceOf(p map[string]float64, cells ...int) choice {
	options := []option{{cost: surprise(p[""])}}
	for _, kind := range puzzle.Kinds() {
		if chance, ok := p[kind.Name]; ok {
			options = append(options, option{puzzle.Clue{Kind: kind.Name, Cells: cells}, surprise(chance)})
		}
	}
	return relative(newChoice(cells[0], options))
}

// relative makes a choice's cheapest option free, so that accounts of the same marks compare.
func relative(c choice) choice {
	least := c.options[0].cost
	for i := range c.options {
		c.options[i].cost -= least
	}
	return c
}

func (r *recogniser) dots() []account {
	const white, black = puzzle.WhiteDot, puzzle.BlackDot
	switch {
	case r.told(black):
		return r.orAll(account{}, puzzle.AllKropki)
	case r.told(white):
		return r.orAll(account{}, puzzle.AllWhiteDots, puzzle.AllKropki)
	case !r.reads(puzzle.Kropki, countSigns(r.Page, marks.Ring, marks.Disc, marks.Bar)):
		return nil
	}
	as := func(cost float64, ring, disc string) account {
		return r.onEdges(cost, map[marks.Sign]string{marks.Ring: ring, marks.Bar: ring, marks.Disc: disc})
	}
	var accounts []account
	if discs := countSigns(r.Page, marks.Disc); discs == 0 || countSigns(r.Page, marks.Ring, marks.Bar) < fewestMarks {
		// Dots of one look, whatever it is, are those of consecutive sudoku.
		accounts = r.orAll(as(0, white, white), puzzle.AllWhiteDots, puzzle.AllKropki)
		if discs > 0 {
			accounts = append(accounts, r.orAll(as(unusualCost, white, black), puzzle.AllKropki)...)
		}
	} else {
		// A screen in dark mode keeps its white dots white, so they look solid.
		accounts = slices.Concat(r.orAll(as(0, white, black), puzzle.AllKropki), r.orAll(as(unusualCost, black, white), puzzle.AllKropki))
	}
	return r.orNone(puzzle.Kropki, ignoredCost, accounts...)
}

// showsLetters tells Vs from greater-than signs by the Xs among them, or by their all pointing down.
func (r *recogniser) showsLetters() bool {
	down := countSigns(r.Page, marks.Chevron(marks.Bottom))
	return countSigns(r.Page, marks.Cross) >= fewestMarks || 4*down > 3*countSigns(r.Page, chevrons...)
}

func (r *recogniser) letters() []account {
	v := marks.Chevron(marks.Bottom)
	if r.told(puzzle.X) || r.told(puzzle.V) {
		return r.orAll(account{}, puzzle.AllXV)
	}
	if !r.showsLetters() || !r.reads(puzzle.XV, countSigns(r.Page, marks.Cross, v)) {
		return nil
	}
	return r.orNone(puzzle.XV, ignoredCost, r.orAll(r.onEdges(0, map[marks.Sign]string{marks.Cross: puzzle.X, v: puzzle.V}), puzzle.AllXV)...)
}

func (r *recogniser) signs() []account {
	if r.showsLetters() || !r.reads(puzzle.GreaterThan, countSigns(r.Page, chevrons...)) {
		return nil
	}
	var a account
	for _, e := range r.Page.Edges {
		toB := marks.Bottom
		if e.B == e.A+1 {
			toB = marks.Right
		}
		falls, rises := e.Sign[marks.Chevron(toB)], e.Sign[marks.Chevron(toB+2)]
		a.choices = append(a.choices, relative(newChoice(e.A, []option{
			{cost: surprise(1 - falls - rises)},
			{puzzle.Clue{Kind: puzzle.GreaterThan, Cells: []int{e.A, e.B}}, surprise(falls)},
			{puzzle.Clue{Kind: puzzle.GreaterThan, Cells: []int{e.B, e.A}}, surprise(rises)},
		})))
	}
	return r.orNone(puzzle.GreaterThan, ignoredCost, a)
}

func (r *recogniser) figures() []account {
	showing := count(r.Page.Cells, func(c marks.Cell) bool { return 1-c.Figure[marks.NoFigure] > plainly })
	if showing < fewestMarks {
		return r.shadedParity()
	}
	decorative := r.proper && !r.named(puzzle.OddEven) && (!r.Auto || showing < fewestIdleFigures)
	if r.Unread != "" || decorative || !r.reads(puzzle.OddEven, showing) {
		return nil
	}
	// A square that all but fills its cell looks like shading, unless the shading has a pattern of its own.
	squaresFill := !r.isDecorated()
	as := func(cost float64, round, square string) account {
		a := account{cost: cost}
		for cell, c := range r.Page.Cells {
			p := map[string]float64{"": c.Figure[marks.NoFigure], round: c.Figure[marks.Circle] + c.Figure[marks.Triangle], square: c.Figure[marks.Square]}
			if filled := p[""] * min(c.Shaded, plainly); squaresFill {
				p[""], p[square] = p[""]-filled, p[square]+filled
			}
			a.choices = append(a.choices, choiceOf(p, cell))
		}
		return a
	}
	return r.orNone(puzzle.OddEven, decorationCost, as(0, puzzle.Odd, puzzle.Even), as(unusualCost, puzzle.Even, puzzle.Odd))
}
