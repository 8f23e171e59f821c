package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// concerned lists the puzzles that decide the exit status.
func concerned(result *scan.Result, options scan.Options) []scan.Puzzle {
	if options.Puzzle != nil {
		return []scan.Puzzle{*wire.Subject(result, options)}
	}
	return slices.DeleteFunc(slices.Clone(result.Puzzles), func(p scan.Puzzle) bool { return p.AnswerKey })
}

// exitForScanned answers "is it right?" for a filled-in puzzle, and else "has it one solution?".
func exitForScanned(puzzle scan.Puzzle) exitStatus {
	status := exitForStatus(puzzle.Status)
	if puzzle.Check != nil {
		switch puzzle.Check.Verdict {
		case solver.Correct, solver.CorrectSoFar:
			status = exitYes
		case solver.Mistakes:
			status = exitNo
		case solver.Unsure:
			status = exitNeedsPerson
		}
	}
	if len(puzzle.Review) > 0 {
		status = status.orGraver(exitNeedsPerson)
	}
	return status
}

type reportStyle struct {
	boards   bool
	noReveal bool // someone who asks for a check or a hint still wants to solve the puzzle
}

// scanReport is a heading for each puzzle, then lines of "label: value".
type scanReport struct {
	bytes.Buffer
	reportStyle
}

func describeScan(done scanned, style reportStyle) []byte {
	r := scanReport{reportStyle: style}
	for index, puzzle := range done.result.Puzzles {
		heading := printable(done.photo.path)
		if len(done.result.Puzzles) > 1 {
			heading += fmt.Sprintf(" (puzzle %d)", index)
		}
		if puzzle.AnswerKey {
			r.line(heading, "answer key")
			r.grid("givens", puzzle, puzzle.Givens)
			continue
		}
		r.line(heading, string(puzzle.Status))
		r.grids(puzzle)
		r.findings(puzzle)
	}
	for _, warning := range done.result.Warnings {
		r.line("warning", warning.Code+": "+warning.Detail)
	}
	return r.Bytes()
}

func (r *scanReport) line(label, value string) { fmt.Fprintf(r, "%s: %s\n", label, value) }

func (r *scanReport) grids(puzzle scan.Puzzle) {
	r.grid("givens", puzzle, puzzle.Givens)
	if strings.Trim(puzzle.Entries, ".") != "" {
		r.grid("entries", puzzle, puzzle.Entries)
	}
	if puzzle.Regions != "" && !r.boards {
		r.line("regions", puzzle.Regions)
	}
	if puzzle.Solution != "" && !r.noReveal {
		r.grid("solution", puzzle, puzzle.Solution)
	}
}

func (r *scanReport) grid(label string, puzzle scan.Puzzle, digits string) {
	if r.boards {
		shape := solver.Spec{Givens: digits, Box: puzzle.Box, Regions: puzzle.Regions}
		if shape.Regions != "" {
			shape.Rules = []string{"jigsaw"}
		}
		if board, err := solver.New(shape); err == nil {
			fmt.Fprintf(r, "%s:\n%s", label, board.Board())
			return
		}
	}
	r.line(label, digits)
}

func (r *scanReport) findings(puzzle scan.Puzzle) {
	for _, conflict := range puzzle.Conflicts {
		r.line("conflict", wordingIn(puzzle.Symbols).conflict(conflict))
	}
	if len(puzzle.SuggestedRules) > 0 {
		r.line("suggested rules", joined(puzzle.SuggestedRules))
	}
	if puzzle.Check != nil {
		r.line("verdict", string(puzzle.Check.Verdict))
		for _, mistake := range puzzle.Check.Mistakes {
			if r.noReveal {
				mistake.Expected = 0
			}
			r.line("mistake", wordingIn(puzzle.Symbols).mistake(mistake))
		}
	}
	if puzzle.Hint != nil {
		for _, step := range puzzle.Hint.Steps {
			r.line("hint", step.Text)
		}
		for _, mistake := range puzzle.Hint.Mistakes {
			r.line("hint", "look again at "+string(mistake.Cell))
		}
	}
	if len(puzzle.Review) > 0 {
		r.line("review", joined(puzzle.Review))
	}
}
