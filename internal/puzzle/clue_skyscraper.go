package puzzle

import "fmt"

func init() {
	addRule(Rule{
		Name: "skyscraper", Aliases: []string{"skyscrapers"},
		Description: "A number outside the grid (framed, among other kinds) counts the digits of its row or column that are higher than all before them.",
		Words: worded("skyscraper*, wolkenkratzer*, hochhaus*, hochhauser*, gratte ciel*, rascacielos, wolkenkrabber*",
			"outside height"),
	}, Kind{
		Name: "skyscraper", Noun: "skyscraper clue", Form: OnRowOrColumn, Takes: TakesValue, FPuzzles: FPuzzlesKey{Key: "skyscraper"},
		Look: figureLook(MarginMark),
		suits: func(g Geometry, clue Clue) error {
			return demand(clue.Value >= 1 && clue.Value <= g.Digits(), fmt.Sprint("needs a value from 1 to ", g.Digits()))
		},
		says: func(_ Puzzle, clue Clue) string {
			if clue.Value == 1 {
				return "starts with the highest digit"
			}
			return fmt.Sprintf("has %d digits that are higher than all before them", clue.Value)
		},
		constrain: func(g Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: clue.Cells, Law: skyline(g.Digits(), clue.Value)}}
		},
		shapes: marginNumber(Outline),
	})
}

// skyline's state is how many digits have been seen from the edge, and the tallest of them.
func skyline(highest, count int) Automaton {
	return Automaton{Next: func(state, index, digit int) int {
		seen, tallest := state>>8, state&0xff
		if digit == tallest {
			return Rejected
		}
		if digit > tallest {
			seen, tallest = seen+1, digit
		}
		// The digits so far all differ, so the tallest is at least their number.
		if tallest <= index || (seen == count) != (tallest == highest) {
			return Rejected
		}
		return seen<<8 | tallest
	}}
}
