package infer

import (
	"cmp"
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// maxSuspectMarks leaves one of the five cells that people confirm for a digit.
const maxSuspectMarks = 4

// settle searches the readings of some marks that fit, adds the best to the puzzle, and returns it with its rivals.
func (v *variant) settle(ctx context.Context, fits func([]puzzle.Clue) bool, choices ...*choice) (best *reading, rivals []*reading) {
	ctx, cancel := solver.WithStepLimit(ctx, maxSearchGuesses)
	defer cancel()
	s := search{limit: v.limit, margin: markMargin, most: 120, perMeaning: 40}
	s.try = func(r *reading) outcome {
		rules, clues := r.says()
		if len(r.changes) > 0 && !fits(clues) { // the page as it looks is always charged
			return outcome{skipped: true}
		}
		return v.try(ctx, rules, inReadingOrder(clues), boardOf(r.contents(make([]Content, v.Area())), Content.IsGiven))
	}
	tried := s.run(ctx, choices...)
	slices.SortStableFunc(tried, bestFirst)
	best = tried[0]
	rules, clues := best.says()
	v.rules, v.clues = slices.Concat(v.rules, rules), slices.Concat(v.clues, inReadingOrder(clues))
	return best, slices.DeleteFunc(tried[1:], func(r *reading) bool { return r.total() > best.total()+markMargin })
}

func inReadingOrder(clues []puzzle.Clue) []puzzle.Clue {
	slices.SortStableFunc(clues, func(a, b puzzle.Clue) int {
		return slices.Compare(slices.Sorted(slices.Values(a.Cells)), slices.Sorted(slices.Values(b.Cells)))
	})
	return clues
}

// try solves the puzzle with further rules, clues and givens. If that fails, it may be for a misread given.
func (v *variant) try(ctx context.Context, rules []string, clues []puzzle.Clue, givens puzzle.Board) outcome {
	book, _ := v.rulebook(rules, clues) // one that makes no sense solves nothing
	o, solvedCost := outcome{trial: book.try(ctx, givens.Over(v.givens))}, 0.0
	if (o.Status == solver.Invalid || o.Status == solver.Unsolvable) && !slices.Equal(v.sure, v.givens) {
		o.trial, solvedCost = book.try(ctx, givens.Over(v.sure)), unprovenCost
	}
	switch {
	case o.Status == solver.Solved:
		o.penalty = solvedCost
	case o.Status == solver.Multiple:
		o.penalty = multipleCost
	case o.Status == solver.Undecided && solvedCost == 0:
		o.penalty = undecidedCost
	default:
		o.penalty = brokenCost
	}
	return o
}

// doubt notes the clues on which a rival differs from the best reading. Another meaning of the
// same marks is no question to put to a person, unless it has a solution of its own.
func (v *variant) doubt(best, rival *reading) {
	matters := rival.meaning() == best.meaning() || rival.Status == solver.Solved && !slices.Equal(rival.Solutions, best.Solutions)
	_, ours := best.says()
	_, theirs := rival.says()
	for _, pair := range [2][2][]puzzle.Clue{{ours, theirs}, {theirs, ours}} {
		for _, clue := range pair[0] {
			same := func(c puzzle.Clue) bool {
				return c.Kind == clue.Kind && c.Value == clue.Value && slices.Equal(c.Cells, clue.Cells) && slices.Equal(c.Digits, clue.Digits)
			}
			switch {
			case slices.ContainsFunc(pair[1], same):
			case clue.Kind == puzzle.Cage:
				v.doubts = append(v.doubts, Doubt{Cell: slices.Min(clue.Cells), About: solver.AboutCage})
			case matters:
				v.doubts = append(v.doubts, Doubt{Cell: slices.Min(clue.Cells), About: solver.AboutClue})
			}
		}
	}
}

// leastSure returns the places of a reading's most doubtful marks, cages apart.
func (r *reading) leastSure() (doubts []Doubt) {
	var choices []*choice
	r.walk(func(c *choice, _ int) {
		isCage := func(o option) bool { return len(cagesAmong(o.clues)) > 0 }
		if len(c.options) > 1 && !c.ofCell && !c.reachesAnywhere() && !slices.ContainsFunc(c.options, isCage) {
			choices = append(choices, c)
		}
	})
	slices.SortStableFunc(choices, func(a, b *choice) int { return cmp.Compare(a.options[1].cost, b.options[1].cost) })
	for _, c := range choices[:min(len(choices), maxSuspectMarks)] {
		doubts = append(doubts, Doubt{Cell: c.cell, About: solver.AboutClue})
	}
	return doubts
}
