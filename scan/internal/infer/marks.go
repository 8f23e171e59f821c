package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
)

// plainly is the probability from which a mark counts towards the variant of its page.
const plainly = 0.9

// fewestMarks keeps a blot or a doodle from making a variant.
const fewestMarks = 3

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// fewestLineCells keeps a pen, a stroke or the ruling of the paper from making a variant of plain lines.
const fewestLineCells = 6

// TakeMarks sets the marks that were seen. Printed lines are seen clearly, or have bulbs or rings. Where there
// is hardly such a line, and no cage beside it, the lines are something else, and are kept only as a suspicion.
func (e *Evidence) TakeMarks(page marks.Page) {
	e.Marks = page
	clearCells := 0
	if len(page.Tracings) > 0 {
		for _, line := range page.Tracings[0].Lines {
			if line.Sure > plainly && line.From != marks.Plain {
				clearCells += 2 * len(line.Cells)
			} else if line.Sure > plainly {
				clearCells += len(line.Cells)
			}
		}
	}
	if len(page.Tracings) == 0 || clearCells >= fewestLineCells || clearCells > 0 && (hasCages(page) || count(marginNumbers(page), isPlainLabel) >= fewestMarks) {
		return
	}
	e.Marks.Tracings, e.Marks.Cells = nil, slices.Clone(page.Cells)
	for cell := range e.Marks.Cells {
		e.Marks.Cells[cell].Line = min(e.Marks.Cells[cell].Line, plainly)
	}
}

// isSuspicious reports whether a glance shows anything that a proper classic puzzle would not explain.
func isSuspicious(glance marks.Page) bool {
	const maybe = 0.5
	return glance.MayHaveCages() ||
		count(glance.Edges, func(e marks.Edge) bool { return e.Sign[marks.NoSign] < maybe }) > 0 ||
		count(glance.Cells, func(c marks.Cell) bool {
			return c.Figure[marks.NoFigure] < maybe || max(c.Line, c.Black, c.Split) > plainly
		}) > 0
}

// hasUnclearMarks reports whether a page has outlines, sums or signs that a finer picture might settle.
func hasUnclearMarks(page marks.Page) bool {
	const clearly = 0.95
	unclear := count(page.Sums, func(s marks.Sum) bool { return slices.Max(s[:]) < clearly }) +
		count(page.Edges, func(e marks.Edge) bool { return min(max(e.Cage, 1-e.Cage), slices.Max(e.Sign[:])) < clearly })
	unclear += count(page.Margin, func(l marks.Label) bool {
		return isPlainLabel(l) && (len(l.Guesses) == 0 || l.Guesses[0].Chance < clearly)
	}) +
		count(page.Corners, func(c marks.Corner) bool {
			return isPlainCorner(c) && (len(c.Guesses) == 0 || c.Guesses[0].Chance < clearly)
		})
	return unclear > 0 && len(marked(page))+len(outlined(page))+len(page.Margin)+len(page.Corners) >= fewestMarks
}

// HasClues reports whether a grid's marks make it a puzzle, even without a digit.
func (e Evidence) HasClues() bool {
	page := e.Marks
	signs := count(page.Edges, func(e marks.Edge) bool { return 1-e.Sign[marks.NoSign] > plainly })
	black := count(page.Cells, func(c marks.Cell) bool { return c.Black > 0.5 }) // as in a crossword
	dimLines := count(page.Cells, func(c marks.Cell) bool { return c.Line > 0.5 })
	numbers := countNumbers(page)
	return hasCages(page) || len(outlined(page)) > 0 || page.Size > 0 && signs >= page.Size ||
		e.Divided && black < fewestMarks && (signs+numbers+traced(page).Count()+len(page.Stray) > fewestMarks || dimLines >= page.Size && page.Size > 0 && e.hasHouses())
}

// hasCages reports whether a page is a killer. It asks for outlines as well as sums: a crossword has small numbers in its corners too.
func hasCages(page marks.Page) bool {
	sums := count(page.Sums, func(s marks.Sum) bool { return 1-s[0] > plainly })
	return sums >= fewestMarks && count(page.Edges, func(e marks.Edge) bool { return e.Cage > plainly }) >= 3*sums/2
}

// isBarelyCaged reports a cell that is plainly in a cage, with no sum in it, legible or not.
func isBarelyCaged(c marks.Cell) bool { return c.Caged > plainly && c.HasSum() < 1-plainly }

// hasSumlessCages reports a page with clear cages, of which hardly any has a sum.
func hasSumlessCages(page marks.Page) bool {
	cells := outlined(page)
	blurred := count(page.Edges, func(e marks.Edge) bool { return max(e.Cage, 1-e.Cage) < plainly })
	return len(page.Sums) > 0 && len(cells) > 0 && blurred < fewestMarks && count(cells, func(cell int) bool { return !isBarelyCaged(page.Cells[cell]) }) < fewestMarks
}

// outlined returns the cells that are plainly in cages, whatever their sums, if they are enough for a killer.
func outlined(page marks.Page) (cells []int) {
	for cell, c := range page.Cells {
		if c.Caged > plainly {
			cells = append(cells, cell)
		}
	}
	if len(cells) < 2*page.Size || count(page.Edges, func(e marks.Edge) bool { return e.Cage > plainly }) < 2*page.Size {
		return nil
	}
	return cells
}

// onLines returns the cells that a line plainly crosses, other than along the grid's two diagonals.
func onLines(page marks.Page) (cells []int) {
	for cell, c := range page.Cells {
		row, column := cell/page.Size, cell%page.Size
		falls, rises := row == column, row+column == page.Size-1
		diagonal := falls && c.Diagonal[0] > 0.5 || rises && c.Diagonal[1] > 0.5
		if c.Line > plainly && !diagonal || c.Diagonal[0] > plainly && !falls || c.Diagonal[1] > plainly && !rises {
			cells = append(cells, cell)
		}
	}
	return cells
}

// marked returns the cells that plainly have a sum, a figure or a line in them, or a sign beside them.
func marked(page marks.Page) (cells []int) {
	for cell, c := range page.Cells {
		signed := slices.ContainsFunc(page.Edges, func(e marks.Edge) bool { return e.A == cell && 1-e.Sign[marks.NoSign] > plainly })
		if signed || max(min(c.Caged, c.HasSum()), 1-c.Figure[marks.NoFigure], c.Line) > plainly {
			cells = append(cells, cell)
		}
	}
	return cells
}

// countSigns returns the number of edges that plainly hold one of the signs.
func countSigns(page marks.Page, signs ...marks.Sign) int {
	return count(page.Edges, func(e marks.Edge) bool {
		p := 0.0
		for _, sign := range signs {
			p += e.Sign[sign]
		}
		return p > plainly
	})
}

// showsLetters tells Vs from greater-than signs by the Xs among them, or by their all pointing down.
func showsLetters(page marks.Page) bool {
	down := countSigns(page, marks.Chevron(marks.Bottom))
	return countSigns(page, marks.Cross) >= fewestMarks || 4*down > 3*countSigns(page, chevrons...)
}

// turnsOfLetters returns the quarter turns clockwise by which an XV puzzle lies off upright, as its Vs point down.
// It is 0 for any other page.
func turnsOfLetters(page marks.Page) int {
	if countSigns(page, marks.Cross) < fewestMarks {
		return 0
	}
	all := countSigns(page, chevrons...)
	for turns := range 4 {
		if pointing := countSigns(page, marks.Chevron(marks.Bottom+marks.Side(turns))); pointing > 1 && 4*pointing > 3*all {
			return turns
		}
	}
	return 0
}
