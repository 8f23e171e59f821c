package web_test

import (
	"testing"

	"github.com/inkdoku/inkdoku/api"
)

// fetched lists the files that came over the network since the page was last loaded.
const fetched = `performance.getEntriesByType("resource").filter(e => e.transferSize > 0 && !/\/v1\/|manifest|icon/.test(e.name)).map(e => e.name)`

func TestLoadsInOneLevelAndThenNotAtAll(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	unlisted := evaluate[[]string](b, fetched+`.filter(name => name !== location.href && ![...document.querySelectorAll("link")].some(link => link.href === name))`)
	if first := evaluate[[]string](b, fetched); len(first) == 0 || len(unlisted) > 0 {
		t.Errorf("of %d files, the page itself does not list %v", len(first), unlisted)
	}
	b.reload()
	if again := evaluate[[]string](b, fetched); len(again) > 0 {
		t.Errorf("a second visit fetched %v", again)
	}
}

func TestOpensAndEditsSavedPuzzlesWithoutTheServer(t *testing.T) {
	s := startService(t, api.Config{})
	b := openTab(t, s.url+"/?offline")
	b.expectedFailures = []string{"ERR_CONNECTION_REFUSED", "ERR_FAILED"}
	b.tap("#killer-sample")
	b.see("#status-title", "Solved")
	b.see(cageSums, "")
	sums := evaluate[int](b, js(`document.querySelectorAll(%s).length`, cageSums))
	b.holds(`await navigator.serviceWorker.ready`)

	s.stop()
	b.reload()
	b.see("#status-text", "need the server")
	b.counts(cageSums, sums)
	b.showPicture("original")
	b.tap("#draw")
	b.drawGroup("44", 0)
	b.see("#board-lines .sketch", "44")
	b.counts(cageSums, 0)
	b.tap("#photo-in-grid")
	b.look("offline-cage")
	b.tap("#group-done")
	b.tap("#undo")
	b.counts(cageSums, sums)

	b.goHome()
	b.run(`Object.defineProperty(navigator, "onLine", {value: false}); dispatchEvent(new Event("offline"))`)
	b.see("#offline", "You are offline")
	b.look("offline-start")
}
