package constraint

import (
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Narrower draws the conclusions of one constraint.
type Narrower interface {
	// Narrow takes the candidates of the constraint's cells, in their order, and removes some or all of
	// those with which it cannot be met. It also gives digits that one of the cells must hold. It returns
	// false if the constraint cannot be met at all, and is exact about that once each cell has one digit.
	Narrow(candidates []puzzle.Digits, scratch *Scratch) (required puzzle.Digits, ok bool)
}

// Scratch is working memory for Narrow, which one goroutine at a time may use. The zero value is ready.
type Scratch struct {
	parts   []openPart
	reached []uint8
}

// newCheck compiles a constraint, or gives nil if Peers says it all.
func (t *Tables) newCheck(c *puzzle.Constraint) *Check {
	check := &Check{Constraint: c, Narrower: t.narrower(c), Set: puzzle.CellsOf(c.Cells...)}
	switch n := check.Narrower.(type) {
	case nil:
		return nil
	case *Sets:
		check.Sets = n
	case *sum:
		check.Sets = n.sets(t.Digits())
	}
	return check
}

// narrower compiles a constraint's law, or gives nil if Peers says it all.
func (t *Tables) narrower(c *puzzle.Constraint) Narrower {
	switch law := c.Law.(type) {
	case puzzle.Distinct:
		if law.Sets != nil {
			return newSets(law.Sets, len(c.Cells), t.Digits())
		}
	case *puzzle.Pair:
		return pair{law, t.Peers[c.Cells[0]].Has(c.Cells[1])}
	case puzzle.Sum:
		return t.newSum(c.Cells, law)
	case puzzle.Rising:
		return rising{}
	case puzzle.Layouts:
		return newLayouts(law, t.AllDigits())
	case puzzle.Automaton:
		return newAutomaton(law, len(c.Cells), t.Digits())
	}
	return nil
}

// pair is a relation between two cells, which other rules may also make differ.
type pair struct {
	*puzzle.Pair
	differ bool
}

func (p pair) Narrow(candidates []digits, _ *Scratch) (required digits, ok bool) {
	var first, second digits
	required = ^digits(0)
	for digit := range candidates[0].All() {
		own, partners := puzzle.Only(digit), p.Second[digit-1]&candidates[1]
		if p.differ {
			partners &^= own
		}
		if partners == 0 {
			continue
		}
		first, second = first|own, second|partners
		if !partners.Several() {
			own |= partners
		}
		required &= own
	}
	candidates[0], candidates[1] = first, second
	return required, first != 0
}

type rising struct{}

func (rising) Narrow(candidates []digits, _ *Scratch) (required digits, ok bool) {
	for i := 1; i < len(candidates); i++ {
		lowest := candidates[i-1] & -candidates[i-1]
		if candidates[i] &^= lowest | (lowest - 1); candidates[i] == 0 {
			return 0, false
		}
	}
	for i := len(candidates) - 2; i >= 0; i-- {
		candidates[i] &= puzzle.Only(candidates[i+1].Max()) - 1
	}
	return 0, true
}
