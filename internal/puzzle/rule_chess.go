package puzzle

func init() {
	addRule(Rule{
		Name: "anti-knight", Aliases: []string{"no-horse"}, rank: 2, FPuzzles: []string{"antiknight"},
		Description: "Cells a chess knight's move apart hold different digits.",
		Words: worded("anti knight*, no horse*, no knight*, knight sudoku, anti springer*, springersudoku*, anti cavalier*, "+
			"sudoku cavalier, anti caballo*, sin caballo*, anti paard*",
			"knight move|same|different"),
		constrain: differAt("a knight's move away", offset{1, -2}, offset{1, 2}, offset{2, -1}, offset{2, 1}),
	})
	addRule(Rule{
		Name: "anti-king", rank: 3, FPuzzles: []string{"antiking"},
		Description: "Cells that touch, even at a corner, hold different digits.",
		Words: worded("anti king*, untouch*, no touch*, touchless, anti konig, antikonigsudoku, anti roi, anti rey, antirrey, "+
			"anti koning",
			"king move|same|different",
			"adjacent diagonal|corner different -consecutive -line -sum -circle",
			"adjacent same not -consecutive -line -dot -cage -sum -circle"),
		constrain: differAt("a king's move away", offset{0, 1}, offset{1, -1}, offset{1, 0}, offset{1, 1}),
	})
}

// differAt makes cells at these offsets hold different digits.
func differAt(relation string, offsets ...offset) func(Puzzle) []Constraint {
	return func(p Puzzle) (all []Constraint) {
		for _, pair := range p.pairsAt(offsets...) {
			all = append(all, Constraint{Cells: pair[:], Law: Distinct{Relation: relation}})
		}
		return all
	}
}
