package typed

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/solver"
)

type explainCommand struct {
	VariantFlags
	Entries       string   `placeholder:"GRID|FILE" help:"Your digits so far: the steps go on from them, or point at a mistake."`
	Hint          bool     `xor:"mode" help:"Give only the steps through the next digit."`
	HintLevel     string   `placeholder:"digit" help:"How much a hint tells: where to look, why, or the digit. It implies --hint."`
	Stages        bool     `xor:"mode" help:"Print boards instead of steps: the puzzle, after naked singles, after hidden singles in boxes too, and after everything."`
	MaxSteps      int      `placeholder:"N" help:"Print at most this many steps."`
	Techniques    []string `placeholder:"NAME" help:"Use only these techniques, such as naked-single,hidden-single-box,pointing."`
	AllCandidates bool     `help:"With --json, list the candidates of every empty cell in each step."`
	entryFlags
	SearchFlags
	puzzleArgs
}

func (*explainCommand) Help() string {
	return `The easiest step is always taken first. The rating is that of the hardest step, on Sudoku Explainer's scale.

Examples:

	inkdoku explain puzzle.txt
	inkdoku explain --stages puzzle.txt
	inkdoku explain --rules anti-knight --entries my-answers.txt --hint puzzle.txt
	inkdoku explain --hint-level where puzzle.txt
	inkdoku explain --techniques naked-single,hidden-single-box puzzle.txt

Exit status: 0 explained, 1 mistakes or not exactly one solution, 2 bad input, 3 out of time.`
}

// stage is the board when some techniques can do no more.
type stage struct {
	Name string `json:"name"`
	Grid string `json:"grid"`
}

// explained is the API's answer, with the stages if they were asked for.
type explained struct {
	wire.ExplainAnswer
	Stages []stage `json:"stages,omitempty"`

	puzzle   *solver.Puzzle
	timedOut bool
}

func (c *explainCommand) Run(ctx context.Context, con *console.Console) error {
	if c.Hint = c.Hint || c.HintLevel != ""; c.Hint && c.Stages {
		return errors.New("--hint-level and --stages cannot be used together")
	}
	base := c.Request()
	base.HintLevel, base.AllCandidates = c.HintLevel, c.AllCandidates
	base.MaxSteps, base.Techniques = c.MaxSteps, c.Techniques
	base.Notes = c.Notes.notes
	addEntries, err := addingEntries(con.Stdin, c.Entries, c.Symbols)
	if err != nil {
		return refuseInput(con, Input{source: c.Entries}, c.JSON, err)
	}
	// Someone who asks for a hint still wants to solve the puzzle.
	c.Spoilers = c.Spoilers && (!c.Hint || c.JSON)
	return c.answerAll(ctx, con, base, func(ctx context.Context, in Input) (_ printer, err error) {
		if in.Request, err = addEntries(in.Request); err != nil {
			return nil, err
		}
		in.Request = c.addTo(in.Request)
		answer, err := c.explain(ctx, in.Request)
		status := ExitForStatus(answer.Status)
		switch {
		case len(answer.Mistakes) > 0:
			status = console.No
		case answer.timedOut:
			status = status.OrGraver(console.NeedsPerson)
		}
		return printAnswer(in, c.JSON, answer, status, func(con *console.Console) { c.print(con, in, answer) }), err
	})
}

func (c *explainCommand) explain(ctx context.Context, request wire.TypedRequest) (answer explained, err error) {
	ctx, cancel := c.Deadline(ctx)
	defer cancel()
	if answer.puzzle, err = request.Puzzle(); err != nil {
		return answer, err
	}
	explain := wire.Explain
	if c.Hint {
		explain = wire.ExplainNext
	}
	if answer.ExplainAnswer, err = explain(ctx, request); err != nil {
		return answer, err
	}
	answer.timedOut = !answer.Finished && ctx.Err() != nil
	if !c.Stages {
		return answer, nil
	}
	answer.Stages = []stage{{"The puzzle", answer.puzzle.String()}}
	for _, s := range []struct {
		name       string
		techniques []string
	}{
		{"After naked singles", []string{"naked-single"}},
		{"After hidden singles in boxes too", []string{"naked-single", "hidden-single-box"}},
	} {
		request.Techniques, request.MaxSteps = s.techniques, 0
		early, err := wire.Explain(ctx, request)
		if err != nil {
			return answer, err
		}
		answer.Stages = append(answer.Stages, stage{s.name, early.Grid})
	}
	last := stage{"After every technique", answer.Grid}
	if c.MaxSteps > 0 && len(answer.Steps) == c.MaxSteps && !answer.Finished {
		last.Name = fmt.Sprintf("After step %d", c.MaxSteps)
	}
	answer.Stages = append(answer.Stages, last)
	return answer, nil
}

func (c *explainCommand) print(con *console.Console, in Input, answer explained) {
	board := func(grid string) string {
		puzzle, _ := answer.puzzle.WithGivens(grid) // the grid came from this puzzle
		return puzzle.Board()
	}
	hint := c.Hint || in.Request.HintLevel != ""
	if in.number > 1 {
		fmt.Fprintln(con.Stdout)
	}
	switch {
	case len(answer.Mistakes) > 0:
		fmt.Fprintln(con.Stdout, "Mend these mistakes first:")
		printList(con, answer.Mistakes, in.wording().Mistake)
	case len(answer.RuledOut) > 0 && len(answer.Steps) == 0:
		fmt.Fprintln(con.Stdout, "Mend these notes first:")
	case c.Stages:
		for _, s := range answer.Stages {
			fmt.Fprintf(con.Stdout, "%s:\n%s\n", s.Name, board(s.Grid))
		}
	case len(answer.Steps) > 0:
		for i, step := range answer.Steps {
			label := "[" + step.Technique + "] "
			if step.Technique == "" { // a hint of where to look
				label = ""
			}
			fmt.Fprintf(con.Stdout, "%3d. %s%s\n", i+1, label, step.Text)
		}
		if grid := in.wording().Line(answer.Grid) + "\n"; !hint {
			if con.StdoutIsTerminal {
				grid = board(answer.Grid)
			}
			fmt.Fprint(con.Stdout, "\n", grid)
		}
	}
	printList(con, answer.RuledOut, ruledOut)
	cutShort := len(answer.Steps) > 0 && (hint || len(answer.Steps) == in.Request.MaxSteps)
	if len(answer.Steps) > 0 && !hint {
		label := "Rating"
		if !answer.Finished && (!cutShort || answer.timedOut) {
			label = "Rating so far"
		}
		fmt.Fprintf(con.Stdout, "%s: %.1f (%s)\n", label, answer.Rating, answer.Difficulty)
	}
	explainStatus(con, in, answer.puzzle, answer.Status)
	switch {
	case answer.Status != solver.Solved || len(answer.Mistakes) > 0 || cutShort || len(answer.RuledOut) > 0 && len(answer.Steps) == 0:
	case answer.timedOut:
		con.Warn("%sthe steps ran out of time; a longer --timeout gives the rest", in.Where())
	case hint && len(in.Request.Review) > 0 && !answer.Finished:
		con.Warn("%ssettle the cells in doubt first", in.Where())
	case !answer.Finished:
		con.Warn("%sthese techniques get no further", in.Where())
	case len(answer.Steps) == 0:
		con.Warn("%sthe grid is full and right: there is nothing to explain", in.Where())
	}
}
