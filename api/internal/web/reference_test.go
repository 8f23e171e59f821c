package web_test

import (
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// Anything that the page's policy refuses is an error in the console, which fails the test.
func TestTheReferenceScansAPhotoFromAPhone(t *testing.T) {
	const secret, scan = "a-key-for-the-test", "#operations-Photos-scan "
	b := openTab(t, startService(t, api.Config{Keys: []string{secret}}).url+"/docs/")
	b.tap(".btn.authorize")
	b.tap(".auth-container input")
	b.press(secret)
	b.tap(".modal-btn.authorize")
	b.tap(".btn-done")

	b.tap(scan + ".opblock-summary-control")
	b.see(scan+".parameter__name", "overlay_size")
	b.see(scan+".opblock-section-request-body .parameter__name", "overlay_size") // the form, sent as it is offered
	b.upload(scan+"[type=file]", photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens9})))
	b.tap(scan + ".execute")
	b.see(scan+".live-responses-table", synth.Solution9)
	b.holds(`!/-F '(?!image=)\w+=[^']/.test(document.querySelector(".curl-command").textContent)`)
	b.holds(`document.documentElement.scrollWidth <= 360`)
}
