package web_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"golang.org/x/image/draw"
	"golang.org/x/image/tiff"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/synth"
)

const takePhoto = "[data-take-photo]"

var noDigits = strings.Repeat(".", 81)

func (b *tab) picture() string {
	b.Helper()
	return evaluate[string](b, `document.querySelector("#picture-image").src`)
}

func TestSolvesAPhoto(t *testing.T) {
	const name = `<img src=x onerror=alert(1)><b>.jpg`
	b := openTab(t, startService(t, api.Config{}).url)
	b.look("start")
	b.upload(takePhoto, tempFile(t, name, synth.Render(newspaper(synth.Puzzle{Givens: synth.Givens9})).JPEG(88)))
	b.confirmDoubts(synth.Givens9)
	b.see("#status-title", "Solved")
	b.see("#source", name)
	b.holds(`document.querySelector("#source").childElementCount === 0`)
	b.wantGrid(".printed", synth.Givens9)
	b.wantGrid(".cell", synth.Solution9)
	b.look("solved")

	overlay := b.picture()
	b.tap(`#views [value="original"]`)
	if original := b.picture(); !strings.HasPrefix(overlay, "data:image/jpeg") || !strings.HasPrefix(original, "blob:") {
		t.Errorf("the overlay is %.20s and the original %.20s", overlay, original)
	}
	b.tap(`#views [value="reading"]`)
	b.settle()
	if reading := b.picture(); reading == overlay || !strings.HasPrefix(reading, "data:image/jpeg") {
		t.Error("the reading is not a picture of its own")
	}
	b.look("reading")

	downloads := t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	b.tap("#save")
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		saved, _ := os.ReadFile(filepath.Join(downloads, "inkdoku-solve.jpg"))
		if strings.HasSuffix(b.picture(), ","+base64.StdEncoding.EncodeToString(saved)) {
			break
		} else if time.Now().After(deadline) {
			files, _ := os.ReadDir(downloads)
			t.Fatalf("the picture is not among the downloads: %v", files)
		}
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

// misprinted has an 8 for the 5 in r1c3. It clashes, so the cell is in doubt however clearly it is read.
var misprinted = with(synth.Givens9, map[int]byte{2: '8'})

func TestCorrectsADoubtfulCell(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.upload(takePhoto, photoFile(t, newspaper(synth.Puzzle{Givens: misprinted})))
	b.see("#status-title", "Digits clash")
	b.see(cell(2)+".doubt.clash", "8")
	b.look("doubts")
	before := b.picture()

	const row = `#doubt-list [data-index="2"]`
	for !evaluate[bool](b, js("document.querySelector(%s) !== null", row)) {
		b.tap("#doubt-list .likeliest")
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
	if b.picture() == before {
		t.Error("the overlay did not follow the correction")
	}
}

func TestChecksHandwritingAndSpoilsNothing(t *testing.T) {
	const wrong = 40
	entries := with(synth.Remaining(synth.Givens9, synth.Solution9)[:45]+noDigits[45:], map[int]byte{wrong: '3'})
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap(`[value="check"]`)
	b.upload("#choose", photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens9, Entries: entries})))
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

	b.tap(`[value="hint"]`)
	b.see(`#status[data-tone="hint"]`, "goes in row")
	for evaluate[bool](b, `document.querySelector("#next").ariaDisabled === "false"`) {
		b.tap("#next")
	}
	placed := b.grid(".placed")
	if digits(placed) != 1 || !agrees(placed) || digits(b.grid(".cell")) != digits(synth.Givens9)+digits(entries)+1 {
		t.Errorf("the hint shows\n%s in\n%s", placed, b.grid(".cell"))
	}
	b.run("scrollTo(0, 0)")
	b.look("hint")
	b.tap(`[data-offer="accept"]`)
	b.see(cell(strings.IndexAny(placed, "123456789"))+".written", "")
	b.see(`#status[data-tone="hint"]`, "goes in row")
}

func merged(givens, entries string) string {
	cells := []byte(givens)
	for i := range cells {
		cells[i] = max(cells[i], entries[i])
	}
	return string(cells)
}

func TestRecoversFromPhotosThatCannotBeRead(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.expectedFailures = []string{"status of 422", "status of 415"}
	b.upload(takePhoto, photoFile(t, newspaper(synth.Puzzle{})))
	b.see("#status-title", "That photo won’t do")
	b.see("#picture", "")
	b.look("no-grid")

	b.upload(`[data-offer="retake"]`, tempFile(t, "notes.jpg", []byte("not a picture at all")))
	b.see("#status-title", "can’t be read")
	b.look("unreadable")

	b.upload(`[data-offer="choose"]`, photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens6})))
	b.confirmDoubts(synth.Givens6)
	b.wantGrid(".cell", synth.Solution6)
}

func TestPicksAmongPuzzlesOnAPage(t *testing.T) {
	scene := synth.Scene{
		Puzzle: synth.Puzzle{Givens: synth.Givens9},
		Extras: []synth.Extra{{Kind: synth.Sudoku, At: synth.Point{X: 10, Y: 1.5}, Side: 6, Puzzle: synth.Puzzle{Givens: synth.Givens6}}},
		Camera: synth.Camera{Width: 1200, Height: 800, Fill: 0.72, Shift: synth.Point{X: -0.19}},
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.upload(takePhoto, photoFile(t, scene))
	b.confirmDoubts(synth.Givens9)
	b.tap(cell(0))
	b.tap(key(synth.Solution9[0]))
	b.settle()

	b.tap("#picker label:nth-child(2)")
	b.confirmDoubts(synth.Givens6)
	b.wantGrid(".cell", synth.Solution6)
	b.run("scrollTo(0, 0)")
	b.look("picker")
	b.tap("#picker label:nth-child(1)")
	b.settle()
	b.wantGrid(".printed", with(synth.Givens9, map[int]byte{0: synth.Solution9[0]}))
}

func TestShrinksALargePhotoAndCancelsItsScan(t *testing.T) {
	small := synth.Render(newspaper(synth.Puzzle{Givens: synth.Givens4})).Image
	large := image.NewGray(image.Rect(0, 0, 2700, 3000))
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	s := startService(t, api.Config{})
	b := openTab(t, s.url)

	s.hold.Lock()
	func() {
		defer s.hold.Unlock()
		b.upload(takePhoto, tempFile(t, "large.jpg", synth.Photo{Image: large}.JPEG(90)))
		b.see("#status-title", "Reading the grid")
		b.see("#progress", "")
		b.look("scanning")
		b.tap(`[data-offer="cancel"]`)
		b.see("#status-title", "Cancelled")
	}()
	b.tap(`[data-offer="retry"]`)
	b.confirmDoubts(synth.Givens4)
	b.wantGrid(".cell", synth.Solution4)
	if sent, err := jpeg.DecodeConfig(bytes.NewReader(s.received())); err != nil || sent.Width != 2160 || sent.Height != 2400 {
		t.Errorf("the upload was %dx%d (%v), want 2160x2400", sent.Width, sent.Height, err)
	}
}

func TestReadsAFormatThatTheBrowserCannotShow(t *testing.T) {
	var file bytes.Buffer
	if err := tiff.Encode(&file, synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens4}, Camera: synth.Camera{Grey: true}}).Image, nil); err != nil {
		t.Fatal(err)
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.upload("#choose", tempFile(t, "scan.tiff", file.Bytes()))
	b.confirmDoubts(synth.Givens4)
	b.wantGrid(".cell", synth.Solution4)
	b.tap(cell(0))
	b.holds(`document.querySelector("#keypad-crop canvas").getContext("2d").getImageData(84, 84, 1, 1).data[3] === 255`)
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
