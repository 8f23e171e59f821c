package puzzle

import "fmt"

func init() {
	addRule(Rule{
		Name: "x-sum", Aliases: []string{"x-sums"},
		Description: "A number outside the grid (ringed, among other kinds) is the sum of the first X digits of its row or column, where X is the first digit.",
		Words:       worded("x sum, x sums, x summe*, sommes x, sumas x, x som, x sommen", "first sum outside|xv"),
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

// xSum lists each first digit with each set of the right size that makes up the rest of the total.
func xSum(highest, total int) (all Layouts) {
	for _, set := range setsAddingUpTo(total, Span(1, highest)) {
		if first := set.Count(); set.Has(first) {
			layout := make([]Digits, highest)
			for i := range first {
				layout[i] = set &^ Only(first)
			}
			layout[0] = Only(first)
			all = append(all, layout)
		}
	}
	return all
}
