// Package program parses a command line and runs its command. It also gives the help, the version,
// the man page and the shell's completions.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
)

const description = `Read a photo of a paper sudoku; solve, check and explain it.

Examples:

	inkdoku scan photo.jpg -o solved.jpg
	inkdoku scan --json photos/
	inkdoku solve --rules anti-knight puzzle.txt
	inkdoku serve --addr 127.0.0.1:8080

Exit status: 0 yes, 1 no, 2 bad usage or unreadable input, 3 needs a person.`

// Version is the program's. A command's Run may take it as an argument.
type Version string

// Program is a set of commands.
type Program struct {
	version Version
	fresh   func() reflect.Value // a new struct of commands
	options []kong.Option
}

// Of makes the program whose commands are the fields of the struct that fresh makes. Each has the methods
// Run(context.Context, *console.Console) error, and Help() string for its examples.
// The options give the variables that their tags use.
func Of[Commands any](version string, fresh func() Commands, options ...kong.Option) Program {
	return Program{Version(cmp.Or(version, moduleVersion())), func() reflect.Value { return reflect.ValueOf(new(fresh())).Elem() }, options}
}

// Has reports whether a word names one of the commands.
func (p Program) Has(name string) bool { return name != "" && len(p.commands(name)) > 0 }

// commands gives kong the named command, or all for "".
func (p Program) commands(only string) (commands []kong.Option) {
	all := p.fresh()
	for _, field := range reflect.VisibleFields(all.Type()) {
		name := strings.ToLower(field.Name)
		if _, isCommand := field.Tag.Lookup("cmd"); isCommand && cmp.Or(only, name) == name {
			commands = append(commands, kong.DynamicCommand(name, field.Tag.Get("help"), "", all.FieldByIndex(field.Index).Addr().Interface()))
		}
	}
	return commands
}

// Main runs the process's own command line, and exits.
func (p Program) Main() {
	os.Exit(p.Run(context.Background(), os.Args[1:], console.New(os.Stdin, os.Stdout, os.Stderr)))
}

// Run carries out one command line and returns its exit status.
func (p Program) Run(ctx context.Context, args []string, con *console.Console) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	con.Watching(func() error { return p.run(ctx, args, con) })
	return int(con.Status)
}

func (p Program) run(ctx context.Context, args []string, con *console.Console) error {
	answered := false // by --help or --version, after which kong would exit
	parser := p.parser(con, func(int) { answered = true }, args[0])
	if kongplete.Complete(parser); answered { // a shell asks, through COMP_LINE
		return nil
	}
	command, err := parser.Parse(flagsFirst(parser.Model, args))
	if answered || errors.Is(err, console.ErrOutput) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s\nRun \"inkdoku --help\" for usage", console.Escaped(err.Error()))
	}
	command.BindTo(ctx, (*context.Context)(nil))
	return command.Run(con, p.version)
}

// Parser makes a parser that prints its help to the console, and then calls exit.
func (p Program) Parser(con *console.Console, exit func(int)) *kong.Kong {
	return p.parser(con, exit, "")
}

// parser knows only the command that is named, if there is one: building the others would cost more than solving a puzzle.
func (p Program) parser(con *console.Console, exit func(int), command string) *kong.Kong {
	if !p.Has(command) {
		command = ""
	}
	var flags struct {
		Version kong.VersionFlag `help:"Print the version."`
		Man     manFlag          `hidden:"" help:"Print the man page."`
	}
	return kong.Must(&flags, slices.Concat([]kong.Option{
		kong.Name("inkdoku"),
		kong.Description(description),
		kong.Writers(con.Stdout, con.Stderr),
		kong.Exit(exit),
		kong.Vars{"version": "inkdoku " + string(p.version)},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}, p.commands(command), p.options)...)
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
