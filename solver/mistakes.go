package solver

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// wrongEntries finds the wrong entries of a puzzle that has a solution. Of several solutions, a few entries may
// fit none together though each fits one: those are listed only if together is set. The error is the context's.
func (p *Puzzle) wrongEntries(ctx context.Context, entries puzzle.Board, together bool) (puzzle.Cells, error) {
	found := p.decide(ctx)
	astray := differing(entries, puzzle.BoardOf(found.Solutions[0]))
	if found.Status == Solved || len(astray) == 0 {
		return puzzle.CellsOf(astray...), nil
	}
	var entered, wrong puzzle.Cells
	for cell, digit := range entries {
		if given := p.model.Givens[cell]; digit != 0 && given == 0 {
			entered.Add(cell)
		} else if digit != 0 && digit != given {
			wrong.Add(cell)
		}
	}
	var err error
	var possible puzzle.Cells // entries that some solution holds, and that so need no search of their own
	fit := func(cells puzzle.Cells) bool {
		b := slices.Clone(p.model.Givens)
		for cell := range cells.All() {
			b[cell] = entries[cell]
		}
		var solution puzzle.Board
		solution, err = p.engine.solutionOf(ctx, b)
		for cell, digit := range solution {
			if digit == entries[cell] {
				possible.Add(cell)
			}
		}
		return solution != nil || err != nil // nothing is blamed without proof
	}
	if fit(entered) {
		return wrong, err
	}
	for _, cell := range astray {
		if entered.Has(cell) && !possible.Has(cell) && !fit(puzzle.CellsOf(cell)) {
			wrong.Add(cell)
		}
	}
	proven := wrong
	for _, clash := range p.engine.Clashes(p.model.Givens.Over(entries)) {
		if !slices.ContainsFunc(clash.Culprits, proven.Has) { // else the others may be right
			wrong = wrong.Or(puzzle.CellsOf(clash.Culprits...).And(entered))
		}
	}
	if !wrong.Empty() || !together {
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

// amongWrong keeps those of some entries that are wrong in this puzzle too, which may be nil for one that is not known.
func (p *Puzzle) amongWrong(ctx context.Context, entries puzzle.Board, cells puzzle.Cells) puzzle.Cells {
	if p == nil || len(p.decide(ctx).Solutions) == 0 {
		return puzzle.Cells{}
	}
	wrong, _ := p.wrongEntries(ctx, entries, false) // without proof, none is listed
	wrong = wrong.And(cells)
	// Of entries that only clash with each other, any may be the right one, so all are blamed or none.
	for _, clash := range p.engine.Clashes(p.model.Givens.Over(entries)) {
		if !slices.ContainsFunc(clash.Culprits, func(cell int) bool { return p.model.Givens[cell] == 0 && !cells.Has(cell) }) {
			continue
		}
		for _, cell := range clash.Culprits {
			alone := slices.Clone(p.model.Givens)
			alone[cell] = entries[cell]
			if solution, err := p.engine.solutionOf(ctx, alone); solution != nil || err != nil {
				wrong.Remove(cell)
			}
		}
	}
	return wrong
}

// differing lists the cells whose entries are not the solution's.
func differing(entries, solution puzzle.Board) (cells []int) {
	for cell, digit := range entries {
		if digit != 0 && digit != solution[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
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
