package solver

import (
	"github.com/inkdoku/inkdoku/internal/puzzle"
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

func parseBoard(field, text string) (puzzle.Board, error) {
	line, err := format.Grid(text)
	if err != nil {
		return nil, refuse(field, "%v", err)
	}
	return puzzle.BoardOf(line), nil
}
