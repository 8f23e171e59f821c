package puzzle

import (
	"fmt"
	"strings"
)

// The letters, and their rules.
const (
	X = "x"
	V = "v"

	XV    = "xv"
	AllXV = "all-xv"
)

func init() {
	addRule(Rule{
		Name:        XV,
		Description: "Digits with an X between them add up to 10; with a V, to 5.",
		Words:       worded("xv", "xv sum five|ten -first"),
	}, romanSum(X, 10, CrossFigure), romanSum(V, 5, VeeFigure))
	addRule(Rule{
		Name: AllXV, Completes: XV,
		Description: "Every X and V is given: neighbours without one add up to neither 5 nor 10.",
		Words:       worded("", "all xv given", "negative xv"),
		constrain: unmarked(XV, "neighbours without an X or V can't add up to 5 or 10",
			func(a, b int) bool { return a+b == 5 || a+b == 10 }),
	})
}

func romanSum(name string, sum int, figure Figure) Kind {
	letter := strings.ToUpper(name)
	return Kind{
		Name: name, Noun: letter, Form: OnEdge, FPuzzles: FPuzzlesKey{Key: "xv", Value: letter},
		Look:        figureLook(EdgeMark, figure),
		Description: fmt.Sprintf("The two digits add up to %d.", sum),
		suits: func(g Geometry, _ Clue) error {
			least, most := SumRange(2, g.Digits())
			return checkSum(sum, least, most)
		},
		says:      saying(fmt.Sprint("joins digits that add up to ", sum)),
		constrain: obeying(Sum{Total: sum}),
		shapes: func(p Puzzle, clue Clue) []Shape {
			return []Shape{{Kind: Label, Points: []Point{p.Centre(clue.Cells...)}, Text: letter, Height: 0.24, Stroke: Ink, Fill: Paper}}
		},
	}
}
