package marks

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

const (
	mostTracings = 40
	mostChanges  = 40
	mostCost     = 6.0 // of a change that is worth offering, in log-odds
)

// drawing is one opinion on which links, ends and arrowheads are there, and on how lines meet.
type drawing struct {
	Answers
	links    []link
	ends     map[image.Point][]float64 // the chances of each End, where there may be one
	meetings map[image.Point]int       // which of a cell's meetings holds, unless the first
}

// change is a departure from the likeliest drawing.
type change struct {
	cost  float64
	where []image.Point
	apply func(*drawing)
}

func (d drawing) end(at image.Point) End {
	if chances, ok := d.ends[at]; ok {
		return End(likeliest(chances))
	}
	return Plain
}

// trace fills in a page's lines, and the cells where ink is left over.
func (a Answers) trace(page *Page, flat lattice.Picture) {
	d := drawing{a, withoutDiagonals(page, a.links(flat)), map[image.Point][]float64{}, map[image.Point]int{}}
	for _, at := range places(a.bounds()) {
		if chances := a.own(AskEnd, at); logOdds(chances[Plain]) < mostCost {
			d.ends[at] = chances
		}
	}
	d.sortLinks()
	page.Tracings = d.tracings()
	explained := make([]bool, len(page.Cells))
	for cell := range page.Cells {
		page.Cells[cell].Line = 0
	}
	for _, l := range d.links {
		for _, at := range l.cells {
			if at.In(a.bounds()) {
				page.Cells[a.cell(at)].Line = max(page.Cells[a.cell(at)].Line, l.chance)
			}
		}
	}
	for _, tracing := range page.Tracings[:min(len(page.Tracings), 1)] {
		for _, line := range tracing.Lines {
			for _, cell := range slices.Concat(line.Cells, line.Pill) {
				explained[cell] = true
			}
		}
	}
	const plainly = 0.9
	for cell, seen := range page.Cells {
		ends, ended := d.ends[placeOf(cell, a.Size)]
		if seen.Other > plainly || !explained[cell] && (seen.Line > plainly || ended && 1-ends[Plain] > plainly) {
			page.Stray = append(page.Stray, cell)
		}
	}
}

// sortLinks gives each link the number of its look. The surest go first, and so set the looks.
func (d drawing) sortLinks() {
	slices.SortStableFunc(d.links, func(a, b link) int { return cmp.Compare(b.chance, a.chance) })
	pens := make([]pen, len(d.links))
	for i, l := range d.links {
		pens[i] = l.pen
	}
	for i, look := range sortPens(pens) {
		d.links[i].look = look
	}
}

// tracings returns the likeliest tracing, and those that differ from it by one change or two.
func (d drawing) tracings() []Tracing {
	if !slices.ContainsFunc(d.links, func(l link) bool { return l.chance > 0.5 }) {
		return nil
	}
	const mostPaired = 6
	changes := d.changes()
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.cost, b.cost) })
	changes = changes[:min(len(changes), mostChanges)]
	// A set of changes has a bit for each.
	tried := map[uint64]Tracing{}
	try := func(set uint64) Tracing {
		if _, known := tried[set]; !known {
			tried[set] = d.tracing(chosen(changes, set))
		}
		return tried[set]
	}
	// The links alone may leave lines with odd ends, which a few changes mend.
	var best uint64
	for from := ^best; from != best; {
		from = best
		for i := range changes {
			if set := from ^ 1<<i; try(set).Cost < try(best).Cost {
				best = set
			}
		}
	}
	try(best)
	for i := range min(len(changes), mostPaired) {
		for j := range i {
			try(best ^ 1<<i ^ 1<<j)
		}
	}
	var all []Tracing
	cheapest := func(a, b uint64) int { return cmp.Or(cmp.Compare(tried[a].Cost, tried[b].Cost), cmp.Compare(a, b)) }
	sets := slices.SortedFunc(maps.Keys(tried), cheapest)
	for _, set := range sets {
		t := tried[set]
		if len(all) == mostTracings || slices.ContainsFunc(all, func(known Tracing) bool { return slices.EqualFunc(known.Lines, t.Lines, sameCourse) }) {
			continue
		}
		for _, c := range chosen(changes, set^sets[0]) {
			for _, at := range c.where {
				if at.In(d.bounds()) {
					t.Where = append(t.Where, d.cell(at))
				}
			}
		}
		t.Cost -= tried[sets[0]].Cost
		all = append(all, t)
	}
	return all
}

func chosen(changes []change, set uint64) (some []change) {
	for i, c := range changes {
		if set>>i&1 == 1 {
			some = append(some, c)
		}
	}
	return some
}

// tracing returns the lines after some changes, and the cost of those changes and of the lines' oddness.
func (d drawing) tracing(changes []change) (t Tracing) {
	d.links, d.ends, d.meetings = slices.Clone(d.links), maps.Clone(d.ends), maps.Clone(d.meetings)
	for _, c := range changes {
		c.apply(&d)
		t.Cost += c.cost
	}
	t.Lines = d.lines()
	t.Cost += oddness(t.Lines)
	return t
}

func sameCourse(a, b Line) bool {
	return a.From == b.From && a.To == b.To && slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Pill, b.Pill)
}

// oddness is the cost of the lines whose ends no publisher draws, or are unlike those of most lines of their look.
func oddness(lines []Line) (cost float64) {
	const each = 3.0
	type ends struct {
		look     int
		from, to End
	}
	counts, most := map[ends]int{}, map[int]int{}
	for _, l := range lines {
		e := ends{l.Look, l.From, l.To}
		counts[e] += len(l.Cells)
		most[l.Look] = max(most[l.Look], counts[e])
	}
	for _, l := range lines {
		switch e := (ends{l.Look, l.From, l.To}); {
		case l.To == Bulb, l.To == Arrowhead && l.From != Circled && l.From != Pill, l.From == Circled && l.To == Plain && l.Width < Widths[2]:
			cost += 2 * each
		case counts[e] < most[l.Look]:
			cost += each
		}
	}
	return cost
}

// changes lists each doubtful link, arrowhead and end turned the other way, and the other ways for lines to meet.
func (d drawing) changes() (changes []change) {
	offer := func(cost float64, apply func(*drawing), where ...image.Point) {
		if cost < mostCost {
			changes = append(changes, change{cost, where, apply})
		}
	}
	for i, l := range d.links {
		offer(math.Abs(logOdds(l.chance)), func(d *drawing) { d.links[i].chance = 1 - l.chance }, l.cells[:]...)
		for side, head := range l.heads {
			if l.chance > 0.5 {
				offer(math.Abs(logOdds(head)), func(d *drawing) { d.links[i].heads[side] = 1 - head }, l.cells[side])
			}
		}
	}
	ports := d.ports()
	for _, at := range places(d.bounds()) {
		if len(ports[at]) == 0 {
			continue
		}
		for end, chance := range d.ends[at] {
			if best := d.end(at); End(end) != best {
				swapped := slices.Clone(d.ends[at])
				swapped[end], swapped[best] = swapped[best], chance
				offer(math.Log(swapped[end]/chance), func(d *drawing) { d.ends[at] = swapped }, at)
			}
		}
		for i, m := range d.meetingsAt(at, ports[at]) {
			if i > 0 {
				offer(m.cost, func(d *drawing) { d.meetings[at] = i }, at)
			}
		}
	}
	for _, line := range d.lines() {
		if line.From == Bulb && line.To == Bulb { // two lines whose tips meet, most likely at a bend
			for i := 1; i < len(line.Cells)-1; i++ {
				at, cost := placeOf(line.Cells[i], d.Size), 1.0
				if 2*line.Cells[i] == line.Cells[i-1]+line.Cells[i+1] {
					cost = 2
				}
				offer(cost, func(d *drawing) { d.meetings[at] = apart }, at)
			}
		}
	}
	return changes
}
