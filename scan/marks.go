package scan

import (
	"bytes"
	"context"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/recognise"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/vision"
)

// The least sides of a cell, in pixels, from which marks are read. A finer picture may cost a second decoding.
const (
	markCell     = 40 // a usual sum is then seven high
	fineMarkCell = 64 // all that the nets take in, for a page that was unclear
)

// observeMarks looks at what each grid shows besides its digits.
func (j *job) observeMarks(ctx context.Context) error {
	for i, s := range j.sheets {
		if err := ctx.Err(); err != nil {
			return err
		}
		turns, err := j.seeMarks(ctx, s)
		if err == nil && turns != 0 {
			// Without digits to go by, the grid was read as it lay.
			if j.sheets[i], err = j.readUpright(s.grid.Upright(turns)); err == nil {
				_, err = j.seeMarks(ctx, j.sheets[i])
			}
		}
		if err != nil {
			return err
		}
		j.sheets[i].discountSums()
	}
	return nil
}

// discountSums makes print less likely in the cells that have a sum, which the digits' reader may have taken for it.
func (s *sheet) discountSums() {
	const odds = 30 // a real given is surer than this by far
	if !recognise.HasCages(s.marks) {
		return
	}
	for cell, belief := range s.page.Beliefs {
		if !belief.Best().IsEntry() {
			belief[reconcile.None] *= 1 + odds*(1-s.marks.Sums[cell][0])
			s.page.Beliefs[cell] = belief.Weighed(func(reconcile.Mark) float64 { return 1 })
		}
	}
}

// seeMarks fills in a sheet's marks, and returns the quarter turns clockwise by which they lie off upright.
// A proper classic puzzle gets only a glance, unless that shows something or the sender asks for more.
func (j *job) seeMarks(ctx context.Context, s *sheet) (turns int, err error) {
	cutter, err := cutterOf(s.grid)
	if err != nil {
		return 0, err
	}
	glance, err := j.reader.Glance(cutter)
	if err != nil {
		return 0, err
	}
	givens, _ := s.givens()
	suspicious, samurai := recognise.Suspicious(glance), s.grid.Size() == puzzle.SamuraiSize
	if !suspicious && (samurai || !j.needsMarks() && recognise.IsProper(ctx, s.geometry(), givens)) {
		return 0, nil
	}
	grid := s.grid
	if suspicious || len(givens)-bytes.Count(givens, []byte{0}) < s.grid.Size() {
		if grid, err = grid.Finer(markCell); err != nil {
			return 0, err
		}
	}
	if turns, err = j.look(s, grid); err != nil || turns != 0 || !recognise.HasUnclearMarks(s.marks) {
		return turns, err
	}
	finer, err := grid.Finer(fineMarkCell)
	if err != nil || finer == grid {
		return 0, err
	}
	return j.look(s, finer)
}

// look reads a sheet's marks from one picture of its grid.
func (j *job) look(s *sheet, grid *vision.Grid) (turns int, err error) {
	cutter, err := cutterOf(grid)
	if err != nil {
		return 0, err
	}
	if s.marks, err = j.reader.Look(cutter); err == nil && recognise.MayHaveCages(s.marks) {
		err = j.reader.ReadSums(cutter, &s.marks)
	}
	if !recognise.HasCages(s.marks) {
		// On a page of signs and hardly a digit, the mirror images are those that show through from its back.
		s.mirrored = s.mirrored && (!recognise.HasClues(s.marks) || !s.contents.isBlank())
		return recognise.TurnsOfLetters(s.marks), err
	}
	s.mirrored = s.marks.Mirrored // a killer has more sums to go by than digits
	return s.marks.Turns, err
}

func cutterOf(grid *vision.Grid) (marks.Cutter, error) {
	sampler, err := grid.Sampler()
	if err != nil {
		return marks.Cutter{}, err
	}
	return marks.NewCutter(sampler), nil
}
