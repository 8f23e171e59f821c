package puzzle

func init() {
	addRule(Rule{
		Name:        "double-arrow",
		Description: "The digits in the two circles of a double arrow add up to the same as those on the line between them.",
		Words: worded("double arrow*, doppelpfeil*, double fleche*, flecha doble, flechas dobles, doble flecha*, dubbele pijl*",
			"line circle end sum -box"),
	}, Kind{
		Name: "double-arrow", Noun: "double arrow", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "doublearrow"},
		Look:  pathLook(RingEnd, RingEnd, GreyHue, RedHue).rare(),
		suits: needsInnerCell,
		says:  saying("adds up to the same in its two circles as between them"),
		constrain: func(_ Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: endsFirst(clue.Cells), Law: Sum{Minus: 2}}}
		},
		shapes: doubleArrowShapes,
	})
}

// doubleArrowShapes has a head at each circle, which tells it from a between line.
func doubleArrowShapes(p Puzzle, clue Clue) []Shape {
	points, ends := p.lineBetweenEnds(clue.Cells)
	last := len(points) - 1
	return []Shape{
		{Kind: Line, Points: points, Stroke: Grey, Width: arrowWidth, Under: true},
		arrowhead(points[1], points[0]), arrowhead(points[last-1], points[last]),
		endRing(ends[0], ""), endRing(ends[1], ""),
	}
}
