package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/unicode"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestOpensEveryPuzzleOfAFile(t *testing.T) {
	file, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(synth.Givens9 + "\r\n" + synth.Givens6)
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.send(tempFile(t, "monday.txt", []byte(file)))
	b.see("#source", "monday.txt")
	b.tap("#picker label:nth-child(2)")
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", synth.Solution6)
	if copied := b.copied("#copy-puzzle"); copied != synth.Givens6 {
		t.Errorf("copied %s", copied)
	}
}

func TestKeepsTheWarningsOfAPaste(t *testing.T) {
	const link = "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BmVNCImAOwQBcMqBfZYHv3lwC6yQv3GCRYwTL5SBC8UJEhOZGGBhsEIAMIB7DMxgYwAAhIYYZ/dmwA6EFyA=="
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(link)
	b.see("#warnings", "Corners are odd.")
	b.reload()
	b.see("#warnings", "Corners are odd.")
	b.settle()
	b.look("prose")

	b.paste(`{"givens": "` + synth.Givens4 + `", "review": ["r1c2"]}`)
	b.see("#warnings", "unsure of r1c2")

	// The verdict is that of the scan that it came from.
	b.tap(`#dock [value="check"]`)
	b.paste(`{"givens": "` + synth.Givens4 + `", "entries": "3` + noDigits[:15] + `", "review": ["r1c1"]}`)
	b.see("#status-title", "Nearly there")
	b.write(0, "entry", '3')
	b.see("#status-title", "1 mistake")
}

func TestWhatIsCopiedCanBePastedBack(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	for _, grid := range []struct {
		size, symbols string
		cells         int
		linkNotice    string
		fromLink      string
	}{{"16", "0-F", 256, "count from 1", "2A"}, {"21", "", 369, "copied as text", "19"}} {
		b.tap("#type-in")
		b.choose("#sizes", grid.size)
		if grid.symbols != "" {
			b.choose("#symbols", grid.symbols)
		}
		b.press("19" + kb.Enter)
		blanks := strings.Repeat(".", grid.cells-2)
		b.settle()
		b.paste(b.copied("#copy-puzzle"))
		b.wantGrid(".printed", "19"+blanks)
		b.settle()
		link := b.copied("#copy-link")
		b.see("#toast", grid.linkNotice)
		b.paste(link)
		b.wantGrid(".printed", grid.fromLink+blanks)
		b.goHome()
	}
}

func TestEscapeLeavesAPasteUnopened(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.run(`XMLHttpRequest.prototype.send = function () { this.abort = () => { window.abandoned = true } }; 0`) // a slow link
	b.tap("#paste")
	b.tap("#paste-text")
	b.press(synth.Givens4)
	b.tap("#paste-open")
	b.see("#paste-open", "Opening")
	b.press(kb.Escape)
	b.holds("window.abandoned")
	b.counts("dialog[open], #recent-list li", 0)
}
