// Package search finds the solutions of a puzzle of any size under any rules.
//
// It narrows each cell's candidates until nothing more follows, then guesses. Guesses go
// where contradictions have lately come from, which is what keeps sparse grids and hard
// killers from taking hours.
package search

import (
	"slices"
	"sync"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// maxImpliedCells bounds the implied sums in use: longer ones cost more than they rule out.
const maxImpliedCells = 6

// Engine holds the tables for one layout. Goroutines may share it.
type Engine struct {
	layout       *layout.Layout
	peers        [][]uint8
	around       []layout.Cells // by cell: it and its non-consecutive neighbours
	everyCell    layout.Cells
	constraints  []constraint // houses first, then sums from the cheapest
	houses       int          // how many of them are houses
	watchers     []uint64     // by cell, words each: the set of constraints that hold it
	words        int
	combinations *layout.Combinations
	searches     sync.Pool
}

// constraint is a house, or else a sum.
type constraint struct {
	cells []uint8
	sum   *sum
}

// New builds the tables for a layout.
func New(l *layout.Layout) *Engine {
	e := &Engine{layout: l}
	peers := slices.Clone(l.Peers)
	for _, house := range l.Houses {
		e.constraints = append(e.constraints, constraint{cells: compact(house.Set)})
	}
	for _, house := range l.ImpliedHouses {
		cells := layout.CellsOf(house...)
		e.constraints = append(e.constraints, constraint{cells: compact(cells)})
		for _, cell := range house {
			peers[cell] = peers[cell].Or(cells)
			peers[cell].Remove(cell)
		}
	}
	for cell, cells := range peers {
		e.everyCell.Add(cell)
		e.around = append(e.around, layout.CellsOf(l.Neighbours[cell]...).Or(layout.CellsOf(cell)))
		e.peers = append(e.peers, compact(cells))
	}
	e.houses = len(e.constraints)
	if len(l.Cages) > 0 {
		e.addSums()
	}
	e.words = (len(e.constraints) + 63) / 64
	e.watchers = make([]uint64, l.Area()*e.words)
	for i, c := range e.constraints {
		for _, cell := range c.cells {
			e.watchers[int(cell)*e.words+i/64] |= 1 << (i % 64)
		}
	}
	e.searches.New = func() any { return newSearch(e) }
	return e
}

func (e *Engine) addSums() {
	l := e.layout
	e.combinations = layout.CombinationsFor(l.Size)
	add := func(plus, minus layout.Cells, total int) {
		e.constraints = append(e.constraints, constraint{compact(plus.Or(minus)), newSum(l, plus, minus, total)})
	}
	for _, cage := range l.Cages {
		add(layout.CellsOf(cage.Cells...), layout.Cells{}, cage.Sum)
	}
	for _, implied := range l.ImpliedSums(maxImpliedCells) {
		add(implied.Plus, implied.Minus, implied.Total)
	}
}

func compact(cells layout.Cells) []uint8 {
	list := make([]uint8, 0, cells.Count())
	for cell := range cells.All() {
		list = append(list, uint8(cell))
	}
	return list
}
