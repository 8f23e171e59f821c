package constraint

import (
	"sync"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const maxSum = puzzle.MaxDigit * (puzzle.MaxDigit + 1) / 2

// Combinations lists, by count and sum, the sets of different digits of one size of grid.
type Combinations [puzzle.MaxDigit + 1][maxSum + 1][]puzzle.Digits

var combinationsBySize [puzzle.MaxDigit + 1]struct {
	once  sync.Once
	table *Combinations
}

// CombinationsFor is the table for the digits from 1 to highest.
func CombinationsFor(highest int) *Combinations {
	entry := &combinationsBySize[highest]
	entry.once.Do(func() {
		entry.table = new(Combinations)
		for number := range 1 << highest {
			set := digits(number)
			list := &entry.table[set.Count()][set.Sum()]
			*list = append(*list, set)
		}
	})
	return entry.table
}

// Of is the sets of count digits that add up to sum.
func (c *Combinations) Of(count, sum int) []puzzle.Digits {
	if count > puzzle.MaxDigit || sum < 0 || sum > maxSum {
		return nil
	}
	return c[count][sum]
}
