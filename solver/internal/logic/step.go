package logic

import (
	"iter"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Candidate is a digit in a cell.
type Candidate puzzle.Candidate

// Step is one deduction.
type Step struct {
	Technique    string
	Rating       float64 // a technique sets it to what the step's length adds
	Text         string
	Placements   []Candidate
	Eliminations []Candidate
	Cells        []int // those that justify it

	houses   []puzzle.House // where to look, the first being what the sentences are about
	plain    string         // Text for a picture of the step; without it, the technique's idea stands in
	reason   string         // the part of Text that says why
	notes    []string       // on how a variant rule takes part
	premises []premise
	links    []chainLink       // if it is a chain
	again    func(*grid) *Step // makes the same deduction in another position; may be nil
	before   *grid             // the position that it was made in, once it is described
}

// premise is some digits in some cells. A step rests on the absence of those that are no candidates.
type premise struct {
	cells  cells
	digits digits
}

const anyDigit = ^digits(0)

// These add to a step, which may be nil.

func (s *Step) resting(on cells, absent digits) *Step {
	if s != nil {
		s.premises = append(s.premises, premise{on, absent})
	}
	return s
}

func (s *Step) within(houses ...puzzle.House) *Step {
	if s != nil {
		s.houses = append(s.houses, houses...)
	}
	return s
}

func (s *Step) plainly(text string) *Step {
	if s != nil {
		s.plain = sentence(text)
	}
	return s
}

// about says that the step rests on where a house can still have some digits.
func (s *Step) about(house *Group, held digits) *Step {
	return s.resting(house.Set, held).within(*house.House)
}

// A finder hands over the steps that one technique sees, for as long as more are wanted.
type finder func(g *grid, found func(*Step) bool)

// each is the finder that tries one deduction at each focus: a house, a cage, a cell.
func each[Focus any](foci func(*grid) iter.Seq[Focus], deduce func(*grid, Focus) *Step) finder {
	return func(g *grid, found func(*Step) bool) {
		for focus := range foci(g) {
			if step := deduce(g, focus); step != nil {
				kept := focus // so that only a focus with a step moves to the heap
				step.again = func(g *grid) *Step { return deduce(g, kept) }
				if !found(step) {
					return
				}
			}
		}
	}
}

// one is the finder of a technique that searches the whole grid for a single step.
func one(find func(*grid) *Step) finder {
	return func(g *grid, found func(*Step) bool) {
		if step := find(g); step != nil {
			found(step)
		}
	}
}

func houses(g *grid) iter.Seq[*Group] {
	return func(yield func(*Group) bool) {
		for i := range g.Houses {
			if !yield(&g.Houses[i]) {
				return
			}
		}
	}
}

func openCells(g *grid) iter.Seq[int] { return g.open.All() }

// eachSpread tries a deduction on the places of each digit in each house of a kind.
func eachSpread(kind houseKind, deduce func(*grid, spread) *Step) finder {
	return each(func(g *grid) iter.Seq[spread] { return g.spreads(kind) }, func(g *grid, s spread) *Step {
		s.places = g.places[s.digit].And(s.house.Set) // the position may be another
		return deduce(g, s)
	})
}

// described completes a step that is about to be taken.
func (g *grid) described(step *Step) *Step {
	switch idea := ideas[step.Technique]; {
	case step.links != nil:
		step.houses = g.housesOver(step.links[0].cells, nil) // where to start
	case idea.scattered:
		step.houses = g.housesOver(cellsOf(step.Cells...), step.houses)
	case step.houses == nil:
		step.houses = g.housesOver(cellsOf(slices.Concat(step.Placements, step.Eliminations)[0].Cell), nil)
	}
	before := *g
	step.before = &before
	return step
}

// housesOver adds to some houses, until they hold all of a set of cells. It takes those that hold most of the set, a box if it can.
func (g *grid) housesOver(set cells, houses []puzzle.House) []puzzle.House {
	houses, left := slices.Clone(houses), set
	for _, house := range houses {
		left = left.Without(cellsOf(house.Cells...))
	}
	worth := func(house *Group) int {
		worth := 2 * (maxArea*house.Set.And(left).Count() + house.Set.And(set).Count())
		if boxes(house) {
			worth++
		}
		return worth
	}
	for !left.Empty() {
		best := slices.MaxFunc(g.housesOf[left.First()], func(a, b *Group) int { return worth(a) - worth(b) })
		houses, left = append(houses, *best.House), left.Without(best.Set)
	}
	return houses
}

// houseOf is the house that a constraint keeps to, or else its clue, as a place to look.
func (g *grid) houseOf(c *puzzle.Constraint) puzzle.House {
	if c.House != nil {
		return *c.House
	}
	clue, index := g.Clues[c.Clue], 1
	for _, earlier := range g.Clues[:c.Clue] {
		if (earlier.Kind == puzzle.Cage) == (clue.Kind == puzzle.Cage) { // users list the two apart
			index++
		}
	}
	return puzzle.House{Kind: clue.Kind, Index: index, Name: c.Name, Cells: clue.Cells}
}
