package reconcile

import "slices"

// maxSecondLooks bounds their cost, for the givens and again for the entries. Beyond it, the fault is in the whole photo.
const maxSecondLooks = 24

// secondLook shares out a cell's belief in a digit anew, by a second opinion. In print that counts half, since
// the page and Tesseract know much; in handwriting the first reading adds nothing to it.
func (p *Page) secondLook(cell int, b Belief) Belief {
	if p.looks++; p.LookAgain == nil || p.looks > maxSecondLooks {
		return b
	}
	given, written := b.share(Mark.IsGiven), b.share(Mark.IsEntry)
	for i, opinion := range p.LookAgain(cell) {
		if digit := i + 1; b.Digit(digit) > 0 { // one too high for the grid stays ruled out
			b[Given(digit)], b[Entry(digit)] = (b[Given(digit)]+given*opinion)/2, written*opinion
		}
	}
	return b
}

// withGivensLookedAtAgain returns the page after a second look at each given whose digit is unclear.
func (p Page) withGivensLookedAtAgain() Page {
	p.Beliefs = slices.Clone(p.Beliefs)
	for cell, b := range p.Beliefs {
		if best := b.Best(); best.IsGiven() && b[best] < sureUnconfirmed*b.share(Mark.IsGiven) {
			p.Beliefs[cell] = p.secondLook(cell, b)
		}
	}
	p.looks = 0
	return p
}
