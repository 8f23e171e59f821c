package constraint

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// automaton is a puzzle.Automaton unrolled over its cells. State 0 is the start, and each later
// state belongs to one cell's layer.
type automaton struct {
	layers [][]edge // by cell
	states int
	last   int // the first state of the last layer, all of whose states are ends
}

// edge is the digits that lead from one state to another.
type edge struct {
	from, to int32
	digits   digits
}

func newAutomaton(law puzzle.Automaton, length, highest int) *automaton {
	a, values := &automaton{layers: make([][]edge, length), states: 1}, []int{0}
	for index := range a.layers {
		first, numbers := a.last, map[int]int32{}
		var next []int
		a.last = a.states
		for i, value := range values {
			own := len(a.layers[index])
			for digit := 1; digit <= highest; digit++ {
				after := law.Next(value, index, digit)
				if after == puzzle.Rejected {
					continue
				}
				to, known := numbers[after]
				if !known {
					to, numbers[after], next = int32(a.states), int32(a.states), append(next, after)
					a.states++
				}
				if j := slices.IndexFunc(a.layers[index][own:], func(e edge) bool { return e.to == to }); j >= 0 {
					a.layers[index][own+j].digits |= puzzle.Only(digit)
				} else {
					a.layers[index] = append(a.layers[index], edge{int32(first + i), to, puzzle.Only(digit)})
				}
			}
		}
		values = next
	}
	a.dropDeadEnds()
	return a
}

func (a *automaton) dropDeadEnds() {
	leads := make([]bool, a.states)
	for index, layer := range slices.Backward(a.layers) {
		a.layers[index] = slices.Clone(slices.DeleteFunc(layer, func(e edge) bool { return int(e.to) < a.last && !leads[e.to] }))
		for _, e := range a.layers[index] {
			leads[e.from] = true
		}
	}
}

func (a *automaton) Narrow(candidates []digits, scratch *Scratch) (required digits, ok bool) {
	const fromStart, toEnd = 1, 2
	scratch.reached = slices.Grow(scratch.reached[:0], a.states)[:a.states]
	reached := scratch.reached
	clear(reached)
	reached[0] = fromStart
	for index, layer := range a.layers {
		for _, e := range layer {
			if e.digits&candidates[index] != 0 {
				reached[e.to] |= reached[e.from]
			}
		}
	}
	for state := a.last; state < a.states; state++ {
		reached[state] |= toEnd
	}
	for index, layer := range slices.Backward(a.layers) {
		var usable digits
		for _, e := range layer {
			if fit := e.digits & candidates[index]; fit != 0 && reached[e.from]&fromStart != 0 && reached[e.to]&toEnd != 0 {
				reached[e.from] |= toEnd
				usable |= fit
			}
		}
		if candidates[index] = usable; usable == 0 {
			return 0, false
		}
	}
	return 0, true
}
