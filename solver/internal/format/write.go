package format

import (
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// SDK writes a row to a line. The format has no place for rules, so a comment names them.
func SDK(l *layout.Layout, board []uint8) string {
	var text strings.Builder
	if l.Rules[0] != layout.Classic {
		text.WriteString("#C Rules: " + strings.Join(l.Rules, ", ") + "\n")
	}
	for row := range slices.Chunk(board, l.Size) {
		for _, digit := range row {
			text.WriteByte(Symbols[digit])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Board draws a grid with lines around its boxes or regions.
func Board(l *layout.Layout, board []uint8) string {
	if l.Regions != nil {
		return jigsawBoard(l, board)
	}
	border := strings.Repeat("+"+strings.Repeat("-", 2*l.BoxColumns+1), l.Size/l.BoxColumns) + "+\n"
	var text strings.Builder
	for cell, digit := range board {
		if cell%(l.Size*l.BoxRows) == 0 {
			text.WriteString(border)
		}
		if cell%l.BoxColumns == 0 {
			text.WriteString("| ")
		}
		text.WriteString(Symbols[digit:digit+1] + " ")
		if (cell+1)%l.Size == 0 {
			text.WriteString("|\n")
		}
	}
	return text.String() + border
}

func jigsawBoard(l *layout.Layout, board []uint8) string {
	regionAt := func(row, column int) int {
		if row < 0 || row >= l.Size || column < 0 || column >= l.Size {
			return -1
		}
		return slices.IndexFunc(l.Boxes(), func(region layout.Group) bool { return region.Set.Has(row*l.Size + column) })
	}
	above := func(row, column int) bool { return regionAt(row, column) != regionAt(row-1, column) }
	before := func(row, column int) bool { return regionAt(row, column) != regionAt(row, column-1) }
	var text strings.Builder
	for row := 0; row <= l.Size; row++ {
		var over, through string
		for column := 0; column <= l.Size; column++ {
			across, down := above(row, column-1) || above(row, column), before(row-1, column) || before(row, column)
			over += either(across, either(down, "+", "-"), either(down, "|", " ")) + either(above(row, column), "---", "   ")
			through += either(before(row, column), "|", " ")
			if row < l.Size && column < l.Size {
				through += " " + string(Symbols[board[row*l.Size+column]]) + " "
			}
		}
		text.WriteString(strings.TrimSpace(over) + "\n")
		if row < l.Size {
			text.WriteString(through + "\n")
		}
	}
	return text.String()
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
