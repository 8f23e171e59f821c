package scanning

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestAnOutputReplacesOnlyItsOwnEarlierSelf(t *testing.T) {
	small := renderPhoto(synth.Givens4)
	sh := clitest.InFolderOf(t, map[string][]byte{"7A/01.jpg": puzzlePhoto(), "7B/01.jpg": small, "a.jpg": small})

	// This is what a shell makes of "scan -o *.jpg".
	sh.Run(console.BadInput, "scan", "-o", "a.jpg", "7A/01.jpg").PrintsOnly("").Complains("a.jpg was not written", "--force")
	if !bytes.Equal(read(t, "a.jpg"), small) {
		t.Error("a photo was replaced")
	}
	sh.Run(console.Yes, "scan", "-o", "a.jpg", "7A/01.jpg", "--force")
	sh.Stdin = puzzlePhoto()
	sh.Run(console.Yes, "scan", "-o", "a.jpg", "-", "--overlay-size=200")
	wantPictureFile(t, "a.jpg", "jpeg", 200)

	sh.Run(console.Yes, "scan", "-o", "marked", "7A", "7B")
	first := read(t, "marked/01.overlay.jpg")
	sh.Run(console.Yes, "scan", "-o", "marked", "--overlay-size=200", "7B/01.jpg").Complains("its overlay is marked/01-2.overlay.jpg")
	wantPictureFile(t, "marked/01-2.overlay.jpg", "jpeg", 200)
	if written, _ := filepath.Glob("marked/*"); len(written) != 2 || !bytes.Equal(read(t, "marked/01.overlay.jpg"), first) {
		t.Errorf("the overlay of the other class was not left alone: %q", written)
	}
}

func TestAFullDiskLeavesTheEarlierOverlays(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"in/a.jpg": puzzlePhoto(), "in/b.jpg": renderPhoto(synth.Givens4)})
	sh.Run(console.Yes, "scan", "-o", "out", "in")
	good := read(t, "out/a.overlay.jpg")

	limited := clitest.Command(t.Context(), "scan", "-o", "out", "in")
	limited.Path, limited.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 4; exec "$0" "$@"`}, limited.Args...)
	said, _ := limited.CombinedOutput()
	clitest.Transcript{T: t, Stdout: string(said)}.Prints("out/a.overlay.jpg was not written", "the pictures of 2 files were not written")
	if left, _ := os.ReadDir("out"); limited.ProcessState.ExitCode() != 2 || len(left) != 2 || !bytes.Equal(read(t, "out/a.overlay.jpg"), good) {
		t.Errorf("it exits %d, and leaves %v", limited.ProcessState.ExitCode(), left)
	}
}

func TestAHugeFileIsRefusedByItsSize(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"film.jpg": puzzlePhoto()})
	if err := os.Truncate("film.jpg", 1<<40); err != nil {
		t.Skip(err)
	}
	sh.Run(console.BadInput, "scan", "film.jpg").Complains("over the limit of 512 MiB")
	for _, flag := range []string{"--cages", "--clues", "--regions"} {
		sh.Run(console.BadInput, "solve", flag, "film.jpg", clitest.Small).Complains("film.jpg", "over the limit of 1 MiB")
	}
}

// A stand-in for Poppler's renderer hangs, as the real one may over a bad page.
func TestNoRendererOutlivesTheCommand(t *testing.T) {
	book := read(t, "../../../../docs/examples/book.pdf")
	sh := clitest.InFolderOf(t, map[string][]byte{"book.pdf": book, "bin/pdftoppm": []byte("#!/bin/sh\nexec sleep 600 9>\"$(dirname \"$0\")/alive\"\n")})
	bin, _ := filepath.Abs("bin")
	if err := errors.Join(os.Chmod("bin/pdftoppm", 0o755), syscall.Mkfifo("bin/alive", 0o600)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	command := clitest.Command(t.Context(), "scan", "--pages=1", "book.pdf")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	alive, err := os.Open("bin/alive") // it opens when the renderer starts, and ends when that does
	if err != nil {
		t.Fatal(err)
	}
	defer alive.Close()
	_ = command.Process.Signal(syscall.SIGTERM)
	_ = command.Wait()
	_ = alive.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := io.ReadAll(alive); err != nil {
		t.Errorf("the renderer is still running: %v", err)
	}
	sh.Run(console.BadInput, "scan", "--pages=1", "--timeout=200ms", "book.pdf").Complains("too long")
}

func textOf(t *testing.T, pdf string) clitest.Transcript {
	t.Helper()
	text, err := exec.CommandContext(t.Context(), "pdftotext", pdf, "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	return clitest.Transcript{T: t, Stdout: string(text)}
}

func TestAClassIsHandedBackAsOnePDF(t *testing.T) {
	entries := "4" + synth.Remaining(synth.Givens9, synth.Solution9)[1:18] + strings.Repeat(".", 63)
	sh := clitest.InFolderOf(t, map[string][]byte{"class/a.jpg": sheetPhoto(synth.Givens9, entries), "class/b.jpg": puzzlePhoto()[:5000]})
	for range 2 { // the second run meets the first one's PDF
		table := sh.Run(console.BadInput, "scan", "--format=csv", "-o", "class/marked.pdf", "class").Stdout
		wantRows(t, tableOf(t, table, "file", "right", "blanks", "error", "overlay"),
			"class/a.jpg,10,51,,class/marked.pdf", "class/b.jpg,,,corrupt_image,class/marked.pdf")
	}
	textOf(t, "class/marked.pdf").Prints("class/a.jpg: mistakes, 10 of 51 right", "\fclass/b.jpg: ")
	sh.Run(console.BadInput, "scan", "-o", "class/marked.pdf", "class/a.jpg").Complains("--force")
}

func TestAReprintScansBack(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"p.jpg": sheetPhoto(synth.Givens9, "3"+strings.Repeat(".", 80))})
	sh.Run(console.Yes, "scan", "--format=pdf", "-o", "clean.pdf", "p.jpg").PrintsOnly("")
	sh.Stdin = []byte(sh.Run(console.Yes, "scan", "--format=pdf", "p.jpg").Stdout)
	for _, file := range []string{"clean.pdf", "-"} {
		sh.Run(console.Yes, "scan", file).Prints(": solved\ngivens: " + synth.Givens9 + "\nsolution: ")
	}
}
