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
	sure := entries.Without(review)
	blamed, _ := played.Findings(ctx, sure)
	check.Mistakes = blamed.Mistakes
	if len(check.Mistakes) > 0 { // an entry is surely wrong only if it is so whatever the doubtful print says
		var still solver.Check
		if loose, err := solver.FromModel(withoutPrint(model, review)); err == nil {
			still, _ = loose.Findings(ctx, sure)
		}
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

// explainInDoubt explains from the entries that can be trusted. As in a scan, a hint goes on from none
// of the cells in review, and has no steps if its digit would go in one: that is to be asked about first.
func (r TypedRequest) explainInDoubt(ctx context.Context, played *solver.Puzzle, options solver.ExplainOptions) (e solver.Explanation, err error) {
	if len(r.Review) == 0 {
		return played.Explain(ctx, options)
	}
	if _, options.Entries, err = r.judge(ctx, played); err != nil {
		return e, err
	}
	if !options.UntilPlacement && options.HintLevel == "" {
		return played.Explain(ctx, options)
	}
	model := played.Model()
	review, _ := r.reviewed(model.Geometry) // judge has read them
	sure := puzzle.BoardOf(options.Entries).Without(review)
	options.Entries = sure.String()
	if e, err = played.Explain(ctx, options); err != nil || len(e.Steps) == 0 {
		return e, err
	}
	options.UntilPlacement, options.HintLevel, options.MaxSteps = true, "", 0
	whole, err := played.Explain(ctx, options) // it tells the cell, whatever the level
	before, after := model.Givens.Over(sure), puzzle.BoardOf(whole.Grid)
	if err != nil || len(whole.Steps) == 0 || slices.ContainsFunc(review, func(cell int) bool { return after[cell] != before[cell] }) {
		e = solver.Explanation{Status: e.Status, Steps: []solver.Step{}, Grid: before.String(), Difficulty: "unrated", Mistakes: e.Mistakes}
	}
	return e, err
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

// withoutPrint takes out the givens of some cells, and the cages and clues that hold one.
func withoutPrint(p puzzle.Puzzle, cells []int) puzzle.Puzzle {
	doubted := puzzle.CellsOf(cells...)
	p.Givens = p.Givens.Without(cells)
	p.Clues = slices.DeleteFunc(slices.Clone(p.Clues), func(c puzzle.Clue) bool { return slices.ContainsFunc(c.Cells, doubted.Has) })
	// A missing mark says nothing now, and the clues that are left bring their own rules.
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(name string) bool {
		rule := puzzle.RuleOf(name)
		return rule.Completes != "" || rule.Needs == puzzle.NeedsClues
	})
	return p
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
