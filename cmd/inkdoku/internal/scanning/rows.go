package scanning

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// differentPuzzle is the warning of a sheet that has none of the expected puzzles.
const differentPuzzle = "different_puzzle"

// row is what a run remembers of a grid, or of a page that gave none.
type row struct {
	file    string
	page    int
	name    string        // for a person: the file, and the page and position where it has several
	problem *wire.Problem // why there is no grid

	scan.Puzzle                // without its cells and shapes, which are most of it
	warnings    []scan.Warning // its own, and those of its page that concern no one grid
	subject     bool           // it has a say in the exit status
	solution    string         // its only one, even where that is withheld; never to be shown
	difficulty  string
	overlay     string // the file's path
	key         *row   // its printed solution
}

// rowsOf lists a page's grids in reading order, or else its failure.
func rowsOf(done scanned, chosen *int) (rows []*row) {
	if done.err != nil {
		return []*row{{file: done.photo.path, page: done.page, name: done.name(), problem: wire.AsProblem(done.err)}}
	}
	for index, p := range done.result.Puzzles {
		p.Cells, p.Shapes = nil, nil
		r := &row{file: done.photo.path, page: done.page, name: done.name(p), Puzzle: p, subject: !p.AnswerKey}
		if r.warnings = slices.Concat(p.Warnings, done.pageWarnings()); chosen != nil {
			r.subject = index == *chosen
		}
		rows = append(rows, r)
	}
	slices.SortStableFunc(rows, func(a, b *row) int { return cmp.Compare(a.Position, b.Position) })
	return rows
}

// pageWarnings are those that concern no one grid.
func (s scanned) pageWarnings() []scan.Warning {
	return slices.DeleteFunc(slices.Clone(s.result.Warnings), func(ofPage scan.Warning) bool {
		return slices.ContainsFunc(s.result.Puzzles, func(p scan.Puzzle) bool {
			return slices.ContainsFunc(p.Warnings, func(own scan.Warning) bool { return strings.HasSuffix(ofPage.Detail, own.Detail) })
		})
	})
}

// work finds a row's solution, and its difficulty if that is wanted.
func (r *row) work(ctx context.Context, rate bool) {
	if r.Status != solver.Solved {
		return
	}
	p, err := solver.New(r.Spec())
	if err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	if r.solution = r.Solution; r.solution == "" {
		r.solution = onlySolution(ctx, p)
	}
	if !rate || r.AnswerKey {
		return
	}
	if explanation, err := p.Explain(ctx, solver.ExplainOptions{}); err == nil && explanation.Finished && explanation.Rating > 0 {
		r.difficulty = explanation.Difficulty
	}
}

func onlySolution(ctx context.Context, p *solver.Puzzle) string {
	if result := p.Solve(ctx, 1); result.Status == solver.Solved {
		return result.Solutions[0]
	}
	return ""
}

func (r *row) warns(codes ...string) bool { return hasWarning(r.warnings, codes...) }

func hasWarning(warnings []scan.Warning, codes ...string) bool {
	return slices.ContainsFunc(warnings, func(w scan.Warning) bool { return slices.Contains(codes, w.Code) })
}

// isOpen reports whether a rule or a clue may be missing, so that one of several solutions is only a guess.
func (r *row) isOpen() bool { return r.warns(solver.OpenPuzzle, solver.UnreadMarks) }

// outcome is the verdict on a puzzle that is filled in, and else its status.
func (r *row) outcome() string {
	switch {
	case r.AnswerKey:
		return "answer key"
	case r.warns(differentPuzzle):
		return "different puzzle"
	case r.Check != nil:
		return string(r.Check.Verdict)
	}
	return string(r.Status)
}

// exitStatus answers "is it right?" for a filled-in puzzle, and else "has it one solution?".
func (r *row) exitStatus() console.Status {
	status := typed.ExitForStatus(r.Status)
	if r.Check != nil {
		switch r.Check.Verdict {
		case solver.Correct, solver.CorrectSoFar:
			status = console.Yes
		case solver.Mistakes:
			status = console.No
		case solver.Unsure:
			status = console.NeedsPerson
		}
	}
	switch {
	case !r.subject:
		return console.Yes
	case r.warns(differentPuzzle):
		return console.NeedsPerson
	case len(r.Review) > 0 || r.isOpen():
		return status.OrGraver(console.NeedsPerson)
	}
	return status
}

func (r *row) mistakes() (cells []solver.Cell) {
	if r.Check != nil {
		for _, mistake := range r.Check.Mistakes {
			cells = append(cells, mistake.Cell)
		}
	}
	return cells
}

func (r *row) filled() int {
	return len(r.Entries) - strings.Count(r.Entries, ".") - strings.Count(r.Entries, string(puzzle.Outside))
}

func (r *row) blanks() int { return strings.Count(r.Givens, ".") }

// right counts the entries that are right. That is not known unless the puzzle is the one to mark, and has one solution.
func (r *row) right() (count int, known bool) {
	if r.solution == "" || r.AnswerKey || r.isOpen() || r.warns(differentPuzzle) {
		return 0, false
	}
	count, _ = agreement(r.Entries, r.solution)
	return count, true
}

// agreement counts the digits of a grid, and how many of them another of its size has too.
func agreement(grid, other string) (same, digits int) {
	for cell := range min(len(grid), len(other)) {
		if grid[cell] != '.' && grid[cell] != puzzle.Outside {
			if digits++; grid[cell] == other[cell] {
				same++
			}
		}
	}
	return same, digits
}

// worthARow leaves out a book's pages of text. Among sheets to mark, a page without a grid may be
// somebody's work, and stays. Every file keeps at least one row.
func worthARow(rows []*row, marking bool) []*row {
	isText := func(r *row) bool { return r.problem != nil && r.problem.Reason == "not_found" }
	shown := map[string]bool{}
	for _, r := range rows {
		shown[r.file] = shown[r.file] || !isText(r)
	}
	return slices.DeleteFunc(slices.Clone(rows), func(r *row) bool {
		passedOver := !marking && isText(r) && shown[r.file]
		shown[r.file] = shown[r.file] || !passedOver
		return passedOver
	})
}
