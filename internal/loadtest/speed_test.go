//go:build linux

package loadtest

import (
	"runtime"
	"sync/atomic"
	"testing"
	"time"
)

func skipUnlessFull(t *testing.T) {
	t.Helper()
	if !*full {
		t.Skip("it is timed, and runs with -full")
	}
}

func timed(work func()) float64 {
	began := time.Now()
	work()
	return time.Since(began).Seconds()
}

func cpuSeconds(pids ...int) (total float64) {
	for _, pid := range pids {
		if stat, err := statOf(pid); err == nil {
			total += stat.CPUTime()
		}
	}
	return total
}

func TestHugeJPEGTakesTimeInProportion(t *testing.T) {
	skipUnlessFull(t)
	s := startServer(t, "--workers=1")
	usual, huge := cameraPhoto(t, 4000), cameraPhoto(t, 12652)
	var usualTimes, hugeTimes []float64
	for range 7 { // the median drops the first, cold round
		usualTimes = append(usualTimes, timed(func() { usual.mustScan(t, s.url) }))
		hugeTimes = append(hugeTimes, timed(func() { huge.mustScan(t, s.url) }))
	}
	ratio := median(hugeTimes) / median(usualTimes)
	t.Logf("12 MP (%.1f MB): %.0f ms; 120 MP (%.1f MB): %.0f ms; ratio %.1f; the processes' peaks add up to %d MiB",
		float64(len(usual.file))/1e6, 1000*median(usualTimes), float64(len(huge.file))/1e6, 1000*median(hugeTimes),
		ratio, peakMiB(append(s.workers(), s.cmd.Process.Pid)))
	if ratio > 10 {
		t.Error("want a ratio of at most 10")
	}
}

func TestTwoWorkersNearlyDoubleThroughput(t *testing.T) {
	skipUnlessFull(t)
	if runtime.NumCPU() < 2 {
		t.Skip("it needs two cores")
	}
	const scans, rounds = 40, 5
	photos := realPhotos(t, "full-size")
	if len(photos) == 0 {
		photos = append(photos, cameraPhoto(t, 4000))
	}
	perSecond := func(s *server) float64 {
		var sent atomic.Int64
		return scans / timed(func() {
			together(4, func(int) {
				for n := sent.Add(1); n <= scans; n = sent.Add(1) {
					p := photos[int(n)%len(photos)]
					if err := p.check(p.send(s.url)); err != nil {
						t.Error(err)
					}
				}
			})
		})
	}

	one, two := startServer(t, "--workers=1"), startServer(t, "--workers=2")
	var ones, twos []float64
	for range rounds {
		ones, twos = append(ones, perSecond(one)), append(twos, perSecond(two))
	}
	ratio := median(twos) / median(ones)
	t.Logf("one worker: %.1f scans a second; two: %.1f; ratio %.2f", median(ones), median(twos), ratio)
	t.Logf("CPU for each scan: %.1f ms in a worker, %.1f ms in the server",
		1000*cpuSeconds(two.workers()...)/(scans*rounds), 1000*cpuSeconds(two.cmd.Process.Pid)/(scans*rounds))
	if ratio < 1.7 {
		t.Error("want a ratio of at least 1.7")
	}
}
