// Package logic solves a puzzle as a person does: one named technique at a time, the easiest first.
//
// A technique never looks at the solution, but for the last in the table, which says that it does.
package logic

import (
	"context"
	"iter"
	"slices"
)

// technique is one way of finding a step. Rows may share a name, as easier and harder forms.
type technique struct {
	name   string
	rating float64 // on Sudoku Explainer's scale
	find   finder
}

// techniques is in the order of trying. The ratings of the variants' techniques, of the W-wing
// and of trial and error are our own, since Sudoku Explainer lacks them.
var techniques = []technique{
	{"naked-single", 1.0, each(houses, (*grid).lastCell)},
	{"hidden-single-box", 1.2, hiddenSingle(boxes)},
	{"cage-sum", 1.3, each(changedCages, (*grid).cageRemainder)},
	{"hidden-single-line", 1.5, hiddenSingle(otherHouses)},
	{"direct-pointing", 1.7, directLocked(boxes)},
	{"direct-claiming", 1.9, directLocked(otherHouses)},
	{"direct-hidden-pair", 2.0, directHiddenSet(2)},
	{"naked-single", 2.3, each(openCells, (*grid).nakedSingle)},
	{"innies-and-outies", 2.4, impliedSum(1)},
	{"cage-combination", 2.4, cageCombinations},
	{"clue", 2.4, clues},
	{"non-consecutive", 2.4, neighbours(nonConsecutive)},
	{"missing-mark", 2.4, neighbours(missingMark)},
	{"direct-hidden-triple", 2.5, directHiddenSet(3)},
	{"pointing", 2.6, locked(boxes)},
	{"cage-pointing", 2.7, cagePointings},
	{"clue-pointing", 2.7, cluePointings},
	{"claiming", 2.8, locked(otherHouses)},
	{"non-consecutive", 2.9, neighbourPlaces(nonConsecutive)},
	{"missing-mark", 2.9, neighbourPlaces(missingMark)},
	{"naked-pair", 3.0, nakedSet(2)},
	{"x-wing", 3.2, one(fish(2))},
	{"hidden-pair", 3.4, hiddenSet(2)},
	{"innies-and-outies", 3.5, impliedSum(3)},
	{"naked-triple", 3.6, nakedSet(3)},
	{"swordfish", 3.8, one(fish(3))},
	{"hidden-triple", 4.0, hiddenSet(3)},
	{"skyscraper", 4.0, one(twoLinks(isSkyscraper))},
	{"two-string-kite", 4.1, one(twoLinks(isKite))},
	{"xy-wing", 4.2, one(wing(2))},
	{"turbot-fish", 4.3, one(twoLinks(isTurbotFish))},
	{"xyz-wing", 4.4, one(wing(3))},
	{"unique-rectangle", 4.5, one((*grid).uniqueRectangle)},
	{"innies-and-outies", 4.8, impliedSum(maxExactCells)},
	{"naked-quad", 5.0, nakedSet(4)},
	{"jellyfish", 5.2, one(fish(4))},
	{"hidden-quad", 5.4, hiddenSet(4)},
	{"w-wing", 5.5, one((*grid).wWing)},
	{"bug-plus-one", 5.6, one((*grid).bugPlusOne)},
	{"alternating-chain", 6.5, one(alternatingChain(true))},
	{"alternating-chain", 7.0, one(alternatingChain(false))},
	{"forcing-chain", 8.0, forcingChains(false)},
	{"forcing-chain", 8.8, forcingChains(true)},
	{"trial-and-error", 11.0, one((*grid).trialAndError)},
}

// Names lists the techniques, the easiest first.
func Names() []string {
	var names []string
	for _, t := range techniques {
		if !slices.Contains(names, t.name) {
			names = append(names, t.name)
		}
	}
	return names
}

// Steps yields the steps from the puzzle's board, until it is full, no technique applies, or the context ends.
func Steps(ctx context.Context, p Puzzle) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for g := newGrid(ctx, p); !g.open.Empty(); {
			step := g.easiestStep()
			if step == nil || !yield(g.described(step)) {
				return
			}
			g.apply(step)
		}
	}
}

func (g *grid) easiestStep() *Step {
	for i := range techniques {
		for step := range g.stepsBy(&techniques[i]) {
			return step
		}
	}
	return nil
}

// stepsBy yields a technique's steps, if it is allowed and there is time.
func (g *grid) stepsBy(t *technique) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		if g.Techniques != nil && !slices.Contains(g.Techniques, t.name) || g.ctx.Err() != nil {
			return
		}
		t.find(g, func(step *Step) bool {
			step.Technique = t.name
			step.Rating += t.rating
			return g.ctx.Err() == nil && yield(step) // or else the technique may have been cut short
		})
	}
}

// trialAndError lets a person go on where no chain is short enough to follow.
func (g *grid) trialAndError() *Step {
	if !g.Unique {
		return nil
	}
	best := g.open.First()
	for cell := range g.open.All() {
		if g.candidates[cell].Count() < g.candidates[best].Count() {
			best = cell
		}
	}
	digit := int(g.Solution[best])
	return placing(best, digit, cellsOf(best), g.say(
		"No pattern or chain that can be written out was found here; of the candidates in %s, a search finds that only %s leads to a solution.",
		at(best), only(digit))).plainly(g.say("No pattern was found here. A search finds that only %s leads to a solution.", only(digit)))
}
