package scan

import (
	"cmp"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
)

// correct takes a person's word for the cells that they name.
// Sending back the givens as they were read leaves the entries alone, doubts included.
func (s *sheet) correct(givens, entries string) error {
	size := s.grid.Size()
	asRead := strings.Repeat("?", size*size)
	givens, entries = cmp.Or(givens, asRead), cmp.Or(entries, asRead)
	if err := cmp.Or(checkCorrections("givens", givens, size), checkCorrections("entries", entries, size)); err != nil {
		return err
	}
	geometry := puzzle.Geometry{Size: size}
	for _, cell := range geometry.Cells() {
		given, entry, belief := givens[cell], entries[cell], &s.page.Beliefs[cell]
		var told reconcile.Mark
		switch {
		case isDigit(given) && isDigit(entry) && given != entry:
			return badRequest("entries: %s is %c here and %c in givens; correct it in one of them", geometry.CellName(cell), entry, given)
		case isDigit(given):
			told = reconcile.Given(puzzle.OneToG.Digit(string(given)))
		case isDigit(entry):
			told = reconcile.Entry(puzzle.OneToG.Digit(string(entry)))
		case given == '?' && entry == '?':
			continue
		case given == '?' && leavesAlone(entries, belief.Best(), reconcile.Mark.IsEntry):
			*belief = belief.Without(reconcile.Mark.IsEntry)
			continue
		case entry == '?' && leavesAlone(givens, belief.Best(), reconcile.Mark.IsGiven):
			*belief = belief.Without(reconcile.Mark.IsGiven)
			continue
		}
		*belief, s.page.Corrected[cell] = reconcile.Certain(told), true
		s.corrected = append(s.corrected, cell)
	}
	return nil
}

// leavesAlone reports whether an empty cell in one grid of corrections says only that the cell is not of that grid.
// So it does where the cell was seen to be of the other, and throughout a grid that is spelled out in full.
func leavesAlone(grid string, seen reconcile.Mark, ofGrid func(reconcile.Mark) bool) bool {
	return !ofGrid(seen) && (seen != reconcile.None || !strings.Contains(grid, "?"))
}

func isDigit(symbol byte) bool { return puzzle.OneToG.Digit(string(symbol)) != 0 }

func checkCorrections(name, grid string, size int) error {
	if len(grid) != size*size {
		return badRequest("%s: the puzzle in the photo has %d cells, and these corrections have %d", name, size*size, len(grid))
	}
	return nil
}
