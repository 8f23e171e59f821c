package puzzle

import (
	"fmt"
	"strconv"
)

func init() {
	addRule(Rule{
		Name:        "sandwich",
		Description: "A number outside the grid is the sum of the digits between the lowest and the highest of its row or column.",
	}, Kind{
		Name: "sandwich", Noun: "sandwich", Form: OnRowOrColumn, Takes: TakesValue, FPuzzles: FPuzzlesKey{Key: "sandwichsum"},
		suits: func(g Geometry, clue Clue) error {
			highest := g.Digits()
			return checkSum(clue.Value, 0, highest*(highest-1)/2-1)
		},
		says: func(p Puzzle, clue Clue) string {
			return fmt.Sprintf("adds up to %d between its %s and its %s", clue.Value, p.Symbols.Text(1), p.Symbols.Text(p.Digits()))
		},
		constrain: func(g Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: clue.Cells, Law: sandwich(g.Digits(), clue.Value)}}
		},
		shapes: sandwichShapes,
	})
}

// sandwich has a state of three bytes: the crusts read so far, and the count and sum of the filling.
func sandwich(highest, total int) Automaton {
	const low, high, both = 1, 2, 3
	return Automaton{Next: func(state, index, digit int) int {
		crusts, count, sum := state&0xff, state>>8&0xff, state>>16
		crust := map[int]int{1: low, highest: high}[digit]
		switch {
		case crusts&crust != 0:
			return Rejected
		case crust != 0 && crusts != 0:
			// The filling's digits differ, and run from 2 to one less than the highest.
			if least, most := SumRange(count, highest-2); sum != total || sum < least+count || sum > most+count {
				return Rejected
			}
			return both
		case crusts == both:
			return both
		case index == highest-1 || sum+digit > total && crusts != 0:
			return Rejected
		case crusts == 0:
			return crust
		}
		return crusts | (count+1)<<8 | (sum+digit)<<16
	}}
}

// sandwichShapes puts the sum before the first cell, or before the other end where a samurai has a cell there.
func sandwichShapes(p Puzzle, clue Clue) []Shape {
	end, next := clue.Cells[0], clue.Cells[1]
	if _, taken := p.step(end, p.between(next, end)); taken {
		end, next = clue.Cells[len(clue.Cells)-1], clue.Cells[len(clue.Cells)-2]
	}
	at := p.Centre(end).towards(p.Centre(next), -0.95)
	return []Shape{{Kind: Label, Points: []Point{at}, Text: strconv.Itoa(clue.Value), Height: 0.36, Stroke: Ink}}
}
