// Package search finds the solutions of a puzzle of any size under any constraints.
//
// It narrows each cell's candidates until nothing more follows, then guesses. Guesses go
// where contradictions have lately come from, which is what keeps sparse grids and hard
// killers from taking hours.
package search

import (
	"slices"
	"sync"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

// maxImpliedCells bounds the implied sums in use: longer ones cost more than they rule out.
const maxImpliedCells = 6

type (
	index  = uint16 // of a cell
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
	watchers []uint64 // by cell, words each: the set of tasks that it wakes
	words    int
	searches sync.Pool
}

// task is a way of drawing conclusions, to be run when one of its cells has changed.
type task struct {
	cells []index
	run   func(*search, *task) bool
	check constraint.Narrower
}

// New builds the engine for a puzzle's tables.
func New(t *constraint.Tables) *Engine {
	e := &Engine{tables: t, all: t.AllDigits(), peers: make([][]index, t.Area())}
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
	e.addLinks()
	for _, check := range t.Checks {
		if _, isLink := check.Law.(*puzzle.Pair); !isLink {
			e.addCheck(check)
		}
	}
	for _, implied := range t.ImpliedSums(maxImpliedCells) {
		e.addCheck(t.Check(implied))
	}
	e.words = (len(e.tasks) + 63) / 64
	e.watchers = make([]uint64, t.Area()*e.words)
	for i, task := range e.tasks {
		for _, cell := range task.cells {
			e.watchers[int(cell)*e.words+i/64] |= 1 << (i % 64)
		}
	}
	e.searches.New = func() any { return newSearch(e) }
	return e
}

func (e *Engine) addCheck(check *constraint.Check) {
	e.tasks = append(e.tasks, task{cells: compact(check.Cells), run: (*search).runCheck, check: check.Narrower})
}

func compact(cells []int) []index {
	list := make([]index, len(cells))
	for i, cell := range cells {
		list[i] = index(cell)
	}
	return list
}
