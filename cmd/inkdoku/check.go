package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/solver"
)

type checkCommand struct {
	variantFlags
	entryFlags
	searchFlags
	JSON    bool   `name:"json" help:"Print the API's answer."`
	Puzzle  string `arg:"" help:"The puzzle: a grid, a link, a file, or - for standard input."`
	Entries string `arg:"" optional:"" help:"Your digits, with or without the givens: a grid, a file, or -. A saved game or a scan brings its own."`
}

func (*checkCommand) Help() string {
	return `Every entry that differs from the solution is listed, even one that clashes with nothing yet.

Examples:

	inkdoku check puzzle.txt my-answers.txt
	inkdoku check 1..4.4..2..3.3.. .23.3.12........
	inkdoku check --rules anti-knight --json puzzle.sdk - < my-answers.txt
	inkdoku scan --json photo.jpg | inkdoku check -

Exit status: 0 correct or correct so far, 1 mistakes or no solution, 2 bad input, 3 unsure or out of time.`
}

func (c *checkCommand) Run(ctx context.Context, con *console) error {
	if c.Puzzle == "-" && c.Entries == "-" {
		return errors.New("only one of the puzzle and the entries can come from standard input")
	}
	in := readOne(con.stdin, c.Puzzle, c.request())
	answer, err := c.check(ctx, con, &in)
	if err != nil {
		in.isFile = in.isFile && in.err != nil // any other fault names its own field
		return refuseInput(con, in, c.JSON, err)
	}
	status := exitYes
	switch {
	case answer.Verdict == solver.Unsure, answer.Verdict == solver.Uncheckable && (answer.Status == solver.Undecided || answer.Status == solver.Multiple):
		status = exitNeedsPerson
	case answer.Verdict == solver.Uncheckable, answer.Verdict == solver.Mistakes:
		status = exitNo
	}
	return printAnswer(in, c.JSON, answer, status, func(con *console) {
		in.caution(con)
		fmt.Fprintln(con.stdout, answer.Verdict)
		printList(con, answer.Mistakes, in.wording().mistake)
		if answer.Status != solver.Solved {
			printList(con, answer.Conflicts, in.wording().conflict)
			con.warn("%s%s", in.where(), statusMeanings[answer.Status])
		}
	})(con)
}

func (c *checkCommand) check(ctx context.Context, con *console, in *typedInput) (answer wire.CheckAnswer, err error) {
	if in.err != nil {
		return answer, in.err
	}
	if c.Entries != "" {
		written, err := readEntries(con.stdin, c.Entries, in.request.Symbols)
		if err != nil {
			return answer, err
		}
		in.request = in.request.WithEntries(written)
	}
	in.request = c.addTo(in.request)
	ctx, cancel := c.deadline(ctx)
	defer cancel()
	return wire.Check(ctx, in.request)
}
