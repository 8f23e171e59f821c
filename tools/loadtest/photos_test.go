//go:build linux

package loadtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"

	"gocv.io/x/gocv"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// photo is an upload and the answer that it must get: these givens, or this error.
type photo struct {
	file         []byte
	route        string // by default /v1/scan
	query, key   string
	givens, code string
}

// ownPhoto makes the nth of many small photos, each of a different puzzle.
func ownPhoto(n int) photo {
	digits := rand.New(rand.NewPCG(uint64(n), 1)).Perm(9)
	givens := strings.Map(func(digit rune) rune {
		if digit == '.' {
			return digit
		}
		return '1' + rune(digits[digit-'1'])
	}, synth.Givens9)
	camera := synth.Camera{Width: 440, Height: 440, Fill: 0.85, Turn: 2, Grey: true}
	file := synth.Render(synth.Scene{Seed: 1, Puzzle: synth.Puzzle{Givens: givens}, Camera: camera}).JPEG(85)
	return photo{file: file, query: "overlay=none", givens: givens}
}

var (
	smallPhoto = sync.OnceValue(func() photo { return ownPhoto(0) })
	newspaper  = sync.OnceValue(func() synth.Photo {
		return synth.Render(synth.Scene{
			Seed: 2, Puzzle: synth.Puzzle{Givens: synth.Givens9}, Paper: synth.Paper{Text: true},
			Camera: synth.Camera{Width: 1000, Height: 750, Turn: 4, Tilt: synth.Point{Y: 0.1}, Shadow: 0.3, Blur: 0.6},
		})
	})
)

// cameraPhoto enlarges the newspaper, with enough noise to make a file as heavy as a phone's.
func cameraPhoto(t *testing.T, width int) photo {
	t.Helper()
	small, err := gocv.ImageToMatRGB(newspaper().Image)
	if err != nil {
		t.Fatal(err)
	}
	large, noise := gocv.NewMat(), gocv.NewMatWithSize(width*3/4, width, gocv.MatTypeCV8UC3)
	defer func() { _, _, _ = small.Close(), large.Close(), noise.Close() }()
	_ = gocv.Resize(small, &large, image.Pt(width, width*3/4), 0, 0, gocv.InterpolationLinear)
	gocv.RandU(&noise, gocv.Scalar{}, gocv.NewScalar(20, 20, 20, 0))
	_ = gocv.Subtract(large, noise, &large)
	encoded, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, large, []int{gocv.IMWriteJpegQuality, 90})
	if err != nil {
		t.Fatal(err)
	}
	defer encoded.Close()
	return photo{file: bytes.Clone(encoded.GetBytes()), givens: synth.Givens9}
}

// hugeClaim is a tiny JPEG whose header says 60,000 pixels square.
func hugeClaim() photo {
	file := bytes.Clone(smallPhoto().file[:1000])
	copy(file[bytes.Index(file, []byte{0xFF, 0xC0})+5:], "\xEA\x60\xEA\x60")
	return photo{file: append(file, 0xFF, 0xD9), code: "too_large"}
}

// reply is what came of an upload. Without an answer, err says why.
type reply struct {
	status      int
	retryAfter  string
	contentType string
	err         error

	Code, Reason string
	Pages        int
	Ready        bool
	Puzzles      []struct{ Givens string }
}

func (p photo) send(url string) reply { return p.post(url)() }

// post uploads the photo and receives the whole answer. Parsing it is left to the caller's leisure.
func (p photo) post(url string) (parse func() reply) {
	request := must(http.NewRequest(http.MethodPost, url+cmp.Or(p.route, "/v1/scan")+"?"+p.query, bytes.NewReader(p.file)))
	request.Header.Set("Authorization", "Bearer "+p.key)
	request.Header.Set("Accept-Encoding", "identity") // unpacking would take the cores from the workers
	response, err := client.Do(request)
	if err != nil {
		return func() reply { return reply{err: err} }
	}
	defer response.Body.Close()
	body := bytes.NewBuffer(make([]byte, 0, max(response.ContentLength, 0)+bytes.MinRead))
	got := reply{status: response.StatusCode, retryAfter: response.Header.Get("Retry-After"), contentType: response.Header.Get("Content-Type")}
	_, got.err = body.ReadFrom(response.Body)
	return func() reply {
		if got.err == nil {
			got.err = json.Unmarshal(body.Bytes(), &got)
		}
		return got
	}
}

// check is nil for the photo's own answer. A photo without givens or a code may get any reading.
func (p photo) check(got reply) error {
	if got.err == nil && got.Code == p.code && (p.givens == "" || got.Puzzles[0].Givens == p.givens) {
		return nil
	}
	return fmt.Errorf("got %+v, want %s%s", got, p.givens, p.code)
}

func (p photo) mustScan(t *testing.T, url string) {
	t.Helper()
	if err := p.check(p.send(url)); err != nil {
		t.Fatal(err)
	}
}

// together runs n clients at once, and waits for them.
func together(n int, work func(client int)) {
	var clients sync.WaitGroup
	for i := range n {
		clients.Go(func() { work(i) })
	}
	clients.Wait()
}

func inBackground(work func()) (wait func()) {
	var running sync.WaitGroup
	running.Go(work)
	return running.Wait
}
