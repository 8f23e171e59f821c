package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// IsOtherPuzzle reports a cousin of sudoku: by its title, by the signs after a KenKen's sums or the split cells
// of a Kakuro, or by having neither boxes nor regions beside what a KenKen, a Str8ts or a Futoshiki has.
func (e Evidence) IsOtherPuzzle() bool {
	shows := func(chance func(marks.Cell) float64) bool {
		return count(e.Marks.Cells, func(c marks.Cell) bool { return chance(c) > plainly }) >= fewestMarks
	}
	switch {
	case e.Said.Other != "", shows(func(c marks.Cell) float64 { return max(c.Operator, c.Split) }):
		return true
	case e.Marks.Size == 0 || e.hasHouses():
		return false
	}
	heavyLines := count(e.Marks.Edges, func(edge marks.Edge) bool { return edge.Heavy > 0.5 }) >= e.Marks.Size
	isKenKen := heavyLines && !hasCages(e.Marks) && (shows(marks.Cell.HasSum) || e.isLatinSquare())
	return isKenKen || shows(func(c marks.Cell) float64 { return c.Black }) || !e.Divided && !heavyLines && countSigns(e.Marks, chevrons...) >= fewestMarks
}

// hasHouses reports whether heavy lines or tints divide the grid into boxes or regions, near enough.
func (e Evidence) hasHouses() bool {
	turned := e.Geometry
	turned.BoxColumns, turned.BoxRows = e.Geometry.Box()
	fits := func(groups []int, strength func(marks.Edge) float64) bool {
		return len(misfits(e.Marks, groups, strength)) <= e.Marks.Size
	}
	return fits(e.Geometry.BoxIndexes(), heavy) || fits(turned.BoxIndexes(), heavy) || slices.ContainsFunc(partings, func(strength func(marks.Edge) float64) bool {
		regions, ok := marks.Regions(e.Marks.Size, borders(e.Marks, strength))
		return ok && fits(regions, strength)
	})
}

// isLatinSquare reports a grid that is all print and in which only boxes repeat a digit, as in a KenKen's answer.
func (e Evidence) isLatinSquare() bool {
	e.AnswerKey = true // so that no type counts as a player's
	givens, _ := e.sheet().print()
	if !givens.Full() {
		return false
	}
	full, err := housesOf(e.Geometry).empty.WithGivens(givens.String())
	if err != nil {
		return false
	}
	conflicts := full.Conflicts()
	return len(conflicts) > 0 && !slices.ContainsFunc(conflicts, func(c solver.Conflict) bool { return c.Rule != puzzle.Box })
}
