package constraint

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// packed holds the candidates of a house, four cells to a word. Places past the house's end repeat its first cell.
type packed [puzzle.MaxDigit / cellsPerWord]uint64

const (
	cellsPerWord = 64 / puzzle.MaxDigit
	lowBits      = 0x0001_0001_0001_0001
	highBits     = lowBits << (puzzle.MaxDigit - 1)
)

func pack(candidates []digits) (p packed) {
	for i := range puzzle.MaxDigit {
		own := candidates[0]
		if i < len(candidates) {
			own = candidates[i]
		}
		p[i/cellsPerWord] |= uint64(own) << (i % cellsPerWord * puzzle.MaxDigit)
	}
	return p
}

// layouts is a puzzle.Layouts with the free cells of each layout given the digits that it leaves.
type layouts struct {
	law  puzzle.Layouts
	list []packed
	all  digits
}

func newLayouts(law puzzle.Layouts, all digits) *layouts {
	l := &layouts{law: law, all: all}
	for _, layout := range law {
		full, left := slices.Clone(layout), all
		for _, own := range layout {
			left &^= own
		}
		for i := range full {
			if full[i] == 0 {
				full[i] = left
			}
		}
		l.list = append(l.list, pack(full))
	}
	return l
}

// Narrow keeps the layouts that leave each cell a digit and each digit a cell.
func (l *layouts) Narrow(candidates []digits, _ *Scratch) (required digits, ok bool) {
	var usable packed
	own := pack(candidates)
	for i := range l.list {
		layout := &l.list[i]
		a, b, c, d := own[0]&layout[0], own[1]&layout[1], own[2]&layout[2], own[3]&layout[3]
		if ((a-lowBits)&^a|(b-lowBits)&^b|(c-lowBits)&^c|(d-lowBits)&^d)&highBits != 0 {
			continue
		}
		union := a | b | c | d
		if union |= union >> 32; digits(union|union>>16) == l.all {
			usable = packed{usable[0] | a, usable[1] | b, usable[2] | c, usable[3] | d}
		}
	}
	for i := range candidates {
		candidates[i] = digits(usable[i/cellsPerWord] >> (i % cellsPerWord * puzzle.MaxDigit))
	}
	return 0, usable[0] != 0
}

// fitsAny reports whether some layout can be had, whatever its free cells hold.
func (l *layouts) fitsAny(candidates []digits) bool {
	return slices.ContainsFunc(l.law, func(layout []digits) bool {
		var wanted, found digits
		for i, own := range layout {
			if own != 0 && own&candidates[i] == 0 {
				return false
			}
			wanted, found = wanted|own, found|own&candidates[i]
		}
		return wanted == found
	})
}
