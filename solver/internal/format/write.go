package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// spelt is each place of the picture in the puzzle's symbols, all of one width.
func spelt(p puzzle.Puzzle) []string {
	width := len(p.Symbols.Text(p.Digits()))
	cells := make([]string, len(p.Givens))
	for cell, digit := range p.Givens {
		text := either(p.Inside(cell), ".", string(puzzle.Outside))
		if digit != 0 {
			text = p.Symbols.Text(int(digit))
		}
		cells[cell] = fmt.Sprintf("%*s", width, text)
	}
	return cells
}

// SDK writes a row to a line. The format has no place for rules or symbols, so comments name them.
func SDK(p puzzle.Puzzle) string {
	var text strings.Builder
	if !p.Has(puzzle.Classic) {
		text.WriteString(rulesComment + strings.Join(p.Rules, ", ") + "\n")
	}
	if p.Symbols != puzzle.OneToG {
		text.WriteString(symbolsComment + string(p.Symbols) + "\n")
	}
	for row := range slices.Chunk(spelt(p), p.Size) {
		text.WriteString(strings.Join(row, either(len(row[0]) > 1, " ", "")) + "\n")
	}
	return text.String()
}

// Board draws a grid with lines around its boxes or regions.
func Board(p puzzle.Puzzle) string {
	cells, boxes := spelt(p), p.BoxIndexes()
	boxAt := func(row, column int) int {
		if cell, ok := p.At(row, column); ok {
			return boxes[cell]
		}
		return -1
	}
	above := func(row, column int) bool { return boxAt(row, column) != boxAt(row-1, column) }
	before := func(row, column int) bool { return boxAt(row, column) != boxAt(row, column-1) }
	// Lines run only between boxes, but a jigsaw may have one anywhere.
	rowStep, columnStep := p.Box()
	if p.Regions != "" {
		rowStep, columnStep = 1, 1
	}
	var text strings.Builder
	for row := 0; row <= p.Size; row++ {
		var over, through string
		for column := 0; column <= p.Size; column++ {
			stroke := either(above(row, column), "-", " ")
			if column%columnStep == 0 {
				across, down := above(row, column-1) || above(row, column), before(row-1, column) || before(row, column)
				over += either(across, either(down, "+", "-"), either(down, "|", " ")) + stroke
				through += either(before(row, column), "| ", "  ")
			}
			content := strings.Repeat(" ", len(cells[0]))
			if cell, ok := p.At(row, column); ok {
				content = cells[cell]
			}
			over, through = over+strings.Repeat(stroke, len(content)+1), through+content+" "
		}
		if row%rowStep == 0 {
			text.WriteString(strings.TrimRight(over, " ") + "\n")
		}
		if row < p.Size {
			text.WriteString(strings.TrimRight(through, " ") + "\n")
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
