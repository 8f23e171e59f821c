package main

import (
	"bytes"
	"encoding/json"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func renderPhoto(givens string) []byte {
	camera := synth.Camera{Width: 600, Height: 560, Turn: -4, Shadow: 0.3, Blur: 0.6, Grey: true}
	return synth.Render(synth.Scene{Seed: 1, Puzzle: synth.Puzzle{Givens: givens}, Camera: camera}).JPEG(85)
}

var puzzlePhoto = sync.OnceValue(func() []byte { return renderPhoto(synth.Givens9) })

// inFolderOf makes a folder of these files the working directory.
func inFolderOf(t *testing.T, files map[string][]byte) shell {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		_ = os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return shell{t: t}
}

func wantPictureFile(t *testing.T, path, format string, width int) {
	t.Helper()
	file, _ := os.ReadFile(path)
	if config, got, err := image.DecodeConfig(bytes.NewReader(file)); err != nil || got != format || config.Width != width {
		t.Errorf("%s is a %s %d wide (error %v), want a %s %d wide", path, got, config.Width, err, format, width)
	}
}

func TestScanPrintsLinesOrBoards(t *testing.T) {
	sh := inFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto()})
	want := "p.jpg: solved\ngivens: " + synth.Givens9 + "\nsolution: " + synth.Solution9 + "\n"
	if got := sh.run(exitYes, "scan", "p.jpg", "-o", "out/solved.png", "--overlay-size", "300"); got.stdout != want || got.stderr != "" {
		t.Errorf("printed:\n%s%s", got.stdout, got.stderr)
	}
	wantPictureFile(t, "out/solved.png", "png", 300)

	sh.terminal, sh.stdin = true, puzzlePhoto()
	sh.run(exitYes, "scan", "-", "-o", "out").prints("solution:\n+", "| 3 6 5 | 8 9 7 | 2 4 1 |")
	wantPictureFile(t, "out/photo.overlay.jpg", "jpeg", 600)
}

func TestScanGivesVerdictsAndHints(t *testing.T) {
	sh := inFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto()})
	rest := strings.Repeat("?", 80)
	sh.run(exitYes, "scan", "p.jpg", "--entries", "3"+rest).prints("verdict: correct-so-far")
	sh.run(exitNo, "scan", "p.jpg", "--entries", "6"+rest).prints("verdict: mistakes", "mistake: r1c1: 6 should be 3")
	sh.run(exitNo, "scan", "p.jpg", "--rules", "no-horse", "--ocr", "net", "--puzzle", "0").prints("p.jpg: invalid", "conflict: anti-knight")

	sh.run(exitYes, "scan", "p.jpg", "--hint", "-o", "o.jpg", "--entries", synth.Remaining(synth.Givens9, synth.Solution9)).prints("p.jpg: correct\n")

	check := sh.run(exitNo, "scan", "p.jpg", "--entries", "6"+rest, "--overlay", "check").prints("mistake: r1c1")
	hint := sh.run(exitYes, "scan", "p.jpg", "--overlay", "hint").prints("hint: ")
	if both := check.stdout + hint.stdout; strings.Contains(both, synth.Solution9) || strings.Contains(both, "should be") {
		t.Errorf("the solution is spoilt:\n%s", both)
	}
}

func TestScanGoesOnPastBadFiles(t *testing.T) {
	sh := inFolderOf(t, map[string][]byte{
		"in/a.JPG": puzzlePhoto(), "in/b.jpg": puzzlePhoto()[:5000], "in/c.jpg": renderPhoto(""), "in/d\n.jpg": nil,
		"in/sub/a.png": renderPhoto(synth.Givens4), "in/notes.txt": {1}, "in/.thumbs/e.jpg": {1}, "in/._a.jpg": {1}, "in/old.overlay.jpg": {1},
	})
	var outcomes []string
	for line := range strings.Lines(sh.run(exitBadInput, "scan", "--json", "-o", "out", "--debug", "why", "in", "missing.jpg").stdout) {
		var answer struct {
			File, Code, Overlay string
			Puzzles             []struct{ Givens string }
		}
		if err := json.Unmarshal([]byte(line), &answer); err != nil || answer.Overlay != "" {
			t.Fatalf("%v in %.200s", err, line)
		}
		for _, puzzle := range answer.Puzzles {
			answer.Code += puzzle.Givens
		}
		outcomes = append(outcomes, answer.File+" "+answer.Code)
	}
	want := []string{
		"in/a.JPG " + synth.Givens9, "in/b.jpg corrupt_image", "in/c.jpg no_grid", "in/d\n.jpg bad_request",
		"in/sub/a.png " + synth.Givens4, "missing.jpg bad_request",
	}
	if !slices.Equal(outcomes, want) {
		t.Errorf("got %q\nwant %q", outcomes, want)
	}
	if written, _ := filepath.Glob("out/*"); !slices.Equal(written, []string{"out/a-2.overlay.jpg", "out/a.overlay.jpg"}) {
		t.Errorf("wrote %q", written)
	}
	for _, name := range []string{"a", "c", "a-2"} {
		if pictures, _ := filepath.Glob("why/" + name + "/*.png"); len(pictures) == 0 {
			t.Errorf("no debug pictures of %s", name)
		}
	}

	sh.terminal = true
	sh.run(exitBadInput, "scan", "in/d\n.jpg", "in/a.JPG").prints("in/a.JPG: solved").complains(`"in/d\n.jpg": the file is empty`, "scanning", "1/2")
	sh.run(exitNo, "scan", "in/c.jpg").complains("in/c.jpg: ")
}

func TestScanNeverOverwritesAnInput(t *testing.T) {
	sh := inFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto(), "p.overlay.jpg": puzzlePhoto()})
	if err := os.Symlink("p.jpg", "link.jpg"); err != nil {
		t.Fatal(err)
	}
	sh.run(exitBadInput, "scan", "p.jpg", "-o", "./p.jpg").complains("overwrite")
	sh.run(exitBadInput, "scan", "p.jpg", "-o", "link.jpg").complains("overwrite")
	sh.run(exitYes, "scan", "p.jpg", "p.overlay.jpg", "-o", ".", "--workers", "1")
	wantPictureFile(t, "p-2.overlay.jpg", "jpeg", 600)
	for _, input := range []string{"p.jpg", "p.overlay.jpg"} {
		if content, _ := os.ReadFile(input); !bytes.Equal(content, puzzlePhoto()) {
			t.Errorf("%s has changed", input)
		}
	}
}

func TestScanRefusesBadUsage(t *testing.T) {
	sh := inFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto(), "empty/notes.txt": nil})
	for args, mention := range map[string]string{
		"p.jpg --rules bishop": "anti-knight", "p.jpg --overlay sparkles": "overlay", "p.jpg --overlay-size 0": "overlay_size",
		"p.jpg --overlay none -o out": "nothing", "p.jpg p.jpg -o one.jpg": "folder", "p.jpg -o out.webp": ".png",
		"p.jpg -o empty/notes.txt": "not a directory", "p.jpg -o -": "folder", "empty": "no photos",
		"p.jpg --pages 0": "counted from 1", "p.jpg --page 5-2": "counted from 1", "p.jpg --format yaml": "csv", "p.jpg --expect 123": "expect: ",
		"p.jpg --hint-level all": "hint_level", "p.jpg --overlay-view side": "overlay_view", "p.jpg --symbols I-X": "symbols", "p.jpg --clues 12": "JSON",
	} {
		sh.run(exitBadInput, strings.Fields("scan "+args)...).complains(mention)
	}
	sh.run(exitBadInput, "scan", "--json", "--ocr", "eyes", "p.jpg").prints(`"code":"bad_request"`)
}

func TestExitStatusOfAScannedPuzzle(t *testing.T) {
	doubt := []solver.Cell{"r1c1"}
	for _, c := range []struct {
		puzzle scan.Puzzle
		want   exitStatus
	}{
		{scan.Puzzle{Status: solver.Solved, Review: doubt}, exitNeedsPerson},
		{scan.Puzzle{Status: solver.Undecided}, exitNeedsPerson},
		{scan.Puzzle{Status: solver.Multiple}, exitNo},
		{scan.Puzzle{Status: solver.Invalid, Review: doubt}, exitNo},
		{scan.Puzzle{Status: solver.Multiple, Check: &solver.Check{Verdict: solver.Correct}}, exitYes},
		{scan.Puzzle{Status: solver.Solved, Check: &solver.Check{Verdict: solver.Unsure}}, exitNeedsPerson},
		{scan.Puzzle{Status: solver.Solved, Review: doubt, Check: &solver.Check{Verdict: solver.Mistakes}}, exitNo},
		{scan.Puzzle{Status: solver.Unsolvable, Check: &solver.Check{Verdict: solver.Uncheckable}}, exitNo},
	} {
		if got := exitForScanned(c.puzzle); got != c.want {
			t.Errorf("%s with review %v and check %v exits %d, want %d", c.puzzle.Status, c.puzzle.Review, c.puzzle.Check, got, c.want)
		}
	}
}
