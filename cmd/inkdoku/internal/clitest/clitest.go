// Package clitest runs command lines in tests, as a user would.
package clitest

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/program"
)

// Puzzles for tests.
const (
	Easy     = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	Solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179" // of Easy
	Hard     = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	Small    = "1..4.4..2..3.32."
	Empty    = "................"
	Stuck    = "12.....3...4...." // no clash, and no solution
	Clash    = "1..1............"
)

// AsProgram is the environment variable that makes the test binary the program itself.
const AsProgram = "RUN_AS_INKDOKU"

// Program is the one under test.
var Program program.Program

// Main is the body of a TestMain.
func Main(m *testing.M, underTest program.Program) {
	if Program = underTest; os.Getenv(AsProgram) != "" {
		Program.Main()
	}
	os.Exit(m.Run())
}

// Shell runs command lines in a pipe or on a terminal.
type Shell struct {
	T        *testing.T
	Stdin    []byte
	Terminal bool
	Process  bool // each command is a process of its own
}

// Typing gives a shell with text on its standard input.
func Typing(t *testing.T, text string) Shell { return Shell{T: t, Stdin: []byte(text)} }

// InFolderOf makes a folder of these files the working directory.
func InFolderOf(t *testing.T, files map[string][]byte) Shell {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		_ = os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Shell{T: t}
}

// Run runs a command line that must exit with a status.
func (s Shell) Run(want console.Status, args ...string) Transcript {
	s.T.Helper()
	var stdout, stderr bytes.Buffer
	con := console.New(bytes.NewReader(s.Stdin), &stdout, &stderr)
	con.StdoutIsTerminal, con.StderrIsTerminal = s.Terminal, s.Terminal
	var got int
	if s.Process {
		process := Command(s.T.Context(), args...)
		process.Stdin, process.Stdout, process.Stderr = con.Stdin, &stdout, &stderr
		_ = process.Run() // one that did not start exits -1
		got = process.ProcessState.ExitCode()
	} else {
		got = Program.Run(s.T.Context(), args, con)
	}
	if got != int(want) {
		s.T.Errorf("%q exits %d, want %d\n%.2000s%s", args, got, want, &stdout, &stderr)
	}
	return Transcript{s.T, stdout.String(), stderr.String()}
}

// Command is the program as a process of its own.
func Command(ctx context.Context, args ...string) *exec.Cmd {
	self, _ := os.Executable()
	process := exec.CommandContext(ctx, self, args...) //nolint:gosec // the test binary itself
	process.Env = append(os.Environ(), AsProgram+"=1")
	return process
}

// Transcript is what a command printed.
type Transcript struct {
	T              *testing.T
	Stdout, Stderr string
}

// Prints wants each text on standard output.
func (got Transcript) Prints(texts ...string) Transcript {
	got.T.Helper()
	return got.holds(got.Stdout, texts)
}

// PrintsOnly wants exactly this on standard output.
func (got Transcript) PrintsOnly(want string) Transcript {
	got.T.Helper()
	if got.Stdout != want {
		got.T.Errorf("got %q, want %q", got.Stdout, want)
	}
	return got
}

// Complains wants each text on standard error.
func (got Transcript) Complains(texts ...string) Transcript {
	got.T.Helper()
	return got.holds(got.Stderr, texts)
}

func (got Transcript) holds(output string, texts []string) Transcript {
	got.T.Helper()
	for _, text := range texts {
		if !strings.Contains(output, text) {
			got.T.Errorf("no %q in:\n%s", text, output)
		}
	}
	return got
}
