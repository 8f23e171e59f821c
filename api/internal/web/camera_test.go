package web_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"testing"

	"golang.org/x/image/draw"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/tools/synth"
)

const (
	takePhoto               = "[data-take-photo]"
	videoWidth, videoHeight = 960, 1280
)

// film makes a picture the camera's video, in Y4M.
func (b *tab) film(picture image.Image) {
	b.Helper()
	frame := image.NewGray(image.Rect(0, 0, videoWidth, videoHeight))
	draw.Draw(frame, frame.Rect, image.NewUniform(color.Gray{Y: 90}), image.Point{}, draw.Src)
	size := picture.Bounds().Size()
	top := max(videoHeight-size.Y*videoWidth/size.X, 0) / 2
	draw.ApproxBiLinear.Scale(frame, image.Rect(0, top, videoWidth, videoHeight-top), picture, picture.Bounds(), draw.Src, nil)
	video := fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F4:1 Ip A1:1 C420jpeg\nFRAME\n", videoWidth, videoHeight)
	for _, grey := range frame.Pix {
		video = append(video, 16+byte(int(grey)*219/255)) // video's range
	}
	video = append(video, bytes.Repeat([]byte{128}, len(frame.Pix)/2)...)
	if err := os.WriteFile(cameraFile, video, 0o600); err != nil {
		b.Fatal(err)
	}
	b.permit("camera", "granted")
}

// openCamera waits for the picture, and keeps its track to see later whether it has stopped.
func (b *tab) openCamera() {
	b.Helper()
	b.run(`video.addEventListener("loadedmetadata", () => { window.track = video.srcObject.getTracks()[0] }); window.track = null`)
	b.tap(takePhoto)
	b.holds("track")
}

func TestTheViewfinderSolvesAKillerByItself(t *testing.T) {
	s := startService(t, api.Config{})
	b := openTab(t, s.url)
	b.film(synth.Render(killerScene()).Image)
	b.openCamera()
	b.see("#source", "Photo")
	b.holds(`track.readyState === "ended"`)
	b.see("#status-title", "Solved")
	b.see("#rules-chip", "Auto: Killer")
	b.wantGrid(".cell", synth.Solution9)
	b.counts(`.label[data-rule="killer"]`, len(killer.Variant.Cages))
	b.look("killer")

	if sent, err := jpeg.DecodeConfig(bytes.NewReader(s.received())); err != nil || sent.Height != videoHeight {
		t.Errorf("the shot was %dx%d (%v), want the video's full size", sent.Width, sent.Height, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.frames < 3 || s.mostFramesAtOnce != 1 || s.widestFrame != 640 {
		t.Errorf("%d frames came, %d at once, of up to %d px", s.frames, s.mostFramesAtOnce, s.widestFrame)
	}
}

func TestTheViewfinderShootsASamuraiByItself(t *testing.T) {
	givens, _ := samurai()
	b := openTab(t, startService(t, api.Config{}).url)
	camera := synth.Camera{Width: videoWidth, Height: videoHeight, Fill: 0.9, Grey: true}
	b.film(synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: string(givens)}, Camera: camera}).Image)
	b.openCamera()
	b.see("#rules-chip", "Auto: Samurai")
}

func TestTheViewfinderAdvisesAndStopsWhenHidden(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(synth.Givens4)
	far := newspaper(synth.Puzzle{Givens: synth.Givens9})
	far.Camera.Fill = 0.22
	b.film(synth.Render(far).Image)
	b.openCamera()
	b.see("#camera-advice", "Come closer")
	b.counts("#camera-outline polygon", 1)
	b.look("viewfinder")

	const hide = `Object.defineProperty(document, "hidden", {value: %s, configurable: true}); document.dispatchEvent(new Event("visibilitychange"))`
	b.run(js(hide, true))
	b.holds(`track.readyState === "ended"`)
	b.run(js(hide, false))
	b.holds(`track.readyState === "live"`)

	// It rests while a file is chosen.
	b.tap("#camera-choose")
	b.holds(`track.readyState === "ended"`)
	b.run(`document.querySelector("#chooser").dispatchEvent(new Event("cancel"))`)
	b.holds(`track.readyState === "live"`)

	// The tab is discarded while the camera is open.
	b.reload()
	b.see("#source", "Pasted puzzle")

	b.openCamera()
	b.tap("#camera-close")
	b.see("#source", "Pasted puzzle")
	b.holds(`track.readyState === "ended"`)

	b.expectedFailures = []string{"status of 422"}
	b.openCamera()
	b.see("#camera-advice", "Come closer")
	b.tap("#shutter")
	b.see("#source", "Photo")
	b.settle()
	b.goHome()
}

func TestOffersAPhotoWhenTheCameraIsRefused(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.film(image.NewGray(image.Rect(0, 0, 3, 4)))
	b.permit("camera", "denied")
	b.tap(takePhoto)
	b.see("#camera-advice", "may not use the camera")
	b.look("camera-refused")
	b.upload("#camera-app", photoFile(t, newspaper(synth.Puzzle{Givens: synth.Givens4})))
	b.see("#status-title", "Solved")
}
