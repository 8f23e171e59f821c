package web_test

// What a user does on the page, in the page's own terms.

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkdoku/inkdoku/tools/synth"
)

var noDigits = strings.Repeat(".", 81)

func cell(index int) string       { return fmt.Sprintf(`.cell[data-index="%d"]`, index) }
func doubtAbout(index int) string { return fmt.Sprintf(`#doubt-list [data-index="%d"]`, index) }
func key(digit byte) string       { return fmt.Sprintf(`[data-digit="%c"]`, digit) }

// grid returns the digits of the cells that match a selector, with dots for the others.
func (b *tab) grid(selector string) string {
	b.Helper()
	return evaluate[string](b, js(`[...document.querySelectorAll(".cell")].map(c => c.matches(%s) && c.firstChild?.data || ".").join("")`, selector))
}

func (b *tab) wantGrid(selector, want string) {
	b.Helper()
	if got := b.grid(selector); got != want {
		b.Errorf("the cells matching %s are\n%s, want\n%s", selector, got, want)
	}
}

// confirmDoubts answers whatever the page asks about, from the truth, so that tests hold whatever the net doubts.
func (b *tab) confirmDoubts(givens string) {
	b.Helper()
	b.confirmSheet(givens, givens)
}

// confirmSheet does the same for a page with handwriting: truth holds the givens and the entries.
func (b *tab) confirmSheet(givens, truth string) {
	b.Helper()
	for {
		b.settle()
		index := evaluate[int](b, `Number(document.querySelector("#doubt-list li")?.dataset.index ?? -1)`)
		switch {
		case index < 0:
			return
		case b.shows("#doubt-list li:first-child .confirm"):
			b.tap("#doubt-list .confirm")
		case givens[index] == '.':
			b.write(index, "entry", truth[index])
		default:
			b.write(index, "given", truth[index])
		}
	}
}

// write puts a digit, or '.', in a cell.
func (b *tab) write(index int, pen string, digit byte) {
	b.Helper()
	b.tap(cell(index))
	b.tap(`#pens [value="` + pen + `"]`)
	b.tap(key(max(digit, '0')))
}

// settle waits for the answer to the last change.
func (b *tab) settle() {
	b.Helper()
	b.see(`#status:not([data-tone="busy"])`, "")
}

// showPicture asks for one of the pictures, and waits for it.
func (b *tab) showPicture(view string) {
	b.Helper()
	b.tap(`#views [value="` + view + `"]`)
	b.holds(js(`document.querySelector("#picture-image").src.startsWith("data:") === %s`, view != "original"))
	b.settle()
}

func (b *tab) shows(selector string) bool {
	b.Helper()
	return evaluate[bool](b, js(`[...document.querySelectorAll(%s)].some(e => e.checkVisibility())`, selector))
}

// counts waits until so many elements match.
func (b *tab) counts(selector string, n int) {
	b.Helper()
	b.await(fmt.Sprint(n, " of ", selector), js(`String(document.querySelectorAll(%s).length)`, selector), func(got string) bool { return got == fmt.Sprint(n) })
}

// choose sets a select or a slider, whose own pop-up a test cannot reach.
func (b *tab) choose(selector, value string) {
	b.Helper()
	b.see(selector, "")
	b.holds(js(`((control, value) => {
		control.value = value;
		if (control.value !== value) return false;
		for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, {bubbles: true}));
		return true;
	})(document.querySelector(%s), %s)`, selector, value))
}

// send gives the page a photo from the start screen.
func (b *tab) send(path string) {
	b.Helper()
	b.upload("#choose", path)
}

// paste pastes a puzzle anywhere on the page, and waits for it to open.
func (b *tab) paste(text string) {
	b.Helper()
	before := evaluate[string](b, `history.state?.id ?? ""`)
	b.startPaste(text)
	b.holds(js(`(history.state?.id ?? "") !== %s`, before))
	b.see("#source", "Pasted")
}

func (b *tab) startPaste(text string) {
	b.Helper()
	b.run(js(`{
		const data = new DataTransfer();
		data.setData("text", %s);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: data, bubbles: true}));
	}`, text))
}

func (b *tab) toggleRule(name string) {
	b.Helper()
	b.tap("[data-open-rules]")
	b.tap(`#rule-list [value="` + name + `"]`)
	b.tap("#rules-done")
}

// drawGroup taps out a cage or clue and saves it.
func (b *tab) drawGroup(value string, cells ...int) {
	b.Helper()
	for _, index := range cells {
		b.tap(cell(index))
	}
	if value == "" {
		b.tap("#group-save")
		return
	}
	b.tap("#group-value")
	b.press(value + kb.Enter)
}

// drawNumber writes a number in the margin.
func (b *tab) drawNumber(place, value string) {
	b.Helper()
	b.tap(`[aria-label="` + place + `"]`)
	b.press(value + kb.Enter)
}

func (b *tab) goHome() {
	b.Helper()
	b.tap("#back")
	b.see("#home", "")
}

// reload waits for no more than the writes that the page has already begun.
func (b *tab) reload() {
	b.Helper()
	b.run(`new Promise(done => {
		const opening = indexedDB.open("inkdoku");
		opening.onsuccess = () => {
			opening.result.transaction(["work", "photos"]).oncomplete = () => done();
			opening.result.close();
		};
	})`)
	b.refresh()
	b.started()
}

func (b *tab) permit(name, setting string) {
	b.Helper()
	call(b, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSetting(setting)})
}

// copied taps a button, and returns what it puts on the clipboard.
func (b *tab) copied(button string) string {
	b.Helper()
	b.permit("clipboard-read", "granted")
	b.permit("clipboard-write", "granted")
	b.run(`navigator.clipboard.writeText("nothing")`)
	b.tap(button)
	return b.await("a copy", "navigator.clipboard.readText()", func(got string) bool { return got != "nothing" })
}

// downloaded returns the file that some steps give, once it has that name.
func (b *tab) downloaded(name string, steps func()) []byte {
	b.Helper()
	downloads := b.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	steps()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		if file, _ := os.ReadFile(filepath.Join(downloads, name)); len(file) > 0 {
			return file
		}
	}
	files, _ := os.ReadDir(downloads)
	b.Fatalf("%s is not among the downloads: %v", name, files)
	return nil
}

func (b *tab) saved(name string) []byte {
	b.Helper()
	return b.downloaded(name, func() { b.tap("#save") })
}

func (b *tab) picture() string {
	b.Helper()
	return evaluate[string](b, `document.querySelector("#picture-image").src`)
}

func digits(grid string) int { return len(strings.ReplaceAll(grid, ".", "")) }

// agrees reports whether every digit of a grid is that of the solution.
func agrees(grid string) bool {
	for i := range grid {
		if grid[i] != '.' && grid[i] != synth.Solution9[i] {
			return false
		}
	}
	return true
}

func merged(givens, entries string) string {
	cells := []byte(givens)
	for i := range cells {
		cells[i] = max(cells[i], entries[i])
	}
	return string(cells)
}
