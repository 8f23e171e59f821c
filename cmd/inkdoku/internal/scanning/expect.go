package scanning

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// expectedVariant is the rules of the puzzle in --expect. The scanner matches only its givens, and
// would force its cages on any sheet, so they are given only to a sheet that may be that puzzle.
type expectedVariant struct {
	spec     solver.Spec
	solution string // empty unless there is exactly one
}

// expecting adds the givens of --expect to the options. The variant is nil if there is nothing more to it.
func (c *Command) expecting(ctx context.Context, con *console.Console, options scan.Options) (scan.Options, *expectedVariant, error) {
	if c.Expect == "" {
		return options, nil, nil
	}
	in := typed.ReadOne(con.Stdin, c.Expect, wire.TypedRequest{Spec: solver.Spec{Symbols: c.Symbols}})
	if c.Expect == "-" && slices.Contains(c.Photos, "-") {
		in.Err = errors.New("standard input cannot hold both it and a photo")
	}
	var expected *solver.Puzzle
	if in.Err == nil {
		expected, in.Err = in.Request.Puzzle()
	}
	if in.Err != nil {
		return options, nil, wire.Problemf(wire.BadRequest, "expect: %s%s", in.Where(), strings.TrimPrefix(in.Err.Error(), "givens: "))
	}
	in.Caution(con)
	options.Expect = expected.String()
	if spec := expected.Spec(); slices.Contains(spec.Rules, puzzle.Classic) && spec.Box.Rows <= spec.Box.Columns {
		return options, nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	variant := &expectedVariant{spec: expected.Spec()}
	if result := expected.Solve(ctx, 1); result.Status == solver.Solved {
		variant.solution = result.Solutions[0]
	}
	return options, variant, nil
}

// scan reads a page as it stands and then, unless it holds another puzzle, under the variant.
func (v *expectedVariant) scan(ctx context.Context, file *worker.File, options scan.Options) (*scan.Result, error) {
	result, err := file.Scan(ctx, options)
	switch {
	case v == nil:
		return result, err
	case err != nil:
	case slices.ContainsFunc(result.Warnings, func(w scan.Warning) bool { return w.Code == differentPuzzle }):
		return result, nil
	case !slices.ContainsFunc(result.Puzzles, v.mayBe):
		result.Warnings = append(result.Warnings, scan.Warning{
			Code: differentPuzzle, Detail: "The marks on this sheet are not those of the expected puzzle, so it was read as it stands.",
		})
		return result, nil
	}
	return file.Scan(ctx, v.over(options))
}

// mayBe is false of a proper puzzle that the expected solution does not fit, as a misreading seldom makes one.
func (v *expectedVariant) mayBe(scanned scan.Puzzle) bool {
	if v.solution == "" || scanned.Status != solver.Solved {
		return true
	}
	spec := scanned.Spec()
	spec.Givens, spec.Entries = v.solution, ""
	filled, err := solver.New(spec)
	return err == nil && len(filled.Conflicts()) == 0
}

// over adds the variant to the options. Cages and regions that the flags give win.
func (v *expectedVariant) over(options scan.Options) scan.Options {
	options.Rules = slices.Concat(v.spec.Rules, options.Rules)
	options.Clues = slices.Concat(v.spec.Clues, options.Clues)
	options.Regions = cmp.Or(options.Regions, v.spec.Regions)
	if v.spec.Box.Rows > v.spec.Box.Columns {
		options.Box = cmp.Or(options.Box, v.spec.Box)
	}
	if len(options.Cages) == 0 && len(v.spec.Cages) > 0 { // an empty list would say that there are none
		options.Cages = v.spec.Cages
	}
	return options
}
