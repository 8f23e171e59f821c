package web_test

import (
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestKeepsCorrectionsThroughALostConnection(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.expectedFailures = []string{"ERR_INTERNET_DISCONNECTED"}
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.confirmDoubts(synth.Givens4)

	b.setOffline(true)
	defer b.setOffline(false)
	b.write(0, "given", synth.Solution4[0])
	b.see("#status-title", "No connection")
	b.look("offline")
	b.setOffline(false)
	b.run(`dispatchEvent(new Event("online"))`)
	b.see("#status-title", "Solved")
	b.wantGrid(".printed", with(synth.Givens4, map[int]byte{0: synth.Solution4[0]}))

	// The phone's back button loses nothing either.
	b.run("history.back()")
	b.tap(".reopen")
	b.see(cell(0)+".edited", synth.Solution4[:1])
}

func (b *tab) setOffline(offline bool) {
	b.Helper()
	everywhere := []*network.Conditions{{DownloadThroughput: -1, UploadThroughput: -1, Offline: offline}}
	call(b, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: everywhere})
}

func TestAsksForTheKeyOnce(t *testing.T) {
	const secret = "a-key-for-the-test"
	b := openTab(t, startService(t, api.Config{Keys: []string{secret}}).url)
	b.expectedFailures = []string{"status of 401"}
	b.startPaste(synth.Givens4)
	b.see("#key-dialog", "you enter it once")
	b.look("key")
	b.press("wrong" + kb.Enter)
	b.see("#key-dialog", "That key was refused")
	b.press(secret + kb.Enter)
	b.see("#status-title", "Solved")

	b.reload()
	b.see("#status-title", "Solved")
}

func TestTheKeyDialogNeverInterruptsTyping(t *testing.T) {
	const secret = "a-key-for-the-test"
	b := openTab(t, startService(t, api.Config{Keys: []string{secret}}).url)
	b.expectedFailures = []string{"status of 401"}
	b.tap("#type-in")
	b.choose("#sizes", "4")
	b.press(synth.Givens4[:8])
	b.holds(`performance.getEntriesByType("resource").some(({responseStatus}) => responseStatus === 401)`)
	b.press(synth.Givens4[8:] + kb.Enter)
	b.wantGrid(".cell", synth.Givens4)
	b.tap(`[data-offer="key"]`)
	b.tap("#key-cancel")
	b.write(0, "given", synth.Solution4[0])
	b.tap("#keypad-done")
	b.see(`[data-offer="key"]`, "")
	b.counts("dialog[open]", 0)
	b.tap(`[data-offer="key"]`)
	b.press(secret + kb.Enter)
	b.see("#status-title", "Solved")
}

func TestSaysWhenToTryAgain(t *testing.T) {
	b := openTab(t, startService(t, api.Config{RateLimit: 1, RateBurst: 3}).url)
	b.expectedFailures = []string{"status of 429"}
	b.paste(synth.Givens4)
	b.see("#status-title", "Solved")
	b.tap(`#dock [value="check"]`)
	b.settle()
	b.tap(`#dock [value="hint"]`)
	b.see("#status-text", "second")
	b.see(`[data-offer="retry"]`, "Try again")
	b.wantGrid(".cell", synth.Givens4)
}

func TestTakesTheKeyFromALinkAndHidesIt(t *testing.T) {
	const secret = "a+key/for-the=test"
	b := openTab(t, startService(t, api.Config{Keys: []string{secret}}).url+"/#key="+url.QueryEscape(secret))
	b.holds(`!location.href.includes("#")`)
	b.paste(synth.Givens4)
	b.see("#status-title", "Solved")
}

func TestGivesUpOnAServerThatNeverAnswers(t *testing.T) {
	s := startService(t, api.Config{})
	b := openTab(t, s.url)
	s.holding(func() {
		b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
		b.see("#status-title", "Reading the grid")
		b.run("elapse(40000)")
		b.see("#status-title", "The server isn’t answering")
		b.look("no-answer")
	})
	b.tap(`[data-offer="retry"]`)
	b.see("#status-title", "Solved")
}
