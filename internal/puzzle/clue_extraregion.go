package puzzle

// ExtraRegion is the kind whose cells all differ, and its rule.
const ExtraRegion = "extra-region"

func init() {
	addRule(Rule{
		Name:        ExtraRegion,
		Description: "The digits in a shaded region all differ. It also serves for one diagonal alone, or a cage without a sum.",
		Words: worded("extra region*, extra gebiet*, zusatzgebiet*, region supplementaire, regions supplementaires, "+
			"regiones extra*, extra gebied*", //nolint:misspell // Spanish
			"shaded box|area different|once|nine -window -line -circle"),
	}, Kind{
		Name: ExtraRegion, Noun: "shaded region", Form: InGroup, house: true, FPuzzles: FPuzzlesKey{Key: "extraregion"},
		Look:      figureLook(GroupMark, TintFigure, DashesFigure),
		says:      saying("holds different digits"),
		constrain: obeying(Distinct{Relation: "in the same shaded region"}),
		shapes: func(p Puzzle, clue Clue) []Shape {
			// The border tells regions apart where they touch.
			shapes := p.shading(clue.Cells)
			for _, loop := range p.Outlines(clue.Cells, 0.06) {
				shapes = append(shapes, Shape{Kind: Outline, Points: loop, Stroke: Grey, Width: thinLine, Under: true})
			}
			return shapes
		},
	})
}
