package infer

import (
	_ "embed"
	"math"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

//go:embed hand.json
var handFile []byte

// handWeights say how the two signs of which digit was meant add up, in nats. They overlap, so each counts
// only in part. models/train/hand.py fits them on held-out writers.
var handWeights = embedded[struct {
	Reading  float64 // of the log probability that the cell gives alone
	Distance float64 // of how far it is from the writer's other examples of the digit
	Unseen   float64 // the cost of a digit that has no other example, whose reading counts in full
}](handFile)

// nearness is how much more the nearest examples count: a writer may have two ways with one digit.
const nearness = 8

// possibleExample is the least belief in the solution's digit for a cell to show how that digit is written.
// It is low, so that a writer whose every 9 looks like a 5 still has 9s.
const possibleExample = 0.02

// hand is how one person writes each digit: their entries where the solution has it, but for plain mistakes.
type hand struct {
	examples [maxDigit + 1][]int
	likeness func(a, b int) float64
}

func handOf(s *sheet, solution puzzle.Board) hand {
	h := hand{likeness: s.likeness}
	for cell := range s.beliefs {
		belief, digit := &s.beliefs[cell], int(solution[cell])
		if digit != 0 && s.likeness != nil && !s.certain.Has(cell) && belief.Best().IsEntry() && belief[Entry(digit)] >= possibleExample {
			h.examples[digit] = append(h.examples[digit], cell)
		}
	}
	return h
}

// distance returns how far a cell's shape is from the other examples of a digit, if there are any.
func (h hand) distance(cell, digit int) (_ float64, known bool) {
	var near, count float64
	for _, other := range h.examples[digit] {
		if other != cell {
			apart := math.Sqrt(max(2-2*h.likeness(cell, other), 0))
			near, count = near+math.Exp(-nearness*apart), count+1
		}
	}
	return -math.Log(near/count) / nearness, count > 0
}

// reread shares out a cell's belief in an entry anew, by how this person writes each digit.
func (h hand) reread(cell int, belief Belief) Belief {
	written := belief.share(Content.IsEntry)
	if written == 0 {
		return belief
	}
	var odds [maxDigit + 1]float64
	total := 0.0
	for digit := 1; digit <= maxDigit; digit++ {
		alone := belief[Entry(digit)] / written
		odds[digit] = alone * math.Exp(-handWeights.Unseen)
		if distance, known := h.distance(cell, digit); known {
			odds[digit] = math.Pow(alone, handWeights.Reading) * math.Exp(-handWeights.Distance*distance)
		}
		total += odds[digit]
	}
	for digit := 1; digit <= maxDigit; digit++ {
		belief[Entry(digit)] = written * odds[digit] / total
	}
	return belief
}
