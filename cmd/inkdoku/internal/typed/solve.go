package typed

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/solver"
)

// listLimit ends --all and --count on a sparse grid, which has more solutions than anyone can wait for.
const listLimit = 1_000_000

type solveCommand struct {
	VariantFlags
	All     bool   `xor:"mode" help:"Print every solution as it is found."`
	Count   bool   `xor:"mode" help:"Print the number of solutions."`
	Limit   *int   `placeholder:"N" help:"Stop at this many solutions. With --all or --count the default is 1000000, and 0 never stops; with --json the most is 10000."`
	Format  string `enum:"auto,line,board,sdk,link" default:"auto" placeholder:"line|board|sdk|link" help:"How to write a grid: by default a board on a terminal and a line in a pipe. A link holds the unsolved puzzle, its rules and your entries."`
	Entries string `placeholder:"GRID|FILE" help:"Your digits so far, for a link to keep."`
	notesFlag
	SearchFlags
	puzzleArgs
}

func (*solveCommand) Help() string {
	return `Examples:

	inkdoku solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
	inkdoku solve --rules anti-knight puzzle.sdk
	inkdoku solve list.txt > solutions.txt
	inkdoku solve --count puzzle.txt
	inkdoku solve --rules diagonal --format link puzzle.txt

Exit status: 0 exactly one solution (with --all or --count, any), 1 none or several, 2 bad input, 3 out of time.`
}

func (c *solveCommand) Run(ctx context.Context, con *console.Console) error {
	if c.Format == "auto" {
		if c.Format = "line"; con.StdoutIsTerminal {
			c.Format = "board"
		}
	}
	if c.Limit != nil && *c.Limit < 0 {
		return errors.New("--limit cannot be negative")
	}
	base := c.Request()
	base.Limit, base.Notes = c.Limit, c.Notes.notes
	addEntries, err := addingEntries(con.Stdin, c.Entries, c.Symbols)
	if err != nil {
		return refuseInput(con, Input{source: c.Entries}, c.JSON, err)
	}
	return c.answerAll(ctx, con, base, func(ctx context.Context, in Input) (_ printer, err error) {
		if in.Request, err = addEntries(in.Request); err != nil {
			return nil, err
		}
		if c.JSON {
			return c.answerInJSON(ctx, in)
		}
		puzzle, err := in.Request.Puzzle()
		if c.Format == "link" {
			puzzle, err = in.Request.Played()
		}
		switch {
		case err != nil:
			return nil, err
		case in.Request.Limit != nil && *in.Request.Limit < 0:
			return nil, errors.New("limit: it cannot be negative")
		case c.Format == "link" && !c.Count && puzzle.Link() == "":
			return nil, fmt.Errorf("a link cannot hold these rules: %s", Joined(puzzle.Rules()))
		case c.Count:
			return c.count(ctx, in, puzzle), nil
		case c.All || in.Request.Limit != nil:
			return func(con *console.Console) error { return c.list(ctx, con, in, puzzle) }, nil
		}
		return c.solve(ctx, in, puzzle), nil
	})
}

func (c *solveCommand) answerInJSON(ctx context.Context, in Input) (printer, error) {
	ctx, cancel := c.Deadline(ctx)
	defer cancel()
	if in.Request.Limit == nil && (c.All || c.Count) {
		in.Request.Limit = new(wire.MaxLimit)
	}
	answer, err := wire.Solve(ctx, in.Request)
	status := ExitForStatus(answer.Status)
	if (c.All || c.Count) && answer.Status == solver.Multiple {
		if status = console.Yes; !answer.Exhaustive && answer.Count < *in.Request.Limit {
			status = console.NeedsPerson
		}
	}
	return printAnswer(in, true, answer, status, nil), err
}

func (c *solveCommand) solve(ctx context.Context, in Input, puzzle *solver.Puzzle) printer {
	ctx, cancel := c.Deadline(ctx)
	defer cancel()
	result := puzzle.Solve(ctx, 1)
	suggested := puzzle.SuggestRules(ctx)
	text := string(result.Status) + "\n" // so that a list's answers stay a line each
	switch {
	case c.Format == "link":
		text = puzzle.Link() + "\n"
	case result.Status == solver.Multiple && in.mayLackRules(): // an example would be taken for the answer
	case result.Status == solver.Multiple && c.Format == "line":
		text = in.wording().Line(result.Solutions[0]) + " " + text
	case result.Status == solver.Solved, result.Status == solver.Multiple:
		text = c.written(in, puzzle, result.Solutions[0])
	}
	return printAnswer(in, false, nil, ExitForStatus(result.Status), func(con *console.Console) {
		fmt.Fprint(con.Stdout, c.gap(in.number), text)
		explainStatus(con, in, puzzle, result.Status)
		for _, rule := range suggested {
			con.Warn("%sit has exactly one under the %s rule; did you mean --rules %[2]s?", in.Where(), rule)
		}
	})
}

// explainStatus tells standard error why a puzzle is not simply solved.
func explainStatus(con *console.Console, in Input, puzzle *solver.Puzzle, status solver.Status) {
	if status == solver.Solved {
		return
	}
	con.Warn("%s%s", in.Where(), StatusMeanings[status])
	for _, conflict := range puzzle.Conflicts() {
		fmt.Fprintln(con.Stderr, "  "+in.wording().Conflict(conflict))
	}
}

// written is a solution in the chosen format, with its final newline.
func (c *solveCommand) written(in Input, puzzle *solver.Puzzle, solution string) string {
	if c.Format == "line" {
		return in.wording().Line(solution) + "\n"
	}
	solved, _ := puzzle.WithGivens(solution) // a solution always fits its puzzle
	switch c.Format {
	case "sdk":
		return solved.SDK()
	case "link":
		return solved.Link() + "\n"
	}
	return solved.Board()
}

// gap is the blank line that goes before each grid of several lines but the first.
func (c *solveCommand) gap(number int) string {
	if number > 1 && (c.Format == "board" || c.Format == "sdk") {
		return "\n"
	}
	return ""
}

// tally is how a walk through a puzzle's solutions ended.
type tally struct {
	count             int
	atLimit, timedOut bool
}

// walk visits the solutions up to the limit.
func (c *solveCommand) walk(ctx context.Context, in Input, puzzle *solver.Puzzle, visit func(solution string, number int) error) (t tally, err error) {
	limit := listLimit
	if in.Request.Limit != nil {
		limit = *in.Request.Limit
	}
	for solution, searchErr := range puzzle.Solutions(ctx) {
		if t.timedOut = searchErr != nil; t.timedOut {
			break
		}
		if t.atLimit = limit > 0 && t.count == limit; t.atLimit {
			break
		}
		t.count++
		if err = visit(solution, t.count); err != nil {
			break
		}
	}
	return t, err
}

func (c *solveCommand) count(ctx context.Context, in Input, puzzle *solver.Puzzle) printer {
	ctx, cancel := c.Deadline(ctx)
	defer cancel()
	t, _ := c.walk(ctx, in, puzzle, func(string, int) error { return nil })
	return func(con *console.Console) error {
		more := ""
		if t.atLimit || t.timedOut {
			more = "+"
		}
		_, err := fmt.Fprintf(con.Stdout, "%d%s\n", t.count, more)
		c.conclude(con, in, puzzle, t)
		return err
	}
}

// list prints solutions as they are found. The timeout is on the search for each next one, so
// that a slow reader, such as a pager, does not use it up.
func (c *solveCommand) list(ctx context.Context, con *console.Console, in Input, puzzle *solver.Puzzle) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	patience := cmp.Or(max(c.Timeout, 0), math.MaxInt64)
	timer := time.AfterFunc(patience, cancel)
	defer timer.Stop()
	if in.number > 1 {
		fmt.Fprintln(con.Stdout)
	}
	var flushed time.Time
	t, err := c.walk(ctx, in, puzzle, func(solution string, number int) error {
		timer.Stop()
		defer timer.Reset(patience)
		_, err := io.WriteString(con.Stdout, c.gap(number)+c.written(in, puzzle, solution))
		if out, ok := con.Stdout.(interface{ Flush() error }); ok && time.Since(flushed) > flushEvery {
			flushed, err = time.Now(), out.Flush()
		}
		return err
	})
	c.conclude(con, in, puzzle, t)
	return err
}

func (c *solveCommand) conclude(con *console.Console, in Input, puzzle *solver.Puzzle, t tally) {
	status := solver.Solved
	switch {
	case t.timedOut:
		status = solver.Undecided
	case t.count == 0 && len(puzzle.Conflicts()) > 0:
		status = solver.Invalid
	case t.count == 0:
		status = solver.Unsolvable
	case !c.All && !c.Count && (t.count > 1 || t.atLimit):
		status = solver.Multiple
	case t.atLimit:
		con.Warn("%sstopped at the --limit of %d solutions; there are more", in.Where(), t.count)
	}
	con.Record(ExitForStatus(status))
	explainStatus(con, in, puzzle, status)
}
