package puzzle

import "slices"

func init() {
	addRule(Rule{
		Name:        "region-sum",
		Description: "Each stretch of a blue line within one box has the same sum.",
	}, Kind{
		Name: "region-sum", Noun: "region sum line", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "regionsumline"},
		says:      saying("has the same sum in each box that it passes through"),
		constrain: equalStretches,
		shapes:    band(Blue),
	})
}

// equalStretches equates each stretch with the few that are longer by least: one each would be
// enough, but the others let a long stretch's lowest sum reach the rest.
func equalStretches(g Geometry, clue Clue) (all []Constraint) {
	const partners = 5
	var stretches [][]int
	boxOf, start := g.BoxIndexes(), 0
	for i, cell := range clue.Cells {
		if i+1 == len(clue.Cells) || boxOf[clue.Cells[i+1]] != boxOf[cell] {
			stretches, start = append(stretches, clue.Cells[start:i+1]), i+1
		}
	}
	slices.SortStableFunc(stretches, func(a, b []int) int { return len(a) - len(b) })
	for i, a := range stretches {
		for _, b := range stretches[i+1 : min(i+1+partners, len(stretches))] {
			all = append(all, Constraint{Cells: slices.Concat(a, b), Law: Sum{Minus: len(a)}})
		}
	}
	return all
}
