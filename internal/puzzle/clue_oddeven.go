package puzzle

// The shaded cells, and their rule.
const (
	Odd  = "odd"
	Even = "even"

	OddEven = "odd-even"
)

func init() {
	addRule(Rule{
		Name:        OddEven,
		Description: "A grey circle holds an odd digit, and a grey square an even one.",
		Words: worded("odd even, even odd, gerade ungerade, pair impair, par impar, even oneven",
			"shaded|circle odd", "shaded|square even -diagonal -corner -adjacent"),
	}, Kind{
		Name: Odd, Noun: "grey circle", Form: InCell, FPuzzles: FPuzzlesKey{Key: "odd"},
		Look:        figureLook(CellMark, DiscFigure, RingFigure),
		Description: "The digit is odd.",
		says:        saying("holds an odd digit"),
		constrain:   obeying(parity(1)),
		shapes: func(p Puzzle, clue Clue) []Shape {
			return []Shape{{Kind: Circle, Points: p.centres(clue.Cells), Radius: 0.38, Fill: Grey, Under: true}}
		},
	}, Kind{
		Name: Even, Noun: "grey square", Form: InCell, FPuzzles: FPuzzlesKey{Key: "even"},
		Look:        figureLook(CellMark, SquareFigure),
		Description: "The digit is even.",
		says:        saying("holds an even digit"),
		constrain:   obeying(parity(0)),
		shapes: func(p Puzzle, clue Clue) []Shape {
			return []Shape{{Kind: Outline, Points: p.Outlines(clue.Cells, 0.13)[0], Fill: Grey, Under: true}}
		},
	})
}

func parity(remainder int) Automaton {
	return Automaton{Next: func(_, _, digit int) int { return acceptIf(digit%2 == remainder) }}
}
