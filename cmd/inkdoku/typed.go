package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/internal/wire"
	"github.com/inkdoku/inkdoku/solver"
)

// typedCommands are the subcommands that take typed puzzles.
type typedCommands struct {
	Solve    solveCommand    `cmd:"" help:"Solve typed puzzles."`
	Validate validateCommand `cmd:"" help:"Say whether typed grids break a rule."`
	Explain  explainCommand  `cmd:"" help:"Solve a typed puzzle step by step, and rate it."`
	Check    checkCommand    `cmd:"" help:"Check your entries against a typed puzzle."`
}

// variantFlags choose the rules that a puzzle is under.
type variantFlags struct {
	Rules   []string  `short:"r" placeholder:"RULE" help:"Variant rules: anti-knight (no-horse), anti-king, diagonal (x), windoku (hyper), disjoint-groups, non-consecutive, jigsaw, killer."`
	Box     boxFlag   `placeholder:"2x3" help:"Rows by columns of a box, if not the usual."`
	Regions textFlag  `placeholder:"LETTERS|FILE" help:"For jigsaw: a letter for each cell, the same throughout a region."`
	Cages   cagesFlag `placeholder:"JSON|FILE" help:"For killer: [{\"sum\":12,\"cells\":[\"r1c1\",\"r1c2\"]}]."`
}

func (f variantFlags) request() wire.TypedRequest {
	return wire.TypedRequest{Rules: f.Rules, Box: solver.Box(f.Box), Regions: wire.Grid(f.Regions), Cages: f.Cages.cages}
}

type boxFlag solver.Box

func (b *boxFlag) UnmarshalText(text []byte) error {
	if json.Unmarshal(text, (*solver.Box)(b)) == nil {
		return nil
	}
	if _, err := fmt.Sscanf(strings.ToLower(string(text))+"\n", "%dx%d\n", &b.Rows, &b.Columns); err != nil {
		return fmt.Errorf("%q is not rows by columns, such as 2x3", text)
	}
	return nil
}

// textFlag is given as it is, or as the name of a file that holds it.
type textFlag string

func (t *textFlag) UnmarshalText(text []byte) error {
	if !exists(string(text)) {
		*t = textFlag(text)
		return nil
	}
	file, err := os.ReadFile(string(text))
	*t = textFlag(plaintext.Bytes(file))
	return err
}

type cagesFlag struct{ cages []solver.Cage }

func (c *cagesFlag) UnmarshalText(text []byte) error {
	var list textFlag
	if err := list.UnmarshalText(text); err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(list), &c.cages); err != nil {
		return fmt.Errorf(`it is neither a file nor JSON like [{"sum":12,"cells":["r1c1","r1c2"]}]: %w`, err)
	}
	return nil
}

// searchFlags bound the search for solutions.
type searchFlags struct {
	Timeout time.Duration `default:"5s" help:"Give up on a puzzle, as undecided, after this long; 0 never does."`
}

func (f searchFlags) deadline(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.Timeout <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, f.Timeout)
}

// exitForStatus is the exit status of a command that wants exactly one solution.
func exitForStatus(status solver.Status) exitStatus {
	switch status {
	case solver.Solved:
		return exitYes
	case solver.Undecided:
		return exitNeedsPerson
	}
	return exitNo
}

// statusMeanings put the statuses other than solved into words.
var statusMeanings = map[solver.Status]string{
	solver.Multiple:   "the puzzle has more than one solution",
	solver.Unsolvable: "the puzzle has no solution, though no givens clash",
	solver.Invalid:    "the givens break the rules",
	solver.Undecided:  "the search ran out of time; a longer --timeout may settle it",
}

func describeConflict(conflict solver.Conflict) string {
	names := make([]string, len(conflict.Cells))
	for i, cell := range conflict.Cells {
		names[i] = string(cell)
	}
	switch {
	case conflict.Digit != 0:
		return fmt.Sprintf("%s: %s are both %s", conflict.Rule, strings.Join(names, " and "), digitName(conflict.Digit))
	case conflict.Rule == "killer":
		return fmt.Sprintf("%s: the cage %s cannot make its sum", conflict.Rule, strings.Join(names, ", "))
	}
	return fmt.Sprintf("%s: %s hold consecutive digits", conflict.Rule, strings.Join(names, " and "))
}

func describeMistake(mistake solver.Mistake) string {
	if mistake.Expected == 0 {
		return fmt.Sprintf("%s: %s does not fit", mistake.Cell, digitName(mistake.Written))
	}
	return fmt.Sprintf("%s: %s should be %s", mistake.Cell, digitName(mistake.Written), digitName(mistake.Expected))
}

// digitName spells a digit as grids do, with A to G for 10 to 16.
func digitName(digit int) string { return strings.ToUpper(strconv.FormatInt(int64(digit), 17)) }

// printList writes an indented line for each item.
func printList[T any](con *console, items []T, describe func(T) string) {
	for _, item := range items {
		fmt.Fprintln(con.stdout, "  "+describe(item))
	}
}
