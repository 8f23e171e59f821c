package wire

import (
	"context"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// judge checks a puzzle's entries as a scan does: it blames nobody for what may be a misreading,
// and approves nothing while a doubt is left. It also gives the entries that steps can go on from.
func (r TypedRequest) judge(ctx context.Context, played *solver.Puzzle) (check solver.Check, trusted string, err error) {
	model := played.Model()
	review, err := r.reviewed(model.Geometry)
	if err != nil {
		return check, "", err
	}
	entries := model.Entries.Over(make(puzzle.Board, model.Area()))
	check, all := played.Findings(ctx, entries)
	if len(review) == 0 || check.Verdict == solver.Uncheckable {
		return check, entries.String(), nil
	}
	sure := without(entries, review)
	blamed, _ := played.Findings(ctx, sure)
	check.Mistakes = blamed.Mistakes
	if givens := without(model.Givens, review); !slices.Equal(givens, model.Givens) && len(check.Mistakes) > 0 {
		// An entry is surely wrong only if it is so whatever the doubtful givens are.
		loose, _ := played.WithGivens(givens.String()) // they are the puzzle's own
		still, _ := loose.Findings(ctx, sure)
		check.Mistakes = slices.DeleteFunc(check.Mistakes, func(m solver.Mistake) bool { return !blames(still, m.Cell) })
	}
	if check.Verdict = solver.Unsure; len(check.Mistakes) > 0 {
		check.Verdict = solver.Mistakes
	}
	for _, mistake := range all.Mistakes {
		if !blames(check, solver.Cell(model.CellName(mistake.Cell))) {
			entries[mistake.Cell] = 0
		}
	}
	return check, entries.String(), nil
}

// reviewed reads the cells in review. One item may hold several, as a scan prints them.
func (r TypedRequest) reviewed(g puzzle.Geometry) (cells []int, err error) {
	for name := range strings.FieldsSeq(strings.Join(r.Review, " ")) {
		cell, ok := g.ParseCell(name)
		if !ok {
			return nil, Problemf(BadRequest, "review: the grid has no cell %.20q", name)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

func without(board puzzle.Board, cells []int) puzzle.Board {
	board = slices.Clone(board)
	for _, cell := range cells {
		board[cell] = 0
	}
	return board
}

func blames(check solver.Check, cell solver.Cell) bool {
	return slices.ContainsFunc(check.Mistakes, func(m solver.Mistake) bool { return m.Cell == cell })
}

// doubtfulGivens lists the cells in review that hold a given.
func (r TypedRequest) doubtfulGivens() []string {
	grid, _ := solver.ParseGrid(r.Givens) // a bad one is refused later
	g := puzzle.Geometry{Size: puzzle.SizeOf(len(grid))}
	return slices.DeleteFunc(slices.Clone(r.Review), func(name string) bool {
		cell, ok := g.ParseCell(name)
		return !ok || grid[cell] == '.'
	})
}
