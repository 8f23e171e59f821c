package logic

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// maxFinalists bounds the proofs that are cleared of spare steps, which is slow, and then compared.
// Among proofs longer than longProof, the choice no longer matters to anyone.
const (
	maxFinalists = 4
	longProof    = 40
)

// Hint gives the shortest and easiest proof that it finds of any placement: steps of which none can be spared,
// and only the last places a digit. If half the time that ctx has left brings none, it turns to trial and error.
func Hint(ctx context.Context, p Puzzle) []*Step {
	start := newGrid(ctx, p)
	if start.open.Empty() {
		return nil
	}
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		start.ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	proof := start.shortestProof()
	if proof == nil && start.ctx.Err() != nil {
		start.ctx = ctx
		proof = slices.Collect(start.stepsBy(&techniques[len(techniques)-1]))
	}
	tidying := start.tidying(proof)
	for _, step := range proof {
		start.apply(start.described(step))
	}
	if tidying != nil {
		return append([]*Step{tidying}, proof...)
	}
	return proof
}

func (g *grid) shortestProof() []*Step {
	if first := g.easiestStep(); first == nil {
		return nil
	} else if len(first.Placements) > 0 {
		return []*Step{first}
	}
	survey := surveyFrom(g)
	if best := survey.bestProof(); best != nil {
		return best
	}
	// Made again in another position, a deduction may remove other candidates. As they were found, the steps always hold.
	for _, f := range survey.steps {
		f.again = nil
	}
	return survey.bestProof()
}

func (s *survey) bestProof() (best []*Step) {
	var proofs [][]*finding
	for _, goal := range s.goals() {
		proofs = append(proofs, s.proofOf(goal))
	}
	slices.SortStableFunc(proofs, func(a, b []*finding) int { return cmp.Compare(effort(a), effort(b)) })
	for _, proof := range proofs[:min(len(proofs), maxFinalists)] {
		if steps := s.start.withoutSpare(proof); steps != nil && (best == nil || effort(steps) < effort(best)) {
			best = steps
		}
		if len(best) > longProof {
			break
		}
	}
	return best
}

// effort counts a step as one, or as more if it is harder than a single.
func (s *Step) effort() float64 {
	const singleRating, perRating = 2.3, 0.5
	return 1 + perRating*max(s.Rating-singleRating, 0)
}

func effort[S interface{ effort() float64 }](steps []S) (sum float64) {
	for _, step := range steps {
		sum += step.effort()
	}
	return sum
}
