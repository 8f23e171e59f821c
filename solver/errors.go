package solver

import (
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// InputError says why a puzzle, or something that came with it, was refused.
type InputError struct {
	Field  string // as the JSON API names it: "givens", "rules", "box", "regions", "cages", "entries"...
	Reason string // fit to show to the person who gave it

	cells *[]Cell // a pointer, so that errors can be compared
}

func (e *InputError) Error() string { return e.Field + ": " + e.Reason }

// Cells lists the cells of the cage, clue or region at fault, if there is one.
func (e *InputError) Cells() []Cell {
	if e.cells == nil {
		return nil
	}
	return *e.cells
}

func refuse(field, reason string, args ...any) error {
	return &InputError{Field: field, Reason: fmt.Sprintf(reason, args...)}
}

// refusal makes an InputError of the model's error, and leaves any other as it is.
func refusal(g puzzle.Geometry, err error) error {
	bad, ok := errors.AsType[*puzzle.Error](err)
	if !ok {
		return err
	}
	refused := &InputError{Field: bad.Field, Reason: bad.Reason}
	if len(bad.Cells) > 0 {
		refused.cells = new(cellNames(g, bad.Cells))
	}
	return refused
}
