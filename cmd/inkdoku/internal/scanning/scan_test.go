package scanning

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

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	_ "github.com/inkdoku/inkdoku/cmd/inkdoku/internal/noambigs"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/program"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	_ "github.com/inkdoku/inkdoku/internal/nocodecs"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestMain(m *testing.M) {
	worker.RunIfChild(scan.New)
	type commands struct {
		Scan Command `cmd:""`
		typed.Commands
	}
	clitest.Main(m, program.Of("", func() commands { return commands{Scan: New()} }, typed.Vars()))
}

func renderPhoto(givens string) []byte {
	camera := synth.Camera{Width: 600, Height: 560, Turn: -4, Shadow: 0.3, Blur: 0.6, Grey: true}
	return synth.Render(synth.Scene{Seed: 1, Puzzle: synth.Puzzle{Givens: givens}, Camera: camera}).JPEG(85)
}

var puzzlePhoto = sync.OnceValue(func() []byte { return renderPhoto(synth.Givens9) })

func wantPictureFile(t *testing.T, path, format string, width int) {
	t.Helper()
	file, _ := os.ReadFile(path)
	if config, got, err := image.DecodeConfig(bytes.NewReader(file)); err != nil || got != format || config.Width != width {
		t.Errorf("%s is a %s %d wide (error %v), want a %s %d wide", path, got, config.Width, err, format, width)
	}
}

func TestScanPrintsLinesOrBoards(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto()})
	want := "p.jpg: solved\ngivens: " + synth.Givens9 + "\nsolution: " + synth.Solution9 + "\n"
	if got := sh.Run(console.Yes, "scan", "p.jpg", "-o", "out/solved.png", "--overlay-size", "300"); got.Stdout != want || got.Stderr != "" {
		t.Errorf("printed:\n%s%s", got.Stdout, got.Stderr)
	}
	wantPictureFile(t, "out/solved.png", "png", 300)

	sh.Terminal, sh.Stdin = true, puzzlePhoto()
	sh.Run(console.Yes, "scan", "-", "-o", "out").Prints("solution:\n+", "| 3 6 5 | 8 9 7 | 2 4 1 |")
	wantPictureFile(t, "out/photo.overlay.jpg", "jpeg", 600)
}

func TestScanGivesVerdictsAndHints(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto()})
	rest := strings.Repeat("?", 80)
	sh.Run(console.Yes, "scan", "p.jpg", "--entries", "3"+rest).Prints("verdict: correct-so-far")
	sh.Run(console.No, "scan", "p.jpg", "--entries", "6"+rest).Prints("verdict: mistakes", "mistake: r1c1: 6 should be 3")
	sh.Run(console.No, "scan", "p.jpg", "--rules", "no-horse", "--ocr", "net", "--puzzle", "0").Prints("p.jpg: invalid", "conflict: anti-knight")

	sh.Run(console.Yes, "scan", "p.jpg", "--hint", "-o", "o.jpg", "--entries", synth.Remaining(synth.Givens9, synth.Solution9)).Prints("p.jpg: correct\n")

	check := sh.Run(console.No, "scan", "p.jpg", "--entries", "6"+rest, "--overlay", "check").Prints("mistake: r1c1")
	hint := sh.Run(console.Yes, "scan", "p.jpg", "--overlay", "hint").Prints("hint: ")
	if both := check.Stdout + hint.Stdout; strings.Contains(both, synth.Solution9) || strings.Contains(both, "should be") {
		t.Errorf("the solution is spoilt:\n%s", both)
	}
}

func TestScanGoesOnPastBadFiles(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{
		"in/a.JPG": puzzlePhoto(), "in/b.jpg": puzzlePhoto()[:5000], "in/c.jpg": renderPhoto(""), "in/d\n.jpg": nil,
		"in/sub/a.png": renderPhoto(synth.Givens4), "in/notes.txt": {1}, "in/.thumbs/e.jpg": {1}, "in/._a.jpg": {1}, "in/old.overlay.jpg": {1},
	})
	var outcomes []string
	for line := range strings.Lines(sh.Run(console.BadInput, "scan", "--json", "-o", "out", "--debug", "why", "in", "missing.jpg").Stdout) {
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

	sh.Terminal = true
	sh.Run(console.BadInput, "scan", "in/d\n.jpg", "in/a.JPG").Prints("in/a.JPG: solved").Complains(`"in/d\n.jpg": the file is empty`, "scanning", "1/2")
	sh.Run(console.No, "scan", "in/c.jpg").Complains("in/c.jpg: ")
}

func TestScanNeverOverwritesAnInput(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto(), "p.overlay.jpg": puzzlePhoto()})
	if err := os.Symlink("p.jpg", "link.jpg"); err != nil {
		t.Fatal(err)
	}
	sh.Run(console.BadInput, "scan", "p.jpg", "-o", "./p.jpg").Complains("overwrite")
	sh.Run(console.BadInput, "scan", "p.jpg", "-o", "link.jpg").Complains("overwrite")
	sh.Run(console.Yes, "scan", "p.jpg", "p.overlay.jpg", "-o", ".", "--workers", "1")
	wantPictureFile(t, "p-2.overlay.jpg", "jpeg", 600)
	for _, input := range []string{"p.jpg", "p.overlay.jpg"} {
		if content, _ := os.ReadFile(input); !bytes.Equal(content, puzzlePhoto()) {
			t.Errorf("%s has changed", input)
		}
	}
}

func TestScanRefusesBadUsage(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"p.jpg": puzzlePhoto(), "empty/notes.txt": nil})
	for args, mention := range map[string]string{
		"p.jpg --rules bishop": "anti-knight", "p.jpg --overlay sparkles": "overlay", "p.jpg --overlay-size 0": "overlay_size",
		"p.jpg --overlay none -o out": "nothing", "p.jpg p.jpg -o one.jpg": "folder", "p.jpg -o out.webp": ".png",
		"p.jpg -o empty/notes.txt": "not a directory", "p.jpg -o -": "folder", "empty": "no photos",
		"p.jpg p.jpg --entries " + clitest.Easy: "one sheet", "p.jpg --pages 1- --givens " + clitest.Easy: "one sheet",
		"p.jpg --solutions": "--format pdf", "p.jpg --format pdf --per-page 99": "per_page",
		"p.jpg --pages 0": "counted from 1", "p.jpg --page 5-2": "counted from 1", "p.jpg --format yaml": "csv", "p.jpg --expect 123": "expect: ",
		"p.jpg --hint-level all": "hint_level", "p.jpg --overlay-view side": "overlay_view", "p.jpg --symbols I-X": "symbols", "p.jpg --clues 12": "thermometer",
	} {
		sh.Run(console.BadInput, strings.Fields("scan "+args)...).Complains(mention)
	}
	sh.Run(console.BadInput, "scan", "--json", "--ocr", "eyes", "p.jpg").Prints(`"code":"bad_request"`)
}

func TestExitStatusOfAScannedPuzzle(t *testing.T) {
	doubt := []solver.Cell{"r1c1"}
	for _, c := range []struct {
		puzzle scan.Puzzle
		want   console.Status
	}{
		{scan.Puzzle{Status: solver.Solved, Review: doubt}, console.NeedsPerson},
		{scan.Puzzle{Status: solver.Undecided}, console.NeedsPerson},
		{scan.Puzzle{Status: solver.Multiple}, console.No},
		{scan.Puzzle{Status: solver.Invalid, Review: doubt}, console.No},
		{scan.Puzzle{Status: solver.Multiple, Check: &solver.Check{Verdict: solver.Correct}}, console.Yes},
		{scan.Puzzle{Status: solver.Solved, Check: &solver.Check{Verdict: solver.Unsure}}, console.NeedsPerson},
		{scan.Puzzle{Status: solver.Solved, Review: doubt, Check: &solver.Check{Verdict: solver.Mistakes}}, console.No},
		{scan.Puzzle{Status: solver.Unsolvable, Check: &solver.Check{Verdict: solver.Uncheckable}}, console.No},
	} {
		if got := (&row{Puzzle: c.puzzle, subject: true}).exitStatus(); got != c.want {
			t.Errorf("%s with review %v and check %v exits %d, want %d", c.puzzle.Status, c.puzzle.Review, c.puzzle.Check, got, c.want)
		}
	}
}
