package puzzle

func init() {
	addRule(Rule{
		Name:        "renban",
		Description: "The digits on a purple line differ and form a run, in any order.",
		Words:       worded("renban*", "line consecutive -not -dot -five", "line order different|consecutive -increase"),
	}, Kind{
		Name: "renban", Noun: "renban line", Form: OnLine, revisits: true, FPuzzles: FPuzzlesKey{Key: "renban"},
		Look:  pathLook(PlainEnd, PlainEnd, PurpleHue, PinkHue).whole(),
		suits: func(g Geometry, clue Clue) error { return g.checkDistinct(CellsOf(clue.Cells...).List()) },
		says:  saying("holds a run of consecutive digits"),
		constrain: func(g Geometry, clue Clue) []Constraint {
			cells := CellsOf(clue.Cells...).List()
			var runs []Digits
			for high := len(cells); high <= g.Digits(); high++ {
				runs = append(runs, Span(high-len(cells)+1, high))
			}
			return []Constraint{{Cells: cells, Law: Distinct{Sets: runs, Relation: "on the same renban line"}}}
		},
		shapes: band(Purple),
	})
}
