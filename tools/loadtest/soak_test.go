//go:build linux

package loadtest

import (
	"bytes"
	"cmp"
	"flag"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/prometheus/procfs"
	"golang.org/x/image/tiff"

	"github.com/inkdoku/inkdoku/tools/synth"
)

var soakScans = flag.Int("scans", 3000, "the length of the soak, with -full")

// mixedPhotos has each kind of upload, overlay and refusal.
func mixedPhotos(t *testing.T) []photo {
	t.Helper()
	jpeg := newspaper().JPEG(85)
	render := func(puzzle synth.Puzzle) synth.Photo {
		return synth.Render(synth.Scene{Seed: 3, Puzzle: puzzle, Camera: synth.Camera{Width: 640, Height: 640, Turn: 183, Grey: true}})
	}
	filled := render(synth.Puzzle{Givens: synth.Givens9, Entries: synth.Remaining(synth.Givens9, synth.Solution9)})
	var asTIFF, asGIF bytes.Buffer
	_, _ = tiff.Encode(&asTIFF, filled.Image, nil), gif.Encode(&asGIF, filled.Image, nil)
	png := render(synth.Puzzle{Givens: synth.Givens6}).PNG()
	photos := []photo{
		{file: jpeg, givens: synth.Givens9},
		{file: jpeg, query: "overlay=hint&ocr=net", givens: synth.Givens9},
		{file: jpeg, query: "rules=anti-knight&ocr=tesseract&overlay=reading"},
		{file: png, givens: synth.Givens6},
		{file: asTIFF.Bytes(), query: "overlay=check"},
		{file: asGIF.Bytes(), query: "overlay=none"},
		{file: render(synth.Puzzle{Givens: synth.JigsawGivens, Regions: synth.JigsawRegions}).JPEG(85), query: "rules=jigsaw"},
		{file: render(synth.Puzzle{}).JPEG(85), code: "no_grid"},
		{file: jpeg, query: "puzzle=5", code: "bad_request"},
		{file: jpeg[:len(jpeg)/2], code: "corrupt_image"},
		{file: png[:len(png)/2], code: "corrupt_image"},
		{file: []byte("not a picture"), code: "unsupported_image"},
		hugeClaim(),
	}
	if *full {
		photos = append(append(photos, cameraPhoto(t, 4000)), realPhotos(t, "uploads")...)
	}
	return photos
}

// realPhotos adds other formats, such as HEIC and PDF, where ../shared has them.
func realPhotos(t *testing.T, set string) (photos []photo) {
	t.Helper()
	paths, _ := filepath.Glob("../../../shared/photos/measure/" + set + "/*")
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		broken := map[string]string{"cut-short.jpg": "corrupt_image", "not-an-image.jpg": "unsupported_image"}
		photos = append(photos, photo{file: file, code: broken[filepath.Base(path)]})
	}
	t.Logf("%d photos from ../shared/photos/measure/%s", len(photos), set)
	return photos
}

// residentMiB counts shared libraries once for each process, and so errs high.
func residentMiB(pids []int) (total int) {
	for _, pid := range pids {
		if stat, err := statOf(pid); err == nil {
			total += stat.ResidentMemory() >> 20
		}
	}
	return total
}

// peakMiB adds up each process's own peak, as if they had all come at once.
func peakMiB(pids []int) (total int) {
	for _, pid := range pids {
		if proc, err := procfs.NewProc(pid); err == nil {
			status, _ := proc.NewStatus()
			total += int(status.VmHWM >> 20)
		}
	}
	return total
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func TestSoak(t *testing.T) {
	s := startServer(t)
	photos := mixedPhotos(t)
	processes := append(s.workers(), s.cmd.Process.Pid)
	memory := make([]int, quickOrFull(2*len(photos), *soakScans))
	var sent atomic.Int64
	together(4, func(int) {
		for n := int(sent.Add(1) - 1); n < len(memory) && !t.Failed(); n = int(sent.Add(1) - 1) {
			p := photos[n%len(photos)]
			if err := p.check(p.send(s.url)); err != nil {
				t.Errorf("scan %d, of photo %d: %v", n, n%len(photos), err)
			}
			memory[n] = residentMiB(processes)
		}
	})

	// Replacing a worker would hide its leak.
	if count, _ := s.metric(restarts); count != 0 {
		t.Errorf("%v workers were replaced", count)
	}
	if strings.Contains(buildSetting("-tags"), "matprofile") {
		if mats, counted := s.metric("inkdoku_worker_open_mats"); !counted || mats != 0 {
			t.Errorf("%v Mats are open after the last scan (counted: %v)", mats, counted)
		}
		t.Log("Mats were counted")
	}
	if *full {
		checkMemoryIsFlat(t, memory, peakMiB(processes))
	}
}

// checkMemoryIsFlat takes the first fifth of the run as its warm-up.
func checkMemoryIsFlat(t *testing.T, memory []int, peak int) {
	t.Helper()
	var fifths []int
	for fifth := range 5 {
		fifths = append(fifths, median(memory[fifth*len(memory)/5:(fifth+1)*len(memory)/5]))
	}
	t.Logf("%d scans; server and workers together held %v MiB (the median of each fifth); their peaks add up to %d MiB", len(memory), fifths, peak)
	if fifths[4] > fifths[1]*110/100 || peak >= 1024 {
		t.Error("memory grew by over a tenth after the warm-up, or reached 1 GiB")
	}
}
