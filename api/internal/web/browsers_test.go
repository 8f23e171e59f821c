package web_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestTheMainFlowsInEveryBrowser(t *testing.T) {
	// It must be shrunk by more than half.
	small := synth.Render(newspaper(synth.Puzzle{Givens: misprinted})).Image
	large := image.NewGray(image.Rect(0, 0, 3600, 4000))
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	photo := tempFile(t, "large.jpg", synth.Photo{Image: large}.JPEG(90))

	for name, open := range map[string]func(*testing.T, string) *tab{"Chromium": openTab, "Firefox": openFirefox, "WebKit": openWebKit} {
		t.Run(name, func(t *testing.T) {
			s := startService(t, api.Config{})
			b := open(t, s.url)
			keep := func(state string) {
				if *screenshots != "" {
					b.shoot(filepath.Join(*screenshots, name+"-"+state+".png"))
				}
			}

			// A killer's sums, and a number in the margin, are painted where they belong.
			b.tap("#killer-sample")
			b.see("#status-title", "Solved")
			b.wantInk(cageSums, 0, 0)
			keep("killer")
			b.tap("#draw")
			b.choose("#group-kind", "sandwich")
			b.drawNumber("Left of row 4", "12")
			b.wantInk(`.label[data-rule="sandwich"]`, 3, -1)
			keep("sandwich")
			b.tap("#group-done")
			b.goHome()

			// A photo is corrected, checked, hinted at and reloaded, and goes only once.
			b.send(photo)
			b.see("#status-title", "Digits clash")
			keep("doubts")
			b.confirmDoubts(synth.Givens9)
			b.see("#status-title", "Solved")
			b.tap(`#dock [value="check"]`)
			b.write(0, "entry", '1')
			b.see("#status-title", "1 mistake")
			b.reload()
			b.see(cell(0)+".wrong", "1")
			b.tap("#undo")
			b.tap(`#dock [value="hint"]`)
			b.tap(`[data-offer="why"]`)
			b.tap(`[data-offer="digit"]`)
			b.counts(".cell.placed", 1)
			s.wantScans(t, 2)
			if sent := len(s.received()); sent > 400_000 {
				t.Errorf("the upload was %d bytes", sent)
			}
			b.showPicture("answer")
			s.wantScans(t, 3)
		})
	}
}

// wantInk checks the screen itself: hiding the first match changes pixels in a cell, or place in the margin, and no others.
func (b *tab) wantInk(selector string, row, column int) {
	b.Helper()
	b.see(selector, "")
	b.holds(`(document.activeElement.blur(), document.querySelector("#board").scrollIntoView({block: "center"}), !document.getAnimations().length)`)
	first := js(`[...document.querySelectorAll(%s)].map(e => [e.getBoundingClientRect(), e]).sort(([a], [b]) => a.x + a.y - b.x - b.y)[0][1]`, selector)
	shot := func(visibility string) image.Image {
		b.run(first + js(`.setAttribute("visibility", %s)`, visibility))
		b.run(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))`)
		picture, err := png.Decode(bytes.NewReader(b.screenshot()))
		if err != nil {
			b.Fatal(err)
		}
		return picture
	}
	box := evaluate[[]float64](b, `(({x, y, width}) => [x, y, width])(document.querySelector(".cell").getBoundingClientRect())`)
	left, top, side := box[0]+float64(column)*box[2], box[1]+float64(row)*box[2], box[2]
	want := image.Rect(int(left), int(top), int(left+side)+1, int(top+side)+1)

	// The screen may lag behind the page.
	for deadline := time.Now().Add(patience); ; {
		ink := darkened(shot("hidden"), shot("visible"), want.Inset(-2*int(side)))
		if ink.Dy() >= int(side/6) && ink.In(want) {
			return
		}
		if time.Now().After(deadline) {
			b.Fatalf("%s is painted in %v, want it legible within %v", selector, ink, want)
		}
	}
}

// darkened bounds the pixels of an area that are darker in the second picture.
func darkened(before, after image.Image, area image.Rectangle) (bounds image.Rectangle) {
	grey := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	area = area.Intersect(after.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if grey(before.At(x, y))-grey(after.At(x, y)) > 60 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
