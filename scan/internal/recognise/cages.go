package recognise

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const (
	maxCagedSize = 9  // larger grids have sums beyond those that can be read
	maxDivisions = 40 // ways to divide one grid into cages that are weighed
	// oversizeCost, in nats, is that of leaving a group without a cage on a full page, as when it is too large for one.
	oversizeCost = 30.0
	// slipCost, in nats, is that of a sum that its cells' digits don't make: most people's cages add up.
	slipCost = 3.0
)

// readCages finds the likeliest cages that the rules allow: each is connected, has one sum that its cells can make,
// the sums of a full page add up to the grid's total, and there is one solution.
func (r *recogniser) readCages(ctx context.Context) {
	if r.CagesTold {
		return
	}
	if !HasCages(r.Page) || r.Page.Size > maxCagedSize {
		r.leaveUnread(outlined(r.Page), "cage")
		return
	}
	if !r.wants(puzzle.Killer, true) {
		return
	}
	c := newCager(r.Page, r.Filled)
	var accounts []*account
	for _, d := range c.divisions() {
		accounts = append(accounts, d.account)
	}
	seen := accounts[0].asSeen()
	readings := cheapest(accounts, maxTried, seen.cost+brokenCost, c.addsUp)
	if !c.addsUp(seen.clues) {
		readings = slices.Insert(readings, 0, seen) // the solver charges it
	}
	settled := r.settle(ctx, readings)
	best := settled[0]
	r.Doubts = append(r.Doubts, c.unseen(best)...)
	for _, rival := range settled[1:] {
		r.doubt(best, rival, "cage")
	}
	r.Suspects = append(r.Suspects, c.leastSure(best)...)
	slices.SortFunc(best.clues, func(a, b puzzle.Clue) int { return a.Cells[0] - b.Cells[0] })
	if len(best.clues) > 0 {
		r.Puzzle = with(r.Puzzle, best.of.rules, best.clues)
	}
}

// cager weighs ways to divide a page into cages.
type cager struct {
	marks.Page
	geometry puzzle.Geometry
	filled   puzzle.Board
	full     bool // every cell is in a cage
	choices  map[puzzle.Cells]choice
}

func newCager(page marks.Page, filled puzzle.Board) *cager {
	caged := count(page.Cells, func(c marks.Cell) bool { return c.Caged > 0.5 })
	return &cager{page, puzzle.Geometry{Size: page.Size}, filled, caged >= len(page.Cells)-1, map[puzzle.Cells]choice{}}
}

func (c *cager) addsUp(cages []puzzle.Clue) bool {
	total := 0
	for _, cage := range cages {
		total += cage.Value
	}
	return !c.full || total == c.Size*c.Size*(c.Size+1)/2
}

// division is an account of a page by groups of cells, each with a choice of sums.
type division struct {
	*account
	groups []int   // of each cell
	least  float64 // the cost of its cheapest reading
}

func (c *cager) division(groups []int) division {
	d := division{account: &account{rules: []string{puzzle.Killer}}, groups: marks.Renumbered(groups)}
	for _, e := range c.Edges {
		d.cost += edgeCost(e, groups)
	}
	d.least = d.cost
	for _, cells := range members(d.groups) {
		sums := c.sumsOf(cells)
		d.choices, d.least = append(d.choices, sums), d.least+sums.options[0].cost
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
func (c *cager) sumsOf(group puzzle.Cells) choice {
	if known, ok := c.choices[group]; ok {
		return known
	}
	cells := group.List()
	at := slices.MinFunc(cells, func(a, b int) int { return cmp.Compare(c.Sums[a][0], c.Sums[b][0]) })
	options := []option{{}}
	if c.full {
		options[0].cost = oversizeCost
	}
	if least, most := puzzle.SumRange(len(cells), c.Size); len(cells) <= c.Size {
		for sum := least; sum <= most; sum++ {
			cage := puzzle.Clue{Kind: puzzle.Cage, Cells: cells, Value: sum}
			options = append(options, option{cage, surprise(c.Sums[at][sum]) - surprise(c.Sums[at][0])})
		}
	}
	options = newChoice(at, options).options // so the digits favour only a sum that the pixels leave open
	if total, ok := c.totalOf(cells); ok {
		for i, o := range options {
			if o.clue.Kind != "" && o.clue.Value != total {
				options[i].cost += slipCost
			}
		}
	}
	c.choices[group] = newChoice(at, options)
	return c.choices[group]
}

// totalOf adds up the digits in some cells, if all have one.
func (c *cager) totalOf(cells []int) (total int, ok bool) {
	for _, cell := range cells {
		if c.filled == nil || c.filled[cell] == 0 {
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
	leastFirst := func(a, b division) int { return cmp.Compare(a.least, b.least) }
	queue, queued, best := []division{c.division(first)}, map[string]bool{marks.Letters(first): true}, math.Inf(1)
	for len(queue) > 0 && len(found) < maxDivisions && queue[0].least <= best+brokenCost {
		d := queue[0]
		queue, found, best = queue[1:], append(found, d), min(best, d.least)
		for _, groups := range c.changes(d.groups) {
			next := c.division(groups)
			if key := marks.Letters(next.groups); next.least <= d.least+maxChangeCost && !queued[key] {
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
	lacksSum := func(cell int) bool { return c.sumsOf(sets[groups[cell]]).options[0].cost > 0 }
	for _, e := range c.Edges {
		a, b := groups[e.A], groups[e.B]
		switch {
		case a == b && surprise(e.Cage) <= maxChangeCost:
			change(len(sets), e.A)
			change(len(sets), e.B)
		case a != b && (surprise(1-e.Cage) <= maxChangeCost || lacksSum(e.A) || lacksSum(e.B)):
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
func (c *cager) unseen(r reading) (doubts []Doubt) {
	var caged puzzle.Cells
	for _, cage := range r.clues {
		cells := puzzle.CellsOf(cage.Cells...)
		if caged = caged.Or(cells); c.strain(cage) > maxChangeCost || c.Sums[c.sumsOf(cells).cell][0] > plainly {
			doubts = append(doubts, Doubt{cage.Cells[0], "cage"})
		}
	}
	for _, group := range r.of.choices {
		if !caged.Has(group.cell) && c.Cells[group.cell].Caged > 0.5 {
			doubts = append(doubts, Doubt{group.cell, "cage"})
		}
	}
	return doubts
}

func (c *cager) leastSure(r reading) (doubts []Doubt) {
	strains := map[int]float64{}
	for _, cage := range r.clues {
		strains[cage.Cells[0]] = c.strain(cage)
		doubts = append(doubts, Doubt{cage.Cells[0], "cage"})
	}
	slices.SortStableFunc(doubts, func(a, b Doubt) int { return cmp.Compare(strains[b.Cell], strains[a.Cell]) })
	return doubts[:min(len(doubts), maxSuspects)]
}
