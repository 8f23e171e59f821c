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
	cells []solver.Cell // sorted
}

func marksOf(g puzzle.Geometry, regions string, cages []solver.Cage, clues []solver.Clue) (marks []mark) {
	sorted := func(cells []solver.Cell) []solver.Cell { return slices.Compact(slices.Sorted(slices.Values(cells))) }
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
		name := fmt.Sprint(clue.Kind, slices.Sorted(slices.Values(clue.Digits)))
		if clue.Value != nil {
			name += fmt.Sprint(" ", *clue.Value)
		}
		parts := [][]solver.Cell{clue.Cells}
		if clue.Kind == "thermometer" || clue.Kind == "whisper" { // one that branches can be cut into clues in several ways
			parts = nil
			for i := range len(clue.Cells) - 1 {
				parts = append(parts, clue.Cells[i:i+2])
			}
		}
		for _, cells := range parts {
			if slices.Contains([]string{"greater-than", "thermometer", "arrow", "skyscraper", "x-sum"}, clue.Kind) {
				marks = append(marks, mark{fmt.Sprint(name, " from ", cells[0]), sorted(cells)})
			} else {
				marks = append(marks, mark{name, sorted(cells)})
			}
		}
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
