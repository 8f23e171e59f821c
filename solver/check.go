package solver

import (
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// Allows reports whether some solution holds all of a person's entries, a grid as for
// [Puzzle.Check]. The error is an [*InputError], or the context's.
func (p *Puzzle) Allows(ctx context.Context, entries string) (bool, error) {
	written, err := p.parseEntries(entries)
	if err != nil {
		return false, err
	}
	if !slices.Equal(written.over(p.givens), p.givens.over(written)) {
		return false, nil
	}
	return p.engine.solvable(ctx, p.givens.over(written))
}

// Check judges a person's entries: a grid of the puzzle's size, which may repeat the givens, or
// "" for none. The only error is an [*InputError]; if the context ends before there is a
// verdict, that is [Uncheckable]. It is never [Unsure], which is for callers that read entries
// from a photo.
//
// With one solution, the mistakes are the entries that differ from it. With several, entries are
// right if one solution holds them all. The mistakes are then those that clash or fit no
// solution, or, if there is none such, a few that fit no solution together.
func (p *Puzzle) Check(ctx context.Context, entries string) (Check, error) {
	written, err := p.parseEntries(entries)
	if err != nil {
		return Check{}, err
	}
	return p.check(ctx, written), nil
}

func (p *Puzzle) parseEntries(entries string) (board, error) {
	if strings.TrimSpace(entries) == "" {
		return make(board, len(p.givens)), nil
	}
	return p.parseAlike("entries", entries)
}

func (p *Puzzle) check(ctx context.Context, written board) Check {
	filled := p.givens.over(written)
	clashes := p.engine.Clashes(filled)
	check := Check{Verdict: Uncheckable, Mistakes: []Mistake{}, Conflicts: p.conflicts(clashes)}
	found := p.decide(ctx)
	if found.Status != Solved && found.Status != Multiple {
		return check
	}
	solution := boardOf(found.Solutions[0])
	var wrong layout.Cells
	var err error
	for cell, digit := range written {
		if certain := found.Status == Solved || p.givens[cell] != 0; certain && digit != 0 && digit != solution[cell] {
			wrong.Add(cell)
		}
	}
	if found.Status == Multiple {
		var misfits layout.Cells
		misfits, err = p.misfits(ctx, filled, clashes)
		wrong = wrong.Or(misfits)
	}
	for cell := range wrong.All() {
		mistake := Mistake{Cell: p.cellName(cell), Written: int(written[cell])}
		if found.Status == Solved || p.determined(ctx, cell, solution[cell]) {
			mistake.Expected = int(solution[cell])
		}
		if mistake.Expected != mistake.Written { // else it is the right one of two that clash
			check.Mistakes = append(check.Mistakes, mistake)
		}
	}
	switch {
	case len(check.Mistakes) > 0:
		check.Verdict = Mistakes
	case err != nil:
		check.Verdict = Uncheckable
	case slices.Contains(filled, 0):
		check.Verdict = CorrectSoFar
	default:
		check.Verdict = Correct
	}
	return check
}

// misfits finds the wrong entries of a puzzle with several solutions.
func (p *Puzzle) misfits(ctx context.Context, filled board, clashes []layout.Clash) (wrong layout.Cells, err error) {
	var entered layout.Cells
	for cell, digit := range filled {
		if digit != p.givens[cell] {
			entered.Add(cell)
		}
	}
	for _, clash := range clashes {
		wrong = wrong.Or(layout.CellsOf(clash.Cells...).And(entered))
	}
	fit := func(cells layout.Cells) bool {
		b := slices.Clone(p.givens)
		for cell := range cells.All() {
			b[cell] = filled[cell]
		}
		var found bool
		found, err = p.engine.solvable(ctx, b)
		return found || err != nil // nothing is blamed without proof
	}
	if fit(entered) {
		return wrong, err
	}
	for cell := range entered.Without(wrong).All() {
		if !fit(layout.CellsOf(cell)) {
			wrong.Add(cell)
		}
	}
	if !wrong.Empty() {
		return wrong, err
	}
	wrong = entered
	for cell := range entered.All() {
		if rest := wrong.Without(layout.CellsOf(cell)); !fit(rest) {
			wrong = rest
		}
	}
	if err != nil {
		return layout.Cells{}, err
	}
	return wrong, nil
}

// determined reports whether every solution is known to have this digit in this cell.
func (p *Puzzle) determined(ctx context.Context, cell int, digit uint8) bool {
	candidates := p.engine.candidates(p.givens)
	candidates[cell] &^= layout.Only(int(digit))
	other := false
	err := p.engine.general().Search(ctx, candidates, func([]uint8) bool {
		other = true
		return false
	})
	return err == nil && !other
}
