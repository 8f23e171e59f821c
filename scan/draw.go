package scan

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
	"github.com/inkdoku/inkdoku/solver"
)

// maxFlatSize, in pixels, bounds the memory of a grid view, which holds the photo and the view at once.
const maxFlatSize = 4096

func (j *job) draw(context.Context) error {
	if j.Overlay == noOverlay {
		return nil
	}
	view := j.drawOnPhoto
	if j.OverlayView == gridView {
		view = j.drawFlat
	}
	canvas, err := view(j.OverlaySize)
	// A strip for the caption may make it too long.
	for side := j.OverlaySize; err == nil && canvas.Rect.Dy() > j.OverlaySize && side > 1; {
		side = max(side*j.OverlaySize/canvas.Rect.Dy(), 1)
		canvas, err = view(side)
	}
	if err != nil {
		return err
	}
	if j.OverlayFormat == "png" {
		j.result.Overlay, err = overlay.EncodePNG(canvas)
	} else {
		j.result.Overlay, err = overlay.EncodeJPEG(canvas)
	}
	return err
}

func (j *job) drawOnPhoto(longestSide int) (*image.RGBA, error) {
	canvas, err := j.photo.Colour(longestSide)
	if err != nil {
		return nil, err
	}
	var grids []overlay.Grid
	for i, s := range j.sheets {
		if j.covers(i) && !s.AnswerKey && j.Overlay != plainOverlay {
			grids = append(grids, j.drawing(i, canvas))
		}
	}
	return overlay.Draw(canvas, grids...), nil
}

// drawFlat shows the subject alone, cut from no more of the photo's pixels than it needs.
func (j *job) drawFlat(longestSide int) (*image.RGBA, error) {
	full := j.photo.Size()
	atFullSize := j.drawing(j.subject(), image.Rectangle{Max: full})
	photoCell := atFullSize.Lattice().CellSide()
	cell := overlay.FlatCell(atFullSize, photoCell, min(longestSide, maxFlatSize))
	photo, err := j.photo.Colour(min(int(float64(max(full.X, full.Y))*cell/photoCell)+1, maxFlatSize))
	if err != nil {
		return nil, err
	}
	return overlay.DrawFlat(photo, j.drawing(j.subject(), photo), cell), nil
}

// drawing places a sheet's answer on a copy of the photo, which may be shrunk.
func (j *job) drawing(index int, canvas image.Image) overlay.Grid {
	s, p := j.sheets[index], j.result.Puzzles[index]
	g := overlay.Grid{
		Puzzle: puzzle.Puzzle{
			Geometry: puzzle.Geometry{Size: p.Size, BoxRows: p.Box.Rows, BoxColumns: p.Box.Columns, Regions: p.Regions},
			Symbols:  puzzle.Symbols(p.Symbols), Rules: names(p.Rules), Givens: puzzle.BoardOf(p.Givens), Entries: puzzle.BoardOf(p.Entries),
		},
		Drawing: p.Shapes, At: j.onCanvas(s, canvas), Mode: overlay.Mode(j.Overlay), NoCaption: j.NoCaption, Told: j.toldRules(),
		Review: puzzle.Indexes(s.Geometry, p.Review), UnreadMarks: s.reading.Unread != "", Lower: s.lower, ByHand: p.ByHand,
		Status: p.Status, Guess: s.judgement.Guess, LightOnDark: s.sampler.Inverted(), Suggested: names(p.SuggestedRules),
	}
	g.RuledOut = puzzle.Indexes(s.Geometry, s.judgement.Check.RuledOut)
	g.Notes = make(puzzle.Notes, g.Area())
	for _, notes := range p.Notes {
		cell, _ := g.ParseCell(string(notes.Cell))
		g.Notes[cell] = puzzle.DigitsOf(notes.Digits...)
	}
	for cell, read := range s.reading.Cells {
		g.Confidence = append(g.Confidence, p.Cells[cell].Confidence)
		switch {
		case read.Corrected:
			g.Corrected = append(g.Corrected, cell)
		case p.Cells[cell].Kind == Notes:
			g.Noted = append(g.Noted, cell)
		}
	}
	for _, conflict := range p.Conflicts {
		cells := puzzle.Indexes(s.Geometry, conflict.Cells)
		culprits := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return g.Givens[cell] == 0 })
		g.Clashes = append(g.Clashes, puzzle.Clash{Rule: conflict.Rule, Digit: conflict.Digit, Cells: cells, Culprits: culprits})
	}
	if s.judgement.Solution != "" {
		g.Solution = puzzle.BoardOf(s.judgement.Solution)
	}
	if p.Check != nil {
		g.Verdict = p.Check.Verdict
		for _, mistake := range p.Check.Mistakes {
			g.Mistakes = append(g.Mistakes, puzzle.Indexes(s.Geometry, []solver.Cell{mistake.Cell})...)
		}
	}
	if p.Hint != nil && len(p.Hint.Steps) > 0 {
		g.Step = stepOf(s.Geometry, p.Hint.Steps, j.HintStep)
	}
	// Whoever has begun a puzzle, if only with notes, does not want to be shown its solution.
	if j.Overlay == autoOverlay {
		if g.Mode = overlay.Solution; p.Check != nil || len(g.Noted) > 0 {
			g.Mode = overlay.Check
		}
	}
	return g
}

// onCanvas maps a sheet's grid coordinates to the pixels of a copy of the photo.
func (j *job) onCanvas(s *sheet, canvas image.Image) func(u, v float64) (x, y float64) {
	full, shrunk := j.photo.Size(), canvas.Bounds().Size()
	return func(u, v float64) (x, y float64) {
		x, y = s.grid.At(u, v)
		return x * float64(shrunk.X) / float64(full.X), y * float64(shrunk.Y) / float64(full.Y)
	}
}

// stepOf is the picture of one of a hint's steps, from 1, or of its key step for 0. It keeps to the candidates
// that the step is about, in the cells that it frames: all of them would bury it.
func stepOf(g puzzle.Geometry, steps []solver.Step, number int) *overlay.Step {
	key := 1 + slices.IndexFunc(steps, func(step solver.Step) bool { return step.Key })
	number = min(cmp.Or(number, key), len(steps))
	step := steps[number-1]
	indexed := func(named ...solver.Candidate) (candidates []puzzle.Candidate) {
		for _, c := range named {
			cell, _ := g.ParseCell(string(c.Cell))
			candidates = append(candidates, puzzle.Candidate{Cell: cell, Digit: c.Digit})
		}
		return candidates
	}
	picture := &overlay.Step{
		Title: step.Title, Sentence: step.Caption,
		Cells: puzzle.Indexes(g, step.Cells), Eliminations: indexed(step.Eliminations...), Placements: indexed(step.Placements...),
	}
	if link := step.Link; link != nil {
		picture.Supposed, picture.Eliminations = indexed(link.Supposed...), append(picture.Eliminations, indexed(link.Excluded...)...)
	}
	if len(steps) > 1 {
		picture.Title = fmt.Sprintf("Step %d of %d · %s", number, len(steps), step.Title)
	}
	for _, house := range step.Houses {
		picture.Area = append(picture.Area, puzzle.Indexes(g, house.Cells)...)
	}
	for _, left := range step.Candidates {
		if all := puzzle.DigitsOf(left.Digits...); slices.Contains(step.Cells, left.Cell) {
			for digit := range cmp.Or(all&puzzle.DigitsOf(step.Digits...), all).All() {
				picture.Candidates = append(picture.Candidates, indexed(solver.Candidate{Cell: left.Cell, Digit: digit})...)
			}
		}
	}
	return picture
}

// toldRules lists the rules that the sender named, or brought in with a clue.
func (r request) toldRules() []string {
	told := names(r.rules)
	for _, clue := range r.Clues {
		if kind := puzzle.ParseKind(clue.Kind); kind != nil {
			told = append(told, kind.Rule)
		}
	}
	return told
}
