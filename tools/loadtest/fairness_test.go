//go:build linux

package loadtest

import (
	"sync/atomic"
	"testing"
	"time"
)

// crowd has 48 clients send a photo again and again, until stop tells how many were answered.
func (s *server) crowd(p photo) (stop func() (answered int64)) {
	var enough atomic.Bool
	var count atomic.Int64
	wait := inBackground(func() {
		together(48, func(int) {
			for !enough.Load() {
				if got := p.send(s.url); got.status == 200 {
					count.Add(1)
				} else {
					time.Sleep(50 * time.Millisecond)
				}
			}
		})
	})
	return func() int64 {
		enough.Store(true)
		wait()
		return count.Load()
	}
}

// scanBeside has a light caller scan one photo after another, all of which must be answered.
func (s *server) scanBeside(light photo, stopCrowd func() int64) {
	s.t.Helper()
	scans := quickOrFull(3, 26)
	seconds := timed(func() {
		for range scans {
			if err := light.check(light.send(s.url)); err != nil {
				s.t.Error(err)
			}
		}
	})
	s.t.Logf("%d light scans took %.0f ms each; the crowd got %d answers", scans, 1000*seconds/float64(scans), stopCrowd())
}

func TestLightKeyIsServedBesideAHeavyOne(t *testing.T) {
	places := quickOrFull("4", "32")
	s := startServer(t, "--api-keys=heavy,light", "--queue", places)
	heavy, light := smallPhoto(), smallPhoto()
	heavy.key, light.key = "heavy", "light"
	stop := s.crowd(heavy)
	defer stop()
	s.waitForMetric(scansWaiting, quickOrFull(4.0, 32))
	s.scanBeside(light, stop)
}

func TestScansAreServedBesideACrowdOfFrames(t *testing.T) {
	s := startServer(t, "--queue=1")
	frame := smallPhoto()
	frame.route = "/v1/locate"
	if got := frame.send(s.url); !got.Ready {
		t.Fatalf("got %+v", got)
	}
	stop := s.crowd(frame)
	defer stop()
	eventually(t, "frames are refused", func() bool {
		_, found := s.metric(`inkdoku_requests_total{outcome="busy",route="/v1/locate"}`)
		return found
	})
	s.scanBeside(smallPhoto(), stop)
}

func TestStalledUploadsShutNobodyOut(t *testing.T) {
	const uploads, sent = 16, 4<<20 + 1
	s := startServer(t, "--workers=1", "--read-timeout=5m")
	for range uploads {
		s.dial(16<<20, make([]byte, sent))
	}
	s.waitForMetric(scanBytes, uploads*sent)
	smallPhoto().mustScan(t, s.url)

	filled := startServer(t, "--workers=1", "--read-timeout=5m", "--max-body=8MiB", "--queue-bytes=8MiB")
	filled.dial(8<<20, make([]byte, 8<<20-1))
	filled.waitForMetric(scanBytes, 8<<20-1)
	eventually(t, "the stalled upload makes way", func() bool { return smallPhoto().send(filled.url).status == 200 })
	filled.waitForMetric(scanBytes, 0)
}
