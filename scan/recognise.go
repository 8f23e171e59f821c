package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/recognise"
	"github.com/inkdoku/inkdoku/solver"
)

// recognise settles a sheet's rules from what the sender named and what the photo shows, as a puzzle without givens.
func (j *job) recognise(ctx context.Context, index int) (*solver.Puzzle, error) {
	s := j.sheets[index]
	if index == j.subject() {
		told := solver.Spec{Rules: names(j.rules), Box: j.Box, Regions: j.Regions, Cages: j.Cages, Clues: j.Clues}
		known := j.Givens
		if s.expected {
			known = j.Expect
		}
		return s.recognise(ctx, told, known, j.auto)
	}
	// A grid beside the subject has the named rules where they cover and fit it.
	if j.covers(index) {
		if rules, err := s.recognise(ctx, solver.Spec{Rules: names(j.rules)}, "", j.auto); err == nil {
			return rules, nil
		}
	}
	return s.recognise(ctx, solver.Spec{}, "", j.auto || !j.covers(index))
}

func names(rules []solver.Rule) (list []string) {
	for _, rule := range rules {
		list = append(list, string(rule))
	}
	return list
}

func needsMarks(rule string) bool {
	return puzzle.RuleOf(rule).Needs != "" || puzzle.RuleOf(rule).Completes != ""
}

// needsMarks reports whether a named rule has regions, cages or clues.
func (r request) needsMarks() bool { return slices.ContainsFunc(names(r.rules), needsMarks) }

// recognise completes what the sender told with what the sheet shows. Known holds the sender's word on its givens.
func (s *sheet) recognise(ctx context.Context, told solver.Spec, known string, auto bool) (*solver.Puzzle, error) {
	model, err := s.toldModel(told)
	if err != nil {
		return nil, err
	}
	evidence := recognise.Evidence{Page: s.marks, Filled: make(puzzle.Board, len(s.page.Beliefs))}
	for cell, belief := range s.page.Beliefs {
		evidence.Filled[cell] = uint8(belief.Best().Digit())
	}
	evidence.Givens, evidence.Sure = s.givens()
	for cell, digit := range puzzle.BoardOf(known) {
		if len(known) == model.Area() && known[cell] != '?' {
			evidence.Givens[cell], evidence.Sure[cell] = digit, digit
		}
	}
	s.variant = recognise.Recognise(ctx, evidence, recognise.Request{
		Told: model, Auto: auto, BoxTold: told.Box != (solver.Box{}), CagesTold: told.Cages != nil, CluesTold: told.Clues != nil,
	})
	for _, rule := range model.Rules {
		needs := puzzle.RuleOf(rule).Needs
		leftOut := needs == puzzle.NeedsRegions || needs == puzzle.NeedsCages && told.Cages == nil || needs == puzzle.NeedsClues && told.Clues == nil
		switch {
		case !leftOut || !s.variant.Lacks(rule):
		case s.variant.Unread == "clue" && needs == puzzle.NeedsClues: // the warning asks for them
			s.variant.Puzzle.Rules = slices.DeleteFunc(slices.Clone(s.variant.Puzzle.Rules), func(name string) bool { return name == rule })
		default:
			return nil, badRequest("%s: the %s rule needs them, and none could be read from the photo; take a sharper one, or give them", needs, rule)
		}
	}
	return solver.FromModel(s.variant.Puzzle)
}

// toldModel checks what the sender told, but lets a rule wait for its regions, cages or clues.
func (s *sheet) toldModel(told solver.Spec) (puzzle.Puzzle, error) {
	named := told.Rules
	told.Rules = slices.DeleteFunc(slices.Clone(named), func(rule string) bool {
		needs := puzzle.RuleOf(rule).Needs
		return needs == puzzle.NeedsClues || needs == puzzle.NeedsRegions && told.Regions == "" || needs == puzzle.NeedsCages && len(told.Cages) == 0
	})
	told.Givens, told.Symbols = make(puzzle.Board, s.geometry().Area()).String(), string(s.symbols)
	if told.Box == (solver.Box{}) {
		told.Box.Rows, told.Box.Columns = s.grid.Box()
	}
	built, err := solver.New(told)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	model := built.Model()
	model.Rules = named
	return model, nil
}

func (s *sheet) geometry() puzzle.Geometry {
	rows, columns := s.grid.Box()
	return puzzle.Geometry{Size: s.grid.Size(), BoxRows: rows, BoxColumns: columns}
}

// givens returns the sheet's print as the pixels alone have it, and the part of it that is beyond doubt.
func (s *sheet) givens() (likeliest, sure puzzle.Board) {
	const surely = 0.99
	likeliest, sure = make(puzzle.Board, len(s.page.Beliefs)), make(puzzle.Board, len(s.page.Beliefs))
	for cell, belief := range s.page.Beliefs {
		if best := belief.Best(); best.IsGiven() {
			if likeliest[cell] = uint8(best.Digit()); belief[best] > surely {
				sure[cell] = likeliest[cell]
			}
		}
	}
	return likeliest, sure
}
