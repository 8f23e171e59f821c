package solver

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Reading says how far a puzzle that was read from a photo can be trusted. The zero value trusts all of it.
type Reading struct {
	Review   []Cell    // cells that a person has yet to confirm
	Doubts   []Doubt   // what else those cells may hold; one that has no Doubt may hold anything
	Warnings []Warning // of which three codes say that a rule, a clue or a given may be missing
	ByHand   bool      // the givens are handwriting, so a full grid of them is itself an answer
}

// The codes of the warnings with which no entry is approved, and no example passes for the solution.
// The first two lapse once the puzzle has one solution, as it may after a correction.
const (
	OpenPuzzle  = "open_puzzle"  // the print has several solutions, so a rule or a digit may be missing
	UnreadRules = "unread_rules" // a file or link says something that may be a rule
	UnreadMarks = "unread_marks" // the page has marks that are not among the clues
)

func (r Reading) isOpen(status Status) bool {
	return slices.ContainsFunc(r.Warnings, func(w Warning) bool {
		return w.Code == UnreadMarks || status != Solved && (w.Code == OpenPuzzle || w.Code == UnreadRules)
	})
}

// Doubt says what is unsure about a cell in review.
type Doubt struct {
	Cell Cell `json:"cell"`

	// About is what to ask. With "digit" and "kind" (printed or written), Rivals lists the other digits
	// that the cell may hold and that would matter. With the rest, anything may be wrong there.
	About  string `json:"about"`
	Rivals []int  `json:"rivals"`
}

// What a [Doubt] can be about.
const (
	AboutDigit   = "digit"
	AboutKind    = "kind"
	AboutCovered = "covered"
	AboutCage    = "cage"
	AboutRegion  = "region"
	AboutClue    = "clue"
)

// doubts is a Reading by index.
type doubts struct {
	cells   []int
	rivals  []puzzle.Candidate // other digits that the cells may hold
	unknown bool               // some cell may hold anything, or some mark be another
	marks   puzzle.Cells       // where a cage or clue may be misread
	guessed bool               // no one solution vouches for what the clues, cages apart, were taken to mean
	regions bool               // the regions may be misread
}

func (p *Puzzle) doubtsOf(reading Reading) (d doubts, err error) {
	described := map[int]Doubt{}
	for _, doubt := range reading.Doubts {
		cell, ok := p.model.ParseCell(string(doubt.Cell))
		if !ok {
			return d, refuse("doubts", "the grid has no cell %.20q", doubt.Cell)
		}
		described[cell] = doubt
	}
	for _, name := range reading.Review {
		cell, ok := p.model.ParseCell(string(name))
		if !ok {
			return d, refuse("review", "the grid has no cell %.20q", name)
		}
		d.cells = append(d.cells, cell)
		switch doubt := described[cell]; doubt.About {
		case AboutDigit, AboutKind:
			for _, digit := range doubt.Rivals {
				d.rivals = append(d.rivals, puzzle.Candidate{Cell: cell, Digit: digit})
			}
		case AboutCovered:
			d.unknown = true
		case AboutRegion:
			d.unknown, d.regions = true, true
		default:
			d.unknown = true
			d.marks.Add(cell)
		}
	}
	return d, nil
}

// surePrint is the puzzle without the print that may be misread. Whatever that print says, the solution
// is one of this puzzle's. It is nil if the houses themselves are in doubt.
func (p *Puzzle) surePrint(d doubts) *Puzzle {
	if d.regions {
		return nil
	}
	givens := p.model.Givens.Without(d.cells)
	if d.marks.Empty() && !d.guessed || len(p.model.Clues) == 0 {
		if slices.Equal(givens, p.model.Givens) {
			return p
		}
		return p.withBoard(givens)
	}
	model := p.model
	model.Givens = givens
	model.Clues = slices.DeleteFunc(slices.Clone(model.Clues), func(c puzzle.Clue) bool {
		return d.guessed && c.Kind != puzzle.Cage || slices.ContainsFunc(c.Cells, d.marks.Has)
	})
	// A missing mark says nothing now, and the clues that are left bring their own rules.
	model.Rules = slices.DeleteFunc(slices.Clone(model.Rules), func(name string) bool {
		rule := puzzle.RuleOf(name)
		return rule.Completes != "" || rule.Needs == puzzle.NeedsClues || rule.Needs == puzzle.NeedsCages && len(model.Cages()) == 0
	})
	looser, _ := fromModel(model) // nil if what is left makes no sense
	return looser
}
