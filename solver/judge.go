package solver

import (
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Judgement is all that may be said of a sheet: a puzzle, and a player's work on it.
type Judgement struct {
	Status   Status
	Solution string // of several, one that keeps the entries; empty if there is none
	Guess    bool   // Solution is only an example, which a rule or clue that was not read may overturn
	Check    Check
	Written  bool // there are entries, or a full grid by hand, for Check to be about

	trusted puzzle.Board // the entries that steps may go on from; nil if none may be given
	shaky   bool         // the solution hangs on print that is in review
	doubted []int        // the cells in review
	notes   puzzle.Notes // nil unless they are the candidates of every empty cell, and all hold the true digit
}

// Check judges a person's entries: a grid of the puzzle's size, which may repeat the givens, or ""
// for those of its [Spec]. It is [Puzzle.Judge] for a puzzle that is known for certain, so the verdict
// is never [Unsure].
func (p *Puzzle) Check(ctx context.Context, entries string) (Check, error) {
	j, err := p.Judge(ctx, entries, Reading{})
	return j.Check, err
}

// Judge checks entries, given as to [Puzzle.Check], where the puzzle or they may be misread. It blames only an
// entry that is wrong however the doubts turn out, and approves only where no doubt could hide a mistake.
//
// With one solution, the mistakes are the entries that differ from it. With several, entries are right if one
// solution holds them all; the mistakes are then those that fit no solution or clash, or else a few that fit
// none together. The only error is an [*InputError]. If the context ends first, the verdict is [Uncheckable].
func (p *Puzzle) Judge(ctx context.Context, entries string, reading Reading) (Judgement, error) {
	written, err := p.parseEntries(entries)
	if err != nil {
		return Judgement{}, err
	}
	d, err := p.doubtsOf(reading)
	if err != nil {
		return Judgement{}, err
	}
	found, filled := p.decide(ctx), p.model.Givens.Over(written)
	open := reading.isOpen(found.Status)
	j := Judgement{
		Status: found.Status, Guess: open && (found.Status != Solved || len(p.model.Clues) > len(p.model.Cages())), Written: slices.Max(written) > 0, doubted: d.cells,
		Check: Check{Verdict: Uncheckable, Mistakes: []Mistake{}, Conflicts: p.conflicts(p.engine.Clashes(filled)), RuledOut: []Cell{}},
	}
	if len(found.Solutions) > 0 {
		j.Solution = found.Solutions[0]
	}
	switch {
	case reading.ByHand && p.model.Givens.Full():
		j.Written = true
		p.judgeCopy(&j, d, open)
	case found.Status == Solved || found.Status == Multiple:
		p.judgeEntries(ctx, &j, written, d, open)
	}
	return j, nil
}

func (p *Puzzle) parseEntries(entries string) (puzzle.Board, error) {
	if strings.TrimSpace(entries) == "" {
		return p.model.Entries.Over(make(puzzle.Board, len(p.model.Givens))), nil
	}
	return p.parseAlike("entries", entries)
}

// judgeCopy judges a full grid with no print in it, where nothing but a clash shows a mistake.
func (p *Puzzle) judgeCopy(j *Judgement, d doubts, open bool) {
	var wrong puzzle.Cells
	for _, clash := range p.engine.Clashes(p.model.Givens) {
		inSureHouse := !d.regions || clash.Rule == puzzle.Row || clash.Rule == puzzle.Column
		if inSureHouse && !slices.ContainsFunc(clash.Cells, puzzle.CellsOf(d.cells...).Has) {
			wrong = wrong.Or(puzzle.CellsOf(clash.Cells...))
		}
	}
	for cell := range wrong.All() {
		j.Check.Mistakes = append(j.Check.Mistakes, Mistake{Cell: p.cellName(cell), Written: int(p.model.Givens[cell])})
	}
	j.Check.Verdict = verdictOf(!wrong.Empty(), open || len(d.cells) > 0, true)
}

func (p *Puzzle) judgeEntries(ctx context.Context, j *Judgement, written puzzle.Board, d doubts, open bool) {
	d.guessed = j.Guess
	sure, printed := written.Without(d.cells), p.surePrint(d)
	// Where the print is not known for certain, the entries that fit no solution together may all be right.
	wrong, err := p.wrongEntries(ctx, sure, !open && !d.unknown && printed == p)
	suspect := !wrong.Empty()
	if suspect && printed != p {
		wrong = printed.amongWrong(ctx, sure, wrong)
	}
	if j.Status == Multiple {
		j.Solution = p.solutionHolding(ctx, j.Solution, written.Without(wrong.List()), sure.Without(wrong.List()))
	}
	solution := puzzle.BoardOf(j.Solution)
	for cell := range wrong.All() {
		mistake := Mistake{Cell: p.cellName(cell), Written: int(written[cell])}
		if j.Status == Solved || p.determined(ctx, cell, solution[cell]) {
			mistake.Expected = int(solution[cell])
		}
		j.Check.Mistakes = append(j.Check.Mistakes, mistake)
	}
	if wrong.Empty() && err != nil {
		return
	}

	// The solution must stand without the print that may be misread.
	j.shaky = j.Status == Solved && printed != p && (printed == nil || printed.decide(ctx).Status != Solved)
	printInDoubt := d.unknown || j.shaky
	astray := differing(written, solution)
	rivalled := slices.ContainsFunc(d.rivals, func(c puzzle.Candidate) bool { return c.Digit != int(solution[c.Cell]) })
	filled := p.model.Givens.Over(written)
	j.Check.Verdict = verdictOf(!wrong.Empty(), open || printInDoubt || len(astray) > 0 || rivalled, filled.Full())

	// Under a rule that was not read, entries and clues that seem right may not be, and nor would what follows from them.
	if wrong.Empty() && !d.regions && (!j.Guess || !j.Written && len(p.model.Clues) == len(p.model.Cages())) {
		j.trusted = written.Without(astray)
	}
	if j.Status == Solved && !printInDoubt && p.model.Notes.Complete(filled) {
		p.judgeNotes(j, filled, solution)
	}
}

// judgeNotes finds the cells whose notes, being full lists of candidates, have lost the true digit.
func (p *Puzzle) judgeNotes(j *Judgement, filled, solution puzzle.Board) {
	for _, cell := range p.model.Cells() {
		if filled[cell] == 0 && !p.model.Notes.At(cell).Has(int(solution[cell])) {
			j.Check.RuledOut = append(j.Check.RuledOut, p.cellName(cell))
		}
	}
	if len(j.Check.RuledOut) == 0 {
		j.notes = p.model.Notes
	}
}

func verdictOf(mistakes, inDoubt, full bool) Verdict {
	switch {
	case mistakes:
		return Mistakes
	case inDoubt:
		return Unsure
	case full:
		return Correct
	}
	return CorrectSoFar
}

// solutionHolding returns a solution that keeps the first of the boards that one can, so that it corrects no right entry.
func (p *Puzzle) solutionHolding(ctx context.Context, otherwise string, boards ...puzzle.Board) string {
	for _, entries := range boards {
		if found := p.withBoard(p.model.Givens.Over(entries)).find(ctx, 0); len(found.Solutions) > 0 {
			return found.Solutions[0]
		}
	}
	return otherwise
}

// WithoutSpoilers is the judgement without the solution, or the digits that mistakes should have been.
func (j Judgement) WithoutSpoilers() Judgement {
	j.Solution, j.Check.Mistakes = "", slices.Clone(j.Check.Mistakes)
	for i := range j.Check.Mistakes {
		j.Check.Mistakes[i].Expected = 0
	}
	return j
}
