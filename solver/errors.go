package solver

import "fmt"

// InputError says why a puzzle, or something that came with it, was refused.
type InputError struct {
	Field  string // as the JSON API names it: "givens", "rules", "box", "regions", "cages", "entries"...
	Reason string // fit to show to the person who gave it
}

func (e *InputError) Error() string { return e.Field + ": " + e.Reason }

func refuse(field, reason string, args ...any) error {
	return &InputError{Field: field, Reason: fmt.Sprintf(reason, args...)}
}
