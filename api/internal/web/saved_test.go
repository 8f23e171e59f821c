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

// openStored opens the page on what a browser held after some use of a released page. Those files never change.
func openStored(t *testing.T, name string) *tab {
	t.Helper()
	stored, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	s := startService(t, api.Config{Keys: []string{"a-key-for-the-test"}})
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
	return b
}

func TestOpensThePhotosThatVersion1Stored(t *testing.T) {
	b := openStored(t, "stored-v1-photos.json")

	// In hand, under Hint: a killer with an answer, another undone, and a sum that was changed and changed back.
	b.see("#source", "killer.jpg")
	b.see("#status-title", "Where to look")
	b.counts(cageSums, len(killer.Variant.Cages))
	b.wantGrid(".written", synth.Solution9[:1]+noDigits[1:])
	b.showPicture("answer")
	b.tap("#redo")
	b.see(cell(1)+".written", synth.Solution9[1:2])
	for range 3 {
		b.tap("#undo")
	}
	b.see("#status-title", "The cages don’t add up")

	// A misprint that was corrected, and an answer. Solving the other puzzle does not solve this one.
	b.tap(`#dock [value="solve"]`)
	b.goHome()
	b.reload()
	b.tap("#recent-list li:nth-child(2) .reopen")
	b.see(cell(2)+".printed.edited", "5")
	b.confirmSheet(synth.Givens9, synth.Solution9)
	b.see("#status-title", "Where to look")
	b.wantGrid(".written", synth.Solution9[:1]+noDigits[1:])
	b.showPicture("original")
}

func TestOpensWhatVersion1Stored(t *testing.T) {
	b := openStored(t, "stored-v1.json")

	// In hand, under Check: a corrected photo.
	b.see("#source", "IMG_0042.jpg")
	b.see("#status-title", "1 mistake")
	b.see(cell(0)+".edited.wrong", "3")
	b.showPicture("answer")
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

func TestTheModeBelongsToThePuzzle(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	b.paste(synth.Givens4)
	b.goHome()
	b.tap(`[value="solve"]`)
	b.paste(synth.Givens6)
	b.see("#status-title", "Solved")
	b.goHome()
	b.reload()
	b.tap("#recent-list li:last-child .reopen")
	b.see("#status-title", "Nothing to check yet")
	b.wantGrid(".cell", synth.Givens4)

	// It is left with a printed digit selected.
	b.tap(cell(1))
	b.reload()
	b.tap(cell(0))
	b.tap(key('3'))
	b.see(cell(0)+".written.wrong", "3")
}

func TestAReloadKeepsAPhotoThatIsBeingPrepared(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.run(`Object.defineProperty(HTMLImageElement.prototype, "src", {set() {}, get: () => ""}); 0`) // it never decodes
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.see("#status-title", "Getting ready")
	b.holds(storedPhotos + " === 1")
	b.reload()
	b.see("#status-title", "Solved")
}

func TestAPuzzleDeletedInAnotherTabStaysDeleted(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(synth.Givens6)
	b.goHome()
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.see("#status-title", "Solved")
	b.run(`new Promise(done => {
		indexedDB.open("inkdoku").onsuccess = ({target: {result: database}}) => {
			const transaction = database.transaction(["work", "photos"], "readwrite");
			transaction.objectStore("work").delete(history.state.id);
			transaction.objectStore("photos").clear();
			transaction.oncomplete = () => done(new BroadcastChannel("inkdoku").postMessage("deleted"));
			database.close();
		};
	})`)
	b.see("#toast", "deleted in another tab")
	b.see("#recent-list", "Pasted")
	b.counts("#recent-list li", 1)
	b.reload()
	b.counts("#recent-list li", 1)
}
