package scanning

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"image"
	"image/draw"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// pageOf lays photos side by side.
func pageOf(photos ...[]byte) *image.Gray {
	page := image.NewGray(image.Rect(0, 0, 600*len(photos), 560))
	for i, photo := range photos {
		picture, _, _ := image.Decode(bytes.NewReader(photo))
		draw.Draw(page, page.Rect.Add(image.Pt(600*i, 0)), picture, image.Point{}, draw.Src)
	}
	return page
}

// tiffOf is an uncompressed TIFF of several pages.
func tiffOf(pages ...*image.Gray) []byte {
	order := binary.LittleEndian
	file := []byte("II*\x00")
	for _, page := range pages {
		pixels := len(file) + 4
		file = append(order.AppendUint32(file, uint32(pixels+len(page.Pix))), page.Pix...)
		size := page.Rect.Size()
		tags := [][2]int{{256, size.X}, {257, size.Y}, {258, 8}, {259, 1}, {262, 1}, {273, pixels}, {278, size.Y}, {279, len(page.Pix)}}
		file = order.AppendUint16(file, uint16(len(tags)))
		for _, tag := range tags {
			file = order.AppendUint32(order.AppendUint32(order.AppendUint16(order.AppendUint16(file, uint16(tag[0])), 4), 1), uint32(tag[1]))
		}
	}
	return order.AppendUint32(file, 0)
}

func sheetPhoto(givens, entries string) []byte {
	camera := synth.Camera{Width: 600, Height: 560, Fill: 0.9, Blur: 0.5, Grey: true}
	return synth.Render(synth.Scene{Seed: 1, Puzzle: synth.Puzzle{Givens: givens, Entries: entries}, Camera: camera}).JPEG(90)
}

func TestEveryPageOfABook(t *testing.T) {
	cover, small := pageOf(renderPhoto("")), renderPhoto(synth.Givens4)
	sh := clitest.InFolderOf(t, map[string][]byte{
		"book.tif":  tiffOf(cover, pageOf(small, puzzlePhoto()), pageOf(puzzlePhoto())),
		"blank.tif": tiffOf(cover, cover),
	})
	sh.Process = true
	sh.Run(console.Yes, "scan", "--format=line", "book.tif", "-o", "out").
		PrintsOnly(synth.Givens4+"\n"+synth.Givens9+"\n"+synth.Givens9+"\n").
		Complains("book.tif (page 1): ", "summary: 3 puzzles on 3 pages in 1 file: 3 solved; 1 page without a grid")
	if written, _ := filepath.Glob("out/*"); !slices.Equal(written, []string{"out/book-p2.overlay.jpg", "out/book-p3.overlay.jpg"}) {
		t.Errorf("wrote %q", written)
	}
	sh.Run(console.Yes, "scan", "book.tif", "--page", "2").Prints("book.tif (page 2, position 1): solved\npuzzle: ", "givens: "+synth.Givens4, "summary: 2 puzzles")
	sh.Run(console.Yes, "scan", "--pages=3-9", "--format=opensudoku", "book.tif").
		Prints(`<game data="`+strings.ReplaceAll(synth.Givens9, ".", "0")+`"/>`, "</opensudoku>").Complains("past its last page, 3")
	sh.Run(console.NeedsPerson, "scan", "--pages=1,3", "--expect", synth.Givens9, "book.tif").Prints("look at: book.tif (page 1)")
	sh.Run(console.BadInput, "scan", "--pages=4", "book.tif").Complains("page: ")

	answers := sh.Run(console.No, "scan", "--json", "--pages=1,3", "book.tif", "blank.tif").Prints(`"code":"no_grid"`, `"pages":3,"page":1}`, `"page":3,"pages":3`).Stdout
	if lines := strings.SplitAfter(answers, "\n"); len(lines) != 4 {
		t.Errorf("three pages gave %d lines", len(lines)-1)
	} else {
		clitest.Typing(t, lines[0]+lines[1]).Run(console.Yes, "solve").PrintsOnly(synth.Solution9 + "\n")
	}
}

func TestRefusedPagesDoNotHideTheRest(t *testing.T) {
	small := pageOf(renderPhoto(synth.Givens4))
	sh := clitest.InFolderOf(t, map[string][]byte{"book.tif": tiffOf(small, small, small, pageOf(puzzlePhoto()))})
	sh.Process = true
	sh.Run(console.BadInput, "scan", "--box=3x3", "--format=line", "book.tif").PrintsOnly(synth.Givens9+"\n").Complains("(page 1): ", "(page 3): ")
}

func TestWhatFlagsImply(t *testing.T) {
	for args, want := range map[string]scan.Options{
		"--hint -o out.jpg":               {Hint: true, NoSpoilers: true, Overlay: "hint", CaptionsInBooks: true},
		"--hint --json":                   {Hint: true, Overlay: "none", CaptionsInBooks: true},
		"--overlay check -o o --spoilers": {Spoilers: true, Overlay: "check", CaptionsInBooks: true},
		"--format csv --no-caption":       {Captions: true, NoCaption: true, Overlay: "none"},
		"--format csv --no-captions":      {Overlay: "none"},
	} {
		command, err := clitest.Program.Parser(console.New(nil, nil, nil), nil).Parse(strings.Fields("scan p.jpg " + args))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := command.Selected().Target.Addr().Interface().(*Command).options(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", args, got, err)
		}
	}
}

func TestEveryOptionOfAScanIsAFlag(t *testing.T) {
	help := clitest.Shell{T: t}.Run(console.Yes, "scan", "--help")
	help.Stdout = strings.ReplaceAll(help.Stdout, "[no-]", "")
	for _, name := range wire.OptionNames(scan.Options{}) {
		help.Prints("--" + strings.ReplaceAll(name, "_", "-"))
	}
}

const header = "file,page,position,rules,status,verdict,filled,mistakes,review,difficulty,givens,entries," +
	"number,title,answer_key,key_at,right,blanks,warnings,error,overlay"

func TestMarkingAClass(t *testing.T) {
	right := synth.Remaining(synth.Givens9, synth.Solution9)[:18] + strings.Repeat(".", 63)
	sh := clitest.InFolderOf(t, map[string][]byte{
		"=class/Sheet 10.jpg": sheetPhoto(synth.Givens9, "4"+right[1:]),
		"=class/sheet 2.jpg":  sheetPhoto(synth.Givens9, right),
		"=class/sheet 3.jpg":  sheetPhoto(clitest.Easy, ""),
		"puzzle.txt":          []byte(synth.Givens9),
	})
	sh.Process = true
	got := sh.Run(console.No, "scan", "--expect=puzzle.txt", "--format=csv", "=class").Complains("sheet 3.jpg: different_puzzle: ", "look at: ")
	rows, err := csv.NewReader(strings.NewReader(got.Stdout)).ReadAll()
	if err != nil || len(rows) != 4 || strings.Join(rows[0], ",") != header {
		t.Fatalf("%v in\n%s", err, got.Stdout)
	}
	for i, want := range []string{
		"'=class/sheet 2.jpg,1,1,classic,solved,correct-so-far,11,,,medium," + synth.Givens9 + "," + right,
		"'=class/sheet 3.jpg,1,1,classic,solved,,0,,,easy," + clitest.Easy,
		"'=class/Sheet 10.jpg,1,1,classic,solved,mistakes,11,r1c1,",
	} {
		if row := strings.Join(rows[i+1], ","); !strings.HasPrefix(row, want) {
			t.Errorf("row %d is\n%s, want\n%s", i+1, row, want)
		}
	}
	clitest.Typing(t, got.Stdout).Run(console.Yes, "solve").PrintsOnly(synth.Solution9 + "\n" + clitest.Solution + "\n" + synth.Solution9 + "\n")

	text := sh.Run(console.No, "scan", "--no-spoilers", "=class").
		Prints("sheet 2.jpg: correct-so-far\n", "Sheet 10.jpg: mistakes\n", "summary: 3 puzzles in 3 files: 1 correct-so-far, 1 with mistakes, 1 solved\n").Stdout
	if strings.Contains(text, synth.Solution9) || strings.Contains(text, "should be") {
		t.Errorf("the solution is spoilt:\n%s", text)
	}
}

func TestAFormatThatCannotHoldAPuzzleSaysSo(t *testing.T) {
	classic := scan.Puzzle{Position: 1, Givens: clitest.Easy, Entries: "..4" + strings.Repeat(".", 78), Status: solver.Solved, Review: []solver.Cell{"r1c1"}}
	diagonal := scan.Puzzle{Position: 1, Givens: clitest.Small, Rules: []solver.Rule{"diagonal"}, Status: solver.Multiple}
	killer := scan.Puzzle{Position: 1, Givens: clitest.Empty, Rules: []solver.Rule{"killer"}, Cages: []solver.Cage{{Sum: 3, Cells: []solver.Cell{"r1c1"}}}}
	for _, c := range []struct {
		writer         puzzleWriter
		puzzle         scan.Puzzle
		prints, saying string
	}{
		{puzzleWriter{format: "line"}, classic, clitest.Easy + "\n", "p.jpg: needs review at r1c1"},
		{puzzleWriter{format: "line", named: []string{"killer"}}, killer, "", "not written: --format line cannot hold its rules (killer)"},
		{puzzleWriter{format: "sdk"}, diagonal, "", "cannot hold its rules (diagonal)"},
		{puzzleWriter{format: "sdk", named: []string{"auto", "x"}}, diagonal, "#C Rules: diagonal\n1..4\n.4..\n2..3\n.32.\n", "more than one solution"},
		{puzzleWriter{format: "opensudoku"}, scan.Puzzle{Givens: clitest.Small}, "", "only 9x9"},
		{puzzleWriter{format: "link"}, scan.Puzzle{Givens: strings.Repeat(".", 441)}, "", "cannot hold its rules (samurai)"},
		{puzzleWriter{format: "line"}, scan.Puzzle{Givens: clitest.Solution}, "", "printed solution"},
	} {
		var stdout, stderr bytes.Buffer
		con := console.New(nil, &stdout, &stderr)
		done := scanned{photo: photoFile{path: "p.jpg"}, result: &scan.Result{Puzzles: []scan.Puzzle{c.puzzle}}}
		done.rows = rowsOf(done, nil)
		err := c.writer.page(con, done)
		if (clitest.Transcript{T: t, Stdout: stdout.String(), Stderr: stderr.String()}).PrintsOnly(c.prints).Complains(c.saying); err != nil {
			t.Error(err)
		}
		if lost := strings.Contains(stderr.String(), "not written"); lost != (con.Status == console.BadInput) {
			t.Errorf("it exits %d after %s", con.Status, &stderr)
		}
	}
	link, err := (&puzzleWriter{format: "link"}).text(nil, "", classic)
	if clitest.Typing(t, link).Run(console.Yes, "check", "-").PrintsOnly("correct-so-far\n"); err != nil {
		t.Error(err)
	}
}

func TestFileNamesCannotSteerTheTerminal(t *testing.T) {
	const name = "a\x1b[2J\nb\u009b\u202e"
	sh := clitest.InFolderOf(t, map[string][]byte{name + ".txt": []byte(clitest.Clash), name + ".jpg": puzzlePhoto(), name + ".overlay.jpg/x": nil})
	for _, c := range []struct {
		want console.Status
		args []string
	}{
		{console.No, []string{"solve", name + ".txt"}},
		{console.No, []string{"solve", "--json", name + ".txt"}},
		{console.No, []string{"explain", name + ".txt"}},
		{console.BadInput, []string{"validate", "--judge", name + ".overlay.jpg"}},
		{console.BadInput, []string{"validate", "--regions", name + ".overlay.jpg", clitest.Small}},
		{console.BadInput, []string{"check", clitest.Small, name + ".jpg"}},
		{console.BadInput, []string{"check", "a", "b", name}},
		{console.BadInput, []string{"scan", "--format=csv", name + ".jpg", "-o", "."}},
		{console.BadInput, []string{"scan", name + ".jpg", "-o", name + ".jpg"}},
		{console.BadInput, []string{"scan", name + ".jpg", "--debug", name + ".txt/x"}},
	} {
		got := sh.Run(c.want, c.args...)
		if all := got.Stdout + got.Stderr; strings.ContainsAny(all, "\x1b\u009b\u202e") || strings.Contains(all, "\nb") || !strings.Contains(all, "[2J") {
			t.Errorf("%q prints %q", c.args, all)
		}
	}
}

func TestAnExpectedKillerIsNotForcedOnOtherSheets(t *testing.T) {
	killer := func(solution string) []byte {
		camera := synth.Camera{Width: 900, Height: 900, Fill: 0.9, Grey: true}
		return synth.Render(synth.Scene{Seed: 1, Puzzle: synth.Killer(synth.KillerCages, solution), Camera: camera}).JPEG(90)
	}
	opposite := strings.Map(func(digit rune) rune { return '1' + '9' - digit }, synth.Solution9) // the same cages with other sums
	sh := clitest.InFolderOf(t, map[string][]byte{"same.jpg": killer(synth.Solution9), "other.jpg": killer(opposite), "classic.jpg": sheetPhoto(clitest.Easy, "")})
	link := strings.TrimSpace(sh.Run(console.Yes, "scan", "--format=link", "same.jpg").Stdout)
	sh.Run(console.Yes, "scan", "--expect", link, "same.jpg").Prints("rules: killer", "solution: "+synth.Solution9)
	sh.Run(console.NeedsPerson, "scan", "--expect", link, "other.jpg").Prints("solution: "+opposite, "different_puzzle")
	sh.Run(console.NeedsPerson, "scan", "--expect", link, "classic.jpg").Prints("solution: "+clitest.Solution, "different_puzzle")

	// A rule that leaves no mark comes from the expected puzzle alone.
	sh.Run(console.No, "scan", "--expect", `{"rules":["anti-knight"],"givens":"`+clitest.Easy+`"}`, "classic.jpg").Prints("rules: anti-knight")
}
