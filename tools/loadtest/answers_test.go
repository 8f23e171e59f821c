//go:build linux

package loadtest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image/jpeg"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// What package api tests in one process must also cross from a worker.
func TestAnswersComeWholeThroughTheBinary(t *testing.T) {
	s := startServer(t, "--workers=1")
	blank := photo{file: synth.Render(synth.Scene{Seed: 1, Camera: synth.Camera{Width: 320, Height: 320, Grey: true}}).JPEG(85)}
	if got := blank.send(s.url); got.Code != "no_grid" || got.Reason == "" || got.Pages != 1 {
		t.Errorf("a scan of a blank page: %+v", got)
	}
	blank.route = "/v1/locate"
	if got := blank.send(s.url); got.status != 200 || got.Ready || got.Reason == "" {
		t.Errorf("a frame of a blank page: %+v", got)
	}

	scanned, err := client.Post(s.url+"/v1/scan?overlay=none&spoilers=false", "", bytes.NewReader(smallPhoto().file))
	if err != nil {
		t.Fatal(err)
	}
	defer scanned.Body.Close()
	if !scanned.Uncompressed || scanned.Header.Get("Puzzle-Review") != "0" {
		t.Errorf("compressed: %v, with the headers %v", scanned.Uncompressed, scanned.Header)
	}

	version := strings.Fields(string(must(exec.Command(binary, "--version").Output())))[1]
	health, err := client.Get(s.url + "/healthz")
	if err != nil {
		t.Fatal(err)
	}
	defer health.Body.Close()
	var got struct{ Version string }
	if err := json.NewDecoder(health.Body).Decode(&got); err != nil || got.Version != version {
		t.Errorf("/healthz has the version %q, want %q (%v)", got.Version, version, err)
	}
	s.waitForMetric(`inkdoku_build_info{version="`+version+`"}`, 1)
}

func TestAnAppsOptionsReachTheWorker(t *testing.T) {
	s := startServer(t, "--workers=1")
	var scanned struct {
		Puzzles []map[string]any
		Overlay string
	}
	s.postFor(&scanned, "/v1/scan?spoilers=false&overlay_view=grid&caption=false", must(os.ReadFile("../../samples/handwritten.jpg")))
	puzzle := scanned.Puzzles[0]
	if solution, told := puzzle["solution"]; told {
		t.Errorf("the solution is told: %v", solution)
	}
	_, overlay, _ := strings.Cut(scanned.Overlay, ",")
	if size := must(jpeg.DecodeConfig(base64.NewDecoder(base64.StdEncoding, strings.NewReader(overlay)))); size.Width != size.Height {
		t.Errorf("the grid without a caption is %d by %d", size.Width, size.Height)
	}

	for review, want := range map[string]string{"r1c1": "mistakes", "r5c5": "unsure"} { // r5c5 is the sample's mistake
		var check struct{ Verdict string }
		puzzle["review"] = []string{review}
		if s.postFor(&check, "/v1/check", must(json.Marshal(puzzle))); check.Verdict != want {
			t.Errorf("with %s in review, the verdict is %s", review, check.Verdict)
		}
	}

	var book struct{ Page, Pages int }
	if s.postFor(&book, "/v1/scan?page=2&overlay=none&ocr=net", must(os.ReadFile("../../docs/examples/book.pdf"))); book.Page != 2 || book.Pages < 2 {
		t.Errorf("it read page %d of %d", book.Page, book.Pages)
	}
}

func (s *server) postFor(answer any, target string, body []byte) {
	s.t.Helper()
	response, err := client.Post(s.url+target, "", bytes.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil || response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s, %v", target, response.Status, err)
	}
}
