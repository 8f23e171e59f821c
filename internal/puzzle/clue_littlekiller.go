package puzzle

import "strconv"

func init() {
	addRule(Rule{
		Name:        "little-killer",
		Description: "A number outside the grid is the sum of the diagonal that its arrow points along, whose digits may repeat.",
		Words: worded("little killer*, kleiner killer, petit killer, petit tueur, pequeno killer, pequeno asesino, kleine killer",
			"outside|arrow diagonal sum"),
	}, Kind{
		Name: "little-killer", Noun: "diagonal", Form: OnDiagonal, Takes: TakesValue, FPuzzles: FPuzzlesKey{Key: "littlekillersum"},
		Look: figureLook(MarginMark, ArrowFigure),
		suits: func(g Geometry, clue Clue) error {
			return checkSum(clue.Value, len(clue.Cells), len(clue.Cells)*g.Digits())
		},
		says: addsUpToValue,
		constrain: func(_ Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: clue.Cells, Law: Sum{Total: clue.Value}}}
		},
		shapes: littleKillerShapes,
	})
}

func littleKillerShapes(p Puzzle, clue Clue) []Shape {
	first := p.Centre(clue.Cells[0])
	step, _ := p.diagonalStep(clue.Cells)
	beside := first.moved(-float64(step.columns), -float64(step.rows))
	tail, tip := beside.towards(first, 0.33), beside.towards(first, 0.62)
	return []Shape{
		{Kind: Label, Points: []Point{beside}, Text: strconv.Itoa(clue.Value), Height: 0.3, Stroke: Ink},
		{Kind: Line, Points: []Point{tail, tip}, Stroke: Ink, Width: 0.035},
		{Kind: Line, Points: chevron(tail, tip, 0.11, 0.09), Stroke: Ink, Width: 0.035},
	}
}
