package reconcile

import (
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/solver"
)

// pageKind is a share of a page's digits that may be handwritten, and how common such pages are.
type pageKind struct{ handwritten, prior float64 }

var (
	allPrinted = pageKind{0.002, 0.55}
	allByHand  = pageKind{0.97, 0.05} // a neat hand passes for print now and then
	mixed      = [...]pageKind{{0.05, 0.04}, {0.15, 0.06}, {0.35, 0.1}, {0.6, 0.2}}
)

// loneEntryOdds weighs handwriting on a page that seems all print: a clear digit passes, a crease does not.
const loneEntryOdds = 0.03

// AssignRoles turns beliefs about print (as givens) and handwriting (as entries) into beliefs about
// givens and entries. The rest of the page is evidence for each cell: one doubtful digit among
// thirty printed ones is print. Where there is no print, the handwriting is the givens.
func AssignRoles(seen []Belief, rules *solver.Puzzle) (beliefs []Belief, byHand bool) {
	printed, written, both := allPrinted.likelihood(seen), allByHand.likelihood(seen), 0.0
	for _, kind := range mixed {
		both += kind.likelihood(seen)
	}
	caged := len(rules.Spec().Cages) > 0 // a killer's print is its cages
	switch c := countKinds(seen); {
	case c.isNeatHand(rules.Size()):
		byHand = true
	case !caged && !isClassic(rules) && c.surelyPrinted >= 2: // variants can do with a handful of givens
		both += written
	default:
		byHand = written > printed+both
	}
	for _, b := range seen {
		switch {
		case byHand && caged:
			for digit := 1; digit <= maxDigit; digit++ {
				b[Given(digit)], b[Entry(digit)] = 0, b.Digit(digit)
			}
		case byHand:
			for digit := 1; digit <= maxDigit; digit++ {
				b[Given(digit)], b[Entry(digit)] = b.Digit(digit), 0
			}
		case printed > both:
			b = b.Weighed(func(m Mark) float64 {
				if m.IsEntry() {
					return loneEntryOdds
				}
				return 1
			})
		}
		beliefs = append(beliefs, b)
	}
	return favourSymmetry(beliefs), byHand && !caged
}

// kindCounts counts a page's digits by what they seem to be.
type kindCounts struct{ printed, surelyPrinted, written int }

func countKinds(seen []Belief) (c kindCounts) {
	for _, b := range seen {
		switch printed := b.share(Mark.IsGiven); {
		case printed > 0.99:
			c.printed, c.surelyPrinted = c.printed+1, c.surelyPrinted+1
		case printed > 0.5:
			c.printed++
		case b.share(Mark.IsEntry) > 0.5:
			c.written++
		}
	}
	return c
}

// isNeatHand reports a page whose "print" is only the neatest of its handwriting: real print is sure
// of itself, and there is enough of it for a puzzle.
func (c kindCounts) isNeatHand(size int) bool {
	unsure := 5*c.surelyPrinted < 3*c.printed
	return unsure && 2*c.written >= c.printed && (c.printed < 2*size-1 || 2*(c.printed+c.written) <= size*size)
}

// favourSymmetry uses a habit of setters: in most printed puzzles each given has another opposite it.
// Where a page keeps to that, a digit opposite a given is likelier print, and any other handwriting.
func favourSymmetry(beliefs []Belief) []Belief {
	const (
		minGivens = 16
		minPaired = 0.85 // of the givens; by chance it is about a third
		odds      = 20.0
	)
	opposite := func(cell int) float64 { return beliefs[len(beliefs)-1-cell].share(Mark.IsGiven) }
	var givens, paired float64
	for cell, b := range beliefs {
		givens, paired = givens+b.share(Mark.IsGiven), paired+b.share(Mark.IsGiven)*opposite(cell)
	}
	if givens < minGivens || 2*givens > float64(len(beliefs)) || paired < minPaired*givens {
		return beliefs
	}
	favoured := slices.Clone(beliefs)
	for cell, b := range beliefs {
		if 2*cell+1 == len(beliefs) { // the middle cell is its own opposite
			continue
		}
		forGiven := math.Pow(odds, 2*opposite(cell)-1)
		for digit := 1; digit <= maxDigit; digit++ {
			if given, entry := forGiven*b[Given(digit)], b[Entry(digit)]; given+entry > 0 {
				favoured[cell][Given(digit)] = b.Digit(digit) * given / (given + entry)
				favoured[cell][Entry(digit)] = b.Digit(digit) * entry / (given + entry)
			}
		}
	}
	return favoured
}

// likelihood is relative to that of a page half printed, as the readers take every page to be.
func (k pageKind) likelihood(seen []Belief) float64 {
	sum := math.Log(k.prior)
	for _, b := range seen {
		sum += math.Log(b[None] + 2*(1-k.handwritten)*b.share(Mark.IsGiven) + 2*k.handwritten*b.share(Mark.IsEntry))
	}
	return math.Exp(sum)
}
