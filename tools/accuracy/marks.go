package main

import (
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// mark is a cage, a region or a clue, in a form that compares.
type mark struct {
	name  string
	cells []solver.Cell // sorted, unless their order matters
}

func marksOf(g puzzle.Geometry, regions string, cages []solver.Cage, clues []solver.Clue) (marks []mark) {
	sorted := func(cells []solver.Cell) []solver.Cell { return slices.Sorted(slices.Values(cells)) }
	byLetter := map[rune][]solver.Cell{}
	for cell, letter := range regions {
		byLetter[letter] = append(byLetter[letter], solver.Cell(g.CellName(cell)))
	}
	for _, cells := range byLetter {
		marks = append(marks, mark{"a region", sorted(cells)})
	}
	for _, cage := range cages {
		marks = append(marks, mark{fmt.Sprint("a cage of ", cage.Sum), sorted(cage.Cells)})
	}
	for _, clue := range clues {
		if !slices.Contains([]string{"greater-than", "thermometer", "arrow"}, clue.Kind) {
			clue.Cells = sorted(clue.Cells)
		}
		marks = append(marks, mark{clue.Kind, clue.Cells})
	}
	return marks
}

// differences returns the marks that are in only one of two lists.
func differences(a, b []mark) []mark {
	in := func(marks []mark) func(mark) bool {
		return func(m mark) bool {
			return slices.ContainsFunc(marks, func(other mark) bool { return other.name == m.name && slices.Equal(other.cells, m.cells) })
		}
	}
	return slices.Concat(slices.DeleteFunc(slices.Clone(a), in(b)), slices.DeleteFunc(slices.Clone(b), in(a)))
}
