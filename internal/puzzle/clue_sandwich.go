package puzzle

import (
	"fmt"
	"slices"
)

func init() {
	addRule(Rule{
		Name:        "sandwich",
		Description: "A number outside the grid is the sum of the digits between the lowest and the highest of its row or column.",
		Words:       worded("sandwich*", "sum between outside|row|nine -line -xv -dot -cage -arrow"),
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

// sandwich lists each filling in each place, with the two crusts either way round.
func sandwich(highest, total int) (all Layouts) {
	for _, filling := range setsAddingUpTo(total, Span(2, highest-1)) {
		for _, crusts := range [][2]int{{1, highest}, {highest, 1}} {
			run := slices.Concat([]Digits{Only(crusts[0])}, slices.Repeat([]Digits{filling}, filling.Count()), []Digits{Only(crusts[1])})
			for start := range highest - len(run) + 1 {
				layout := make([]Digits, highest)
				copy(layout[start:], run)
				all = append(all, layout)
			}
		}
	}
	return all
}
