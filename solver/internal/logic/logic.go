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
	find   func(*grid) *Step
}

// techniques is in the order of trying. The ratings of the variants' techniques, of the W-wing
// and of trial and error are our own, since Sudoku Explainer lacks them.
var techniques = []technique{
	{"naked-single", 1.0, (*grid).lastCell},
	{"hidden-single-box", 1.2, hiddenSingle(boxes)},
	{"cage-sum", 1.3, (*grid).cageRemainder},
	{"hidden-single-line", 1.5, hiddenSingle(otherHouses)},
	{"direct-pointing", 1.7, directLocked(boxes)},
	{"direct-claiming", 1.9, directLocked(otherHouses)},
	{"direct-hidden-pair", 2.0, directHiddenSet(2)},
	{"naked-single", 2.3, (*grid).nakedSingle},
	{"innies-and-outies", 2.4, impliedSum(1)},
	{"cage-combination", 2.4, (*grid).cageCombination},
	{"clue", 2.4, (*grid).clue},
	{"non-consecutive", 2.4, neighbours(nonConsecutive)},
	{"missing-mark", 2.4, neighbours(missingMark)},
	{"direct-hidden-triple", 2.5, directHiddenSet(3)},
	{"pointing", 2.6, locked(boxes)},
	{"cage-pointing", 2.7, (*grid).cagePointing},
	{"clue-pointing", 2.7, (*grid).cluePointing},
	{"claiming", 2.8, locked(otherHouses)},
	{"non-consecutive", 2.9, neighbourPlaces(nonConsecutive)},
	{"missing-mark", 2.9, neighbourPlaces(missingMark)},
	{"naked-pair", 3.0, nakedSet(2)},
	{"x-wing", 3.2, fish(2)},
	{"hidden-pair", 3.4, hiddenSet(2)},
	{"innies-and-outies", 3.5, impliedSum(3)},
	{"naked-triple", 3.6, nakedSet(3)},
	{"swordfish", 3.8, fish(3)},
	{"hidden-triple", 4.0, hiddenSet(3)},
	{"skyscraper", 4.0, twoLinks(isSkyscraper)},
	{"two-string-kite", 4.1, twoLinks(isKite)},
	{"xy-wing", 4.2, wing(2)},
	{"turbot-fish", 4.3, twoLinks(isTurbotFish)},
	{"xyz-wing", 4.4, wing(3)},
	{"unique-rectangle", 4.5, (*grid).uniqueRectangle},
	{"innies-and-outies", 4.8, impliedSum(maxExactCells)},
	{"naked-quad", 5.0, nakedSet(4)},
	{"jellyfish", 5.2, fish(4)},
	{"hidden-quad", 5.4, hiddenSet(4)},
	{"w-wing", 5.5, (*grid).wWing},
	{"bug-plus-one", 5.6, (*grid).bugPlusOne},
	{"alternating-chain", 6.5, alternatingChain(true)},
	{"alternating-chain", 7.0, alternatingChain(false)},
	{"forcing-chain", 8.0, forcingChain(false)},
	{"forcing-chain", 8.8, forcingChain(true)},
	{"trial-and-error", 11.0, (*grid).trialAndError},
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

// Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }

// Step is one deduction.
type Step struct {
	Technique    string
	Rating       float64 // a technique sets it to what the step's length adds
	Text         string
	Placements   []Candidate
	Eliminations []Candidate
	Cells        []int // those that justify it

	reason  string  // the part of Text that says why
	premise premise // what a forcing chain has to show before it can use the step
}

// Steps yields the steps from the puzzle's board, until it is full, no technique applies, or the context ends.
func Steps(ctx context.Context, puzzle Puzzle) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for g := newGrid(ctx, puzzle); !g.open.Empty(); {
			step := g.easiestStep()
			if step == nil || !yield(*step) {
				return
			}
			g.apply(step)
		}
	}
}

func (g *grid) easiestStep() *Step {
	for _, t := range techniques {
		if g.Techniques != nil && !slices.Contains(g.Techniques, t.name) {
			continue
		}
		step := t.find(g)
		if g.ctx.Err() != nil {
			return nil // the technique may have been cut short
		}
		if step != nil {
			step.Technique = t.name
			step.Rating += t.rating
			return step
		}
	}
	return nil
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
		"No pattern or chain that can be written out applies here; of the candidates in %s, a search finds that only %s leads to a solution.",
		at(best), only(digit)))
}
