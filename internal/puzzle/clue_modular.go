package puzzle

func init() {
	addRule(Rule{
		Name:        "modular",
		Description: "Any three cells in a row on a teal line leave different remainders when divided by 3.",
		Words:       worded("modular*, modulaire*, modulo", "line three remainder"),
	}, Kind{
		Name: "modular", Noun: "modular line", Form: OnLine, revisits: true, FPuzzles: FPuzzlesKey{Key: "modularline"},
		Look: pathLook(PlainEnd, PlainEnd, TealHue).rare(),
		says: saying("leaves different remainders by 3 in any three cells in a row"),
		constrain: func(_ Geometry, clue Clue) []Constraint {
			return threeClasses(clue.Cells, func(digit int) int { return digit % 3 })
		},
		shapes: band(Teal),
	})
}
