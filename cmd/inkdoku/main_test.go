package main

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
)

// asProgram makes the test binary the program itself.
const asProgram = "RUN_AS_INKDOKU"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	worker.RunIfChild(scan.New)
	os.Exit(m.Run())
}

// shell runs command lines as a user would, in a pipe or on a terminal.
type shell struct {
	t        *testing.T
	stdin    []byte
	terminal bool
	process  bool // each command is a process of its own
}

type transcript struct {
	t              *testing.T
	stdout, stderr string
}

func (s shell) run(want exitStatus, args ...string) transcript {
	s.t.Helper()
	var stdout, stderr bytes.Buffer
	con := newConsole(bytes.NewReader(s.stdin), &stdout, &stderr)
	con.stdoutIsTerminal, con.stderrIsTerminal = s.terminal, s.terminal
	start := run
	if s.process {
		start = runProcess
	}
	if got := start(s.t.Context(), args, con); got != int(want) {
		s.t.Errorf("%q exits %d, want %d\n%.2000s%s", args, got, want, &stdout, &stderr)
	}
	return transcript{s.t, stdout.String(), stderr.String()}
}

func runProcess(ctx context.Context, args []string, con *console) int {
	self, _ := os.Executable()
	program := exec.CommandContext(ctx, self, args...)
	program.Env = append(os.Environ(), asProgram+"=1")
	program.Stdin, program.Stdout, program.Stderr = con.stdin, con.stdout, con.stderr
	_ = program.Run() // one that did not start exits -1
	return program.ProcessState.ExitCode()
}

func (got transcript) prints(texts ...string) transcript {
	got.t.Helper()
	return got.holds(got.stdout, texts)
}

func (got transcript) complains(texts ...string) transcript {
	got.t.Helper()
	return got.holds(got.stderr, texts)
}

func (got transcript) holds(output string, texts []string) transcript {
	got.t.Helper()
	for _, text := range texts {
		if !strings.Contains(output, text) {
			got.t.Errorf("no %q in:\n%s", text, output)
		}
	}
	return got
}

func TestHelpVersionAndUsage(t *testing.T) {
	sh := shell{t: t}
	sh.run(exitYes).prints("Examples:", "scan", "serve")
	for _, command := range []string{"scan", "solve", "validate", "explain", "check", "serve"} {
		if got := sh.run(exitYes, command, "--help").prints("Examples:", "inkdoku "+command); got.stderr != "" {
			t.Errorf("%s --help also says %s", command, got.stderr)
		}
	}
	sh.run(exitBadInput, "scna").complains("scan", "--help")
	sh.run(exitBadInput, "scan").complains("photo")

	defer func(built string) { version = built }(version)
	version = "1.2.3"
	sh.run(exitYes, "--version").prints("inkdoku 1.2.3\n")
}

func TestBatchExitsWithItsGravestStatus(t *testing.T) {
	con := &console{}
	for _, step := range [][2]exitStatus{{0, 0}, {3, 3}, {0, 3}, {1, 1}, {3, 1}, {2, 2}, {1, 2}} {
		if con.record(step[0]); con.status != step[1] {
			t.Errorf("after %d the status is %d, want %d", step[0], con.status, step[1])
		}
	}
}

func TestFlagsMayStandAmongOperands(t *testing.T) {
	const first, second = ".2..1.2..4.3..4.", "4231132424133.4."
	sh := shell{t: t}
	want := sh.run(exitYes, "solve", "--all", "--limit", "5", first, second).stdout
	if strings.Count(want, "\n") < 2 {
		t.Fatalf("two puzzles got %q", want)
	}
	for _, args := range [][]string{
		{first, "--all", "--limit", "5", second},
		{"--all", first, "--limit=5", second},
		{first, "--limit", "5", "--all", "--", second},
	} {
		if got := sh.run(exitYes, append([]string{"solve"}, args...)...).stdout; got != want {
			t.Errorf("%q prints %q, want %q", args, got, want)
		}
	}
	sh.run(exitBadInput, "solve", first, "--limit").complains("--limit", "EOL")
	sh.run(exitBadInput, "solve", first, "--limti", "5", second).complains("unknown flag --limti")
	sh.run(exitBadInput, "scan", "--", "--json").complains("--json", "no such file")
}
