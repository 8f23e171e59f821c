package scan

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/infer"
	"github.com/inkdoku/inkdoku/solver"
)

// infer finds each sheet's likeliest reading. The subject comes first, so that the others cannot use up its time.
func (j *job) infer(ctx context.Context) (err error) {
	ctx, cancel := j.searching(ctx)
	defer cancel()
	for _, index := range j.subjectFirst() {
		s := j.sheets[index]
		told := j.told(index)
		if s.reading, err = infer.Infer(ctx, s.Evidence, told); err != nil && index != j.subject() {
			told.Variant.Rules = nil // the named rules do not fit this grid
			s.reading, err = infer.Infer(ctx, s.Evidence, told)
		}
		if err != nil {
			return err
		}
		if j.NoSpoilers {
			s.reading = s.reading.WithoutSpoilers()
		}
	}
	return nil
}

// told is what the sender said of a sheet. Named rules cover the page, and the rest concerns the subject.
func (j *job) told(index int) (told infer.Told) {
	told.Auto = j.auto || !j.covers(index)
	if j.covers(index) {
		told.Variant.Rules = names(j.rules)
	}
	if j.sheets[index].expected {
		told.Expected = puzzle.BoardOf(j.expectedOf(index))
	}
	if index == j.subject() {
		told.Variant = solver.Spec{Rules: names(j.rules), Box: j.Box, Regions: j.Regions, Cages: j.Cages, Clues: j.Clues}
		told.Givens, told.Entries, told.Filled = j.Givens, j.Entries, j.Filled
	}
	return j.Sheets[index].addTo(told)
}

func names(rules []solver.Rule) (list []string) {
	for _, rule := range rules {
		list = append(list, string(rule))
	}
	return list
}
