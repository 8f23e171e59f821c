package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func (b *bench) list() ([]string, error) {
	file, err := os.ReadFile(filepath.Join(b.data, "puzzles/17-clue.txt"))
	return regexp.MustCompile(`(?m)^[.\d]{81}`).FindAllString(string(file), -1), err
}

// start times one puzzle, where starting the program is nearly all of the work.
func (b *bench) start() error {
	if _, err := exec.LookPath("qqwing"); err != nil {
		fmt.Println("Install qqwing to compare the solving of one puzzle with it.")
		return nil //nolint:nilerr // the other rows need no rival
	}
	const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	costs, err := measure(51, b.inkdoku("solve", puzzle), command{[]string{"qqwing", "--solve", "--one-line"}, puzzle})
	if err == nil {
		b.row("solve, one puzzle", costs[0], "qqwing", costs[1], "5")
	}
	return err
}

func (b *bench) lists() error {
	puzzles, err := b.list()
	if err != nil {
		return err
	}
	puzzles = slices.Repeat(puzzles, 15) // so that starting the program counts for little
	lines, objects := filepath.Join(b.folder, "list.txt"), filepath.Join(b.folder, "list.json")
	if err := errors.Join(
		os.WriteFile(lines, []byte(strings.Join(puzzles, "\n")), 0o600),
		os.WriteFile(objects, []byte(`[{"givens":"`+strings.Join(puzzles, `"},{"givens":"`)+`"}]`), 0o600),
	); err != nil {
		return err
	}
	costs, err := measure(3, b.inkdoku("solve", lines), b.inkdoku("solve", "--json", lines), b.inkdoku("validate", lines), b.inkdoku("solve", objects))
	if err != nil {
		return err
	}
	plain := fmt.Sprintf("solve, %d puzzles", len(puzzles))
	b.row("solve --json", costs[1], plain, costs[0], "3")
	b.row("validate", costs[2], plain, costs[0], "1")
	b.row("solve, a JSON list", costs[3], plain, costs[0], "")
	return nil
}
