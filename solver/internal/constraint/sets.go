package constraint

import (
	"math/bits"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// maxSets is the width of a Choice. No cage of a 9x9 grid has more than 12 combinations.
const maxSets = 16

// Sets is different digits that together are one of a few sets: a cage's combinations, a renban's runs.
type Sets struct {
	List   []puzzle.Digits
	Having [puzzle.MaxDigit]Choice // by digit less 1: the sets that have it
	ones   uint64                  // a 1 in each cell's lane, or 0 if the cells do not fit in a word
}

// Choice is some of the sets of a Sets, as the bits of their indexes. It is as wide as a cell's
// candidates, so that a search can keep it as one more cell.
type Choice = puzzle.Digits

// A word holds six cells of a grid with at most nine digits, each with a spare bit to stop a borrow.
const (
	laneDigits = 9
	laneBits   = laneDigits + 1
	laneMask   = 1<<laneDigits - 1
	lanes      = 64 / laneBits
)

// newSets gives nil if there are too many.
func newSets(list []digits, count, highest int) *Sets {
	if len(list) > maxSets {
		return nil
	}
	s := &Sets{List: list}
	for i, set := range list {
		for digit := range set.All() {
			s.Having[digit-1] |= 1 << i
		}
	}
	for i := 0; i < count && count <= lanes && highest <= laneDigits; i++ {
		s.ones = s.ones<<laneBits | 1
	}
	return s
}

// All chooses every set.
func (s *Sets) All() Choice { return puzzle.Span(1, len(s.List)) }

// Narrow is Keep with every set still open.
func (s *Sets) Narrow(candidates []puzzle.Digits, _ *Scratch) (required puzzle.Digits, ok bool) {
	left, required := s.Keep(candidates, s.All())
	return required, left != 0
}

// Keep narrows candidates to those that one of the open sets can use. It gives the sets that are
// left, and the digits that they all have and no cell has settled on.
func (s *Sets) Keep(candidates []puzzle.Digits, open Choice) (left Choice, required puzzle.Digits) {
	if s.ones != 0 {
		return s.keepInLanes(candidates, open)
	}
	var usable [puzzle.MaxDigit]digits
	required = ^digits(0)
	for rest := open; rest != 0; rest &= rest - 1 {
		if set := s.List[rest.Min()-1]; fit(candidates, set, &usable) {
			left, required = left|rest&-rest, required&set
		}
	}
	for i := range candidates {
		if candidates[i] = usable[i]; !usable[i].Several() {
			required &^= usable[i]
		}
	}
	return left, required
}

// fit reports whether cells may hold just the digits of a set, and adds to usable what each could
// then be. A cell with only one of the digits takes it from the others.
func fit(candidates []digits, set digits, usable *[puzzle.MaxDigit]digits) bool {
	var forced, union digits
	for _, c := range candidates {
		c &= set
		if union |= c; !c.Several() {
			if c&^forced == 0 {
				return false
			}
			forced |= c
		}
	}
	if union != set {
		return false
	}
	for _, c := range candidates {
		if c &= set; c.Several() && c&^forced == 0 {
			return false
		}
	}
	for i, c := range candidates {
		if c &= set; c.Several() {
			c &^= forced
		}
		usable[i] |= c
	}
	return true
}

// keepInLanes is Keep with each set tried on all the cells at once, which hard killers spend most of their time on.
func (s *Sets) keepInLanes(candidates []digits, open Choice) (left Choice, required digits) {
	var word, usable uint64
	for _, c := range candidates {
		word = word<<laneBits | uint64(c)
	}
	ones, spares := s.ones, s.ones<<laneDigits
	filled := func(w uint64) uint64 { return ((w | spares) - ones) & spares }
	singles := func(w uint64) uint64 {
		several := filled(w & ((w | spares) - ones))
		return w &^ (several - several>>laneDigits)
	}
	required = laneMask
	for rest := open; rest != 0; rest &= rest - 1 {
		set := s.List[rest.Min()-1]
		within := word & (uint64(set) * ones)
		settled := singles(within)
		forced := anyLane(settled)
		within = settled | within&^(forced*ones)
		if filled(within) == spares && anyLane(within) == uint64(set) && bits.OnesCount64(settled) == bits.OnesCount64(forced) {
			usable, left, required = usable|within, left|rest&-rest, required&set
		}
	}
	required &^= digits(anyLane(singles(usable)))
	for i := len(candidates) - 1; i >= 0; i-- {
		candidates[i], usable = digits(usable&laneMask), usable>>laneBits
	}
	return left, required
}

// anyLane is the digits that some lane of a word has.
func anyLane(word uint64) uint64 {
	word |= word >> (3 * laneBits)
	return (word | word>>laneBits | word>>(2*laneBits)) & laneMask
}
