package api

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestLocateTakesAFrameAsAScanTakesAPhoto(t *testing.T) {
	s := serve(t, nil, Config{})
	formType, form := formOf(part{`name="image"; filename="frame.jpg"`, string(puzzlePhoto())})
	for contentType, body := range map[string][]byte{
		"image/jpeg": puzzlePhoto(), formType: form,
		"application/json": []byte(`{"image":"` + base64.StdEncoding.EncodeToString(puzzlePhoto()) + `"}`),
	} {
		if got := decode[scan.Location](s.post(locatePath, body, "Content-Type", contentType)); !got.Ready || len(got.Grids) != 1 || got.Grids[0].Size != 9 {
			t.Errorf("%s: %+v", contentType, got)
		}
	}
	s.post(locatePath, []byte("no picture")).wantProblem(415, wire.UnsupportedImage, "")
	s.post(locatePath, nil).wantProblem(400, wire.BadRequest, "image")
}

func TestPictureWithoutAGridGetsAReason(t *testing.T) {
	s := serve(t, nil, Config{})
	blank := synth.Render(synth.Scene{Seed: 1, Camera: synth.Camera{Width: 320, Height: 320, Grey: true}}).JPEG(85)
	if got := decode[scan.Location](s.post(locatePath, blank)); got.Ready || got.Reason == "" || got.Detail == "" {
		t.Errorf("%+v", got)
	}
	var problem wire.Problem
	if _ = json.Unmarshal(s.post("/v1/scan", blank).wantProblem(422, wire.NoGrid, "").body, &problem); problem.Reason == "" || problem.Pages != 1 {
		t.Errorf("%+v", problem)
	}
}

// heldLocator scans at once, and holds frames.
type heldLocator struct {
	Scanner
	frames *heldScanner
}

func (l heldLocator) Locate(ctx context.Context, frame []byte) (*scan.Location, error) {
	_, err := l.frames.Scan(ctx, frame, scan.Options{})
	return &scan.Location{Grids: []scan.Outline{}}, err
}

func TestFramesNeverCrowdOutScans(t *testing.T) {
	frames := newHeldScanner()
	s := serve(t, heldLocator{freeScanner(), frames}, Config{Workers: 2, Queue: 1, MaxBody: 1 << 20, QueueBytes: 1 << 20})
	defer frames.release()
	s.frames.Patience = time.Minute
	var answers []<-chan answer
	for range 1 + framesWaiting {
		answers = append(answers, s.postLater(locatePath, make([]byte, 100<<10)))
	}
	eventually(t, "one runs, and the others wait", func() bool { return s.frames.Waiting() == framesWaiting })
	s.post(locatePath, []byte("frame")).wantProblem(503, wire.Busy, "")
	s.post("/v1/scan", make([]byte, 1<<20)).wantStatus(200)
	frames.release()
	for _, answered := range answers {
		(<-answered).wantStatus(200)
	}
}

func TestFramesHaveARateLimitOfTheirOwn(t *testing.T) {
	s := serve(t, heldLocator{freeScanner(), freeScanner()}, Config{RateLimit: 1, Keys: []string{"k"}})
	post := func(path, key string) answer { return s.post(path, []byte("x"), "Authorization", "Bearer "+key) }
	for range framesPerRequest {
		post(locatePath, "k").wantStatus(200)
	}
	eventually(t, "frames are limited", func() bool { return post(locatePath, "k").status == 429 })
	post("/v1/scan", "k").wantStatus(200)
	post(locatePath, "guess").wantStatus(401)
	post(locatePath, "guess").wantProblem(429, wire.RateLimited, "requests")
}
