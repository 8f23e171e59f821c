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
	const scans, rounds = 40, 11
	photos := realPhotos(t, "full-size")
	if len(photos) == 0 {
		photos = append(photos, cameraPhoto(t, 4000))
	}
	// The clients share the workers' two cores, so they parse their answers once the clock has stopped.
	perSecond := func(s *server) float64 {
		var sent atomic.Int64
		var answers [scans]func() reply
		seconds := timed(func() {
			together(4, func(int) {
				for n := int(sent.Add(1)) - 1; n < scans; n = int(sent.Add(1)) - 1 {
					answers[n] = photos[n%len(photos)].post(s.url)
				}
			})
		})
		for n, parse := range answers {
			if err := photos[n%len(photos)].check(parse()); err != nil {
				t.Error(err)
			}
		}
		return scans / seconds
	}

	// A shared machine's speed drifts by more than the margin, so each round has its own ratio.
	one, two := startServer(t, "--workers=1"), startServer(t, "--workers=2")
	var ones, twos, ratios []float64
	for round := range rounds {
		ones, twos = append(ones, perSecond(one)), append(twos, perSecond(two))
		ratios = append(ratios, twos[round]/ones[round])
	}
	ratio := median(ratios)
	t.Logf("one worker: %.1f scans a second; two: %.1f; ratio %.2f, the median of %.2f", median(ones), median(twos), ratio, ratios)
	t.Logf("CPU for each scan: %.1f ms in a worker, %.1f ms in the server",
		1000*cpuSeconds(two.workers()...)/(scans*rounds), 1000*cpuSeconds(two.cmd.Process.Pid)/(scans*rounds))
	if ratio < 1.7 {
		t.Error("want a ratio of at least 1.7")
	}
}
