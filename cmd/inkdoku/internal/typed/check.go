package typed

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/solver"
)

type checkCommand struct {
	VariantFlags
	entryFlags
	SearchFlags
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

func (c *checkCommand) Run(ctx context.Context, con *console.Console) error {
	if c.Puzzle == "-" && c.Entries == "-" {
		return errors.New("only one of the puzzle and the entries can come from standard input")
	}
	base := c.Request()
	base.Notes = c.Notes.notes
	in := readOne(con.Stdin, c.Puzzle, base)
	answer, err := c.check(ctx, con, &in)
	if err != nil {
		in.isFile = in.isFile && in.Err != nil // any other fault names its own field
		return refuseInput(con, in, c.JSON, err)
	}
	status := console.Yes
	switch {
	case answer.Verdict == solver.Unsure, answer.Verdict == solver.Uncheckable && (answer.Status == solver.Undecided || answer.Status == solver.Multiple):
		status = console.NeedsPerson
	case answer.Verdict == solver.Uncheckable, answer.Verdict == solver.Mistakes:
		status = console.No
	}
	return printAnswer(in, c.JSON, answer, status, func(con *console.Console) {
		in.Caution(con)
		fmt.Fprintln(con.Stdout, answer.Verdict)
		printList(con, answer.Mistakes, in.wording().Mistake)
		printList(con, answer.RuledOut, ruledOut)
		if answer.Status != solver.Solved {
			printList(con, answer.Conflicts, in.wording().Conflict)
			con.Warn("%s%s", in.Where(), StatusMeanings[answer.Status])
		}
	})(con)
}

func (c *checkCommand) check(ctx context.Context, con *console.Console, in *Input) (answer wire.CheckAnswer, err error) {
	if in.Err != nil {
		return answer, in.Err
	}
	if c.Entries != "" {
		written, err := readEntries(con.Stdin, c.Entries, in.Request.Symbols)
		if err != nil {
			return answer, err
		}
		in.Request = in.Request.WithEntries(written)
	}
	in.Request = c.addTo(in.Request)
	ctx, cancel := c.Deadline(ctx)
	defer cancel()
	return wire.Check(ctx, in.Request)
}
