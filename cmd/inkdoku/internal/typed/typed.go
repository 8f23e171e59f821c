// Package typed holds the commands that take typed puzzles: solve, validate, explain, check and print.
package typed

import (
	"fmt"
	"strings"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// Commands are the subcommands that take typed puzzles.
type Commands struct {
	Solve    solveCommand    `cmd:"" help:"Solve typed puzzles."`
	Validate validateCommand `cmd:"" help:"Say whether typed grids break a rule."`
	Explain  explainCommand  `cmd:"" help:"Solve a typed puzzle step by step, and rate it."`
	Check    checkCommand    `cmd:"" help:"Check your entries against a typed puzzle."`
	Print    printCommand    `cmd:"" help:"Draw typed or scanned puzzles as clean pages."`
}

// ExitForStatus is the exit status of a command that wants exactly one solution.
func ExitForStatus(status solver.Status) console.Status {
	switch status {
	case solver.Solved:
		return console.Yes
	case solver.Undecided:
		return console.NeedsPerson
	}
	return console.No
}

// StatusMeanings put the statuses other than solved into words.
var StatusMeanings = map[solver.Status]string{
	solver.Multiple:   "the puzzle has more than one solution",
	solver.Unsolvable: "the puzzle has no solution, though no givens clash",
	solver.Invalid:    "the givens break the rules",
	solver.Undecided:  "the search ran out of time; a longer --timeout may settle it",
}

// Wording words findings in the symbols of their puzzle.
type Wording struct{ symbols puzzle.Symbols }

// WordingIn words findings in the named symbols.
func WordingIn(symbols string) Wording {
	known, _ := puzzle.ParseSymbols(symbols) // unknown ones are refused with their puzzle
	return Wording{known}
}

// Conflict says which cells break which rule.
func (w Wording) Conflict(conflict solver.Conflict) string {
	names := strings.Fields(Joined(conflict.Cells))
	switch rule := puzzle.RuleOf(conflict.Rule); {
	case conflict.Digit != 0:
		return fmt.Sprintf("%s: %s are both %s", conflict.Rule, strings.Join(names, " and "), w.symbols.Text(conflict.Digit))
	case conflict.Rule == puzzle.Killer:
		return fmt.Sprintf("%s: the cage %s cannot make its sum", conflict.Rule, strings.Join(names, ", "))
	case conflict.Rule == puzzle.NonConsecutive:
		return fmt.Sprintf("%s: %s hold consecutive digits", conflict.Rule, strings.Join(names, " and "))
	case rule != nil:
		return fmt.Sprintf("%s: broken at %s. %s", conflict.Rule, puzzle.List(names, "and"), rule.Description)
	}
	return conflict.Rule + ": broken at " + puzzle.List(names, "and")
}

// Mistake names a wrong entry, and the right digit unless that is withheld.
func (w Wording) Mistake(mistake solver.Mistake) string {
	if mistake.Expected == 0 {
		return fmt.Sprintf("%s: %s does not fit", mistake.Cell, w.symbols.Text(mistake.Written))
	}
	return fmt.Sprintf("%s: %s should be %s", mistake.Cell, w.symbols.Text(mistake.Written), w.symbols.Text(mistake.Expected))
}

// Notes lists each cell's candidates: "r1c7=1,9 r2c1=4".
func (w Wording) Notes(notes []solver.PencilMarks) string {
	cells := make([]string, len(notes))
	for i, marks := range notes {
		digits := make([]string, len(marks.Digits))
		for j, digit := range marks.Digits {
			digits[j] = w.symbols.Text(digit)
		}
		cells[i] = fmt.Sprintf("%s=%s", marks.Cell, strings.Join(digits, ","))
	}
	return strings.Join(cells, " ")
}

func ruledOut(cell solver.Cell) string { return string(cell) + ": its notes lack the true digit" }

// Line rewrites a grid string in the symbols, with spaces if some are two characters long.
func (w Wording) Line(grid string) string {
	if w.symbols == puzzle.OneToG {
		return grid
	}
	cells, between := strings.Split(grid, ""), ""
	for i, digit := range puzzle.BoardOf(grid) {
		if digit != 0 {
			cells[i] = w.symbols.Text(int(digit))
		}
		if len(cells[i]) > 1 {
			between = " "
		}
	}
	return strings.Join(cells, between)
}

// Joined puts spaces between names.
func Joined[Name ~string](names []Name) string { return strings.Trim(fmt.Sprint(names), "[]") }

// printList writes an indented line for each item.
func printList[T any](con *console.Console, items []T, describe func(T) string) {
	for _, item := range items {
		fmt.Fprintln(con.Stdout, "  "+describe(item))
	}
}
