package web_test

import (
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestAsksWhatIsUnderAFinger(t *testing.T) {
	const printed, written, blank = 1, 0, 2
	s := startService(t, api.Config{})
	s.doubt(map[int]string{printed: "covered", written: "covered", blank: "covered"})
	b := openTab(t, s.url)
	b.tap(`[value="check"]`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: with(synth.Givens4, map[int]byte{printed: '.'})})))
	b.see(doubtAbout(printed), "hidden")
	b.see("#status-text", "Confirm 3 cells")
	b.look("covered")
	b.tap(doubtAbout(printed) + ` [data-role="given"]`)
	b.tap(key(synth.Givens4[printed]))
	b.tap(doubtAbout(written) + ` [data-role="entry"]`)
	b.tap(key(synth.Solution4[written]))
	b.tap(doubtAbout(blank) + ` [data-guess="0"]`)
	b.confirmDoubts(synth.Givens4)
	b.see("#status-title", "Correct so far")
	b.wantGrid(".printed", synth.Givens4)
	b.wantGrid(".written", synth.Solution4[:1]+noDigits[:15])
}

func TestGivesNoVerdictWhileMarksAreUnread(t *testing.T) {
	s := startService(t, api.Config{})
	s.warn(scan.Warning{Code: "unread_marks", Detail: "Send them as clues."})
	b := openTab(t, s.url)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: "1234" + "3412" + "2..." + "4..."})))
	b.see("#status-title", "Some marks weren’t read")
	b.counts(".cell.answer", 0)
	b.look("unread-marks")
	b.tap(`[data-offer="missing"]`)
	b.choose("#group-kind", "thermometer")
	b.drawGroup("", 9, 13)
	b.tap("#group-done")
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", "1234"+"3412"+"2143"+"4321")
	b.see("#warnings", "don’t draw")
}

func TestACorrectionThatIsAMistakeCanBePutBack(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.confirmDoubts(synth.Givens4)
	b.write(0, "entry", '3')
	b.see(cell(0)+".wrong.edited", "3")
	b.run("scrollTo(0, 0)")
	b.look("corrected-mistake")
	b.tap(cell(0))
	b.tap("#as-read")
	b.see("#status-title", "Nothing to check yet")
	b.wantGrid(".cell", synth.Givens4)
}
