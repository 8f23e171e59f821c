//go:build linux

package loadtest

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/synth"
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
