// Package search finds the solutions of a puzzle of any size under any constraints.
//
// It narrows each cell's candidates until nothing more follows, then guesses. Guesses go
// where contradictions have lately come from, which is what keeps sparse grids and hard
// killers from taking hours. A cage's combinations are kept as the candidates of one more cell, its
// choice, so that they are narrowed, saved and guessed at as digits are.
package search

import (
	"slices"
	"sync"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

// maxImpliedCells bounds the implied sums in use: longer ones cost more than they rule out.
const maxImpliedCells = 8

type (
	index  = uint16 // of a cell, or past those of a choice, which the search treats as one more cell
	digits = puzzle.Digits
)

// Engine holds the tables for one puzzle without its givens. Goroutines may share it.
type Engine struct {
	tables   *constraint.Tables
	all      digits
	peers    [][]index
	links    [][]link // by cell
	tasks    []task   // houses first, then the rest from the cheapest
	houses   int      // how many of them are houses
	optional int      // the first of those that only repeat what the others imply
	watchers []uint64 // by cell, words each: the set of tasks that it wakes
	start    []digits // the candidates of each cell, and then of each choice, before any is ruled out
	choices  []*check // the checks with a choice, in that order
	market   market
	words    int
	searches sync.Pool
}

// task is a way of drawing conclusions, to be run when one of its cells has changed.
type task struct {
	cells    []index
	run      func(*search, *task) bool
	*check             // nil unless it runs a constraint
	overlaps []overlap // of a house that claims digits for groups
}

// New builds the engine for a puzzle's tables.
func New(t *constraint.Tables) *Engine {
	e := &Engine{tables: t, all: t.AllDigits(), peers: make([][]index, t.Area())}
	e.start = slices.Repeat([]digits{e.all}, t.Area())
	peers := slices.Clone(t.Peers)
	for _, house := range t.Houses {
		e.tasks = append(e.tasks, task{cells: compact(house.Cells)})
	}
	for _, house := range t.ImpliedHouses {
		e.tasks = append(e.tasks, task{cells: compact(house)})
		for _, cell := range house {
			peers[cell] = peers[cell].Or(puzzle.CellsOf(house...))
			peers[cell].Remove(cell)
		}
	}
	e.houses = len(e.tasks)
	for cell, set := range peers {
		e.peers[cell] = compact(set.List())
	}
	e.market = newMarket(e)
	e.addLinks()
	for _, check := range t.Checks {
		if _, isLink := check.Law.(*puzzle.Pair); !isLink {
			e.addCheck(check)
		}
	}
	e.optional = len(e.tasks)
	for _, implied := range t.ImpliedSums(maxImpliedCells) {
		e.addCheck(t.Check(implied))
	}
	e.addOverlaps()
	e.words = (len(e.tasks) + 63) / 64
	e.watchers = make([]uint64, len(e.start)*e.words)
	for i, task := range e.tasks {
		for _, cell := range task.cells {
			e.watchers[int(cell)*e.words+i/64] |= 1 << (i % 64)
		}
	}
	for _, c := range e.choices {
		e.watchers[int(c.choice)*e.words+c.number/64] |= 1 << (c.number % 64)
	}
	e.searches.New = func() any { return newSearch(e) }
	return e
}

func compact(cells []int) []index {
	list := make([]index, len(cells))
	for i, cell := range cells {
		list[i] = index(cell)
	}
	return list
}
