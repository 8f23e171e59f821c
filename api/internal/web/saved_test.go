package web_test

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestNewWorkReplacesNothing(t *testing.T) {
	s := startService(t, api.Config{})
	b := openTab(t, s.url)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.confirmDoubts(synth.Givens4)
	b.write(0, "entry", '4')
	b.settle()
	b.paste(synth.Givens6)
	b.goHome()
	b.tap("#type-in") // left blank, and so not kept
	b.goHome()
	b.tap("#type-in")
	b.press("123")

	// A new tab has no history, and still reopens what was in hand.
	b.reload()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(s.url))
	b.see("#keypad", "")
	b.wantGrid(".cell", "123"+noDigits[3:])
	b.run("history.back()")
	b.counts("#recent-list li", 3)
	b.look("recent")

	// A second Back leaves the page, and Forward finds it all.
	b.do(chromedp.NavigateBack(), chromedp.NavigateForward())
	b.counts("#recent-list li", 3)

	b.tap("#recent-list li:last-child .delete")
	b.counts("#recent-list li", 2)
	b.see("#toast", "Deleted")
	b.holds(storedPhotos + " === 0")
	b.tap("#toast button")
	b.counts("#recent-list li", 3)
	b.tap("#recent-list li:first-child .delete")
	b.see("#toast", "Deleted")
	b.reload()
	b.counts("#recent-list li", 2)
	b.tap("#recent-list li:last-child .reopen")
	b.see("#status-title", "Solved")
	b.see(cell(0)+".written.edited", "4")
}

const storedPhotos = `await new Promise(done => {
	indexedDB.open("inkdoku").onsuccess = ({target: {result: database}}) => {
		database.transaction("photos").objectStore("photos").count().onsuccess = ({target}) => done(target.result);
		database.close();
	};
})`

func TestWorksWhereNothingCanBeStored(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.run(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }; 0`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.see("#toast", "won’t keep your work")
	b.paste(synth.Givens6)
	b.goHome()
	b.tap("#recent-list li:last-child .reopen")
	b.confirmDoubts(synth.Givens4)
	b.wantGrid(".cell", synth.Solution4)
}

// testdata/stored-v1.json is what a browser held after some use of the page. It never changes.
func TestOpensWhatVersion1Stored(t *testing.T) {
	const secret = "a-key-for-the-test"
	stored, err := os.ReadFile("testdata/stored-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	s := startService(t, api.Config{Keys: []string{secret}})
	b := openTab(t, s.url+"/icon.svg") // the page's origin, without its code
	b.expectedFailures = []string{"favicon.ico"}
	b.run(`new Promise(done => {
		const stored = ` + string(stored) + `;
		for (const [name, value] of Object.entries(stored.localStorage)) localStorage.setItem(name, value);
		const opening = indexedDB.open("inkdoku", 1);
		opening.onupgradeneeded = () => {
			const work = opening.result.createObjectStore("work", {keyPath: "id"}), photos = opening.result.createObjectStore("photos");
			for (const record of stored.work) work.put(record);
			for (const [id, {type, bytes}] of Object.entries(stored.photos)) {
				photos.put({type, bytes: Uint8Array.from(atob(bytes), c => c.charCodeAt(0)).buffer}, id);
			}
		};
		opening.onsuccess = () => done(opening.result.close());
	})`)
	b.do(chromedp.Navigate(s.url))

	// In hand, under Check: a corrected photo.
	b.see("#source", "IMG_0042.jpg")
	b.see("#status-title", "1 mistake")
	b.see(cell(0)+".edited.wrong", "3")
	b.see("#picture-image", "")
	b.tap("#redo")
	b.see(cell(0)+".edited", "4")
	b.tap("#undo")
	b.tap("#undo")
	b.wantGrid(".cell", synth.Givens4)

	// A jigsaw with a cage, a thermometer, a clue set aside, and a cage half drawn.
	b.goHome()
	b.counts("#recent-list li", 3)
	b.tap("#recent-list li:nth-child(2) .reopen")
	b.counts(".cell.held", 2)
	b.holds(`document.querySelector("#group-value").value === "6"`)
	b.tap("#group-done")
	b.counts(cageSums, 2)
	b.see(`.shape[data-rule="thermometer"]`, "")
	b.toggleRule("odd-even")
	b.see(`.shape[data-rule="odd-even"]`, "")
	b.tap(`#dock [value="solve"]`)
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", "1234"+"4321"+"2413"+"3142")

	// A 12x12 in letters, half typed.
	b.goHome()
	b.tap("#recent-list li:nth-child(3) .reopen")
	b.see("#board [role=row]", "ALC")
	b.see(cell(3)+`[aria-selected="true"]`, "")
}
