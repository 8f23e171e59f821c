package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// drawnOn returns the cells that a line, or the digits on a corner, reach into.
func (e Evidence) drawnOn() puzzle.Cells {
	cells := traced(e.Marks)
	for cell, c := range e.Marks.Cells {
		if c.Line > plainly {
			cells.Add(cell)
		}
	}
	for _, corner := range e.Marks.Corners {
		if at, size := corner.Cell, e.Marks.Size; isPlainCorner(corner) {
			cells = cells.Or(puzzle.CellsOf(at, at+1, at+size, at+size+1))
		}
	}
	if cells.Count() < fewestMarks {
		return puzzle.Cells{}
	}
	return cells
}

// readings returns those of the cells, less the marks. The cell net sees one cell, in which the end of a line is much
// like a 1 and a bulb like a thumb. The drawing net sees where the line goes, so it has the say on whether there is a digit.
func (e Evidence) readings() []features.Reading {
	drawn := e.drawnOn()
	if drawn.Empty() {
		return e.Cells
	}
	noted := false // anywhere that no mark could pass for notes
	for cell, c := range e.Cells {
		noted = noted || !drawn.Has(cell) && c.Kinds[features.Notes] > plainly
	}
	cells := slices.Clone(e.Cells)
	for cell := range drawn.All() {
		kinds, seen := &cells[cell].Kinds, min(max(cells[cell].Lettered(), 1e-9), 1-1e-9)
		cost := min(max(costOf(seen), -overLineCost), overLineCost) + costOf(e.Marks.Cells[cell].Digit)
		digit, notes := 1/(1+odds(-cost)), 0.0
		if noted {
			notes = kinds[features.Notes] / (1 - seen)
		}
		for _, kind := range []features.Kind{features.Printed, features.Handwritten, features.Typed} {
			kinds[kind] *= digit / seen
		}
		kinds[features.Covered], kinds[features.Notes], kinds[features.Empty] = 0, (1-digit)*notes, (1-digit)*(1-notes)
	}
	return cells
}

// costOf returns the log-odds against something.
func costOf(p float64) float64 { return surprise(p) - surprise(1-p) }

// HoldsDigit reports, for each cell, whether it more likely than not holds a digit.
func (e Evidence) HoldsDigit() (holds []bool) {
	for _, c := range e.readings() {
		holds = append(holds, c.Lettered() > 0.5)
	}
	return holds
}

func (e Evidence) digits() int { return count(e.HoldsDigit(), func(holds bool) bool { return holds }) }
