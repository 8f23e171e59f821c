package scan

import (
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// recognise settles a sheet's rules from what the sender named and what the photo shows, as a puzzle without givens.
func (j *job) recognise(_ context.Context, index int) (*solver.Puzzle, error) {
	s := j.sheets[index]
	if index == j.subject() {
		return s.rules(solver.Spec{Rules: names(j.rules), Box: j.Box, Regions: j.Regions, Cages: j.Cages, Clues: j.Clues, Symbols: j.Symbols})
	}
	// A grid beside the subject has the named rules where they cover and fit it.
	if j.covers(index) {
		shared := slices.DeleteFunc(slices.Clone(j.rules), func(rule solver.Rule) bool { return rule == killer })
		if rules, err := s.rules(solver.Spec{Rules: names(shared)}); err == nil {
			return rules, nil
		}
	}
	return s.rules(solver.Spec{})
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
