package puzzle

// lockoutGap is the least difference of a lockout line's ends.
const lockoutGap = 4

func init() {
	addRule(Rule{
		Name: "lockout", Sizes: []int{6, 8, 9, 12, 16, SamuraiSize},
		Description: "The digits in the two diamonds of a line differ by at least 4, and those on the line lie outside their range.",
		Words:       worded("lockout*", "line diamond"),
	}, Kind{
		Name: "lockout", Noun: "lockout line", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "lockout"},
		Look: pathLook(DiamondEnd, DiamondEnd, BlueHue, GreyHue),
		says: saying("has ends at least 4 apart, and keeps its other digits outside their range"),
		constrain: func(_ Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: endsFirst(clue.Cells), Law: boundedByEnds(func(low, high int) (Digits, bool) {
				return ^Span(low, high), high-low >= lockoutGap
			})}}
		},
		shapes: lockoutShapes,
	})
}

func lockoutShapes(p Puzzle, clue Clue) []Shape {
	const reach = 0.44
	points, ends := p.lineBetweenEnds(clue.Cells)
	shapes := []Shape{{Kind: Line, Points: points, Stroke: Blue, Width: 0.08, Under: true}}
	for _, end := range ends {
		diamond := []Point{end.moved(0, -reach), end.moved(reach, 0), end.moved(0, reach), end.moved(-reach, 0)}
		shapes = append(shapes, Shape{Kind: Outline, Points: diamond, Stroke: Blue, Width: 0.05, Fill: Shade, Under: true})
	}
	return shapes
}
