package infer

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// maxDivisions is how many ways to divide one grid into cages are weighed.
const maxDivisions = 40

// cages offers the likeliest ways to divide the grid into cages, each connected and with one sum that its cells
// can make. The cager is nil if there are none to read.
func (v *variant) cages() (c *cager, divisions []option) {
	if v.cagesTold {
		return nil, nil
	}
	if !hasCages(v.page) && !hasSumlessCages(v.page) {
		v.leaveUnread(outlined(v.page), solver.AboutCage)
		return nil, nil
	}
	if !v.wants(puzzle.Killer, true) {
		return nil, nil
	}
	c = newCager(v.page, v.filled)
	for _, d := range c.divisions() {
		divisions = append(divisions, d.option)
	}
	return c, divisions
}

// cager weighs ways to divide a page into cages.
type cager struct {
	marks.Page
	geometry puzzle.Geometry
	filled   puzzle.Board
	full     bool // every cell is in a cage
	sums     map[puzzle.Cells]*choice
}

func newCager(page marks.Page, filled puzzle.Board) *cager {
	caged := count(page.Cells, func(c marks.Cell) bool { return c.Caged > 0.5 })
	return &cager{page, puzzle.Geometry{Size: page.Size}, filled, caged >= len(puzzle.Geometry{Size: page.Size}.Cells())-1 && hasCages(page), map[puzzle.Cells]*choice{}}
}

// addsUp reports whether the sums of a full page of cages, among some clues, make the grid's total.
func (c *cager) addsUp(clues []puzzle.Clue) bool {
	if c == nil || !c.full {
		return true
	}
	total := 0
	for _, cage := range cagesAmong(clues) {
		total += cage.Value
	}
	return total == len(c.geometry.Cells())*(c.geometry.Digits()+1)/2
}

func cagesAmong(clues []puzzle.Clue) []puzzle.Clue { return puzzle.Puzzle{Clues: clues}.Cages() }

// division is a way to part a page into groups of cells, each with a choice of sums. Its cost is that of its cheapest reading.
type division struct {
	option
	groups []int // of each cell
}

func (c *cager) division(groups []int) division {
	d := division{option: option{rules: []string{puzzle.Killer}}, groups: marks.Renumbered(groups)}
	for _, e := range c.Edges {
		d.cost += edgeCost(e, groups)
	}
	for _, cells := range members(d.groups) {
		d.open(c.sumsOf(cells))
	}
	return d
}

func edgeCost(e marks.Edge, groups []int) float64 {
	if groups[e.A] == groups[e.B] {
		return surprise(1 - e.Cage)
	}
	return surprise(e.Cage)
}

func members(groups []int) []puzzle.Cells {
	sets := make([]puzzle.Cells, slices.Max(groups)+1)
	for cell, group := range groups {
		sets[group].Add(cell)
	}
	return sets
}

// sumsOf returns the sums that a group may have. Their costs are beside that of seeing no sum in any of its cells.
func (c *cager) sumsOf(group puzzle.Cells) *choice {
	if known, ok := c.sums[group]; ok {
		return known
	}
	cells := group.List()
	at := slices.MinFunc(cells, func(a, b int) int { return cmp.Compare(c.Sums[a][0], c.Sums[b][0]) })
	options := []option{{}}
	digits := c.geometry.Digits()
	if c.full && c.geometry.Inside(at) {
		options[0].cost = uncagedCost
	} else if len(cells) > 1 && len(cells) <= digits && !slices.ContainsFunc(cells, func(cell int) bool { return !isBarelyCaged(c.Cells[cell]) }) {
		options = []option{{cost: maxMarkCost}, {cost: sumlessCost, clues: []puzzle.Clue{{Kind: puzzle.Cage, Cells: cells}}}}
	}
	if least, most := puzzle.SumRange(len(cells), digits); len(cells) <= digits && c.geometry.Inside(at) {
		for sum := least; sum <= min(most, marks.MaxSum); sum++ {
			cage := puzzle.Clue{Kind: puzzle.Cage, Cells: cells, Value: sum}
			options = append(options, option{cost: surprise(c.Sums[at][sum]) - surprise(c.Sums[at][0]), clues: []puzzle.Clue{cage}})
		}
	}
	// The digits favour only a sum that the pixels leave open.
	dearest := slices.MinFunc(options, cheapestFirst).cost + maxMarkCost
	options = slices.DeleteFunc(options, func(o option) bool { return o.cost > dearest })
	if total, ok := c.totalOf(cells); ok {
		for i, o := range options {
			if len(o.clues) > 0 && o.clues[0].Value != 0 && o.clues[0].Value != total {
				options[i].cost += wrongSumCost
			}
		}
	}
	c.sums[group] = newChoice(at, maxMarkCost, options...)
	return c.sums[group]
}

// totalOf adds up the digits in some cells, if all have one.
func (c *cager) totalOf(cells []int) (total int, ok bool) {
	for _, cell := range cells {
		if c.filled[cell] == 0 {
			return 0, false
		}
		total += int(c.filled[cell])
	}
	return total, true
}

// divisions returns the likeliest divisions, the best first. It starts from the outlines as they look, but never
// with two plain sums in a cage, and goes on by small changes.
func (c *cager) divisions() (found []division) {
	hasSum := func(cell int) bool { return 1-c.Sums[cell][0] > plainly }
	first := marks.Join(len(c.Cells), borders(c.Page, func(e marks.Edge) float64 { return e.Cage }), func(across marks.Border, a, b []int) bool {
		return across.Strength < 0.5 && (!slices.ContainsFunc(a, hasSum) || !slices.ContainsFunc(b, hasSum))
	})
	leastFirst := func(a, b division) int { return cmp.Compare(a.cost, b.cost) }
	queue, queued, best := []division{c.division(first)}, map[string]bool{marks.Letters(first): true}, math.Inf(1)
	for len(queue) > 0 && len(found) < maxDivisions && queue[0].cost <= best+brokenCost {
		d := queue[0]
		queue, found, best = queue[1:], append(found, d), min(best, d.cost)
		for _, groups := range c.changes(d.groups) {
			next := c.division(groups)
			if key := marks.Letters(next.groups); next.cost <= d.cost+maxMarkCost && !queued[key] {
				queue, queued[key] = append(queue, next), true
			}
		}
		slices.SortStableFunc(queue, leastFirst)
	}
	slices.SortStableFunc(found, leastFirst)
	return found
}

// changes lists the divisions that join two groups, or move one cell to the next group or to one of its own.
// Each goes against an edge that is not clear, or mends a group whose sum is not seen.
func (c *cager) changes(groups []int) (list [][]int) {
	sets := members(groups)
	change := func(to int, cells ...int) {
		changed, rest := slices.Clone(groups), sets[groups[cells[0]]].Without(puzzle.CellsOf(cells...))
		for _, cell := range cells {
			changed[cell] = to
		}
		if rest.Empty() || c.geometry.CutOff(rest.List()) < 0 {
			list = append(list, changed)
		}
	}
	lacksSum := func(cell int) bool { return c.sumsOf(sets[groups[cell]]).least > 0 }
	for _, e := range c.Edges {
		a, b := groups[e.A], groups[e.B]
		switch {
		case a == b && surprise(e.Cage) <= maxMarkCost:
			change(len(sets), e.A)
			change(len(sets), e.B)
		case a != b && (surprise(1-e.Cage) <= maxMarkCost || lacksSum(e.A) || lacksSum(e.B)):
			change(b, e.A)
			change(a, e.B)
			change(a, sets[b].List()...)
		}
	}
	return list
}

// strain returns the cost of the least likely thing that a reading says of a cage: an edge, its sum, or a second sum.
func (c *cager) strain(cage puzzle.Clue) (cost float64) {
	cells := puzzle.CellsOf(cage.Cells...)
	for _, e := range c.Edges {
		if a, b := cells.Has(e.A), cells.Has(e.B); a && b {
			cost = max(cost, surprise(1-e.Cage))
		} else if a || b {
			cost = max(cost, surprise(e.Cage))
		}
	}
	at := c.sumsOf(cells).cell
	for _, cell := range cage.Cells {
		if cell != at {
			cost = max(cost, surprise(c.Sums[cell][0]))
		}
	}
	return max(cost, surprise(c.Sums[at][cage.Value]))
}

// unseen returns doubts where a reading has a cage that clearly looks otherwise or shows no sum, or leaves out one that shows.
func (c *cager) unseen(cages []puzzle.Clue, groups []*choice) (doubts []Doubt) {
	var caged puzzle.Cells
	for _, cage := range cages {
		cells := puzzle.CellsOf(cage.Cells...)
		if caged = caged.Or(cells); c.strain(cage) > maxMarkCost || cage.Value != 0 && c.Sums[c.sumsOf(cells).cell][0] > plainly {
			doubts = append(doubts, Doubt{Cell: cage.Cells[0], About: solver.AboutCage})
		}
	}
	for _, group := range groups {
		if !caged.Has(group.cell) && c.Cells[group.cell].Caged > 0.5 {
			doubts = append(doubts, Doubt{Cell: group.cell, About: solver.AboutCage})
		}
	}
	return doubts
}

func (c *cager) leastSure(cages []puzzle.Clue) (doubts []Doubt) {
	strains := map[int]float64{}
	for _, cage := range cages {
		strains[cage.Cells[0]] = c.strain(cage)
		doubts = append(doubts, Doubt{Cell: cage.Cells[0], About: solver.AboutCage})
	}
	slices.SortStableFunc(doubts, func(a, b Doubt) int { return cmp.Compare(strains[b.Cell], strains[a.Cell]) })
	return doubts[:min(len(doubts), maxSuspectMarks)]
}
