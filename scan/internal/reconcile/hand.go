package reconcile

import (
	"math"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// How the two signs of which digit was meant add up, in nats. They overlap, so the first counts only in part.
// The weights are those of a logistic regression on held-out writers.
const (
	readingWeight  = 0.45 // of the log odds that the cell gives alone
	likenessWeight = 18.0 // of how much more it looks like the writer's other examples of one digit
)

// possibleExample is the least belief in the solution's digit for a cell to show how that digit is written.
// It is low, so that a writer whose every 9 looks like a 5 still has 9s.
const possibleExample = 0.02

// hand is how one person writes each digit: their entries where the solution has it, but for plain mistakes.
type hand struct {
	examples [maxDigit + 1][]int
	likeness func(a, b int) float64
}

func handOf(page Page, solution puzzle.Board) hand {
	h := hand{likeness: page.Likeness}
	for cell := range page.Beliefs {
		belief, digit := &page.Beliefs[cell], int(solution[cell])
		if digit != 0 && page.Likeness != nil && !page.Corrected[cell] && belief.Best().IsEntry() && belief[Entry(digit)] >= possibleExample {
			h.examples[digit] = append(h.examples[digit], cell)
		}
	}
	return h
}

// like returns a cell's mean likeness to the other examples of a digit, if there are any.
func (h hand) like(cell, digit int) (mean float64, known bool) {
	count := 0.0
	for _, other := range h.examples[digit] {
		if other != cell {
			mean, count = mean+h.likeness(cell, other), count+1
		}
	}
	return mean / count, count > 0
}

// reread weighs the right digit of an entry against its likeliest rival, by how this person writes the two.
func (h hand) reread(cell, digit int, belief Belief) Belief {
	right := Entry(digit)
	others := belief.Without(func(m Mark) bool { return !m.IsEntry() || m == right })
	rival := others.Best()
	likeRight, knowsRight := h.like(cell, digit)
	likeRival, knowsRival := h.like(cell, rival.Digit())
	if !knowsRight || !knowsRival || belief[right] == 0 {
		return belief
	}
	odds := math.Exp(readingWeight*math.Log(belief[rival]/belief[right]) + likenessWeight*(likeRival-likeRight))
	both := belief[right] + belief[rival]
	belief[right], belief[rival] = both/(1+odds), both*odds/(1+odds)
	return belief
}
