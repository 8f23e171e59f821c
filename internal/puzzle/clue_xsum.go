package puzzle

import "fmt"

func init() {
	addRule(Rule{
		Name: "x-sum", Aliases: []string{"x-sums"},
		Description: "A number outside the grid is the sum of the first X digits of its row or column, where X is the first digit.",
	}, Kind{
		Name: "x-sum", Noun: "X-sum", Form: OnRowOrColumn, Takes: TakesValue, FPuzzles: FPuzzlesKey{Key: "xsum"},
		Look:  figureLook(MarginMark),
		suits: func(g Geometry, clue Clue) error { return checkSum(clue.Value, 1, g.AllDigits().Sum()) },
		says: func(_ Puzzle, clue Clue) string {
			return fmt.Sprintf("adds up to %d in as many cells as its first digit says", clue.Value)
		},
		constrain: func(g Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: clue.Cells, Law: xSum(g.Digits(), clue.Value)}}
		},
		shapes: marginNumber(Circle),
	})
}

// xSum's state is the first digit, the sum so far, and in a small grid its digits. It is 0 again once the sum is made.
func xSum(highest, total int) Automaton {
	return Automaton{Next: func(state, index, digit int) int {
		first, sum, used := state&0xff, state>>8&0xff+digit, Digits(state>>16)
		if index == 0 {
			first = digit
		}
		switch {
		case first == 0:
			return 0
		case used.Has(digit), sum > total:
			return Rejected
		case index == first-1:
			return acceptIf(sum == total)
		case highest <= fewDigits:
			used |= Only(digit)
		}
		return first | sum<<8 | int(used)<<16
	}}
}
