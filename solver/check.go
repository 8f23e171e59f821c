package solver

import (
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Allows reports whether some solution holds all of a person's entries, a grid as for
// [Puzzle.Check]. The error is an [*InputError], or the context's.
func (p *Puzzle) Allows(ctx context.Context, entries string) (bool, error) {
	written, err := p.parseEntries(entries)
	if err != nil {
		return false, err
	}
	if !slices.Equal(written.Over(p.model.Givens), p.model.Givens.Over(written)) {
		return false, nil
	}
	return p.engine.solvable(ctx, p.model.Givens.Over(written))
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
	check, _ := p.Findings(ctx, written)
	return check, nil
}

func (p *Puzzle) parseEntries(entries string) (puzzle.Board, error) {
	if strings.TrimSpace(entries) == "" {
		return make(puzzle.Board, len(p.model.Givens)), nil
	}
	return p.parseAlike("entries", entries)
}

func (p *Puzzle) judge(ctx context.Context, written puzzle.Board) (Verdict, puzzle.Findings) {
	filled := p.model.Givens.Over(written)
	clashes := p.engine.Clashes(filled)
	findings := puzzle.Findings{Clashes: clashes}
	found := p.decide(ctx)
	if found.Status != Solved && found.Status != Multiple {
		return Uncheckable, findings
	}
	solution := puzzle.BoardOf(found.Solutions[0])
	var wrong puzzle.Cells
	var err error
	for cell, digit := range written {
		if certain := found.Status == Solved || p.model.Givens[cell] != 0; certain && digit != 0 && digit != solution[cell] {
			wrong.Add(cell)
		}
	}
	if found.Status == Multiple {
		var misfits puzzle.Cells
		misfits, err = p.misfits(ctx, filled, clashes)
		wrong = wrong.Or(misfits)
	}
	for cell := range wrong.All() {
		mistake := puzzle.Mistake{Cell: cell, Written: int(written[cell])}
		if found.Status == Solved || p.determined(ctx, cell, solution[cell]) {
			mistake.Expected = int(solution[cell])
		}
		if mistake.Expected != mistake.Written { // else it is the right one of two that clash
			findings.Mistakes = append(findings.Mistakes, mistake)
		}
	}
	switch {
	case len(findings.Mistakes) > 0:
		return Mistakes, findings
	case err != nil:
		return Uncheckable, findings
	case !filled.Full():
		return CorrectSoFar, findings
	}
	return Correct, findings
}

// misfits finds the wrong entries of a puzzle with several solutions.
func (p *Puzzle) misfits(ctx context.Context, filled puzzle.Board, clashes []puzzle.Clash) (wrong puzzle.Cells, err error) {
	var entered puzzle.Cells
	for cell, digit := range filled {
		if digit != p.model.Givens[cell] {
			entered.Add(cell)
		}
	}
	for _, clash := range clashes {
		wrong = wrong.Or(puzzle.CellsOf(clash.Culprits...).And(entered))
	}
	fit := func(cells puzzle.Cells) bool {
		b := slices.Clone(p.model.Givens)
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
		if !fit(puzzle.CellsOf(cell)) {
			wrong.Add(cell)
		}
	}
	if !wrong.Empty() {
		return wrong, err
	}
	wrong = entered
	for cell := range entered.All() {
		if rest := wrong.Without(puzzle.CellsOf(cell)); !fit(rest) {
			wrong = rest
		}
	}
	if err != nil {
		return puzzle.Cells{}, err
	}
	return wrong, nil
}

// determined reports whether every solution is known to have this digit in this cell.
func (p *Puzzle) determined(ctx context.Context, cell int, digit uint8) bool {
	candidates := p.engine.Candidates(p.model.Givens)
	candidates[cell] &^= puzzle.Only(int(digit))
	other := false
	err := p.engine.general().Search(ctx, candidates, func([]uint8) bool {
		other = true
		return false
	})
	return err == nil && !other
}
