package infer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

const asRead = '?'

// correct takes a person's word for the cells that they name.
// Sending back the givens as they were read leaves the entries alone, doubts included.
func (s *sheet) correct(told Told) error {
	g := puzzle.Geometry{Size: puzzle.SizeOf(len(s.beliefs))}
	none := strings.Repeat(string(asRead), g.Area())
	givens, entries, filled := cmp.Or(told.Givens, none), cmp.Or(told.Entries, none), cmp.Or(told.Filled, none)
	if err := cmp.Or(checkCorrections("givens", givens, g), checkCorrections("entries", entries, g), checkCorrections("filled", filled, g)); err != nil {
		return err
	}
	seen := s.likeliest()
	for _, cell := range g.Cells() {
		given, entry, belief := digitOf(givens[cell]), digitOf(entries[cell]), &s.beliefs[cell]
		switch {
		case given != 0 && entry != 0 && given != entry:
			return refuse("entries", "%s is %c here and %c in givens; correct it in one of them", g.CellName(cell), entries[cell], givens[cell])
		case given != 0:
			*belief = certainly(Given(given))
		case entry != 0:
			*belief = certainly(Entry(entry))
		case filled[cell] != asRead:
			*belief = s.inEitherRole(cell, digitOf(filled[cell]), seen)
		case givens[cell] == asRead && entries[cell] == asRead:
			continue
		case givens[cell] == asRead && leavesAlone(entries, belief.Best(), Content.IsEntry):
			*belief = belief.without(Content.IsEntry)
			continue
		case entries[cell] == asRead && leavesAlone(givens, belief.Best(), Content.IsGiven):
			*belief = belief.without(Content.IsGiven)
			continue
		default:
			*belief = certainly(None)
		}
		s.certain.Add(cell)
		s.corrected.Add(cell)
	}
	return nil
}

// inEitherRole is the belief that a cell holds a digit, printed or written. The search for the givens settles which,
// where the puzzle needs the digit or cannot have it. Otherwise the ink tells, or else the rest of the sheet.
func (s *sheet) inEitherRole(cell, digit int, seen []Content) (b Belief) {
	switch {
	case digit == 0:
		return certainly(None)
	case s.byHand:
		return certainly(Given(digit))
	}
	printed := slices.ContainsFunc(seen, Content.IsGiven) && !slices.ContainsFunc(seen, Content.IsEntry)
	switch opposite := len(seen) - 1 - cell; {
	case seen[cell] != None && !slices.Contains(s.covered, cell):
		printed = seen[cell].IsGiven()
	case opposite != cell && !slices.Contains(s.covered, opposite) && s.isSymmetric(seen):
		printed = seen[opposite].IsGiven()
	}
	b[Given(digit)], b[Entry(digit)] = odds(likelyRoleCost), 1
	if printed {
		b[Given(digit)], b[Entry(digit)] = 1, odds(likelyRoleCost)
	}
	return b.normalised()
}

// isSymmetric reports whether each given that can be seen has another opposite it, as most setters like.
func (s *sheet) isSymmetric(seen []Content) bool {
	for cell, content := range seen {
		opposite := len(seen) - 1 - cell
		if content.IsGiven() && !seen[opposite].IsGiven() && !slices.Contains(s.covered, opposite) {
			return false
		}
	}
	return true
}

// leavesAlone reports whether an empty cell in one grid of corrections says only that the cell is not of that grid.
// So it does where the cell was seen to be of the other, and throughout a grid that is spelled out in full.
func leavesAlone(grid string, seen Content, ofGrid func(Content) bool) bool {
	return !ofGrid(seen) && (seen != None || !strings.ContainsRune(grid, asRead))
}

func digitOf(symbol byte) int { return puzzle.OneToG.Digit(string(symbol)) }

func checkCorrections(name, grid string, g puzzle.Geometry) error {
	if len(grid) != g.Area() {
		return refuse(name, "the puzzle in the photo has %d cells, and these corrections have %d", g.Area(), len(grid))
	}
	if cell := slices.IndexFunc([]byte(grid), func(symbol byte) bool { return digitOf(symbol) > g.Digits() }); cell >= 0 {
		return refuse(name, "%s is %c, but the digits run from 1 to %d", g.CellName(cell), grid[cell], g.Digits())
	}
	return nil
}

func refuse(field, reason string, args ...any) error {
	return &solver.InputError{Field: field, Reason: fmt.Sprintf(reason, args...)}
}
