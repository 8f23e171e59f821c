package infer

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// choices lists, for each doubtful cell, the readings of it that make different givens.
func (s *sheet) choices() (choices []*choice) {
	limit := maxDigitCost
	if s.byHand {
		limit = maxCopyCost
	}
	for cell, belief := range s.beliefs {
		if belief[belief.Best()] > 1-odds(limit)/2 {
			continue
		}
		var options []option
		notGiven := belief.without(Content.IsGiven)
		for content, p := range belief {
			if c := Content(content); p > 0 && (c.IsGiven() || c == notGiven.Best()) {
				options = append(options, option{cost: surprise(p), content: c})
			}
		}
		c := newChoice(cell, limit, options...)
		c.ofCell, choices = true, append(choices, c)
	}
	return choices
}

// faintGivens lists the choices of the few cells that most nearly pass for givens. A variant has so few that it may
// hang on one, and the kind of its marks with it.
func (s *sheet) faintGivens() []*choice {
	const most = 4
	choices := slices.DeleteFunc(s.choices(), func(c *choice) bool { return len(c.options) == 1 || c.options[0].content.IsGiven() })
	slices.SortStableFunc(choices, func(a, b *choice) int { return cheapestFirst(a.options[1], b.options[1]) })
	choices = choices[:min(len(choices), most)]
	for _, c := range choices {
		c.options = c.options[:2]
	}
	return choices
}

// contents returns what a reading of the cells puts in each.
func (r *reading) contents(seen []Content) []Content {
	contents := slices.Clone(seen)
	for _, c := range r.changes {
		if c.ofCell {
			contents[c.cell] = c.options[c.option].content
		}
	}
	return contents
}

// repair looks for a proper puzzle among the readings of the doubtful cells that cost at most limit.
// Those that were tried share out the belief in each cell.
func repair(ctx context.Context, rules *rulebook, s *sheet, limit float64) settled {
	ctx, cancel := solver.WithStepLimit(ctx, maxSearchGuesses)
	defer cancel()
	seen, covered := s.likeliest(), len(s.hidden()) > 0 || s.lacksMarks
	tried := search{limit: limit, margin: digitMargin, most: maxSteps, try: func(r *reading) outcome {
		o := outcome{trial: rules.try(ctx, boardOf(r.contents(seen), Content.IsGiven))}
		switch {
		case o.Status == solver.Multiple && covered:
			o.penalty = coveredCost
		case o.Status == solver.Multiple, o.Status == solver.Undecided:
			o.penalty = multipleCost
		case o.Status != solver.Solved:
			o.penalty = brokenCost
		}
		return o
	}}.run(ctx, s.choices()...)
	if len(tried) > 1 && hasEntries(seen) {
		chargeForMistakes(tried, seen, guideFor(ctx, rules, tried[0].trial, seen, s))
	}
	best := slices.MinFunc(tried, bestFirst)
	if best.Status != solver.Solved {
		// The rules vouch for no reading, so they change none.
		return settled{contents: seen, beliefs: slices.Clone(s.beliefs), trial: tried[0].trial}
	}
	return settled{contents: best.contents(seen), beliefs: marginals(s, tried), trial: best.trial, proper: true}
}

// chargeForMistakes charges each proper reading for the entries that it would call wrong, beyond those that are
// wrong under any reading, or under the guide of the page as it looks. A repair that makes mistakes is probably one itself.
func chargeForMistakes(tried []*reading, seen []Content, guide puzzle.Board) {
	wrongUnder := func(solution puzzle.Board) (wrong int) {
		for cell, content := range seen {
			if content.IsEntry() && isWrong(content, solution, cell) {
				wrong++
			}
		}
		return wrong
	}
	fewest := len(seen)
	if guide != nil {
		fewest = wrongUnder(guide)
	}
	proper := slices.DeleteFunc(slices.Clone(tried), func(r *reading) bool { return r.Status != solver.Solved })
	for _, r := range proper {
		fewest = min(fewest, wrongUnder(r.solution()))
	}
	for _, r := range proper {
		r.penalty += wrongDigitCost * float64(wrongUnder(r.solution())-fewest)
	}
}

// marginals returns each cell's belief over all the readings tried. Among the contents that are
// not givens the pixels' proportions stay, as the search does not tell those apart.
func marginals(s *sheet, tried []*reading) []Belief {
	likeliest, weights := s.likeliest(), make([]Belief, len(s.beliefs))
	for _, r := range tried {
		weight := odds(r.total())
		for cell, content := range r.contents(likeliest) {
			if !content.IsGiven() {
				content = None
			}
			weights[cell][content] += weight
		}
	}
	beliefs := make([]Belief, len(s.beliefs))
	for cell, seen := range s.beliefs {
		notGiven := seen.share(func(c Content) bool { return !c.IsGiven() })
		untried := odds(digitMargin) * weights[cell][weights[cell].Best()]
		beliefs[cell] = seen.weighed(func(c Content) float64 {
			switch {
			case seen[c] == 0:
				return 0
			case c.IsGiven():
				return weights[cell][c]/seen[c] + untried
			default:
				return weights[cell][None]/notGiven + untried
			}
		})
	}
	return beliefs
}
