package web_test

import (
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestCarriesOnFromANewPhotoOfTheSameSheet(t *testing.T) {
	const mended, doubted, typed = 1, 12, 80
	right := synth.Remaining(synth.Givens9, synth.Solution9)[:18] + noDigits[18:]
	wrong := with(right, map[int]byte{mended: '3'})
	s := startService(t, api.Config{})
	s.doubt(map[int]string{mended: "digit", doubted: "digit"})
	b := openTab(t, s.url)
	b.tap(`[value="check"]`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: misprinted, Entries: wrong})))
	b.confirmSheet(synth.Givens9, merged(synth.Givens9, wrong))
	b.write(typed, "entry", synth.Solution9[typed])
	b.see("#status-title", "1 mistake")

	// Only the cell that was mended is asked about again.
	b.goHome()
	b.send(tempFile(t, "second.jpg", synth.Render(newspaper(synth.Puzzle{Givens: misprinted, Entries: right})).JPEG(88)))
	b.see("#toast", "The same sheet")
	b.look("same-sheet")
	b.see(doubtAbout(mended), "")
	b.counts(doubtAbout(doubted)+","+doubtAbout(2), 0)
	b.see(cell(2)+".printed.edited", "5")
	b.see(cell(typed)+".written.edited", synth.Solution9[typed:])
	b.tap(doubtAbout(mended) + ` [data-guess="` + right[mended:mended+1] + `"]`)
	b.see("#status-title", "Correct so far")

	// Undo goes back through the new photo, and on into the edits before it.
	b.reload()
	b.tap("#undo")
	b.tap("#undo")
	b.see("#status-title", "1 mistake")
	b.showPicture("answer")
	b.tap("#undo")
	b.counts(cell(typed)+".written", 0)
	b.goHome()
	b.counts("#recent-list li", 1)
	b.holds(storedPhotos + " === 2")

	// Somebody else's copy of the puzzle can be kept apart.
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens9, Entries: right})))
	b.tap("#toast button")
	b.counts(".cell.edited", 0)
	b.goHome()
	b.counts("#recent-list li", 2)
	b.tap("#recent-list .delete")
	b.tap("#recent-list .delete")
	b.holds(storedPhotos + " === 0")
}

func TestSaveWaitsForThePictureOfWhatIsOnShow(t *testing.T) {
	s := startService(t, api.Config{})
	b := openTab(t, s.url)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.confirmDoubts(synth.Givens4)
	before := b.saved("inkdoku-solve.jpg")
	b.write(0, "entry", '3')
	b.see("#status-title", "1 mistake")
	b.look("picture-put-away")
	after := b.downloaded("inkdoku-solve.jpg", func() {
		s.holding(func() {
			b.tap("#save")
			b.see("#status-title", "Reading the grid")
		})
	})
	if string(after) == string(before) {
		t.Error("Save gave the picture from before the correction")
	}
}
