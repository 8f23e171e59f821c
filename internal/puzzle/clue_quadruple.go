package puzzle

import (
	"slices"
	"strings"
)

func init() {
	addRule(Rule{
		Name:        "quadruple",
		Description: "The digits in a circle on a corner all appear in the four cells round it.",
		Words:       worded("quadruple*, quadrupel*, quads, cuadruple*", "circle surround -arrow -line"),
	}, Kind{
		Name: "quadruple", Noun: "quadruple", Form: OnCorner, Takes: TakesDigits, FPuzzles: FPuzzlesKey{Key: "quadruple"},
		Look: figureLook(CornerMark),
		suits: func(g Geometry, clue Clue) error {
			return g.checkDigits(clue.Digits, 4, "one to four")
		},
		says: func(p Puzzle, clue Clue) string { return "must hold " + List(p.spell(clue.Digits), "and") },
		constrain: func(_ Geometry, clue Clue) []Constraint {
			return []Constraint{{Cells: clue.Cells, Law: holding(clue.Digits, len(clue.Cells))}}
		},
		shapes: quadrupleShapes,
	})
}

// holding has a state with a bit for each of the wanted digits that it has read.
func holding(wanted []int, cells int) Automaton {
	return Automaton{Next: func(state, index, digit int) int {
		for i, want := range wanted {
			if want == digit && state&(1<<i) == 0 {
				state |= 1 << i
				break
			}
		}
		if index == cells-1 {
			return acceptIf(state == 1<<len(wanted)-1)
		}
		return state
	}}
}

func quadrupleShapes(p Puzzle, clue Clue) []Shape {
	const height, lineSpacing = 0.14, 0.19
	centre := p.Centre(clue.Cells...)
	shapes := []Shape{{Kind: Circle, Points: []Point{centre}, Radius: 0.27, Stroke: Ink, Width: thinLine, Fill: Paper}}
	lines := slices.Collect(slices.Chunk(p.spell(clue.Digits), 2))
	for i, line := range lines {
		at := centre.moved(0, lineSpacing*(float64(i)-float64(len(lines)-1)/2))
		shapes = append(shapes, Shape{Kind: Label, Points: []Point{at}, Text: strings.Join(line, " "), Height: height, Stroke: Ink})
	}
	return shapes
}
