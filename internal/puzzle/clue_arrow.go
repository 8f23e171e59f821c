package puzzle

// Arrow is the kind whose first cell is a circle, and its rule.
const Arrow = "arrow"

func init() {
	addRule(Rule{
		Name:        Arrow,
		Description: "The digit in a circle is the sum of those on its arrow, which may repeat. List the circle first.",
		Words: worded("arrow sudoku*, sudoku arrow*, pfeilsudoku*, sudoku fleche*, sudoku de flechas, pijlsudoku*, pijlensudoku*",
			"arrow circle|bulb sum -outside"),
	}, Kind{
		Name: Arrow, Noun: "arrow", Form: OnLine, jumps: true, FPuzzles: FPuzzlesKey{Key: "arrow"},
		Look: pathLook(RingEnd, ArrowEnd, GreyHue),
		suits: func(g Geometry, clue Clue) error {
			return demand(len(clue.Cells)-1 <= g.Digits(), "is too long to add up to one digit")
		},
		says:      saying("adds up to the digit in its circle"),
		constrain: obeying(Sum{Minus: 1}),
		shapes:    arrowShapes,
	})
}

func arrowShapes(p Puzzle, clue Clue) []Shape {
	return append(shaftShapes(p.route(clue.Cells)), endRing(p.Centre(clue.Cells[0]), ""))
}
