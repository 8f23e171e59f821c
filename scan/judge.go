package scan

import (
	"context"
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/infer"
	"github.com/inkdoku/inkdoku/solver"
)

// judge puts each sheet's reading to the solver's judge, and makes the result of what it says.
func (j *job) judge(ctx context.Context) (err error) {
	ctx, cancel := j.searching(ctx)
	defer cancel()
	j.result.Puzzles = make([]Puzzle, len(j.sheets))
	for _, index := range j.subjectFirst() {
		if j.result.Puzzles[index], err = j.answer(ctx, index); err != nil {
			return err
		}
	}
	for index, position := range positions(j.result.Puzzles, j.subject(), j.result.Image) {
		j.result.Puzzles[index].Position = position
	}
	j.passOnWarnings()
	return nil
}

func (j *job) answer(ctx context.Context, index int) (p Puzzle, err error) {
	s := j.sheets[index]
	read := s.reading.Puzzle
	p = s.describe()
	p.Status, p.Conflicts = read.Solve(ctx, 0).Status, read.Conflicts()
	p.SuggestedRules = infer.SuggestRules(ctx, read)
	for _, rule := range s.reading.Unused {
		if !slices.Contains(p.SuggestedRules, solver.Rule(rule)) {
			p.SuggestedRules = append(p.SuggestedRules, solver.Rule(rule))
		}
	}
	p.Warnings = j.warningsAbout(index, p)

	if s.judgement, err = read.Judge(ctx, p.Entries, p.Reading()); err != nil {
		return p, err
	}
	shown := s.judgement
	if j.NoSpoilers {
		shown = shown.WithoutSpoilers()
	}
	if p.Solution = shown.Solution; shown.Written || len(shown.Check.RuledOut) > 0 {
		p.Check = &shown.Check
	}
	if !j.wantsHint(index) || index != j.subject() && s.AnswerKey {
		return p, nil
	}
	next, err := read.Explain(ctx, solver.ExplainOptions{Entries: p.Entries, HintLevel: j.HintLevel, NoSpoilers: j.NoSpoilers, Reading: p.Reading()})
	if p.Hint = new(next.Hint()); index == j.subject() && len(next.Steps) > 0 && j.HintStep > len(next.Steps) {
		return p, badRequest("hint_step: there is no step %d; the hint has %d", j.HintStep, len(next.Steps))
	}
	return p, err
}

// describe names what was read of a sheet.
func (s *sheet) describe() Puzzle {
	read := s.reading.Puzzle
	spec := read.Spec()
	p := Puzzle{
		Size: read.Size(), Digits: read.Digits(), Symbols: string(s.Symbols), Box: spec.Box,
		Rules: read.Rules(), Regions: spec.Regions, Cages: spec.Cages, Clues: append([]solver.Clue{}, spec.Clues...), Shapes: read.Shapes(),
		AnswerKey: s.AnswerKey, Corners: cornersOf(s.grid, 0, 0, read.Size()),
		Givens: spec.Givens, Entries: s.reading.Entries.String(), ByHand: s.reading.ByHand,
		Notes:  append([]solver.PencilMarks{}, spec.Notes...),
		Review: []solver.Cell{}, Doubts: []solver.Doubt{}, Cells: s.describeCells(),
	}
	if p.Symbols == "" {
		p.Symbols = string(puzzle.OneToG)
	}
	for _, doubt := range s.reading.Doubts {
		cell := &p.Cells[doubt.Cell]
		cell.Doubt, p.Review = doubt.About, append(p.Review, cell.Cell)
		p.Doubts = append(p.Doubts, solver.Doubt{Cell: cell.Cell, About: doubt.About, Rivals: append([]int{}, doubt.Rivals...)})
	}
	return p
}

// passOnWarnings gives the page the subject's warnings, and its neighbours' that a rule is missing.
func (j *job) passOnWarnings() {
	for _, w := range j.result.Puzzles[j.subject()].Warnings {
		if w != differentPuzzle { // the page has it only if no grid is the expected one
			j.warn(w)
		}
	}
	for index, p := range j.result.Puzzles {
		for _, w := range p.Warnings {
			if index != j.subject() && j.covers(index) && slices.Contains([]string{solver.OpenPuzzle, solver.UnreadMarks, variantSeen}, w.Code) {
				j.warn(Warning{Code: w.Code, Detail: fmt.Sprintf("Puzzle %d on the page: %s", p.Position, w.Detail)})
			}
		}
	}
}
