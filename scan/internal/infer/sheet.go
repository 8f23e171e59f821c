package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// sheet is what is believed of a grid's cells before the rules have their say. Its lists go row by row.
type sheet struct {
	beliefs    []Belief
	certain    puzzle.Cells // a person has said what these hold
	corrected  puzzle.Cells // of those, the ones that were not merely expected
	scribbled  puzzle.Cells // these hold ink that is no digit: notes, or a blot
	typeset    puzzle.Cells // these plainly hold type, be it printed or a player's
	misfits    []int        // these hold a digit that is too high for the grid, which no Content can say
	covered    []int        // the paper may not be seen in these
	typed      []int        // these seem to hold a player's digits in an app
	lacksMarks bool         // some marks are unread or in doubt, which would explain several solutions
	byHand     bool         // the givens are handwriting

	likeness  func(a, b int) float64         // how alike two cells look, from -1 to 1; may be nil
	lookAgain func(cell int) features.Values // may be nil
	looks     int                            // how often it has been asked
}

// sheet turns the readings of the cells into beliefs, with print as givens and all that a person added as entries.
func (e Evidence) sheet() *sheet {
	const surelyTooHigh = 0.9
	s := &sheet{
		likeness:  func(a, b int) float64 { return features.Likeness(e.Cells[a].Embedding, e.Cells[b].Embedding) },
		lookAgain: e.LookAgain,
	}
	cells := e.readings()
	game := !e.AnswerKey && isGame(cells)
	for cell, c := range cells {
		printed, added := c.Kinds[features.Printed], c.Kinds[features.Handwritten]
		if printed+c.Kinds[features.Typed] > Fitted.Sure {
			s.typeset.Add(cell)
		}
		switch typed := c.Kinds[features.Typed]; {
		case e.Annotated != nil && e.Annotated[cell]:
			if printed, added = 0, c.Lettered(); added > Fitted.Sure { // the file says that there is ink
				added = 1
			}
		case !game:
			printed += typed
		default:
			if typed > added && c.Lettered() > 0.5 {
				s.typed = append(s.typed, cell)
			}
			added += typed
		}
		belief, tooHigh := Belief{None: max(1-printed-added, 0)}, 0.0
		for digit, p := range c.Values {
			if digit++; digit <= e.Geometry.Digits() {
				belief[Given(digit)], belief[Entry(digit)] = p*printed, p*added
			} else {
				tooHigh += p * c.Lettered()
			}
		}
		if tooHigh > surelyTooHigh {
			belief, s.misfits = certainly(None), append(s.misfits, cell)
		}
		if c.Kinds[features.Covered] > 1-Fitted.Sure {
			s.covered = append(s.covered, cell)
		}
		if c.Kinds[features.Notes] > c.Kinds[features.Empty] || tooHigh > surelyTooHigh {
			s.scribbled.Add(cell)
		}
		s.beliefs = append(s.beliefs, belief.normalised())
	}
	s.discountSums(e)
	return s
}

// isGame reports whether most of what seems to be typed surely is. An app sets its player's digits clearly apart,
// whereas a page that is merely colourful leaves many cells torn.
func isGame(cells []features.Reading) bool {
	var sure, all float64
	for _, c := range cells {
		typed := c.Kinds[features.Typed]
		if all += typed; typed > Fitted.Sure {
			sure += typed
		}
	}
	return sure > all/2
}

// discountSums makes print less likely in the cells that have a sum, which the cell net may have taken for a given.
func (s *sheet) discountSums(e Evidence) {
	if !hasCages(e.Marks) {
		return
	}
	for cell, belief := range s.beliefs {
		if !belief.Best().IsEntry() {
			belief[None] *= 1 + odds(sumForGivenCost)*(1-e.Marks.Sums[cell][0])
			s.beliefs[cell] = belief.normalised()
		}
	}
}

// likeliest returns the contents that the pixels alone would choose.
func (s *sheet) likeliest() []Content {
	contents := make([]Content, len(s.beliefs))
	for cell := range contents {
		contents[cell] = s.beliefs[cell].Best()
	}
	return contents
}

const beyondDoubt = 0.99

// print returns the givens as the pixels alone have them, and those of them that are beyond doubt.
func (s *sheet) print() (likeliest, sure puzzle.Board) {
	likeliest = boardOf(s.likeliest(), Content.IsGiven)
	sure = slices.Clone(likeliest)
	for cell, digit := range likeliest {
		if s.beliefs[cell][Given(int(digit))] <= beyondDoubt {
			sure[cell] = 0
		}
	}
	return likeliest, sure
}

// hidden lists the cells that may be covered, and that no person has spoken for.
func (s *sheet) hidden() []int { return slices.DeleteFunc(slices.Clone(s.covered), s.certain.Has) }
