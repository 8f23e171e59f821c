package scan

import (
	"cmp"
	"context"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/scan/internal/infer"
	"github.com/inkdoku/inkdoku/solver"
)

// The least sides of a cell, in pixels, from which marks are read.
const (
	closerCell = 40 // a usual sum is then seven high
	finestCell = 64 // all that the nets take in
)

// maxWordReadings bounds the time that a page of many open puzzles takes.
const maxWordReadings = 8

// lookFurther fetches, for each sheet, the further looks that inference wants.
func (j *job) lookFurther(ctx context.Context) error {
	told, wordReadings := infer.Told{Variant: solver.Spec{Rules: names(j.rules)}, Auto: j.auto}, 0
	for _, s := range j.sheets {
		for want := s.Wants(ctx, told); want != 0; want = s.Wants(ctx, told) {
			if want == infer.Words {
				if wordReadings == maxWordReadings || !s.contents.isSudoku(true) && !s.HasClues() {
					break
				}
				wordReadings++
			}
			if err := cmp.Or(ctx.Err(), j.fetch(ctx, s, want)); err != nil {
				return err
			}
			s.Fetched |= want
		}
	}
	return nil
}

func (j *job) fetch(ctx context.Context, s *sheet, want infer.Want) (err error) {
	switch want {
	case infer.Words:
		s.Said, err = j.wordsNear(ctx, s)
		return err
	case infer.DigitsUp:
		way, err := j.reader.OrientBy(s.sampler, s.HoldsDigit(), -s.turns, j.readers())
		if err == nil {
			err = j.turn(s, way.Turns)
		}
		s.mirrored = way.Mirrored
		return err
	case infer.Upright:
		return j.turn(s, s.Turns())
	case infer.CloserMarks:
		return j.readMarks(s, closerCell)
	case infer.FinestMarks:
		return j.readMarks(s, finestCell)
	default:
		return j.readMarks(s, 0)
	}
}

// turn reads a sheet anew, given that it lies some quarter turns clockwise. Only its words are kept.
func (j *job) turn(s *sheet, turns int) error {
	if turns == 0 {
		return nil
	}
	upright, err := j.readUpright(s.grid, s.sampler, turns)
	if err != nil {
		return err
	}
	upright.turns, upright.Said, upright.Fetched = s.turns+turns, s.Said, s.Fetched&(infer.Words|infer.DigitsUp)
	upright.Said.Turns = 0
	*s = *upright
	return nil
}

// finerSampler has cells of at least side pixels, if the photo is so fine. It is the sheet's own if that will do.
func (s *sheet) finerSampler(side int) (*lattice.Sampler, error) {
	grid, err := s.grid.Finer(side)
	if err != nil || grid == s.grid {
		return s.sampler, err
	}
	return lattice.SamplerOf(grid)
}

// readMarks reads all of a sheet's marks from cells of at least side pixels. A second reading needs a finer picture.
func (j *job) readMarks(s *sheet, side int) error {
	sampler, err := s.finerSampler(side)
	if err != nil || sampler == s.sampler && s.Marks.Size > 0 {
		return err
	}
	cutter := marks.NewCutter(sampler)
	seen, err := j.reader.Look(cutter)
	if err == nil {
		err = j.reader.ReadSums(cutter, &seen)
	}
	s.TakeMarks(seen)
	return err
}
