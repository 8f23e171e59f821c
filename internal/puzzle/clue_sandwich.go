package puzzle

import "fmt"

func init() {
	addRule(Rule{
		Name:        "sandwich",
		Description: "A number outside the grid is the sum of the digits between the lowest and the highest of its row or column.",
	}, Kind{
		Name: "sandwich", Noun: "sandwich", Form: OnRowOrColumn, Takes: TakesValue, FPuzzles: FPuzzlesKey{Key: "sandwichsum"},
		Look: figureLook(MarginMark),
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
		shapes: marginNumber(""),
	})
}

// sandwich's state is the crusts read so far, the sum of the filling, and in a small grid its digits,
// so that none is counted twice.
func sandwich(highest, total int) Automaton {
	const low, high, both = 1, 2, 3
	return Automaton{Next: func(state, index, digit int) int {
		crusts, sum, filling := state&both, state>>2&0xff, Digits(state>>10)
		crust := 0
		switch digit {
		case 1:
			crust = low
		case highest:
			crust = high
		}
		switch {
		case crusts == both && crust == 0, crusts^crust == both && sum == total:
			return both
		case index == highest-1, crusts != 0 && (crust != 0 || sum+digit > total || filling.Has(digit)):
			return Rejected
		case crusts == 0:
			return crust
		case highest <= fewDigits:
			filling |= Only(digit)
		}
		return crusts | (sum+digit)<<2 | int(filling)<<10
	}}
}
