package typed

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
)

type validateCommand struct {
	VariantFlags
	Judge bool `help:"Print only 1 (full and valid) or 0 (anything else), and exit 0."`
	puzzleArgs
}

func (*validateCommand) Help() string {
	return `Only the digits that are there are compared: a valid grid may still have no solution.

Examples:

	inkdoku validate grid.txt
	inkdoku validate --rules diagonal,anti-king grid.txt
	inkdoku validate --rules no-horse --judge < nine-lines.txt

Exit status: 0 valid, 1 invalid, 2 bad input.`
}

func (c *validateCommand) Run(ctx context.Context, con *console.Console) error {
	if c.Judge {
		return c.judge(ctx, con)
	}
	return c.answerAll(ctx, con, c.Request(), func(ctx context.Context, in Input) (printer, error) {
		answer, err := wire.Validate(ctx, in.Request)
		status, verdict := console.Yes, "valid so far"
		switch {
		case !answer.Valid:
			status, verdict = console.No, "invalid"
		case answer.Complete:
			verdict = "valid and complete"
		}
		return printAnswer(in, c.JSON, answer, status, func(con *console.Console) {
			fmt.Fprintln(con.Stdout, verdict)
			printList(con, answer.Conflicts, in.wording().Conflict)
		}), err
	})
}

func (c *validateCommand) judge(ctx context.Context, con *console.Console) error {
	if c.JSON {
		return errors.New("--judge and --json cannot be used together")
	}
	if err := checkFlags(c.Request()); err != nil {
		return err
	}
	var last Input
	for in := range ReadInputs(con.Stdin, c.Puzzles, c.Request()) {
		if _, ok := errors.AsType[unreadableError](in.Err); ok {
			con.Fail(fmt.Errorf("%s%w", in.Where(), in.Err))
			continue
		}
		// A word in the middle of a grid breaks it into two faulty halves, which are one 0.
		sameFault := in.Err != nil && last.Err != nil && in.number > 1
		if last = in; sameFault {
			continue
		}
		in.Caution(con)
		verdict := 0
		if answer, err := wire.Validate(ctx, in.Request); err == nil && answer.Valid && answer.Complete {
			verdict = 1
		}
		if _, err := fmt.Fprintln(con.Stdout, verdict); err != nil {
			return err
		}
	}
	return nil
}
