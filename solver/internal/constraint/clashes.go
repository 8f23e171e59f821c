package constraint

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Clashes lists what is wrong with a board: each pair of cells that break a rule, and each clue
// that can no longer be met, once.
func (t *Tables) Clashes(board puzzle.Board) (clashes []puzzle.Clash) {
	broken := map[int]int{} // by clue: its index in clashes
	add := func(c *puzzle.Constraint, digit int, at []int) {
		culprits := slices.DeleteFunc(slices.Clone(at), func(cell int) bool { return board[cell] == 0 })
		if c.Whole == nil {
			clashes = append(clashes, puzzle.Clash{Rule: c.Rule, Digit: digit, Cells: at, Culprits: culprits})
		} else if i, known := broken[c.Clue]; known {
			clashes[i].Culprits = puzzle.CellsOf(append(culprits, clashes[i].Culprits...)...).List()
		} else {
			broken[c.Clue] = len(clashes)
			clashes = append(clashes, puzzle.Clash{Rule: c.Rule, Digit: digit, Cells: c.Whole, Culprits: culprits})
		}
	}
	for _, group := range t.Groups {
		var seen uint32
		for i, cell := range group.Cells {
			digit := board[cell]
			if digit != 0 && seen&(1<<digit) != 0 {
				for _, other := range group.Cells[:i] {
					if board[other] == digit {
						add(group.Constraint, int(digit), []int{other, cell})
					}
				}
			}
			seen |= 1 << digit
		}
	}
	if len(t.Checks) == 0 {
		return clashes
	}
	var own []digits
	candidates, scratch := t.Candidates(board), new(Scratch)
	for _, check := range t.Checks {
		own = own[:0]
		for _, cell := range check.Cells {
			own = append(own, candidates[cell])
		}
		if !check.canBeMet(own, scratch) {
			add(check.Constraint, 0, check.Cells)
		}
	}
	return clashes
}

// canBeMet leaves a digit that repeats to the house that it repeats in.
func (c *Check) canBeMet(candidates []digits, scratch *Scratch) bool {
	narrower := c.Narrower
	switch n := narrower.(type) {
	case pair:
		if !candidates[0].Several() && !candidates[1].Several() {
			narrower = pair{Pair: n.Pair}
		}
	case *layouts:
		return n.fitsAny(candidates)
	}
	_, ok := narrower.Narrow(candidates, scratch)
	return ok
}
