package infer

import "context"

// assignRoles turns beliefs about print, handwriting and typing into beliefs about givens and entries.
// Handwriting is the givens only where nothing is printed: no digit, and no mark.
func (s *sheet) assignRoles(ctx context.Context, rules *rulebook, hasMarks bool) {
	// A game in an app starts from a proper puzzle. Where the rest is none, it needs the digits that were only
	// doubtfully typed; and if those will not do, the second colour is only decoration.
	for _, upTo := range []float64{beyondDoubt, 1} {
		if len(s.typed) == 0 || rules.isProper(ctx, boardOf(s.likeliest(), Content.IsGiven)) {
			break
		}
		for _, cell := range s.typed {
			if s.beliefs[cell].share(Content.IsGiven) >= 1-upTo {
				s.beliefs[cell].makeGiven()
			}
		}
	}
	noPrintCost, written := 0.0, 0
	for cell, content := range s.likeliest() {
		if content.IsGiven() {
			noPrintCost = max(noPrintCost, surprise(1-s.beliefs[cell].share(Content.IsGiven)))
		} else if content.IsEntry() {
			written++
		}
	}
	if s.byHand = !hasMarks && written > 0 && noPrintCost <= neatHandCost; s.byHand {
		for cell := range s.beliefs {
			s.beliefs[cell].makeGiven()
		}
	}
}

func (b *Belief) makeGiven() {
	for digit := 1; digit <= maxDigit; digit++ {
		b[Given(digit)], b[Entry(digit)] = b.Digit(digit), 0
	}
}
