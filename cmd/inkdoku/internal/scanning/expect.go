package scanning

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// maxExpected is more puzzles than any worksheet or book has.
const maxExpected = 10_000

// expectedPuzzle is one of those in --expect.
type expectedPuzzle struct {
	solver.Spec
	isVariant bool
	solution  func() string // empty unless there is exactly one
}

// expectation is the puzzles that the sheets should have. The scanner matches only givens, and would force
// a variant's cages on any sheet, so each grid is first read as it stands, and then as the puzzle that it may be.
type expectation []expectedPuzzle

func (c *Command) expectation(ctx context.Context, con *console.Console) (e expectation, _ error) {
	if c.Expect == "" {
		return nil, nil
	}
	if c.Expect == "-" && slices.Contains(c.Photos, "-") {
		return nil, wire.Problemf(wire.BadRequest, "expect: standard input cannot hold both it and a photo")
	}
	for in := range typed.ReadInputs(con.Stdin, []string{c.Expect}, wire.TypedRequest{Spec: solver.Spec{Symbols: c.Symbols}}) {
		var p *solver.Puzzle
		if in.Err == nil {
			p, in.Err = in.Request.Puzzle()
		}
		switch {
		case in.Err != nil:
			return nil, wire.Problemf(wire.BadRequest, "expect: %s%s", in.Where(), strings.TrimPrefix(in.Err.Error(), "givens: "))
		case len(e) == maxExpected:
			return nil, wire.Problemf(wire.BadRequest, "expect: there are more than %d puzzles", maxExpected)
		}
		in.Caution(con)
		spec := p.Spec()
		e = append(e, expectedPuzzle{
			Spec: spec, isVariant: !slices.Contains(spec.Rules, puzzle.Classic) || spec.Box.Rows > spec.Box.Columns,
			solution: sync.OnceValue(func() string {
				ctx, cancel := context.WithTimeout(ctx, searchTimeout)
				defer cancel()
				return onlySolution(ctx, p)
			}),
		})
	}
	return e, nil
}

// scan reads a page, each grid as the expected puzzle that it is. It also gives the options that did so.
func (e expectation) scan(ctx context.Context, file *worker.File, options scan.Options) (*scan.Result, scan.Options, error) {
	if len(e) == 1 {
		options.Expect = e[0].Givens
	}
	result, err := file.Scan(ctx, options)
	if len(e) == 0 || len(e) == 1 && !e[0].isVariant {
		return result, options, err
	}
	options.Sheets = map[int]scan.SheetOptions{}
	switch {
	case err == nil:
		for index, read := range result.Puzzles {
			if found := e.likeliest(read); found != nil {
				options.Sheets[index] = found.options()
			}
		}
	case len(e) == 1 && wire.AsProblem(err).Reason == "no_digits": // its marks are all that the puzzle has
		options.Sheets[0] = e[0].options()
	}
	if len(options.Sheets) > 0 {
		result, err = file.Scan(ctx, options)
	}
	return result, options, err
}

// warnOfOthers marks the grids that were taken for none of the expected puzzles. The scanner
// does that only where it was given one.
func (e expectation) warnOfOthers(result *scan.Result, options scan.Options) {
	warning := scan.Warning{Code: differentPuzzle, Detail: "This sheet has none of the expected puzzles, so it was read as it stands."}
	for index, p := range result.Puzzles {
		settled := options.Sheets[index].Expect != "" || len(e) == 1 && !e[0].isVariant
		chosen := options.Puzzle == nil || *options.Puzzle == index
		if len(e) > 0 && chosen && !settled && !p.AnswerKey && !hasWarning(p.Warnings, differentPuzzle) {
			result.Puzzles[index].Warnings = append(result.Puzzles[index].Warnings, warning)
			result.Warnings = append(result.Warnings, warning)
		}
	}
}

func (x *expectedPuzzle) options() scan.SheetOptions {
	if x.isVariant {
		return scan.SheetOptions{Expect: x.Givens, Variant: &x.Spec}
	}
	return scan.SheetOptions{Expect: x.Givens}
}

// likeliest is nil if the grid can be none of the puzzles, or could as well be two of them.
func (e expectation) likeliest(read scan.Puzzle) (best *expectedPuzzle) {
	highest, tied := math.MinInt, false
	for i := range e {
		likeness, possible := e[i].likeness(read)
		switch {
		case !possible:
		case likeness > highest:
			best, highest, tied = &e[i], likeness, false
		case likeness == highest && !reflect.DeepEqual(best.Spec, e[i].Spec):
			tied = true
		}
	}
	if tied {
		return nil
	}
	return best
}

// likeness counts the puzzle's givens, cages and clues that were read, less the givens that were not.
// A given counts in handwriting too, as a class may have copied its puzzle.
func (x *expectedPuzzle) likeness(read scan.Puzzle) (likeness int, possible bool) {
	if len(x.Givens) != len(read.Givens) {
		return 0, false
	}
	printed, givens := agreement(x.Givens, read.Givens)
	written, _ := agreement(x.Givens, read.Entries)
	cages, clues := countShared(x.Cages, read.Cages), countShared(x.Clues, read.Clues)
	otherCages := len(x.Cages) > 0 && 2*cages < len(read.Cages)
	possible = 2*(printed+written) >= givens && !otherCages && (!x.isVariant || x.solves(read))
	return 2*(printed+written) - givens + cages + clues, possible
}

// solves is false of a proper puzzle that the expected solution does not fit, as a misreading seldom makes one.
func (x *expectedPuzzle) solves(read scan.Puzzle) bool {
	if read.Status != solver.Solved || x.solution() == "" {
		return true
	}
	spec := read.Spec()
	spec.Givens, spec.Entries, spec.Notes = x.solution(), "", nil
	filled, err := solver.New(spec)
	return err == nil && len(filled.Conflicts()) == 0
}

func countShared[Mark any](some, others []Mark) (count int) {
	for _, mark := range some {
		if slices.ContainsFunc(others, func(other Mark) bool { return reflect.DeepEqual(mark, other) }) {
			count++
		}
	}
	return count
}
