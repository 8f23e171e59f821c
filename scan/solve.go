package scan

import (
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// solve answers every sheet, the subject first so that the others cannot use up its time.
func (j *job) solve(ctx context.Context) error {
	search, cancel := context.WithTimeout(ctx, j.config.SearchTimeout)
	defer cancel()
	j.result.Puzzles = make([]Puzzle, len(j.sheets))

	subject := j.sheets[j.subject()]
	rules, err := subject.rules(solver.Spec{Rules: names(j.rules), Box: j.Box, Regions: j.Regions, Cages: j.Cages})
	if err != nil {
		return err
	}
	subject.assignRoles(rules)
	if err := subject.correct(j.Givens, j.Entries); err != nil {
		return err
	}
	if j.result.Puzzles[j.subject()], err = subject.answer(search, rules, j.Hint); err != nil {
		return err
	}

	for i, s := range j.sheets {
		if s == subject {
			continue
		}
		if rules, err = j.rulesOfOther(i); err != nil {
			return err
		}
		s.assignRoles(rules)
		if j.result.Puzzles[i], err = s.answer(search, rules, j.covers(i) && j.Overlay == "hint" && !s.answerKey); err != nil {
			return err
		}
	}
	return nil
}

// rulesOfOther gives a grid beside the subject the selected rules where they cover and fit it, and else the classic ones.
func (j *job) rulesOfOther(index int) (*solver.Puzzle, error) {
	if j.covers(index) {
		shared := slices.DeleteFunc(slices.Clone(j.rules), func(rule solver.Rule) bool { return rule == killer })
		if rules, err := j.sheets[index].rules(solver.Spec{Rules: names(shared)}); err == nil {
			return rules, nil
		}
	}
	return j.sheets[index].rules(solver.Spec{})
}

func names(rules []solver.Rule) (list []string) {
	for _, rule := range rules {
		list = append(list, string(rule))
	}
	return list
}

// rules completes a spec with what the photo shows of the grid's shape, and builds the puzzle without givens.
func (s *sheet) rules(spec solver.Spec) (*solver.Puzzle, error) {
	spec.Givens = strings.Repeat(".", len(s.cells))
	if spec.Box == (solver.Box{}) {
		spec.Box.Rows, spec.Box.Columns = s.grid.Box()
	}
	if slices.Contains(spec.Rules, string(jigsaw)) && spec.Regions == "" {
		regions, ok := s.grid.Regions()
		if !ok {
			return nil, badRequest("regions: the jigsaw's regions do not show clearly in the photo; take a sharper one, or give them")
		}
		spec.Regions = regions
	}
	return solver.New(spec)
}

func (s *sheet) assignRoles(rules *solver.Puzzle) {
	s.page.Beliefs, s.page.ByHand = reconcile.AssignRoles(s.page.Beliefs, rules)
}

// answer reconciles the sheet with its rules, and says all that follows from the reading.
func (s *sheet) answer(ctx context.Context, rules *solver.Puzzle, wantHint bool) (Puzzle, error) {
	reading := reconcile.Reconcile(ctx, rules, s.page)
	puzzle, err := rules.WithGivens(reading.Givens())
	if err != nil {
		return Puzzle{}, err
	}
	size, spec, result := s.grid.Size(), puzzle.Spec(), puzzle.Solve(ctx, 1)
	answer := Puzzle{
		Size: size, Box: spec.Box, Rules: puzzle.Rules(), Regions: spec.Regions, Cages: spec.Cages,
		AnswerKey: s.answerKey,
		Corners:   s.corners(0, 0, size),
		Givens:    reading.Givens(), Entries: reading.Entries(),
		Review: []solver.Cell{},
		Cells:  s.describe(reading),
		Status: result.Status, Conflicts: puzzle.Conflicts(), SuggestedRules: puzzle.SuggestRules(ctx),
	}
	for _, cell := range reading.Review {
		answer.Review = append(answer.Review, reconcile.CellName(size, cell))
	}
	if len(result.Solutions) > 0 {
		answer.Solution = result.Solutions[0]
	}
	if s.page.ByHand && !strings.Contains(answer.Givens, ".") {
		answer.Check = checkCopy(answer)
	} else if strings.Trim(answer.Entries, ".") != "" {
		if answer.Check, err = checkEntries(ctx, puzzle, reading); err != nil {
			return Puzzle{}, err
		}
	}
	if answer.Status == solver.Multiple && answer.Check != nil {
		answer.Solution = solutionHolding(ctx, puzzle, answer)
	}
	if wantHint {
		hint, err := puzzle.Hint(ctx, sureEntries(reading))
		if err != nil {
			return Puzzle{}, err
		}
		answer.Hint = &hint
	}
	return answer, nil
}

// solutionHolding returns, of several solutions, one that keeps the entries that are no mistakes,
// so that the overlay does not correct them.
func solutionHolding(ctx context.Context, puzzle *solver.Puzzle, answer Puzzle) string {
	kept := []byte(answer.Givens)
	for i, cell := range answer.Cells {
		wrong := slices.ContainsFunc(answer.Check.Mistakes, func(m solver.Mistake) bool { return m.Cell == cell.Cell })
		if answer.Entries[i] != '.' && !wrong && !slices.Contains(answer.Review, cell.Cell) {
			kept[i] = answer.Entries[i]
		}
	}
	if narrowed, err := puzzle.WithGivens(string(kept)); err == nil {
		if result := narrowed.Solve(ctx, 1); len(result.Solutions) > 0 {
			return result.Solutions[0]
		}
	}
	return answer.Solution
}
