package puzzle

import (
	"iter"
	"math/bits"
)

// MaxDigit is the highest digit of the largest grid, set by the width of Digits.
const MaxDigit = 16

// Digits is a set of digits: bit 0 stands for 1.
type Digits uint16

// Only is the set that holds one digit.
func Only(digit int) Digits { return 1 << (digit - 1) }

// Span is the digits from low to high. It is empty if there are none.
func Span(low, high int) Digits {
	return Digits(1<<max(0, min(high, MaxDigit))-1) &^ Digits(1<<max(0, min(low-1, MaxDigit))-1)
}

// DigitsOf is the set of the listed digits.
func DigitsOf(digits ...int) (set Digits) {
	for _, digit := range digits {
		set |= Only(digit)
	}
	return set
}

// Count is the number of digits in the set.
func (d Digits) Count() int { return bits.OnesCount16(uint16(d)) }

// Has reports whether the set holds the digit.
func (d Digits) Has(digit int) bool { return d&Only(digit) != 0 }

// Several reports whether the set holds more than one digit.
func (d Digits) Several() bool { return d&(d-1) != 0 }

// Min is the lowest digit of a set that is not empty.
func (d Digits) Min() int { return bits.TrailingZeros16(uint16(d)) + 1 }

// Max is the highest digit of the set.
func (d Digits) Max() int { return bits.Len16(uint16(d)) }

// All yields the digits, lowest first.
func (d Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := d; rest != 0 && yield(rest.Min()); {
			rest &= rest - 1
		}
	}
}

// Sum adds the digits up.
func (d Digits) Sum() int {
	sum := 0
	for ; d != 0; d &= d - 1 {
		sum += d.Min()
	}
	return sum
}

// Cells is a set of cells, numbered row by row from 0.
type Cells [(MaxArea + 63) / 64]uint64

// CellsOf is the set of the listed cells.
func CellsOf(cells ...int) Cells {
	var s Cells
	for _, cell := range cells {
		s.Add(cell)
	}
	return s
}

// Add puts a cell in the set.
func (s *Cells) Add(cell int) { s[cell>>6] |= 1 << (cell & 63) }

// Remove takes a cell out of the set.
func (s *Cells) Remove(cell int) { s[cell>>6] &^= 1 << (cell & 63) }

// Has reports whether the set holds the cell.
func (s Cells) Has(cell int) bool { return s[cell>>6]&(1<<(cell&63)) != 0 }

// And is the intersection.
func (s Cells) And(t Cells) Cells {
	return Cells{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3], s[4] & t[4], s[5] & t[5], s[6] & t[6]}
}

// Or is the union.
func (s Cells) Or(t Cells) Cells {
	return Cells{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3], s[4] | t[4], s[5] | t[5], s[6] | t[6]}
}

// Without is the difference.
func (s Cells) Without(t Cells) Cells {
	return Cells{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3], s[4] &^ t[4], s[5] &^ t[5], s[6] &^ t[6]}
}

// Empty reports whether the set holds no cell.
func (s Cells) Empty() bool { return s[0]|s[1]|s[2]|s[3]|s[4]|s[5]|s[6] == 0 }

// Within reports whether t holds every cell of the set.
func (s Cells) Within(t Cells) bool { return s.Without(t).Empty() }

// Count is the number of cells in the set.
func (s Cells) Count() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// First is the lowest cell, or -1 if there is none.
func (s Cells) First() int {
	for cell := range s.All() {
		return cell
	}
	return -1
}

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// List is the cells in reading order.
func (s Cells) List() []int {
	list := make([]int, 0, s.Count())
	for cell := range s.All() {
		list = append(list, cell)
	}
	return list
}
