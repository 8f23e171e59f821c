package web_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestSolvesAPhoto(t *testing.T) {
	const name = `<img src=x onerror=alert(1)><b>.jpg`
	b := openTab(t, startService(t, api.Config{}).url)
	b.look("start")
	photo := synth.Render(newspaper(synth.Puzzle{Givens: synth.Givens9})).JPEG(88)
	b.send(tempFile(t, name, photo))
	b.confirmDoubts(synth.Givens9)
	b.see("#status-title", "Solved")
	b.see("#source", name)
	b.holds(`document.querySelector("#source").childElementCount === 0`)
	b.wantGrid(".printed", synth.Givens9)
	b.wantGrid(".cell", synth.Solution9)
	b.see("#rules-chip", "Auto: Classic")
	b.showPicture("answer")
	b.look("solved")

	overlay := b.picture()
	b.tap(`#views [value="original"]`)
	if original := b.picture(); !strings.HasPrefix(overlay, "data:image/jpeg") || !strings.HasPrefix(original, "blob:") {
		t.Errorf("the overlay is %.20s and the original %.20s", overlay, original)
	}
	b.showPicture("reading")
	if reading := b.picture(); reading == overlay || !strings.HasPrefix(reading, "data:image/jpeg") {
		t.Error("the reading is not a picture of its own")
	}
	b.look("reading")

	if saved := b.saved("inkdoku-reading.jpg"); !strings.HasSuffix(b.picture(), ","+base64.StdEncoding.EncodeToString(saved)) {
		t.Error("Save gave another picture than the reading")
	}
	b.tap(`#views [value="original"]`)
	if !bytes.Equal(b.saved("inkdoku-original.jpg"), photo) {
		t.Error("Save gave another picture than the original")
	}

	b.tap("#explain")
	b.see("#pager-count", "Step 1 of")
	b.tap("#next")
	b.tap("#next")
	b.see("#pager-count", "Step 3 of")
	if earlier, now := b.grid(".answer"), b.grid(".placed"); digits(earlier) != 2 || digits(now) != 1 || !agrees(earlier) || !agrees(now) {
		t.Errorf("step 3 shows\n%s, after\n%s", now, earlier)
	}
	b.look("steps")

	b.goHome()
	b.see("#recent-list b", name)
	b.counts("#recent-list b *", 0)
}

// misprinted has an 8 for the 5 in r1c3. It clashes, so the cell is in doubt however clearly it is read.
var misprinted = with(synth.Givens9, map[int]byte{2: '8'})

func TestCorrectsADoubtfulCell(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: misprinted})))
	b.see("#status-title", "Digits clash")
	b.see(cell(2)+".doubt.clash", "8")
	b.see("#status-text", "answer the question")
	b.holds(`document.querySelector(".link-line").getBBox().width + document.querySelector(".link-line").getBBox().height > 0`)
	b.look("doubts")
	before := b.picture()

	const row = `#doubt-list [data-index="2"]`
	for !evaluate[bool](b, js("document.querySelector(%s) !== null", row)) {
		b.tap("#doubt-list .guesses button")
		b.settle()
	}
	b.see(row, "Row 1, column 3")
	strokes := evaluate[int](b, js(`[...document.querySelector(%s).getContext("2d").getImageData(84, 24, 1, 120).data]
		.filter((_, i) => i %% 4 === 0).map(red => red < 100 ? "#" : " ").join("").trim().split(/ +/).length`, row+" canvas"))
	if strokes != 3 {
		t.Errorf("a line down the crop crosses %d strokes, want the 3 of an 8", strokes)
	}

	b.tap(row + " .other")
	b.look("keypad")
	b.tap(key('5'))
	b.confirmDoubts(synth.Givens9)
	b.see("#status-text", "This is the only solution.")
	b.see(cell(2)+".edited", "5")
	b.wantGrid(".cell", synth.Solution9)
	b.look("corrected")
	if b.showPicture("answer"); b.picture() == before {
		t.Error("the overlay did not follow the correction")
	}

	b.reload()
	b.see("#status-title", "Solved")
	b.see(cell(2)+".edited", "5")
	b.tap(cell(2))
	b.see("#as-read", "as read: 8")
	b.look("as-read")
	b.tap("#as-read")
	b.see(cell(2)+".doubt:not(.edited)", "8")
	b.see("#status-title", "Digits clash")
	b.tap("#undo")
	b.see("#status-title", "Solved")
}

func TestChecksHandwritingAndSpoilsNothing(t *testing.T) {
	const wrong = 40
	entries := with(synth.Remaining(synth.Givens9, synth.Solution9)[:45]+noDigits[45:], map[int]byte{wrong: '3'})
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	b.send(photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens9, Entries: entries})))
	b.confirmSheet(synth.Givens9, merged(synth.Givens9, entries))
	b.see("#status-title", "1 mistake")
	b.wantGrid(".wrong", with(noDigits, map[int]byte{wrong: '3'}))
	b.wantGrid(".written", entries)
	b.wantGrid(".cell", merged(synth.Givens9, entries))
	b.holds(js(`/^Row 5, column 5: 3, handwritten, (corrected, )?mistake$/.test(document.querySelector(%s).ariaLabel)`, cell(wrong)))
	b.holds(`document.querySelector("#explain").hidden && !document.querySelector(".instead")`)
	b.look("check")
	b.tap(cell(wrong))
	b.look("check-keypad")
	b.tap(key(synth.Solution9[wrong]))
	b.confirmSheet(synth.Givens9, synth.Solution9[:45]+synth.Givens9[45:])
	b.see("#status-title", "Correct so far")

	b.tap(`#dock [value="hint"]`)
	b.see("#status-text", "Look at the ")
	b.look("hint-where")
	b.tap(`[data-offer="why"]`)
	b.tap(`[data-offer="digit"]`)
	b.see("#status-title", "goes")
	placed := b.grid(".placed")
	if digits(placed) != 1 || !agrees(placed) || digits(b.grid(".cell")) != digits(synth.Givens9)+digits(entries)+1 {
		t.Errorf("the hint shows\n%s in\n%s", placed, b.grid(".cell"))
	}
	b.run("scrollTo(0, 0)")
	b.look("hint")
	b.tap(`[data-offer="accept"]`)
	b.see(cell(strings.IndexAny(placed, "123456789"))+".written", "")
	b.see("#status-title", "Where to look")
}

func TestRecoversFromPhotosThatCannotBeRead(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.expectedFailures = []string{"status of 422", "status of 415"}
	b.send(photoFile(t, newspaper(synth.Puzzle{})))
	b.see("#status-title", "That photo won’t do")
	b.see("#picture", "")
	b.look("no-grid")

	b.goHome()
	b.toggleRule("anti-king")
	b.send(tempFile(t, "notes.jpg", []byte("not a picture at all")))
	b.see("#status-title", "can’t be read")
	b.look("unreadable")

	b.upload(`[data-offer="choose"]`, photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens6})))
	b.settle()
	b.see("#rules-chip", "Auto: Anti-king")
	b.goHome()
	b.counts("#recent-list li", 1)
	b.holds(storedPhotos + " === 1")
}

func TestAPageOfPuzzlesOpensOnItsFirst(t *testing.T) {
	scene := synth.Scene{
		Puzzle: synth.Puzzle{Givens: synth.Givens9},
		Extras: []synth.Extra{{Kind: synth.Sudoku, At: synth.Point{X: -9.6}, Side: 8.6, Puzzle: synth.Puzzle{Givens: synth.Givens6}}},
		Camera: synth.Camera{Width: 1400, Height: 800, Fill: 0.72, Shift: synth.Point{X: 0.2}, Grey: true},
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.send(photoFile(t, scene))
	b.see("#picker label:has(:checked)", "Puzzle 1")
	b.confirmDoubts(synth.Givens6)
	b.wantGrid(".cell", synth.Solution6)
}

func TestPicksAmongPuzzlesOnAPage(t *testing.T) {
	scene := synth.Scene{
		Puzzle: synth.Puzzle{Givens: synth.Givens9},
		Extras: []synth.Extra{{Kind: synth.Sudoku, At: synth.Point{X: -7, Y: 1.5}, Side: 6, Puzzle: synth.Puzzle{Givens: synth.Givens6}}},
		Camera: synth.Camera{Width: 1200, Height: 800, Fill: 0.72, Shift: synth.Point{X: 0.19}},
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.send(photoFile(t, scene))
	b.confirmDoubts(synth.Givens9)
	b.see("#picker label:has(:checked)", "Puzzle 2") // the larger, on the right
	b.wantOverlayOnlyOn("right")
	b.write(0, "given", synth.Solution9[0])
	b.settle()

	b.see("#picker label:nth-child(1)", "Puzzle 1")
	b.tap("#picker label:nth-child(1)")
	b.confirmDoubts(synth.Givens6)
	b.wantGrid(".cell", synth.Solution6)
	b.run("scrollTo(0, 0)")
	b.wantOverlayOnlyOn("left")
	b.look("picker")
	b.tap("#picker label:nth-child(2)")
	b.settle()
	b.wantGrid(".printed", with(synth.Givens9, map[int]byte{0: synth.Solution9[0]}))
}

// wantOverlayOnlyOn looks for the overlay's blue ink on either side of the gap between the two puzzles.
func (b *tab) wantOverlayOnlyOn(side string) {
	b.Helper()
	b.showPicture("answer")
	blue := evaluate[map[string]int](b, `(async image => {
		await image.decode();
		const {naturalWidth: width, naturalHeight: height} = image, blue = {left: 0, right: 0};
		const context = new OffscreenCanvas(width, height).getContext("2d");
		context.drawImage(image, 0, 0);
		const {data} = context.getImageData(0, 0, width, height);
		for (let i = 0; i < data.length; i += 4) if (data[i + 2] > data[i] + 70) blue[i / 4 % width < 0.42 * width ? "left" : "right"]++;
		return blue;
	})(document.querySelector("#picture-image"))`)
	if blue[side] == 0 || blue[side] != blue["left"]+blue["right"] {
		b.Errorf("blue pixels: %v, want them only on the %s", blue, side)
	}
}

func TestShrinksALargePhotoAndCancelsItsScan(t *testing.T) {
	small := synth.Render(newspaper(synth.Puzzle{Givens: synth.Givens4})).Image
	large := image.NewGray(image.Rect(0, 0, 2700, 3000))
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	s := startService(t, api.Config{})
	b := openTab(t, s.url)

	s.holding(func() {
		b.send(tempFile(t, "large.jpg", synth.Photo{Image: large}.JPEG(90)))
		b.see("#status-title", "Reading the grid")
		b.see("#progress", "")
		b.look("scanning")
		b.tap(`[data-offer="cancel"]`)
		b.see("#status-title", "Cancelled")
	})
	b.tap(`[data-offer="retry"]`)
	b.confirmDoubts(synth.Givens4)
	b.wantGrid(".cell", synth.Solution4)
	if sent, err := jpeg.DecodeConfig(bytes.NewReader(s.received())); err != nil || sent.Width != 1440 || sent.Height != 1600 {
		t.Errorf("the upload was %dx%d (%v), want 1440x1600", sent.Width, sent.Height, err)
	}
}

func TestReadsEachPageOfAFormatThatTheBrowserCannotShow(t *testing.T) {
	page := func(givens string) string {
		return photoFile(t, synth.Scene{Puzzle: synth.Puzzle{Givens: givens}, Camera: synth.Camera{Grey: true}})
	}
	file := filepath.Join(t.TempDir(), "scan.tiff")
	if output, err := exec.Command("convert", page(""), page(synth.Givens4), page(synth.Givens6), "-compress", "LZW", file).CombinedOutput(); err != nil {
		t.Fatalf("ImageMagick made no TIFF: %v\n%s", err, output)
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.expectedFailures = []string{"status of 422"}
	b.tap(".rules-row")
	b.tap(`#rule-list [value="auto"]`)
	b.tap("#rules-done")
	b.send(file)
	b.see("#status-title", "No puzzle on this page")
	b.look("cover-page")
	b.tap(`[data-offer="page"]`)
	b.confirmDoubts(synth.Givens4)
	b.wantGrid(".cell", synth.Solution4)
	b.tap(cell(1)) // nothing is drawn on its crop
	b.holds(`document.querySelector("#keypad-crop canvas").getContext("2d").getImageData(20, 20, 128, 128).data
		.every((red, i, pixels) => i % 4 || pixels[i + 3] === 255 && Math.abs(red - pixels[i + 2]) < 20)`)
	b.tap("#keypad-done")
	b.choose("#page", "3")
	b.confirmDoubts(synth.Givens6)
	b.wantGrid(".cell", synth.Solution6)
	b.holds(`document.querySelector("#rules-chip [data-rule-names]").textContent === "Classic"`)
	b.look("pages")
	b.goHome()
	b.counts("#recent-list li", 2)
}

func TestSolvesTheSamples(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	for button, rules := range map[string]string{"#sample": "Auto: Classic", "#killer-sample": "Auto: Killer"} {
		b.tap(button)
		b.see("#rules-chip", rules)
		b.see("#status-text", "This is the only solution.")
		b.goHome()
	}
}

func TestTakesDroppedAndPastedPhotos(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	for name, event := range map[string]string{
		"dropped.jpg": `new DragEvent("drop", {dataTransfer: data, bubbles: true})`,
		"pasted.jpg":  `new ClipboardEvent("paste", {clipboardData: data, bubbles: true})`,
	} {
		b.run(js(`fetch("samples/puzzle.jpg").then(async response => {
			const data = new DataTransfer();
			data.items.add(new File([await response.blob()], %s));
			document.body.dispatchEvent(`+event+`);
		})`, name))
		b.see("#source", name)
		b.see("#status-title", "Solved")
	}
}
