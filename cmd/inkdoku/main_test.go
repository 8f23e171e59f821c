package main

import (
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
)

func TestMain(m *testing.M) {
	worker.RunIfChild(scan.New)
	clitest.Main(m, inkdoku("1.2.3"))
}

func TestHelpVersionAndUsage(t *testing.T) {
	sh := clitest.Shell{T: t}
	sh.Run(console.Yes).Prints("Examples:", "scan", "serve")
	for _, command := range []string{"scan", "solve", "validate", "explain", "check", "print", "serve"} {
		if got := sh.Run(console.Yes, command, "--help").Prints("Examples:", "inkdoku "+command); got.Stderr != "" {
			t.Errorf("%s --help also says %s", command, got.Stderr)
		}
	}
	sh.Run(console.BadInput, "scna").Complains("scan", "--help")
	sh.Run(console.BadInput, "scan").Complains("photo")

	sh.Run(console.Yes, "--version").Prints("inkdoku 1.2.3\n")
}

func TestBatchExitsWithItsGravestStatus(t *testing.T) {
	con := &console.Console{}
	for _, step := range [][2]console.Status{{0, 0}, {3, 3}, {0, 3}, {1, 1}, {3, 1}, {2, 2}, {1, 2}} {
		if con.Record(step[0]); con.Status != step[1] {
			t.Errorf("after %d the status is %d, want %d", step[0], con.Status, step[1])
		}
	}
}

func TestFlagsMayStandAmongOperands(t *testing.T) {
	const first, second = ".2..1.2..4.3..4.", "4231132424133.4."
	sh := clitest.Shell{T: t}
	want := sh.Run(console.Yes, "solve", "--all", "--limit", "5", first, second).Stdout
	if strings.Count(want, "\n") < 2 {
		t.Fatalf("two puzzles got %q", want)
	}
	for _, args := range [][]string{
		{first, "--all", "--limit", "5", second},
		{"--all", first, "--limit=5", second},
		{first, "--limit", "5", "--all", "--", second},
	} {
		if got := sh.Run(console.Yes, append([]string{"solve"}, args...)...).Stdout; got != want {
			t.Errorf("%q prints %q, want %q", args, got, want)
		}
	}
	sh.Run(console.BadInput, "solve", first, "--limit").Complains("--limit", "EOL")
	sh.Run(console.BadInput, "solve", first, "--limti", "5", second).Complains("unknown flag --limti")
	sh.Run(console.BadInput, "scan", "--", "--json").Complains("--json", "no such file")
}
