package puzzle

func init() {
	addRule(Rule{
		Name:        "palindrome",
		Description: "The digits on a grey line read the same both ways.",
		Words:       worded("palindrom*, palindroom*, capicua*", "line backwards -sum"),
	}, Kind{
		Name: "palindrome", Noun: "palindrome", Form: OnLine, FPuzzles: FPuzzlesKey{Key: "palindrome"},
		Look: pathLook(PlainEnd, PlainEnd, GreyHue),
		says: saying("reads the same both ways"),
		constrain: func(_ Geometry, clue Clue) (all []Constraint) {
			for i, j := 0, len(clue.Cells)-1; i < j; i, j = i+1, j-1 {
				all = append(all, Constraint{Cells: []int{clue.Cells[i], clue.Cells[j]}, Law: sameDigit})
			}
			return all
		},
		shapes: band(Grey),
	})
}
