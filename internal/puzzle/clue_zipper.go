package puzzle

func init() {
	addRule(Rule{
		Name: "zipper",
		Description: "On a thin purple line with a spot at its middle, digits equally far from the middle always add up to the same sum, " +
			"which the middle cell holds if there is one.",
		Words: worded("zipper*, reissverschluss*, fermeture eclair, cremallera*, ritslijn*", "line middle same sum"),
	}, Kind{
		Name: "zipper", Noun: "zipper line", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "zipperline"},
		Look:      pathLook(PlainEnd, PlainEnd, PurpleHue, BlueHue).rare(),
		says:      saying("has the same sum in its middle and in each two cells equally far from there"),
		constrain: zipperSums,
		shapes: func(p Puzzle, clue Clue) []Shape {
			last := len(clue.Cells) - 1
			return []Shape{
				{Kind: Line, Points: p.centres(clue.Cells), Stroke: Purple, Width: 0.1, Under: true},
				{Kind: Circle, Points: []Point{p.Centre(clue.Cells[last/2], clue.Cells[last-last/2])}, Radius: 0.22, Fill: Purple, Under: true},
			}
		},
	})
}

func zipperSums(_ Geometry, clue Clue) []Constraint {
	var parts [][]int
	i, j := 0, len(clue.Cells)-1
	for ; i < j; i, j = i+1, j-1 {
		parts = append(parts, []int{clue.Cells[i], clue.Cells[j]})
	}
	if i > j {
		return equalSums(parts)
	}
	var all []Constraint
	for _, pair := range parts {
		all = append(all, equalSums([][]int{{clue.Cells[i]}, pair})...)
	}
	return all
}
