package logic

import (
	"cmp"
	"slices"
)

const (
	// chainRating is where the techniques start that are too slow to try while any other applies.
	chainRating = 6.5
	// spareRounds are taken after the first placement shows, as a deeper proof may have fewer steps.
	spareRounds = 1
	// maxGoals bounds the placements whose proofs are worked out.
	maxGoals = 32
)

// survey is every step that can be taken from a position, round by round, placing nothing.
type survey struct {
	start    *grid
	steps    []*finding
	removers map[Candidate][]*finding // those of the round that removed it
}

// finding is a step of a survey.
type finding struct {
	*Step
	order  int
	rests  []Candidate // those of its premises that earlier rounds removed
	weight float64     // of all that it may rest on: an estimate, for choosing what to try first
}

func surveyFrom(start *grid) *survey {
	s := &survey{start: start, removers: map[Candidate][]*finding{}}
	g := *start
	for spare, placed := spareRounds, false; spare >= 0; {
		round := len(s.steps)
		for i := range techniques {
			if techniques[i].rating >= chainRating && (placed || len(s.steps) > round) {
				break
			}
			for step := range g.stepsBy(&techniques[i]) {
				s.add(step, &g)
			}
		}
		if len(s.steps) == round {
			break
		}
		for _, f := range s.steps[round:] {
			if len(f.Placements) > 0 {
				placed = true
				continue
			}
			for _, c := range f.Eliminations {
				s.removers[c] = append(s.removers[c], f)
				g.remove(c)
			}
		}
		if placed {
			spare--
		}
	}
	return s
}

func (s *survey) add(step *Step, g *grid) {
	f := &finding{Step: step, order: len(s.steps), weight: step.effort()}
	var causes []*finding
	for _, p := range step.premises {
		for _, c := range s.start.candidatesIn(p.cells, p.digits) {
			if g.candidates[c.Cell].Has(c.Digit) || slices.Contains(f.rests, c) {
				continue
			}
			f.rests = append(f.rests, c)
			if cause := slices.MinFunc(s.removers[c], byWeight); !slices.Contains(causes, cause) {
				causes, f.weight = append(causes, cause), f.weight+cause.weight
			}
		}
	}
	s.steps = append(s.steps, f)
}

func byWeight(a, b *finding) int { return cmp.Compare(a.weight, b.weight) }

// goals lists the likeliest placements to have a short proof.
func (s *survey) goals() []*finding {
	goals := slices.DeleteFunc(slices.Clone(s.steps), func(f *finding) bool { return len(f.Placements) == 0 })
	slices.SortStableFunc(goals, byWeight)
	return goals[:min(len(goals), maxGoals)]
}
