package puzzle

import "slices"

// Thermometer is the kind whose first cell is a bulb, and its rule.
const Thermometer = "thermometer"

func init() {
	addRule(Rule{
		Name: Thermometer, Aliases: []string{"thermo"},
		Description: "The digits on a thermometer rise from its bulb. List the bulb first.",
		Words:       worded("thermo*, termo*", "bulb increase"),
	}, Kind{
		Name: Thermometer, Noun: "thermometer", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "thermometer"},
		Look:  pathLook(BulbEnd, PlainEnd, GreyHue),
		suits: func(g Geometry, clue Clue) error { return g.checkDistinct(clue.Cells) },
		says:  saying("rises from its bulb"),
		constrain: func(_ Geometry, clue Clue) []Constraint {
			return []Constraint{
				{Cells: clue.Cells, Law: Distinct{Relation: "on the same thermometer"}},
				{Cells: clue.Cells, Law: Rising{}},
			}
		},
		shapes: thermometerShapes,
	})
}

// thermometerShapes gives no bulb to a branch, which starts further along another thermometer.
func thermometerShapes(p Puzzle, clue Clue) []Shape {
	shapes := band(Grey)(p, clue)
	if slices.ContainsFunc(p.Clues, func(other Clue) bool {
		return other.Kind == Thermometer && slices.Index(other.Cells, clue.Cells[0]) > 0
	}) {
		return shapes
	}
	return append(shapes, Shape{Kind: Circle, Points: p.centres(clue.Cells[:1]), Radius: 0.38, Fill: Grey, Under: true})
}
