package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/api/wire"
)

type validateCommand struct {
	variantFlags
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

func (c *validateCommand) Run(ctx context.Context, con *console) error {
	if c.Judge {
		return c.judge(ctx, con)
	}
	return c.answerAll(ctx, con, c.request(), func(ctx context.Context, in typedInput) (printer, error) {
		answer, err := wire.Validate(ctx, in.request)
		status, verdict := exitYes, "valid so far"
		switch {
		case !answer.Valid:
			status, verdict = exitNo, "invalid"
		case answer.Complete:
			verdict = "valid and complete"
		}
		return printAnswer(in, c.JSON, answer, status, func(con *console) {
			fmt.Fprintln(con.stdout, verdict)
			printList(con, answer.Conflicts, in.wording().conflict)
		}), err
	})
}

func (c *validateCommand) judge(ctx context.Context, con *console) error {
	if c.JSON {
		return errors.New("--judge and --json cannot be used together")
	}
	if err := checkFlags(c.request()); err != nil {
		return err
	}
	var last typedInput
	for in := range readInputs(con.stdin, c.Puzzles, c.request()) {
		if _, ok := errors.AsType[unreadableError](in.err); ok {
			con.fail(fmt.Errorf("%s%w", in.where(), in.err))
			continue
		}
		// A word in the middle of a grid breaks it into two faulty halves, which are one 0.
		sameFault := in.err != nil && last.err != nil && in.number > 1
		if last = in; sameFault {
			continue
		}
		in.caution(con)
		verdict := 0
		if answer, err := wire.Validate(ctx, in.request); err == nil && answer.Valid && answer.Complete {
			verdict = 1
		}
		if _, err := fmt.Fprintln(con.stdout, verdict); err != nil {
			return err
		}
	}
	return nil
}
