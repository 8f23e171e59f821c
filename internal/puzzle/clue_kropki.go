package puzzle

// The dots, and their rules.
const (
	WhiteDot = "white-dot"
	BlackDot = "black-dot"

	Kropki       = "kropki"
	AllKropki    = "all-kropki"
	AllWhiteDots = "all-white-dots"
)

func init() {
	addRule(Rule{
		Name:        Kropki,
		Description: "A white dot joins consecutive digits; a black dot joins a digit and its double.",
		Words:       worded("kropki*", "dot consecutive|double"),
	}, Kind{
		Name: WhiteDot, Noun: "white dot", Form: OnEdge, FPuzzles: FPuzzlesKey{Key: "difference"},
		Look:        figureLook(EdgeMark, RingFigure, BarFigure),
		Description: "The two digits are consecutive.",
		says:        saying("joins consecutive digits"),
		constrain:   obeying(pairWhere(consecutive)),
		shapes:      dot(Paper),
	}, Kind{
		Name: BlackDot, Noun: "black dot", Form: OnEdge, FPuzzles: FPuzzlesKey{Key: "ratio"},
		Look:        figureLook(EdgeMark, DiscFigure),
		Description: "One digit is twice the other.",
		says:        saying("joins a digit and its double"),
		constrain:   obeying(pairWhere(double)),
		shapes:      dot(Ink),
	})
	addRule(Rule{
		Name: AllKropki, Completes: Kropki,
		Description: "All dots are given: neighbours without one are not consecutive, and neither is twice the other.",
		Words: worded("full kropki",
			"all dot given -white", "all dot black given", "negative dot", "without dot not consecutive double"),
		constrain: unmarked(Kropki, "neighbours without a dot can be neither consecutive nor double",
			func(a, b int) bool { return consecutive(a, b) || double(a, b) }),
	})
	addRule(Rule{
		Name: AllWhiteDots, Completes: Kropki,
		Description: "All white dots are given: neighbours without a dot are not consecutive.",
		Words: worded("consecutive sudoku, sudoku consecuti*",
			"all dot|bar given -black", "all consecutive adjacent given -not", "negative dot -black"),
		constrain: unmarked(Kropki, "neighbours without a dot can't be consecutive", consecutive),
	})
}

func double(a, b int) bool { return a == 2*b || b == 2*a }

func dot(fill Tone) func(Puzzle, Clue) []Shape {
	return func(p Puzzle, clue Clue) []Shape {
		return []Shape{{Kind: Circle, Points: []Point{p.Centre(clue.Cells...)}, Radius: 0.12, Stroke: Ink, Width: thinLine, Fill: fill}}
	}
}
