package puzzle

import "slices"

func init() {
	addRule(Rule{
		Name:        "between",
		Description: "The digits on a line lie strictly between those in the circles at its ends.",
	}, Kind{
		Name: "between", Noun: "between line", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "betweenline"},
		suits: func(_ Geometry, clue Clue) error {
			return demand(len(clue.Cells) > 2, "needs a cell between its two ends")
		},
		says: saying("keeps its digits strictly between those at its ends"),
		constrain: func(_ Geometry, clue Clue) []Constraint {
			last := len(clue.Cells) - 1
			endsFirst := slices.Concat(clue.Cells[last:], clue.Cells[:last])
			return []Constraint{{Cells: endsFirst, Law: Automaton{Next: nextBetween}}}
		},
		shapes: betweenShapes,
	})
}

// nextBetween reads one end, then the other, and from there on its state is the digits between them.
func nextBetween(state, index, digit int) int {
	switch {
	case index == 0:
		return digit
	case index == 1:
		return int(Span(min(state, digit)+1, max(state, digit)-1))
	case Digits(state).Has(digit):
		return state
	}
	return Rejected
}

func betweenShapes(p Puzzle, clue Clue) []Shape {
	const radius = 0.4
	points, last := p.centres(clue.Cells), len(clue.Cells)-1
	ends := []Point{points[0], points[last]}
	points[0], points[last] = ends[0].towards(points[1], radius), ends[1].towards(points[last-1], radius)
	return []Shape{
		{Kind: Line, Points: points, Stroke: Grey, Width: 0.08, Under: true},
		{Kind: Circle, Points: ends[:1], Radius: radius, Stroke: Grey, Width: 0.05, Fill: Shade, Under: true},
		{Kind: Circle, Points: ends[1:], Radius: radius, Stroke: Grey, Width: 0.05, Fill: Shade, Under: true},
	}
}
