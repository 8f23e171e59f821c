//go:build linux

package loadtest

import (
	"image"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	"gocv.io/x/gocv"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// shippedLimitMiB is the memory limit of the compose file and the manifests.
const shippedLimitMiB = 2048

// TestMemoryStaysInsideTheShippedLimit logs the sizing table of docs/deploy.md.
func TestMemoryStaysInsideTheShippedLimit(t *testing.T) {
	skipUnlessFull(t)
	const largestJPEG, largestOther = 16600, 9232 // widths of 207 MP and 64 MP
	for _, load := range []struct {
		name      string
		photo     func() photo
		fullQueue bool // and so near --scan-memory that it may be refused
	}{
		{name: "12 MP JPEG", photo: func() photo { return cameraPhoto(t, 4000) }},
		{name: "207 MP JPEG", photo: func() photo { return hugePhoto(t, largestJPEG, gocv.MatTypeCV8UC3, ".jpg") }},
		{name: "64 MP 16-bit RGBA PNG", photo: func() photo { return hugePhoto(t, largestOther, gocv.MatTypeCV16UC4, ".png") }},
		{name: "207 MP progressive JPEG and a full queue", fullQueue: true, photo: func() photo {
			return hugePhoto(t, largestJPEG, gocv.MatTypeCV8UC3, ".jpg", gocv.IMWriteJpegProgressive, 1)
		}},
	} {
		t.Run(load.name, func(t *testing.T) {
			p, s := load.photo(), startServer(t, "--read-timeout=5m")
			idle := s.peakSoFarMiB()
			if load.fullQueue {
				const uploads = 4
				each := (256<<20-2*len(p.file))/uploads - 1
				for range uploads {
					s.dial(each+1, make([]byte, each))
				}
				s.waitForMetric(scanBytes, float64(uploads*each))
			}
			peak := s.peakDuring(func() {
				together(2, func(int) {
					if got := p.send(s.url); load.fullQueue && got.Code == "too_large" {
						t.Log("a scan is refused as too_large")
					} else if err := p.check(got); err != nil {
						t.Error(err)
					}
				})
			})
			t.Logf("%d MiB idle, %d MiB at the peak", idle, peak)
			if peak > shippedLimitMiB {
				t.Errorf("want at most %d MiB", shippedLimitMiB)
			}
		})
	}
}

// hugePhoto enlarges the newspaper, and asks for the largest overlay.
// The file is padded nearly to the limit on a body, as a real photo of that size would be.
func hugePhoto(t *testing.T, width int, depth gocv.MatType, format gocv.FileExt, parameters ...int) photo {
	t.Helper()
	small, large := must(gocv.ImageToMatRGB(newspaper().Image)), gocv.NewMat()
	defer func() { _, _ = small.Close(), large.Close() }()
	if depth == gocv.MatTypeCV16UC4 {
		_ = gocv.CvtColor(small, &small, gocv.ColorBGRToBGRA)
		_ = small.ConvertToWithParams(&small, depth, 257, 0)
	}
	_ = gocv.Resize(small, &large, image.Pt(width, width*3/4), 0, 0, gocv.InterpolationNearestNeighbor)
	encoded := must(gocv.IMEncodeWithParams(format, large, append(parameters, gocv.IMWritePngCompression, 1)))
	defer encoded.Close()
	file := make([]byte, max(encoded.Len(), 60<<20))
	copy(file, encoded.GetBytes())
	return photo{file: file, query: "overlay_size=8192", givens: synth.Givens9}
}

// peakDuring keeps looking, since a worker that has grown is replaced once it has answered.
func (s *server) peakDuring(work func()) (peak int) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for {
		peak = max(peak, s.peakSoFarMiB())
		select {
		case <-done:
			return peak
		case <-time.After(50 * time.Millisecond):
		}
	}
}

// peakSoFarMiB adds up the processes' peaks. It counts their shared libraries once, as a container's limit does.
func (s *server) peakSoFarMiB() int {
	var own, shared uint64
	for _, pid := range append(s.workers(), s.cmd.Process.Pid) {
		if proc, err := procfs.NewProc(pid); err == nil {
			status, _ := proc.NewStatus()
			own, shared = own+status.VmHWM-status.RssFile, max(shared, status.RssFile)
		}
	}
	return int((own + shared) >> 20)
}
