package layout

import "sync"

const maxSum = MaxSize * (MaxSize + 1) / 2

// Combinations lists, by count and sum, the sets of different digits of one size of grid.
type Combinations [MaxSize + 1][maxSum + 1][]Digits

var combinationsBySize [MaxSize + 1]struct {
	once  sync.Once
	table *Combinations
}

// CombinationsFor is the table for the digits from 1 to size.
func CombinationsFor(size int) *Combinations {
	entry := &combinationsBySize[size]
	entry.once.Do(func() {
		entry.table = new(Combinations)
		for set := range 1 << size {
			digits := Digits(set)
			list := &entry.table[digits.Count()][digits.Sum()]
			*list = append(*list, digits)
		}
	})
	return entry.table
}

// Of is the sets of count digits that add up to sum.
func (c *Combinations) Of(count, sum int) []Digits {
	if count > MaxSize || sum < 0 || sum > maxSum {
		return nil
	}
	return c[count][sum]
}
