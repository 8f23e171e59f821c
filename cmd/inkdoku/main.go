// Inkdoku reads photos of paper sudokus, and solves, checks and explains them.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
)

// version is set by the build: -ldflags "-X main.version=1.2.3".
var version string

const description = `Read a photo of a paper sudoku; solve, check and explain it.

Examples:

	inkdoku scan photo.jpg -o solved.jpg
	inkdoku scan --json photos/
	inkdoku solve --rules anti-knight puzzle.txt
	inkdoku serve --addr 127.0.0.1:8080

Exit status: 0 yes, 1 no, 2 bad usage or unreadable input, 3 needs a person.`

// commands is the command line. Each subcommand has the method
// Run(context.Context, *console) error, and Help() string for its examples.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`
	Man     manFlag          `hidden:"" help:"Print the man page."`

	Scan scanCommand `cmd:"" help:"Read photos of puzzles: solve them, or check the answers written in."`
	typedCommands
	Serve serveCommand `cmd:"" help:"Run the HTTP service and the phone page."`
}

func main() {
	worker.RunIfChild(scan.New)
	os.Exit(run(context.Background(), os.Args[1:], newConsole(os.Stdin, os.Stdout, os.Stderr)))
}

// run carries out one command line and returns its exit status.
func run(ctx context.Context, args []string, con *console) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	answered := false // by --help or --version, after which kong would exit
	parser := newParser(con, func(int) { answered = true })
	if kongplete.Complete(parser); answered { // a shell asks, through COMP_LINE
		return int(exitYes)
	}
	command, err := parser.Parse(flagsFirst(parser.Model, args))
	if answered {
		return int(exitYes)
	}
	if err != nil {
		con.fail(fmt.Errorf("%s\nRun \"inkdoku --help\" for usage", escaped(err.Error())))
		return int(con.status)
	}
	command.BindTo(ctx, (*context.Context)(nil))
	if err := command.Run(con); err != nil {
		con.fail(err)
	}
	return int(con.status)
}

func newParser(con *console, exit func(int)) *kong.Kong {
	return kong.Must(&commands{},
		kong.Name("inkdoku"),
		kong.Description(description),
		kong.Writers(con.stdout, con.stderr),
		kong.Exit(exit),
		kong.Vars{"version": "inkdoku " + buildVersion()},
		variantHelp(),
		serveDefaults(),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
