package solver

import (
	"math"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/format"
)

// ParseGrid rewrites one grid, laid out in any way that [Read] takes, as a line of '.', 1-9 and
// A-G. It keeps a '?', for callers that give it a meaning; to the rest of this package that is
// an empty cell. The error is an [*InputError].
func ParseGrid(text string) (string, error) {
	line, err := format.Grid(text)
	if err != nil {
		return "", refuse("grid", "%v", err)
	}
	return line, nil
}

// board holds a digit for each cell, row by row, and 0 for an empty one.
type board []uint8

func parseBoard(field, text string) (board, error) {
	line, err := format.Grid(text)
	if err != nil {
		return nil, refuse(field, "%v", err)
	}
	return boardOf(line), nil
}

// boardOf reads a grid that is in canonical form.
func boardOf(line string) board {
	b := make(board, len(line))
	for cell := range b {
		b[cell] = uint8(max(0, strings.IndexByte(format.Symbols, line[cell])))
	}
	return b
}

func sizeOf(area int) int { return int(math.Sqrt(float64(area))) }

func (b board) size() int { return sizeOf(len(b)) }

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
