package puzzle

// GreaterThan is the sign between two cells, the greater first, and its rule.
const GreaterThan = "greater-than"

func init() {
	addRule(Rule{
		Name:        GreaterThan,
		Description: "A sign between two cells points at the smaller digit. List the greater cell first.",
		Words: worded("greater than sudoku, inequalit*, comparison sudoku, vergleichssudoku*, inegalite*, desigualdad*, "+
			"groter dan sudoku",
			"sign greater"),
	}, Kind{
		Name: GreaterThan, Noun: "sign", Form: OnEdge,
		Look:      figureLook(EdgeMark, ChevronFigure),
		says:      saying("points at the smaller digit"),
		constrain: obeying(pairWhere(func(a, b int) bool { return a > b })),
		shapes: func(p Puzzle, clue Clue) []Shape {
			greater, smaller := p.Centre(clue.Cells[0]), p.Centre(clue.Cells[1])
			tip := p.Centre(clue.Cells...).towards(smaller, 0.09)
			return []Shape{{Kind: Line, Points: chevron(greater, tip, 0.18, 0.14), Stroke: Ink, Width: 0.04}}
		},
	})
}
