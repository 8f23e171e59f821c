package api

import (
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
)

var twoKeys = []string{"heavy", "light"}

// postAs sends a scan in the background, with a key.
func (s *service) postAs(key string, body []byte) <-chan answer {
	answered := make(chan answer, 1)
	go func() { answered <- s.post("/v1/scan", body, "Authorization", "Bearer "+key) }()
	return answered
}

// uploadAs sends only the first bytes of a scan's body.
func (s *service) uploadAs(key string, sent, declared int) net.Conn {
	return s.dial(fmt.Sprintf("POST /v1/scan HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s",
		key, declared, strings.Repeat("x", sent)))
}

func (s *service) waitForBytes(bytes int64) {
	s.t.Helper()
	eventually(s.t, fmt.Sprint(bytes, " bytes are charged"), func() bool { return s.scans.Bytes() == bytes })
}

func TestLightCallerIsServedUnderAHeavyOnesLoad(t *testing.T) {
	const workers, waiting = 2, 6
	scanner := &heldScanner{started: make(chan string, 100), released: make(chan struct{})}
	s := serve(t, scanner, Config{Workers: workers, Queue: waiting, QueueTimeout: time.Minute, Keys: twoKeys})
	var heavy []<-chan answer
	for sent := range int64(workers + waiting) { // a lone caller gets the whole machine
		heavy = append(heavy, s.postAs("heavy", []byte("heavy")))
		eventually(t, "it is taken", func() bool { return s.scans.Running()+s.scans.Waiting() == sent+1 })
	}
	(<-s.postAs("heavy", []byte("heavy"))).wantProblem(503, wire.Busy, "")

	light := s.postAs("light", []byte("light"))
	(<-heavy[len(heavy)-1]).wantProblem(503, wire.Busy, "").wantHeader("Retry-After", "2")
	order := []string{<-scanner.started, <-scanner.started}
	scanner.released <- struct{}{}
	if order = append(order, <-scanner.started); !slices.Equal(order, []string{"heavy", "heavy", "light"}) {
		t.Errorf("scanned in the order %v", order)
	}
	close(scanner.released)
	for _, answered := range append(heavy[:len(heavy)-1], light) {
		(<-answered).wantStatus(200)
	}
	s.waitForIdleQueue()
}

func TestUploadsAreChargedWhatHasArrived(t *testing.T) {
	const sent = 1<<20 + 1
	s := serve(t, freeScanner(), Config{MaxBody: 16 << 20, QueueBytes: 20 << 20})
	s.scans.StallAfter = time.Hour
	for range 4 {
		s.uploadAs("", sent, 16<<20)
	}
	s.waitForBytes(4 * sent)
	s.post("/v1/scan", make([]byte, 15<<20)).wantStatus(200)
	s.waitForBytes(4 * sent)
}

func TestStalledUploadGivesUpItsRoomEvenToItsOwnCaller(t *testing.T) {
	s := serve(t, freeScanner(), Config{MaxBody: 1 << 20, QueueBytes: 1 << 20})
	s.scans.StallAfter = time.Hour
	stalled := s.uploadAs("", 900<<10, 1<<20)
	s.waitForBytes(900 << 10)
	s.post("/v1/scan", make([]byte, 200<<10)).wantProblem(503, wire.Busy, "")

	s.scans.StallAfter = 0
	s.post("/v1/scan", make([]byte, 100<<10)).wantStatus(200)
	s.waitForBytes(900 << 10) // its room was not needed
	s.post("/v1/scan", make([]byte, 200<<10)).wantStatus(200)
	s.readScanAnswer(stalled).wantProblem(503, wire.Busy, "")
	s.waitForIdleQueue()
}

func TestHeavyCallerGivesUpItsNewestBytes(t *testing.T) {
	const size = 300 << 10
	scanner := newHeldScanner()
	s := serve(t, scanner, Config{Workers: 1, MaxBody: 1 << 20, QueueBytes: 1 << 20, QueueTimeout: time.Minute, Keys: []string{"heavy", "light", "third"}})
	defer scanner.release()
	s.scans.StallAfter = time.Hour
	running := s.postAs("heavy", make([]byte, size))
	<-scanner.started
	waiting := s.postAs("heavy", make([]byte, size))
	eventually(t, "it waits", func() bool { return s.scans.Waiting() == 1 })
	arriving := s.uploadAs("heavy", size, size+1)
	s.waitForBytes(3 * size)

	light := s.postAs("light", make([]byte, size))
	s.readScanAnswer(arriving).wantProblem(503, wire.Busy, "")
	s.waitForBytes(3 * size)
	third := s.postAs("third", make([]byte, size))
	(<-waiting).wantProblem(503, wire.Busy, "")
	s.waitForBytes(3 * size)
	(<-s.postAs("heavy", make([]byte, size))).wantProblem(503, wire.Busy, "") // all hold the same now

	scanner.release()
	for _, answered := range []<-chan answer{running, light, third} {
		(<-answered).wantStatus(200)
	}
	s.waitForIdleQueue()
}

func TestUnreadAnswerIsChargedUntilItsRoomIsNeeded(t *testing.T) {
	const overlay = 30 << 20 // more than the sockets hold
	s := serve(t, scannerFunc(func(_ context.Context, photo []byte, _ scan.Options) (*scan.Result, error) {
		result := plainResult()
		if string(photo) == "huge" {
			result.Overlay = make([]byte, overlay)
		}
		return result, nil
	}), Config{MaxBody: 1 << 20, QueueBytes: 1 << 20})
	s.scans.StallAfter = time.Hour
	deaf := s.dial(scanHead(4) + "huge")
	must(deaf.Read(make([]byte, 1)))
	s.post("/v1/scan", []byte("x")).wantProblem(503, wire.Busy, "")

	s.scans.StallAfter = 0
	s.post("/v1/scan", []byte("x")).wantStatus(200)
	if received, _ := io.Copy(io.Discard, deaf); received > overlay {
		t.Errorf("all %d bytes were still sent", received)
	}
	s.waitForIdleQueue()
}
