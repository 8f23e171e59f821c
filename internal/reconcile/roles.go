package reconcile

import (
	"math"
	"slices"
)

// pageKinds are the shares of a page's digits that may be handwritten, and how common each is.
var pageKinds = [...]struct{ handwritten, prior float64 }{
	{0.0005, 0.55}, {0.05, 0.04}, {0.15, 0.06}, {0.35, 0.1}, {0.6, 0.2}, {0.9995, 0.05},
}

// AssignRoles turns beliefs about print (as givens) and handwriting (as entries) into beliefs about
// givens and entries. The rest of the page is evidence for each cell: one doubtful digit among
// thirty printed ones is print. Where there is no print, the handwriting is the givens.
func AssignRoles(seen []Belief) (beliefs []Belief, byHand bool) {
	var likelihoods [len(pageKinds)]float64
	for k, kind := range pageKinds {
		likelihoods[k] = math.Log(kind.prior)
		for _, b := range seen {
			likelihoods[k] += math.Log(b[None] + 2*(1-kind.handwritten)*b.share(Mark.IsGiven) + 2*kind.handwritten*b.share(Mark.IsEntry))
		}
	}
	handwritten := pageKinds[slices.Index(likelihoods[:], slices.Max(likelihoods[:]))].handwritten
	byHand = handwritten > 0.9

	for _, b := range seen {
		digits := 1 - b[None]
		split := b.Weighed(func(m Mark) float64 {
			switch {
			case m.IsGiven():
				return 1 - handwritten
			case m.IsEntry():
				return handwritten
			default:
				return 0
			}
		})
		roles := Belief{None: b[None]}
		for m := Given(1); m <= Entry(maxDigit); m++ {
			if byHand {
				roles[Given(m.Digit())] += digits * split[m]
			} else {
				roles[m] = digits * split[m]
			}
		}
		beliefs = append(beliefs, roles)
	}
	return beliefs, byHand
}
