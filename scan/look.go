package scan

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/scan/internal/infer"
)

// The least sides of a cell, in pixels, from which marks are read.
const (
	closerCell = 40 // a usual sum is then seven high
	finestCell = 64 // all that the nets take in
)

// lookFurther fetches, for each sheet, the further looks that inference wants.
func (j *job) lookFurther(ctx context.Context) error {
	for _, s := range j.sheets {
		for want := s.Wants(ctx, names(j.rules)); want != 0; want = s.Wants(ctx, names(j.rules)) {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := j.fetch(s, want); err != nil {
				return err
			}
			s.Fetched |= want
		}
	}
	return nil
}

func (j *job) fetch(s *sheet, want infer.Want) error {
	switch want {
	case infer.Upright:
		upright, err := j.readUpright(s.grid, s.sampler, s.Turns())
		if err == nil {
			*s = *upright
		}
		return err
	case infer.CloserMarks:
		return j.readMarks(s, closerCell)
	case infer.FinestMarks:
		return j.readMarks(s, finestCell)
	default:
		return j.readMarks(s, 0)
	}
}

// readMarks reads all of a sheet's marks from a picture whose cells have at least a side, if the photo is so fine.
func (j *job) readMarks(s *sheet, side int) error {
	grid, err := s.grid.Finer(side)
	if err != nil || grid == s.grid && s.Marks.Size > 0 {
		return err
	}
	sampler := s.sampler
	if grid != s.grid {
		if sampler, err = lattice.SamplerOf(grid); err != nil {
			return err
		}
	}
	cutter := marks.NewCutter(sampler)
	if s.Marks, err = j.reader.Look(cutter); err == nil && s.Marks.MayHaveCages() {
		err = j.reader.ReadSums(cutter, &s.Marks)
	}
	return err
}
