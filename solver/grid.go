package solver

import (
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/format"
)

// ParseGrid rewrites one grid, laid out in any way that [Read] takes, as a line of '.', 1-9 and
// A-G. It keeps a '?', for callers that give it a meaning; to the rest of this package that is
// an empty cell. Of a saved game it gives the givens. The error is an [*InputError].
func ParseGrid(text string) (string, error) {
	found, err := parseField("grid", text)
	return found.Grid, err
}

func parseField(field, text string) (format.Found, error) {
	found, err := format.Grid(text)
	if err != nil {
		return found, refuse(field, "%v", err)
	}
	return found, nil
}

// parseBoard reads givens or entries. A saved game holds both, and gives those that are asked for.
func parseBoard(field, text string) (puzzle.Board, error) {
	found, err := parseField(field, text)
	if field == "entries" && found.Entries != nil {
		return found.Entries, nil
	}
	return puzzle.BoardOf(found.Grid), err
}
