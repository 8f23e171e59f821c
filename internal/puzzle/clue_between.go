package puzzle

func init() {
	addRule(Rule{
		Name:        "between",
		Description: "The digits on a line lie strictly between those in the circles at its ends.",
		Words:       worded("between line*, zwischenlinie*, tussenlijn*", "line between circle|end -sum -diamond -different"),
	}, Kind{
		Name: "between", Noun: "between line", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "betweenline"},
		Look:  pathLook(RingEnd, RingEnd, GreyHue, BlueHue),
		suits: needsInnerCell,
		says:  saying("keeps its digits strictly between those at its ends"),
		constrain: func(_ Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: endsFirst(clue.Cells), Law: boundedByEnds(func(low, high int) (Digits, bool) {
				return Span(low+1, high-1), true
			})}}
		},
		shapes: func(p Puzzle, clue Clue) []Shape {
			points, ends := p.lineBetweenEnds(clue.Cells)
			return []Shape{{Kind: Line, Points: points, Stroke: Grey, Width: 0.08, Under: true}, endRing(ends[0], Shade), endRing(ends[1], Shade)}
		},
	})
}
