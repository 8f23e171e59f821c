package puzzle

import "slices"

// Clone is the kind whose cells hold one digit, and its rule.
const Clone = "clone"

func init() {
	addRule(Rule{
		Name:        Clone,
		Description: "Shaded cells with the same small letter hold the same digit.",
		Words:       worded("clone*, klon*, clon, clones"),
	}, Kind{
		Name: Clone, Noun: "clone group", Form: InGroup, FPuzzles: FPuzzlesKey{Key: "clone"},
		suits: func(_ Geometry, clue Clue) error { return demand(len(clue.Cells) > 1, "needs two cells or more") },
		says:  saying("holds one digit throughout"),
		constrain: func(_ Geometry, clue Clue) (all []Constraint) {
			for i := range len(clue.Cells) - 1 {
				all = append(all, Constraint{Cells: clue.Cells[i : i+2], Law: sameDigit})
			}
			return all
		},
		shapes: cloneShapes,
	})
}

// cloneShapes letters the groups in the order of the puzzle's clues: a to z, then aa, ab and so on.
func cloneShapes(p Puzzle, clue Clue) []Shape {
	number := 0
	for _, other := range p.Clues {
		if other.Kind == Clone {
			if number++; slices.Equal(other.Cells, clue.Cells) {
				break
			}
		}
	}
	letters := ""
	for ; number > 0; number = (number - 1) / 26 {
		letters = string(rune('a'+(number-1)%26)) + letters
	}
	shapes := p.shading(clue.Cells)
	for _, centre := range p.centres(clue.Cells) {
		shapes = append(shapes, Shape{Kind: Label, Points: []Point{centre.moved(0.32, 0.32)}, Text: letters, Height: 0.18, Stroke: Ink})
	}
	return shapes
}
