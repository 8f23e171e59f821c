package puzzle

import (
	"math"
	"slices"
)

// PillArrow is the kind whose first Value cells are a number, and its rule.
const PillArrow = "pill-arrow"

func init() {
	addRule(Rule{
		Name: PillArrow, Sizes: []int{4, 6, 8, 9, SamuraiSize},
		Description: "The digits in a pill, read left to right or downwards, are the sum of those on its arrow, which may repeat. " +
			"List the pill's cells first, and give their number as the value.",
		Words: worded("pill arrow*", "pill arrow"),
	}, Kind{
		Name: PillArrow, Noun: "pill arrow", Form: OnLine, jumps: true, Takes: TakesValue, FPuzzles: FPuzzlesKey{Key: "arrow"},
		Look: pathLook(PillEnd, ArrowEnd, GreyHue),
		suits: func(_ Geometry, clue Clue) error {
			return demand(clue.Value >= 2 && clue.Value <= 3 && len(clue.Cells) > clue.Value,
				"needs a value of 2 or 3, which is the number of cells in its pill, and more cells after those")
		},
		says: saying("adds up to the number in its pill"),
		constrain: func(_ Geometry, clue Clue) []Constraint {
			cells := slices.Clone(clue.Cells)
			slices.Sort(cells[:clue.Value])
			return []Constraint{{Cells: cells, Law: Sum{Minus: clue.Value, Factors: []int{100, 10, 1}[3-clue.Value:]}}}
		},
		shapes: pillArrowShapes,
	})
}

// Shaft is the line of a pill arrow, from the cell of its pill that it leaves.
func (g Geometry) Shaft(arrow Clue) []int {
	pill, rest := arrow.Cells[:arrow.Value], arrow.Cells[arrow.Value:]
	distance := func(cell int) int {
		o := g.between(cell, rest[0])
		return o.rows*o.rows + o.columns*o.columns
	}
	return append([]int{slices.MinFunc(pill, func(a, b int) int { return distance(a) - distance(b) })}, rest...)
}

func pillArrowShapes(p Puzzle, clue Clue) []Shape {
	const arcPoints = 9
	ends := []Point{p.Centre(slices.Min(clue.Cells[:clue.Value])), p.Centre(slices.Max(clue.Cells[:clue.Value]))}
	var outline []Point
	for i, end := range ends {
		outwards := math.Atan2(end[1]-ends[1-i][1], end[0]-ends[1-i][0])
		for step := range arcPoints {
			sin, cos := math.Sincos(outwards + math.Pi*(float64(step)/(arcPoints-1)-0.5))
			outline = append(outline, end.moved(endRadius*cos, endRadius*sin))
		}
	}
	return append(shaftShapes(p.route(p.Shaft(clue))), Shape{Kind: Outline, Points: outline, Stroke: Grey, Width: arrowWidth, Under: true})
}
