package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
)

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// Each command of a walkthrough must print the lines that stand under it.
func TestWalkthroughs(t *testing.T) {
	root := t.TempDir()
	for _, folder := range []string{"docs/examples", "samples"} {
		if err := os.CopyFS(filepath.Join(root, folder), os.DirFS("../../"+folder)); err != nil {
			t.Fatal(err)
		}
	}
	self, _ := os.Executable()
	if err := os.Symlink(self, filepath.Join(root, "inkdoku")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"marking-a-class.md", "digitising-a-book.md"} {
		page, err := os.ReadFile("../../docs/" + name)
		blocks := consoleBlock.FindAllStringSubmatch(string(page), -1)
		if len(blocks) == 0 {
			t.Fatalf("%s has no commands: %v", name, err)
		}
		for _, block := range blocks {
			for _, step := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				lines := strings.Split(strings.TrimSpace(step), "\n")
				command := exec.CommandContext(t.Context(), "sh", "-c", lines[0])
				command.Dir = filepath.Join(root, "docs/examples")
				command.Env = append(os.Environ(), clitest.AsProgram+"=1", fmt.Sprintf("PATH=%s:%s", root, os.Getenv("PATH")))
				output, _ := command.CombinedOutput() // a sheet with mistakes exits 1
				for _, line := range lines[1:] {
					if !strings.Contains("\n"+string(output), "\n"+line+"\n") {
						t.Errorf("%s: %s\ndoes not print %q, but\n%s", name, lines[0], line, output)
					}
				}
			}
		}
	}
}
