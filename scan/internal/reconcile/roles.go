package reconcile

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/solver"
)

// AssignRoles turns a page's beliefs about print (as givens) and about handwriting and typing (as entries)
// into beliefs about givens and entries. Where there is no print, the handwriting is the givens.
func (p *Page) AssignRoles(ctx context.Context, rules *solver.Puzzle) {
	// A game in an app starts from a proper puzzle. Where the rest is none, the second colour is only decoration.
	if len(p.Typed) > 0 && solve(ctx, withGivens(rules, p.likeliest())).Status != solver.Solved {
		p.TakeTypingForPrint()
	}
	var printed, written int
	for cell, m := range p.likeliest() {
		if p.Beliefs[cell].share(Mark.IsGiven) > Fitted.Sure {
			printed++
		} else if m.IsEntry() {
			written++
		}
	}
	model := rules.Model()
	fewestGivens := model.Digits() - 1 // with fewer, two digits could be exchanged throughout
	switch {
	case len(model.Clues) > 0: // its print may be its clues alone
		return
	case !isClassic(rules):
		fewestGivens = 2 // some variants do with a handful, and one may be a neat hand's
	}
	if p.ByHand = printed < fewestGivens && written > printed; p.ByHand {
		for cell := range p.Beliefs {
			p.Beliefs[cell].makeGiven()
		}
	}
}

// TakeTypingForPrint makes givens of the digits that seemed to be a player's.
func (p *Page) TakeTypingForPrint() {
	for _, cell := range p.Typed {
		p.Beliefs[cell].makeGiven()
	}
	p.Typed = nil
}

func (b *Belief) makeGiven() {
	for digit := 1; digit <= maxDigit; digit++ {
		b[Given(digit)], b[Entry(digit)] = b.Digit(digit), 0
	}
}

// likeliest returns the marks that the pixels alone would choose.
func (p *Page) likeliest() []Mark {
	marks := make([]Mark, len(p.Beliefs))
	for cell := range marks {
		marks[cell] = p.Beliefs[cell].Best()
	}
	return marks
}

// hidden lists the cells that may be covered, and that no person has spoken for.
func (p *Page) hidden() []int {
	return slices.DeleteFunc(slices.Clone(p.Covered), func(cell int) bool { return p.Corrected[cell] })
}
