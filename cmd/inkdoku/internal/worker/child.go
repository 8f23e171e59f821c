package worker

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"os"
	"os/signal"
	"runtime/pprof"
	"syscall"
	"time"

	"github.com/inkdoku/inkdoku/internal/heap"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/vision"
)

// Scanner is what a worker runs.
type Scanner interface {
	Scan(ctx context.Context, photo []byte, options scan.Options) (*scan.Result, error)
	ScanPage(ctx context.Context, file *vision.File, options scan.Options) (*scan.Result, error)
	Locate(ctx context.Context, frame []byte) (*scan.Location, error)
}

// RunIfChild returns at once, unless a Pool started this process: then it scans
// for that Pool and never returns. Call it first thing in main, or in TestMain.
func RunIfChild[S Scanner](open func(scan.Config) (S, error)) {
	settings, isChild := os.LookupEnv(childVariable)
	if !isChild {
		return
	}
	// The parent decides when its workers stop. A service manager may signal
	// them all, while they still have accepted scans to finish.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	socket, err := socketOf(os.NewFile(childSocket, "parent"))
	if err != nil {
		exitWithOffspring()
	}
	_ = os.WriteFile("/proc/self/comm", []byte(processName), 0) // top would say "exe"
	heap.Pad()

	jobs := make(chan request)
	go receiveJobs(socket, jobs)

	var config scan.Config
	var scanner S
	err = json.Unmarshal([]byte(settings), &config)
	if err == nil {
		scanner, err = open(config)
	}
	sendReply(socket, reply{}, err)
	var kept keptFile
	for {
		var idle <-chan time.Time
		if kept.File != nil {
			idle = time.After(keepFor)
		}
		select {
		case <-idle:
			kept.close()
		case next := <-jobs:
			answer, err := next.run(scanner, &kept)
			shrinkHeap()
			sendReply(socket, answer, err)
		}
	}
}

func (j request) run(scanner Scanner, kept *keptFile) (reply, error) {
	ctx := context.Background()
	if !j.Deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, j.Deadline)
		defer cancel()
	}
	if j.Locate {
		location, err := scanner.Locate(ctx, j.photo)
		return reply{Location: location}, err
	}
	result, err := j.scan(ctx, scanner, kept)
	if result == nil { // a refusal may have one too, for its debug pictures
		return reply{}, err
	}
	return reply{Result: result, Stages: result.Stages, Debug: result.Debug, overlay: result.Overlay}, err
}

func (j request) scan(ctx context.Context, scanner Scanner, kept *keptFile) (*scan.Result, error) {
	if j.file == nil {
		return scanner.Scan(ctx, j.photo, j.Options)
	}
	if err := kept.open(ctx, j.file); err != nil {
		return nil, err
	}
	if kept.Pages() == 1 {
		defer kept.close()
	}
	return scanner.ScanPage(ctx, kept.File, j.Options)
}

// receiveJobs goes on reading during a scan, so that it sees the parent go even
// while native code hangs.
func receiveJobs(socket *net.UnixConn, jobs chan<- request) {
	for {
		var next request
		var err error
		if next.photo, err = readMessage(socket, &next, &next.file); err != nil {
			exitWithOffspring()
		}
		jobs <- next
	}
}

func sendReply(socket *net.UnixConn, answer reply, err error) {
	if err != nil && !errors.As(err, &answer.Refusal) {
		answer.Fault = err.Error()
	}
	if mats := pprof.Lookup("gocv.io/x/gocv.Mat"); mats != nil {
		answer.Mats = new(mats.Count())
	}
	if err := writeMessage(socket, answer, answer.overlay, nil); err != nil {
		_, _ = os.Stderr.WriteString(err.Error())
		exitWithOffspring()
	}
}

// exitWithOffspring ends the process group that this worker leads, which holds
// any helper that it started, such as pdftoppm.
func exitWithOffspring() {
	_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	os.Exit(1)
}

// shrinkHeap gives back what a huge picture took, so that the next one, or a PDF's
// renderer, does not come on top of it. Phone photos stay under the mark.
func shrinkHeap() {
	const usualBytes = 256 << 20
	if residentBytes(os.Getpid()) > usualBytes {
		heap.Release()
	}
}
