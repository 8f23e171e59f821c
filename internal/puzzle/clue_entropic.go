package puzzle

func init() {
	addRule(Rule{
		Name: "entropic", Sizes: []int{6, 9, 12, SamuraiSize},
		Description: "Any three cells in a row on an orange line hold a low, a middle and a high digit: 1-3, 4-6 and 7-9 in a 9x9 grid.",
		Words:       worded("entrop*", "line three low high"),
	}, Kind{
		Name: "entropic", Noun: "entropic line", Form: OnLine, revisits: true, FPuzzles: FPuzzlesKey{Key: "entropicline"},
		Look: pathLook(PlainEnd, PlainEnd, OrangeHue, YellowHue).rare(),
		says: saying("has a low, a middle and a high digit in any three cells in a row"),
		constrain: func(g Geometry, clue Clue) []Constraint {
			return threeClasses(clue.Cells, func(digit int) int { return (digit - 1) * 3 / g.Digits() })
		},
		shapes: band(Orange),
	})
}
