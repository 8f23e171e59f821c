package scanning

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
)

// The warnings of a run about printed solutions.
const (
	keyDiffers     = "key_differs"
	keyMisnumbered = "key_misnumbered"
	keyMissing     = "key_missing"
	keyUnused      = "key_without_puzzle"
)

// pairKeys gives each puzzle of a run its printed solution, and adds a warning where that differs
// from the true one, or where either lacks the other. It returns the rows that got a warning.
// A run with no pair at all gets none: a newspaper prints yesterday's solution beside today's puzzle.
func pairKeys(rows []*row) (warned []*row) {
	var puzzles, keys []*row
	for _, r := range rows {
		if r.AnswerKey {
			keys = append(keys, r)
		} else if r.problem == nil {
			puzzles = append(puzzles, r)
		}
	}
	used := map[*row]bool{}
	// The surest signs go first. A key serves several sheets only if it is exactly their solution.
	for _, fits := range []func(p, key *row) bool{
		func(p, key *row) bool { return p.solution == key.Givens && p.Number == key.Number && !used[key] },
		func(p, key *row) bool { return p.solution == key.Givens && !used[key] },
		func(p, key *row) bool { return !used[key] && resembles(p, key) },
		func(p, key *row) bool { return p.solution == key.Givens },
		// Beside its puzzle a key may be yesterday's, under a heading that covers both.
		func(p, key *row) bool {
			apart := p.page != key.page || p.file != key.file
			return p.Number != "" && p.Number == key.Number && p.Size == key.Size && !used[key] && (apart || len(used) > 0)
		},
	} {
		for _, p := range puzzles {
			if at := slices.IndexFunc(keys, func(key *row) bool { return p.key == nil && fits(p, key) }); at >= 0 {
				p.key, used[keys[at]] = keys[at], true
			}
		}
	}
	for _, r := range rows {
		if warning := keyWarning(r, used); len(used) > 0 && warning.Code != "" {
			r.warnings, warned = append(r.warnings, warning), append(warned, r)
		}
	}
	return warned
}

// resembles reports whether a key holds three quarters of a puzzle's solution or, lacking that,
// of its givens. Two unrelated 9x9 grids agree in one cell of nine.
func resembles(p, key *row) bool {
	const fewestDigits = 12 // with fewer, chance could do it
	same, digits := agreement(cmp.Or(p.solution, p.Givens), key.Givens)
	return len(p.Givens) == len(key.Givens) && digits >= fewestDigits && 4*same >= 3*digits
}

func keyWarning(r *row, used map[*row]bool) scan.Warning {
	switch {
	case r.problem != nil, used[r]:
		return scan.Warning{}
	case r.AnswerKey:
		return scan.Warning{Code: keyUnused, Detail: "This printed solution belongs to no puzzle that was read."}
	case r.key == nil:
		return scan.Warning{Code: keyMissing, Detail: "No printed solution was found for this puzzle."}
	}
	var cells []string
	geometry := puzzle.Geometry{Size: r.Size}
	for cell, digit := range []byte(cmp.Or(r.solution, r.Givens)) {
		if digit != '.' && digit != r.key.Givens[cell] {
			cells = append(cells, geometry.CellName(cell))
		}
	}
	switch {
	case cells != nil:
	case r.Number == r.key.Number || r.Number == "" || r.key.Number == "":
		return scan.Warning{}
	default:
		return scan.Warning{Code: keyMisnumbered, Detail: fmt.Sprintf("It has the number %s, but its printed solution, %s, has %s.", r.Number, r.key.name, r.key.Number)}
	}
	where := "at " + puzzle.List(cells, "and")
	if len(cells) > r.Size {
		where = "in " + counted(len(cells), "cell")
	}
	return scan.Warning{Code: keyDiffers, Detail: fmt.Sprintf("Its printed solution, %s, differs %s: a misprint or a misreading.", r.key.name, where)}
}
