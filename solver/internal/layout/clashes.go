package layout

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Clash is a pair of cells that break a rule, or a cage that cannot make its sum.
type Clash = puzzle.Clash

// Clashes lists what is wrong with a board, which has a digit or 0 for each cell.
func (l *Layout) Clashes(board []uint8) []Clash {
	var clashes []Clash
	for i := range l.Groups {
		clashes = appendRepeats(clashes, &l.Groups[i], board)
	}
	for cell, neighbours := range l.Neighbours {
		for _, other := range neighbours {
			a, b := board[cell], board[other]
			if other > cell && a != 0 && b != 0 && (a+1 == b || b+1 == a) {
				clashes = append(clashes, Clash{Rule: l.NeighbourRule, Cells: []int{cell, other}})
			}
		}
	}
	for _, cage := range l.Cages {
		if !l.canMakeSum(cage, board) {
			clashes = append(clashes, Clash{Rule: Killer, Cells: cage.Cells})
		}
	}
	for i := range clashes {
		clashes[i].Culprits = clashes[i].Cells
	}
	return clashes
}

func appendRepeats(clashes []Clash, group *Group, board []uint8) []Clash {
	var seen uint32
	for i, cell := range group.Cells {
		digit := board[cell]
		if digit != 0 && seen&(1<<digit) != 0 {
			for _, other := range group.Cells[:i] {
				if board[other] == digit {
					clashes = append(clashes, Clash{Rule: group.Rule, Digit: int(digit), Cells: []int{other, cell}})
				}
			}
		}
		seen |= 1 << digit
	}
	return clashes
}

// canMakeSum reports whether unused digits in the empty cells can bring a cage to its sum.
func (l *Layout) canMakeSum(cage Cage, board []uint8) bool {
	var used Digits
	empty, left := 0, cage.Sum
	for _, cell := range cage.Cells {
		if digit := int(board[cell]); digit == 0 {
			empty++
		} else {
			used |= Only(digit)
			left -= digit
		}
	}
	return slices.ContainsFunc(CombinationsFor(l.Size).Of(empty, left), func(rest Digits) bool { return rest&used == 0 })
}
