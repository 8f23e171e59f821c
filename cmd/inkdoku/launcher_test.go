package main

import (
	"debug/elf"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
)

func TestTheLauncherSolvesAloneAndHandsOverTheRest(t *testing.T) {
	prefix := t.TempDir()
	launcher, whole := filepath.Join(prefix, "bin/inkdoku"), filepath.Join(prefix, "libexec/inkdoku/inkdoku-full")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-ldflags=-w", "-o", launcher, "./launcher").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if file, err := elf.Open(launcher); err == nil {
		defer file.Close()
		if libraries, _ := file.ImportedLibraries(); len(libraries) > 1 {
			t.Errorf("it loads more than the C library: %q", libraries)
		}
	}
	link := filepath.Join(t.TempDir(), "inkdoku")
	if err := os.Symlink(launcher, link); err != nil {
		t.Fatal(err)
	}
	run := func(args ...string) clitest.Transcript {
		command := clitest.Command(t.Context(), args...)
		command.Path = link
		output, _ := command.CombinedOutput()
		return clitest.Transcript{T: t, Stdout: string(output)}
	}
	run("solve", clitest.Easy).PrintsOnly(clitest.Solution + "\n")
	run("scan", "../../samples/puzzle.jpg").Prints("this command needs", whole)

	self, _ := os.Executable()
	if err := errors.Join(os.MkdirAll(filepath.Dir(whole), 0o755), os.Symlink(self, whole)); err != nil {
		t.Fatal(err)
	}
	run("scan", "../../samples/puzzle.jpg").Prints("puzzle.jpg: solved")
	run("--help").Prints("solve", "serve")
}
