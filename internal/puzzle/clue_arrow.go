package puzzle

// Arrow is the kind whose first cell is a circle, and its rule.
const Arrow = "arrow"

func init() {
	addRule(Rule{
		Name:        Arrow,
		Description: "The digit in a circle is the sum of those on its arrow, which may repeat. List the circle first.",
	}, Kind{
		Name: Arrow, Noun: "arrow", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "arrow"},
		suits: func(g Geometry, clue Clue) error {
			return demand(len(clue.Cells)-1 <= g.Digits(), "is too long to add up to one digit")
		},
		says:      saying("adds up to the digit in its circle"),
		constrain: obeying(Sum{Minus: 1}),
		shapes:    arrowShapes,
	})
}

func arrowShapes(p Puzzle, clue Clue) []Shape {
	const radius, width = 0.4, 0.05
	points := p.centres(clue.Cells)
	circle, last := points[0], len(points)-1
	head := chevron(points[last-1], points[last], 0.17, 0.15)
	points[0] = circle.towards(points[1], radius)
	return []Shape{
		{Kind: Line, Points: points, Stroke: Grey, Width: width, Under: true},
		{Kind: Line, Points: head, Stroke: Grey, Width: width, Under: true},
		{Kind: Circle, Points: []Point{circle}, Radius: radius, Stroke: Grey, Width: width, Under: true},
	}
}
