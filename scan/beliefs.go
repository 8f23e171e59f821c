package scan

import (
	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
)

// pageOf turns readings into beliefs, with print as givens and all that a person added as entries.
func pageOf(size int, cells []features.Reading) reconcile.Page {
	const surelyTooHigh = 0.9
	page := reconcile.Page{
		Corrected: make([]bool, len(cells)),
		Likeness:  func(a, b int) float64 { return features.Likeness(cells[a].Embedding, cells[b].Embedding) },
	}
	highest := puzzle.Geometry{Size: size}.Digits()
	game := isGame(cells)
	for i, c := range cells {
		if !game {
			c.Kinds[features.Printed], c.Kinds[features.Typed] = c.Kinds[features.Printed]+c.Kinds[features.Typed], 0
		}
		belief, tooHigh := reconcile.Belief{reconcile.None: 1 - c.Lettered()}, 0.0
		for digit, p := range c.Values {
			if digit++; digit <= highest {
				belief[reconcile.Given(digit)] = p * c.Kinds[features.Printed]
				belief[reconcile.Entry(digit)] = p * (c.Kinds[features.Handwritten] + c.Kinds[features.Typed])
			} else {
				tooHigh += p * c.Lettered()
			}
		}
		belief[reconcile.None] = max(belief[reconcile.None], 0)
		if tooHigh > surelyTooHigh {
			belief = reconcile.Certain(reconcile.None)
			page.Misfits = append(page.Misfits, i)
		}
		if c.Kinds[features.Covered] > 1-reconcile.Fitted.Sure {
			page.Covered = append(page.Covered, i)
		}
		if c.Kinds[features.Typed] > c.Kinds[features.Handwritten] && c.Lettered() > 0.5 {
			page.Typed = append(page.Typed, i)
		}
		page.Beliefs = append(page.Beliefs, belief.Weighed(func(reconcile.Mark) float64 { return 1 }))
		page.Marked = append(page.Marked, c.Kinds[features.Notes] > c.Kinds[features.Empty] || tooHigh > surelyTooHigh)
	}
	return page
}

// isGame reports whether most of what seems to be typed surely is. An app sets its player's digits clearly apart,
// whereas a page that is merely colourful leaves many cells torn.
func isGame(cells []features.Reading) bool {
	var sure, all float64
	for _, c := range cells {
		typed := c.Kinds[features.Typed]
		if all += typed; typed > reconcile.Fitted.Sure {
			sure += typed
		}
	}
	return sure > all/2
}
