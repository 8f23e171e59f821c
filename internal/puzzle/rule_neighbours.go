package puzzle

// NonConsecutive is the rule that binds every pair of neighbours, marked or not.
const NonConsecutive = "non-consecutive"

func init() {
	addRule(Rule{
		Name: NonConsecutive, rank: 7, FPuzzles: []string{"nonconsecutive"},
		Description: "Cells that share a side never hold consecutive digits.",
		Words: worded("non consecuti*, anti consecuti*, sudoku no consecutivo, nonkonsekutiv*, niet opeenvolgend sudoku",
			"adjacent consecutive not -dot -bar -line -without -cage"),
		constrain: unmarked("", "neighbours can't be consecutive", consecutive),
	})
}

func consecutive(a, b int) bool { return abs(a-b) == 1 }

// unmarked forbids a relation to the neighbours that have no clue of a rule between them.
func unmarked(rule, says string, forbidden func(a, b int) bool) func(Puzzle) []Constraint {
	law := pairWhere(func(a, b int) bool { return !forbidden(a, b) })
	return func(p Puzzle) (all []Constraint) {
		marked := map[[2]int]bool{}
		for _, clue := range p.Clues {
			if KindOf(clue.Kind).Rule == rule {
				marked[[2]int{min(clue.Cells[0], clue.Cells[1]), max(clue.Cells[0], clue.Cells[1])}] = true
			}
		}
		for _, pair := range p.Neighbours() {
			if !marked[pair] {
				all = append(all, Constraint{Cells: pair[:], Law: law, Says: says})
			}
		}
		return all
	}
}
