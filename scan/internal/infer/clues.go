package infer

import (
	"context"
	"maps"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// fewestIdleFigures is for a puzzle that is proper without them: fewer, such as prize rings, often fit it by chance.
const fewestIdleFigures = 7

var chevrons = []marks.Sign{marks.Chevron(marks.Top), marks.Chevron(marks.Right), marks.Chevron(marks.Bottom), marks.Chevron(marks.Left)}

// readClues settles all but the regions. Each family of marks offers its meanings, and the solver judges
// their combinations.
func (v *variant) readClues(ctx context.Context) {
	cager, divisions := v.cages()
	houses, stated := v.houses(), v.statedRules()
	onEdges := map[string][]option{puzzle.Kropki: v.dots(), puzzle.XV: v.letters(), puzzle.GreaterThan: v.signs()}
	var choices []*choice
	marked := [][]option{onEdges[puzzle.Kropki], onEdges[puzzle.XV], onEdges[puzzle.GreaterThan], v.figures(), v.lines(), v.margin(), v.corners()}
	for _, meanings := range slices.Concat([][]option{divisions}, houses, stated, marked) {
		if len(meanings) > 0 {
			choices = append(choices, newChoice(0, brokenCost, meanings...))
		}
	}
	if len(choices) == 0 {
		return
	}
	if !v.proper && len(v.page.Stray) == 0 && (!traced(v.page).Empty() || countNumbers(v.page) > 0) {
		choices = append(choices, v.faint...)
	}
	best, rivals := v.settle(ctx, cager.addsUp, choices...)
	if cager != nil {
		v.doubts = append(v.doubts, cager.unseen(cagesAmong(v.clues), choices[0].options[best.taken(choices[0])].choices)...)
		v.suspects = append(v.suspects, cager.leastSure(cagesAmong(v.clues))...)
	}
	for _, rival := range rivals {
		v.doubt(best, rival)
	}
	v.suspects = append(v.suspects, best.leastSure()...)
	for _, meanings := range slices.Concat(houses, stated) {
		v.unused = append(v.unused, slices.DeleteFunc(slices.Clone(meanings[0].rules), func(rule string) bool { return slices.Contains(v.rules, rule) })...)
	}
	for _, rule := range slices.Sorted(maps.Keys(onEdges)) {
		if len(onEdges[rule]) > 0 && !v.has(rule) {
			v.unused = append(v.unused, rule)
		}
	}
}

// withNegativeRules adds the meanings in which the absence of a dot or X is also a clue. Beside unread marks that would be a guess.
func (v *variant) withNegativeRules(meaning option, rules ...string) []option {
	meanings := []option{meaning}
	for i, rule := range rules {
		if v.auto && v.unread == "" && v.said.Rules[rule] == 0 { // words that speak of it decide
			meanings = append(meanings, option{cost: meaning.cost + negativeRuleCost*(1+float64(i)/2), rules: []string{rule}, choices: meaning.choices})
		}
	}
	return meanings
}

// orNone adds the meaning that a rule's marks have none, unless the sender named it.
func (v *variant) orNone(rule string, cost float64, meanings ...option) []option {
	if v.named(rule) {
		return meanings
	}
	return append(meanings, option{cost: cost})
}

// reads reports whether the clues of a rule are to be read, given how many plainly show.
// One or two may be blots, unless the puzzle is a variant anyway, and lacks something.
func (v *variant) reads(rule string, showing int) bool {
	isVariant := hasCages(v.page) || traced(v.page).Count()+count(marginNumbers(v.page), isPlainLabel) >= fewestMarks || v.said.Rules[rule] > 0
	return !v.cluesTold && v.wants(rule, showing >= fewestMarks || showing > 0 && isVariant && !v.proper) && showing > 0
}

func (v *variant) wasTold(kind string) bool {
	return slices.ContainsFunc(v.told.Clues, func(c solver.Clue) bool { return c.Kind == kind })
}

// onEdges is the meaning in which the signs stand for the kinds of clue.
func (v *variant) onEdges(cost float64, kinds map[marks.Sign]string) option {
	a := option{cost: cost}
	for _, e := range v.page.Edges {
		p := map[string]float64{}
		for sign, chance := range e.Sign {
			p[kinds[marks.Sign(sign)]] += chance
		}
		a.choices = append(a.choices, choiceOf(p, e.A, e.B))
	}
	return a
}

// choiceOf offers clues on some cells, given the probability of each kind. That of "" is for none.
func choiceOf(p map[string]float64, cells ...int) *choice {
	options := []option{{cost: surprise(p[""])}}
	for _, kind := range puzzle.Kinds() {
		if chance, ok := p[kind.Name]; ok {
			options = append(options, clueOption(surprise(chance), kind.Name, cells...))
		}
	}
	return newChoice(cells[0], maxMarkCost, options...)
}

func clueOption(cost float64, kind string, cells ...int) option {
	return option{cost: cost, clues: []puzzle.Clue{{Kind: kind, Cells: cells}}}
}

func (v *variant) dots() []option {
	const white, black = puzzle.WhiteDot, puzzle.BlackDot
	switch {
	case v.wasTold(black):
		return v.withNegativeRules(option{}, puzzle.AllKropki)
	case v.wasTold(white):
		return v.withNegativeRules(option{}, puzzle.AllWhiteDots, puzzle.AllKropki)
	case !v.reads(puzzle.Kropki, countSigns(v.page, marks.Ring, marks.Disc, marks.Bar)):
		return nil
	}
	as := func(cost float64, ring, disc string) option {
		return v.onEdges(cost, map[marks.Sign]string{marks.Ring: ring, marks.Bar: ring, marks.Disc: disc})
	}
	var meanings []option
	if discs := countSigns(v.page, marks.Disc); discs == 0 || countSigns(v.page, marks.Ring, marks.Bar) < fewestMarks {
		// Dots of one look, whatever it is, are those of consecutive sudoku.
		meanings = v.withNegativeRules(as(0, white, white), puzzle.AllWhiteDots, puzzle.AllKropki)
		if discs > 0 {
			meanings = append(meanings, v.withNegativeRules(as(unusualCost, white, black), puzzle.AllKropki)...)
		}
	} else {
		// A screen in dark mode keeps its white dots white, so they look solid.
		meanings = slices.Concat(v.withNegativeRules(as(0, white, black), puzzle.AllKropki), v.withNegativeRules(as(unusualCost, black, white), puzzle.AllKropki))
	}
	return v.orNone(puzzle.Kropki, ignoredCost, meanings...)
}

func (v *variant) letters() []option {
	letterV := marks.Chevron(marks.Bottom)
	if v.wasTold(puzzle.X) || v.wasTold(puzzle.V) {
		return v.withNegativeRules(option{}, puzzle.AllXV)
	}
	if !showsLetters(v.page) || !v.reads(puzzle.XV, countSigns(v.page, marks.Cross, letterV)) {
		return nil
	}
	return v.orNone(puzzle.XV, ignoredCost, v.withNegativeRules(v.onEdges(0, map[marks.Sign]string{marks.Cross: puzzle.X, letterV: puzzle.V}), puzzle.AllXV)...)
}

func (v *variant) signs() []option {
	if showsLetters(v.page) || !v.reads(puzzle.GreaterThan, countSigns(v.page, chevrons...)) {
		return nil
	}
	var a option
	for _, e := range v.page.Edges {
		toB := marks.Bottom
		if e.B == e.A+1 {
			toB = marks.Right
		}
		falls, rises := e.Sign[marks.Chevron(toB)], e.Sign[marks.Chevron(toB+2)]
		a.choices = append(a.choices, newChoice(e.A, maxMarkCost, option{cost: surprise(1 - falls - rises)},
			clueOption(surprise(falls), puzzle.GreaterThan, e.A, e.B), clueOption(surprise(rises), puzzle.GreaterThan, e.B, e.A)))
	}
	return v.orNone(puzzle.GreaterThan, ignoredCost, a)
}

func (v *variant) figures() []option {
	showing := count(v.page.Cells, func(c marks.Cell) bool { return 1-c.Figure[marks.NoFigure] > plainly })
	if showing < fewestMarks {
		return v.shading()
	}
	decorative := v.proper && !v.named(puzzle.OddEven) && (!v.auto || showing < fewestIdleFigures)
	if v.unread != "" || decorative || !v.reads(puzzle.OddEven, showing) {
		return nil
	}
	// A square that all but fills its cell looks like shading, unless the shading has a pattern of its own.
	squaresFill := !v.isDecorated()
	as := func(cost float64, round, square string) option {
		a := option{cost: cost}
		for cell, c := range v.page.Cells {
			p := map[string]float64{"": c.Figure[marks.NoFigure], round: c.Figure[marks.Circle] + c.Figure[marks.Triangle], square: c.Figure[marks.Square]}
			if filled := p[""] * min(c.Shaded, plainly); squaresFill {
				p[""], p[square] = p[""]-filled, p[square]+filled
			}
			a.choices = append(a.choices, choiceOf(p, cell))
		}
		return a
	}
	return v.orNone(puzzle.OddEven, decorationCost, as(0, puzzle.Odd, puzzle.Even), as(unusualCost, puzzle.Even, puzzle.Odd))
}
