package puzzle

func init() {
	addRule(Rule{
		Name:        "region-sum",
		Description: "Each stretch of a blue line within one box has the same sum.",
		Words: worded("region sum*, equal sum*, gebietssumme*, regionssumme*, sommes egales, sumas iguales, gelijke som*",
			"line box same sum"),
	}, Kind{
		Name: "region-sum", Noun: "region sum line", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "regionsumline"},
		Look:      pathLook(PlainEnd, PlainEnd, BlueHue),
		says:      saying("has the same sum in each box that it passes through"),
		constrain: equalStretches,
		shapes:    band(Blue),
	})
}

func equalStretches(g Geometry, clue Clue) []Constraint {
	var stretches [][]int
	boxOf, start := g.BoxIndexes(), 0
	for i, cell := range clue.Cells {
		if i+1 == len(clue.Cells) || boxOf[clue.Cells[i+1]] != boxOf[cell] {
			stretches, start = append(stretches, clue.Cells[start:i+1]), i+1
		}
	}
	return equalSums(stretches)
}
