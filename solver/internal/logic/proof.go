package logic

import (
	"cmp"
	"slices"
)

// proofOf works back from a placement to the steps that it rests on, and lists them in order.
func (s *survey) proofOf(goal *finding) (proof []*finding) {
	wanted := map[*finding][]Candidate{goal: nil} // the eliminations that each step is there for
	for _, f := range slices.Backward(s.steps[:goal.order+1]) {
		if _, used := wanted[f]; !used {
			continue
		}
		proof = append(proof, f)
		// A step that the proof already has is free.
		price := func(remover *finding) float64 {
			if _, used := wanted[remover]; used {
				return 0
			}
			return remover.weight
		}
		causeOf := func(c Candidate) *finding {
			return slices.MinFunc(s.removers[c], func(a, b *finding) int { return cmp.Compare(price(a), price(b)) })
		}
		dearestFirst := slices.Clone(f.rests)
		slices.SortStableFunc(dearestFirst, func(a, b Candidate) int { return cmp.Compare(price(causeOf(b)), price(causeOf(a))) })
		for _, c := range s.start.needs(f, wanted[f], dearestFirst) {
			cause := causeOf(c)
			wanted[cause] = append(wanted[cause], c)
		}
	}
	slices.Reverse(proof)
	return proof
}

// needs keeps, of the removals that a step rests on, those without which it would not make the
// wanted eliminations, or its placement. It tries to do without the first ones first.
func (g *grid) needs(f *finding, wanted, removals []Candidate) (needed []Candidate) {
	if f.again == nil {
		return removals
	}
	for i, c := range removals {
		trial := *g
		trial.mute = true
		for _, gone := range slices.Concat(needed, removals[i+1:]) {
			trial.remove(gone)
		}
		step := f.again(&trial)
		if step == nil || len(step.Placements) < len(f.Placements) ||
			slices.ContainsFunc(wanted, func(w Candidate) bool { return !slices.Contains(step.Eliminations, w) }) {
			needed = append(needed, c)
		}
	}
	return needed
}

// withoutSpare drops each step of a proof that it holds without, and gives the rest as they then read.
func (g *grid) withoutSpare(proof []*finding) []*Step {
	muted := *g
	muted.mute = true
	_, proof = muted.replay(proof)
	// Dropping a step can leave a later one with nothing to serve, so it takes a pass that drops none.
	for length := 0; length != len(proof); {
		length = len(proof)
		for i := length - 2; i >= 0; i = min(i, len(proof)-1) - 1 {
			if fewer, taken := muted.replay(slices.Delete(slices.Clone(proof), i, i+1)); fewer != nil {
				proof = taken
			}
		}
	}
	steps, _ := g.replay(proof)
	return steps
}

// replay takes those of the steps that apply, from this position, as far as the first placement.
// It gives them as they read here and as they were found, or nil if there is no placement.
func (g *grid) replay(proof []*finding) (steps []*Step, taken []*finding) {
	position := *g
	for _, f := range proof {
		step := position.redo(f)
		if step == nil {
			continue
		}
		if steps, taken = append(steps, step), append(taken, f); len(step.Placements) > 0 {
			return steps, taken
		}
		position.apply(step)
	}
	return nil, nil
}

// redo makes a step's deduction in this position, if it holds here and changes anything.
func (g *grid) redo(f *finding) *Step {
	if f.again != nil {
		step := f.again(g)
		if step != nil {
			step.Technique, step.Rating = f.Technique, f.Rating
		}
		return step
	}
	isLeft := func(c Candidate) bool { return g.candidates[c.Cell].Has(c.Digit) }
	if slices.ContainsFunc(f.rests, isLeft) {
		return nil
	}
	step := *f.Step
	if len(step.Placements) == 0 {
		left := g.eliminating(slices.DeleteFunc(slices.Clone(step.Eliminations), func(c Candidate) bool { return !isLeft(c) }), cells{}, step.reason, step.notes...)
		if left == nil {
			return nil
		}
		step.Eliminations, step.Text = left.Eliminations, left.Text
	}
	return &step
}
