package puzzle

import (
	"slices"
	"strings"
)

// Candidates is the kind that limits a cell to some digits, and its rule. Unlike a player's notes, it is part of the puzzle.
const Candidates = "candidates"

func init() {
	addRule(Rule{
		Name:        Candidates,
		Description: "A cell with small printed digits holds one of them.",
		Words:       worded("pencilmark sudoku, sukaku"),
	}, Kind{
		Name: Candidates, Noun: "list of candidates", Form: InCell, Takes: TakesDigits,
		suits: func(g Geometry, clue Clue) error { return g.checkDigits(clue.Digits, g.Digits(), "one or more") },
		says:  func(p Puzzle, clue Clue) string { return "allows only " + List(p.spell(clue.Digits), "or") },
		constrain: func(_ Geometry, clue Clue) []Constraint {
			allowed := DigitsOf(clue.Digits...)
			return []Constraint{{Cells: clue.Cells, Law: Automaton{Next: func(_, _, digit int) int { return acceptIf(allowed.Has(digit)) }}}}
		},
		shapes: candidatesShapes,
	})
}

// candidatesShapes prints the digits from the top of the cell, which leaves room to write under them.
func candidatesShapes(p Puzzle, clue Clue) (shapes []Shape) {
	const height, lineSpacing = 0.15, 0.2
	perLine, space := 6, ""
	if p.Symbols == OneToSixteen {
		perLine, space = 4, " "
	}
	at := p.Centre(clue.Cells[0]).moved(0, -0.34)
	for line := range slices.Chunk(p.spell(slices.Sorted(slices.Values(clue.Digits))), perLine) {
		shapes = append(shapes, Shape{Kind: Label, Points: []Point{at}, Text: strings.Join(line, space), Height: height, Stroke: Ink})
		at = at.moved(0, lineSpacing)
	}
	return shapes
}
