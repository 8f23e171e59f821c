package logic

import (
	"context"
	"iter"
	"sync"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

// Short names for the sets that every technique works with.
type (
	cells  = puzzle.Cells
	digits = puzzle.Digits

	// Group is cells whose digits all differ.
	Group = constraint.Group
)

func cellsOf(list ...int) cells { return puzzle.CellsOf(list...) }
func only(digit int) digits     { return puzzle.Only(digit) }

const maxArea = puzzle.MaxArea

// Puzzle is a position to explain.
type Puzzle struct {
	*constraint.Tables
	Symbols    puzzle.Symbols
	Clues      []puzzle.Clue
	Board      []uint8      // a digit or 0 for each cell
	Notes      puzzle.Notes // candidates to go on from, which hold the solution; nil to start from all
	Solution   []uint8      // one that holds the board
	Unique     bool         // it is the only one
	Techniques []string     // nil for all
}

// setting is what stays the same from step to step.
type setting struct {
	Puzzle
	ctx         context.Context
	housesOf    [][]*Group // by cell
	cageSums    []*equation
	implied     func() []*equation
	scratch     constraint.Scratch
	fillings    map[fillKey]*fillings
	joinedLinks [puzzle.MaxDigit + 1]joinedLinks // by digit
}

// grid is a position with its pencil marks. A copy of it is independent.
type grid struct {
	*setting
	digit      [maxArea]uint8
	candidates [maxArea]digits // none in a filled cell
	open       cells
	places     [puzzle.MaxDigit + 1]cells // by digit: the open cells that may hold it
	filled     [puzzle.MaxDigit + 1]cells // by digit: the cells that hold it
	changed    cells                      // where a technique may have something new to find
	mute       bool                       // steps get no words, which saves time where most are thrown away
}

func newGrid(ctx context.Context, p Puzzle) *grid {
	s := &setting{Puzzle: p, ctx: ctx, housesOf: make([][]*Group, p.Area())}
	for i, house := range s.Houses {
		for _, cell := range house.Cells {
			s.housesOf[cell] = append(s.housesOf[cell], &s.Houses[i])
		}
	}
	g := &grid{setting: s}
	s.cageSums, s.implied = g.cageEquations(), sync.OnceValue(g.impliedEquations)
	for cell := range s.Every.All() {
		g.candidates[cell] = s.AllDigits()
		g.open.Add(cell)
	}
	for digit := range s.AllDigits().All() {
		g.places[digit] = g.open
	}
	g.changed = g.open
	for cell, digit := range s.Board {
		if digit != 0 {
			g.place(Candidate{cell, int(digit)}, g.remove)
		}
	}
	g.keepToNotes()
	return g
}

func (g *grid) apply(step *Step) {
	for _, c := range step.Eliminations {
		g.remove(c)
	}
	for _, c := range step.Placements {
		g.place(c, g.remove)
	}
}

func (g *grid) remove(c Candidate) {
	g.candidates[c.Cell] &^= only(c.Digit)
	g.places[c.Digit].Remove(c.Cell)
	g.changed.Add(c.Cell)
}

// place fills a cell, and hands remove each candidate that goes with that.
func (g *grid) place(c Candidate, remove func(Candidate)) {
	for other := range g.rivals(c) {
		remove(other)
	}
	remove(c)
	g.digit[c.Cell] = uint8(c.Digit)
	g.open.Remove(c.Cell)
	g.filled[c.Digit].Add(c.Cell)
}

// rivals yields the candidates that cannot be true together with c.
func (g *grid) rivals(c Candidate) iter.Seq[Candidate] {
	return func(yield func(Candidate) bool) {
		for cell := range g.places[c.Digit].And(g.Peers[c.Cell]).All() {
			if !yield(Candidate{cell, c.Digit}) {
				return
			}
		}
		for digit := range (g.candidates[c.Cell] &^ only(c.Digit)).All() {
			if !yield(Candidate{c.Cell, digit}) {
				return
			}
		}
		for link := range g.ruleLinks(c.Cell) {
			for digit := range (g.candidates[link.Other] &^ link.Allowed[c.Digit-1]).All() {
				if !yield(Candidate{link.Other, digit}) {
					return
				}
			}
		}
	}
}

func (g *grid) unchanged(set cells) bool { return set.And(g.changed).Empty() }

// union is the candidates of any of the cells.
func (g *grid) union(set cells) (all digits) {
	for cell := range set.All() {
		all |= g.candidates[cell]
	}
	return all
}

// seeing is the places of a digit that it loses if one of these cells must hold it.
func (g *grid) seeing(holders cells, digit int) cells {
	common := g.places[digit]
	for cell := range holders.All() {
		if common = common.And(g.Peers[cell]); common.Empty() {
			break
		}
	}
	return common
}

// candidatesIn lists those of the digits that the cells still have.
func (g *grid) candidatesIn(set cells, wanted digits) []Candidate {
	var list []Candidate
	for cell := range set.All() {
		for digit := range (g.candidates[cell] & wanted).All() {
			list = append(list, Candidate{cell, digit})
		}
	}
	return list
}

// withCount is the open cells that have this many candidates.
func (g *grid) withCount(count int) (set cells) {
	for cell := range g.open.All() {
		if g.candidates[cell].Count() == count {
			set.Add(cell)
		}
	}
	return set
}

// houseKind picks the houses that a technique looks in.
type houseKind func(*Group) bool

func boxes(house *Group) bool       { return house.Rule == puzzle.Box || house.Rule == puzzle.Region }
func otherHouses(house *Group) bool { return !boxes(house) }
func anyHouse(*Group) bool          { return true }

// spread is the places left for a digit in a house.
type spread struct {
	house  *Group
	digit  int
	places cells
}

// spreads yields the places of each digit that each changed house of a kind still lacks.
func (g *grid) spreads(kind houseKind) iter.Seq[spread] {
	return func(yield func(spread) bool) {
		for i := range g.Houses {
			house := &g.Houses[i]
			if !kind(house) || g.unchanged(house.Set) {
				continue
			}
			for digit := range g.union(house.Set).All() {
				if !yield(spread{house, digit, g.places[digit].And(house.Set)}) {
					return
				}
			}
		}
	}
}

// closedSets yields each choice of size masks that has just size bits among them, as the bits of
// their indexes and those bits. Naked sets, hidden sets and fish are all this pattern.
func closedSets(masks []uint16, size int) iter.Seq2[uint16, uint16] {
	return func(yield func(chosen, union uint16) bool) {
		var extend func(from int, chosen, union uint16) bool
		extend = func(from int, chosen, union uint16) bool {
			if digits(chosen).Count() == size {
				return yield(chosen, union)
			}
			for i := from; i < len(masks); i++ {
				wider := union | masks[i]
				if digits(masks[i]).Several() && digits(wider).Count() <= size && !extend(i+1, chosen|1<<i, wider) {
					return false
				}
			}
			return true
		}
		extend(0, 0, 0)
	}
}

// pick is the cells of a list at the indexes whose bits are set.
func pick(list []int, indexes uint16) (set cells) {
	for i, cell := range list {
		if indexes&(1<<i) != 0 {
			set.Add(cell)
		}
	}
	return set
}

// indexesOf is the inverse of pick.
func indexesOf(list []int, set cells) (indexes uint16) {
	for i, cell := range list {
		if set.Has(cell) {
			indexes |= 1 << i
		}
	}
	return indexes
}
