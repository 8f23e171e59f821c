package puzzle

import (
	"errors"
	"fmt"
	"slices"
)

// Form is how the cells of a clue lie.
type Form string

// The forms of clue.
const (
	InCell        Form = "cell"          // one cell
	OnEdge        Form = "edge"          // two cells that share a side
	OnCorner      Form = "corner"        // four cells round a point
	OnLine        Form = "line"          // two or more, each touching the one before unless the kind jumps
	OnDiagonal    Form = "diagonal"      // a whole diagonal, from the end where its clue stands
	OnRowOrColumn Form = "row-or-column" // a whole row or column, likewise
	InGroup       Form = "group"         // any cells, at most one for each digit
)

// checkForm says why cells of the grid do not have the kind's form.
func (k *Kind) checkForm(g Geometry, cells []int) error {
	switch k.Form {
	case InCell:
		return demand(len(cells) == 1, "needs one cell")
	case OnEdge:
		return demand(len(cells) == 2 && g.shareSide(cells[0], cells[1]), "needs two cells that share a side")
	case OnCorner:
		return demand(g.isSquare(cells), "needs the four cells round a point")
	case OnLine:
		return g.checkLine(cells, k.jumps)
	case OnDiagonal:
		_, ok := g.diagonalStep(cells)
		return demand(ok, "needs every cell of a diagonal, in order from one edge of the grid to another")
	case OnRowOrColumn:
		return demand(g.isRowOrColumn(cells), "needs every cell of a row or column, in order")
	}
	return g.checkDistinct(cells)
}

func demand(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

func (g Geometry) checkDistinct(cells []int) error {
	if len(cells) == 0 || len(cells) > g.Digits() {
		return fmt.Errorf("has %d cells, but needs 1 to %d", len(cells), g.Digits())
	}
	return nil
}

// checkDigits demands from one to most digits of the grid, which count says in words.
func (g Geometry) checkDigits(digits []int, most int, count string) error {
	if len(digits) == 0 || len(digits) > most || slices.Min(digits) < 1 || slices.Max(digits) > g.Digits() {
		return fmt.Errorf("needs %s digits from 1 to %d", count, g.Digits())
	}
	return nil
}

func (g Geometry) isSquare(cells []int) bool {
	if len(cells) != 4 {
		return false
	}
	row, column := g.Place(slices.Min(cells))
	return column+1 < g.Size && CellsOf(cells...) == CellsOf(g.rectangle(min(row, g.Size-2), column, 2, 2)...)
}

func (g Geometry) checkLine(cells []int, jumps bool) error {
	if len(cells) < 2 || len(cells) > g.Area() {
		return fmt.Errorf("needs a line of 2 to %d cells", g.Area())
	}
	for i, cell := range cells[1:] {
		if !jumps && !g.touch(cells[i], cell) {
			return fmt.Errorf("jumps from %s to %s, but each cell of a line must touch the one before", g.CellName(cells[i]), g.CellName(cell))
		}
	}
	return nil
}

// diagonalStep is the way along a whole diagonal. A corner cell is one by itself.
func (g Geometry) diagonalStep(cells []int) (offset, bool) {
	for _, o := range []offset{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		if !g.isStraight(cells, o) {
			continue
		}
		_, before := g.step(cells[0], offset{-o.rows, -o.columns})
		if _, after := g.step(cells[len(cells)-1], o); !before && !after {
			return o, true
		}
	}
	return offset{}, false
}

func (g Geometry) isStraight(cells []int, step offset) bool {
	for i := 1; i < len(cells); i++ {
		if g.between(cells[i-1], cells[i]) != step {
			return false
		}
	}
	return len(cells) > 0
}

func (g Geometry) isRowOrColumn(cells []int) bool {
	if len(cells) != g.Digits() || !g.shareSide(cells[0], cells[1]) || !g.isStraight(cells, g.between(cells[0], cells[1])) {
		return false
	}
	set := CellsOf(cells...)
	return slices.ContainsFunc(g.Houses(), func(house House) bool { return CellsOf(house.Cells...) == set })
}
