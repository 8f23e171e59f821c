package reconcile

import (
	"math"
	"slices"
)

const (
	likenessWeight = 12.0 // nats for a whole unit of likeness
	maxLikenessSay = 4.0  // nats: some people write one digit in two ways
	sureExample    = 0.9  // the pixels' belief in a cell that is to show how a digit is written
)

// hand is how one person writes each digit: the entries that are clear and agree with the solution.
type hand struct {
	examples [maxDigit + 1][]int
	likeness func(a, b int) float64
}

func handOf(page Page, solution string) hand {
	h := hand{likeness: page.Likeness}
	for cell, belief := range page.Beliefs {
		if digit := int(solution[cell] - '0'); page.Likeness != nil && !page.Corrected[cell] && belief[Entry(digit)] >= sureExample {
			h.examples[digit] = append(h.examples[digit], cell)
		}
	}
	return h
}

// reread shares out a cell's belief in an entry anew, away from the digits that this person writes otherwise.
// A digit that the page has no other example of is not held against.
func (h hand) reread(cell int, belief Belief) Belief {
	likeness := make([]float64, maxDigit+1)
	var known []int
	for digit, examples := range h.examples {
		others := slices.DeleteFunc(slices.Clone(examples), func(other int) bool { return other == cell })
		for _, other := range others {
			likeness[digit] += h.likeness(cell, other) / float64(len(others))
		}
		if len(others) > 0 {
			known = append(known, digit)
		}
	}
	written, closest := belief.share(Mark.IsEntry), slices.Max(likeness)
	if written == 0 {
		return belief
	}
	for _, digit := range known {
		belief[Entry(digit)] *= math.Exp(-min(likenessWeight*(closest-likeness[digit]), maxLikenessSay))
	}
	scale := written / belief.share(Mark.IsEntry)
	for digit := 1; digit <= maxDigit; digit++ {
		belief[Entry(digit)] *= scale
	}
	return belief
}
