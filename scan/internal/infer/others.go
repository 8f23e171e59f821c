package infer

import "github.com/inkdoku/inkdoku/internal/marks"

// IsOtherPuzzle reports a grid that is a cousin of sudoku: by its title, by KenKen's signs after its sums, by the black or
// split cells of Str8ts and Kakuro, or by having signs but no boxes or regions, as Futoshiki does.
func (e Evidence) IsOtherPuzzle() bool {
	cells := func(chance func(marks.Cell) float64) int {
		return count(e.Marks.Cells, func(c marks.Cell) bool { return chance(c) > plainly })
	}
	heavy := count(e.Marks.Edges, func(edge marks.Edge) bool { return max(edge.Heavy, edge.Tint) > 0.5 })
	boxless := !e.Divided && (heavy < e.Marks.Size || 4*heavy > 3*len(e.Marks.Edges))
	return e.Said.Other != "" ||
		cells(func(c marks.Cell) float64 { return c.Operator }) >= fewestMarks ||
		cells(func(c marks.Cell) float64 { return c.Split }) >= fewestMarks ||
		boxless && (cells(func(c marks.Cell) float64 { return c.Black }) >= fewestMarks || countSigns(e.Marks, chevrons...) >= fewestMarks)
}
