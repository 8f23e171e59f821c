package scan

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/solver"
)

// readNotes adds to each sheet's puzzle the digits in its cells of notes, and the sender's corrections to them.
func (j *job) readNotes(ctx context.Context) error {
	for index, s := range j.sheets {
		if err := ctx.Err(); err != nil {
			return err
		}
		notes, err := j.notesOn(ctx, s)
		if err != nil {
			return err
		}
		if index == j.subject() {
			notes = s.correctNotes(notes, j.Notes)
		}
		if len(notes) == 0 {
			continue
		}
		spec := s.reading.Puzzle.Spec()
		spec.Notes = notes
		if s.reading.Puzzle, err = solver.New(spec); err != nil {
			return err
		}
	}
	return nil
}

// notesOn looks again, closer, at the cells that were taken for notes. A mere scribble holds no digits.
func (j *job) notesOn(ctx context.Context, s *sheet) (notes []solver.PencilMarks, err error) {
	var noted []int
	for cell, read := range s.reading.Cells {
		if read.Kind == features.Notes {
			noted = append(noted, cell)
		}
	}
	if len(noted) == 0 || s.Geometry.Digits() > reader.NoteDigits {
		return nil, nil
	}
	sampler, err := s.finerSampler(features.NoteCellSide)
	if err != nil {
		return nil, err
	}
	ctx, cancel := j.searching(ctx)
	defer cancel()
	var solution puzzle.Board
	if found := s.reading.Puzzle.Solve(ctx, 1); found.Status == solver.Solved {
		solution = puzzle.BoardOf(found.Solutions[0])
	}
	for _, cell := range noted {
		odds, err := j.reader.ReadNotes(sampler, cell)
		if err != nil {
			return nil, err
		}
		if digits := s.likelyNotes(cell, odds[:s.Geometry.Digits()], solution); len(digits) > 0 {
			notes = append(notes, solver.PencilMarks{Cell: solver.Cell(s.Geometry.CellName(cell)), Digits: digits})
		}
	}
	return notes, nil
}

// likelyNotes weighs what the net saw by what players note, where the puzzle has one solution. The net expects
// three digits in ten. A cell's true digit is among its notes nine times in ten, so a faint one is not called lost;
// and hardly anyone notes a digit that is printed in the same row or column.
func (s *sheet) likelyNotes(cell int, odds []float32, solution puzzle.Board) (digits []int) {
	const shift = 3 // log-odds: from 0.3 to 0.9, and from 0.3 to 0.02
	if slices.Max(odds) <= 0 {
		return nil
	}
	board := make([]int, len(s.reading.Cells))
	for i, read := range s.reading.Cells {
		board[i] = read.Digit * count(read.Kind == features.Printed)
	}
	for i, seen := range odds {
		switch board[cell] = i + 1; {
		case solution == nil:
		case int(solution[cell]) == i+1:
			seen += shift
		case repeats(s.Geometry, board, cell):
			seen -= shift
		}
		if seen > 0 {
			digits = append(digits, i+1)
		}
	}
	return digits
}

// correctNotes replaces the notes of the cells that the sender lists. A cell without a digit then is of the kind that they say.
func (s *sheet) correctNotes(notes, corrections []solver.PencilMarks) []solver.PencilMarks {
	for _, told := range corrections {
		cell, ok := s.Geometry.ParseCell(string(told.Cell))
		if !ok {
			continue // the solver says what is wrong with it
		}
		notes = slices.DeleteFunc(notes, func(n solver.PencilMarks) bool { return string(n.Cell) == s.Geometry.CellName(cell) })
		if read := &s.reading.Cells[cell]; read.Digit == 0 {
			if read.Kind = features.Notes; len(told.Digits) == 0 {
				read.Kind = features.Empty
			}
		}
	}
	return append(notes, corrections...)
}
