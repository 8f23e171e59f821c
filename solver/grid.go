package solver

import (
	"math"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/format"
)

// ParseGrid rewrites one grid, laid out in any way that [Read] takes, as a line of '.', 1-9 and
// A-G. It keeps a '?', for callers that give it a meaning; to the rest of this package that is
// an empty cell.
func ParseGrid(text string) (string, error) {
	return format.Grid(text)
}

// board holds a digit for each cell, row by row, and 0 for an empty one.
type board []uint8

func parseBoard(field, text string) (board, error) {
	line, err := format.Grid(text)
	if err != nil {
		return nil, refuse(field, "%v", err)
	}
	b := make(board, len(line))
	for cell := range b {
		b[cell] = uint8(max(0, strings.IndexByte(format.Symbols, line[cell])))
	}
	return b, nil
}

func (b board) size() int { return int(math.Sqrt(float64(len(b)))) }

func (b board) String() string {
	var line strings.Builder
	line.Grow(len(b))
	for _, digit := range b {
		line.WriteByte(format.Symbols[digit])
	}
	return line.String()
}

// over is b laid over another board, which shows through its empty cells.
func (b board) over(under board) board {
	both := make(board, len(b))
	for cell, digit := range b {
		if both[cell] = digit; digit == 0 {
			both[cell] = under[cell]
		}
	}
	return both
}

// index is the number of the cell, counting row by row from 0, if a grid of this size has it.
func (c Cell) index(size int) (int, bool) {
	name, hasRow := strings.CutPrefix(strings.ToLower(strings.TrimSpace(string(c))), "r")
	rowText, columnText, _ := strings.Cut(name, "c")
	row, _ := strconv.Atoi(rowText)
	column, _ := strconv.Atoi(columnText)
	return (row-1)*size + column - 1, hasRow && row >= 1 && row <= size && column >= 1 && column <= size
}
