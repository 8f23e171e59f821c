// Package worker scans photos in warm child processes of the running binary,
// so that native code that aborts, hangs or leaks costs one scan at most.
package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
)

// Config sizes a Pool. A limit of zero is no limit.
type Config struct {
	Workers    int
	Scan       scan.Config
	Timeout    time.Duration // of a scan, from when a worker takes it
	Patience   time.Duration // of waiting for a worker, as when one is being replaced
	IdleMemory int64         // bytes that a worker may keep between scans
	ScanMemory int64         // bytes that it may reach during one
	MaxScans   int           // scans before it is replaced: Tesseract leaks a little on each
	Logger     *slog.Logger
}

// DefaultConfig has the limits of the workers of both serve and scan. Two workers at
// ScanMemory and a server at its heap limit make the 2 GiB that the manifests allow.
func DefaultConfig() Config {
	return Config{IdleMemory: 384 << 20, ScanMemory: 800 << 20, MaxScans: 10_000}
}

// Pool is a Scanner that runs Config.Workers scans at once. Further ones wait.
type Pool struct {
	config  Config
	tasks   chan task
	closing context.Context
	close   context.CancelFunc
	running sync.WaitGroup
	growing sync.Mutex // keeps Grow and Close apart
	size    atomic.Int64
	failing atomic.Int64 // workers whose latest start failed
	metrics
}

type task struct {
	ctx     context.Context
	request request
	done    chan outcome
}

type outcome struct {
	reply reply
	err   error
}

var (
	errClosed = errors.New("the workers have been stopped")
	// errNotTaken is a worker's death before it had the photo, which is thus not to blame.
	errNotTaken = errors.New("a worker died before it took the photo")
)

// Start returns once every worker is warm. The binary must call RunIfChild.
func Start(ctx context.Context, config Config) (*Pool, error) {
	config.Workers = max(config.Workers, 1)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	pool := &Pool{config: config, tasks: make(chan task), metrics: newMetrics()}
	pool.closing, pool.close = context.WithCancel(context.WithoutCancel(ctx))
	pool.size.Store(int64(config.Workers))

	started := make(chan error, config.Workers)
	for index := range config.Workers {
		pool.running.Go(func() {
			first, err := startProcess(ctx, config.Scan)
			started <- err
			if err == nil {
				pool.supervise(index, first)
			}
		})
	}
	for range config.Workers {
		if err := <-started; err != nil {
			pool.Close()
			return nil, fmt.Errorf("starting a worker: %w", err)
		}
	}
	return pool, nil
}

// Grow starts workers until there are as many as this, and does not wait for them.
func (pool *Pool) Grow(workers int) {
	pool.growing.Lock()
	defer pool.growing.Unlock()
	for pool.closing.Err() == nil && pool.size.Load() < int64(workers) {
		index := int(pool.size.Add(1)) - 1
		pool.running.Go(func() { pool.supervise(index, pool.replacement()) })
	}
}

// Scan scans the photo in a worker, which is killed if ctx ends or Config.Timeout passes first.
func (pool *Pool) Scan(ctx context.Context, photo []byte, options scan.Options) (*scan.Result, error) {
	answer, err := pool.ask(ctx, request{Options: options, photo: photo})
	return answer.result(), err
}

// Locate finds the grids of a camera frame in a worker, within the same limits.
func (pool *Pool) Locate(ctx context.Context, frame []byte) (*scan.Location, error) {
	answer, err := pool.ask(ctx, request{Locate: true, photo: frame})
	return answer.Location, err
}

func (pool *Pool) ask(ctx context.Context, asked request) (reply, error) {
	var impatient <-chan time.Time
	if pool.config.Patience > 0 {
		impatient = time.After(pool.config.Patience)
	}
	work := task{ctx, asked, make(chan outcome, 1)}
	for attempt := int64(0); ; attempt++ {
		select {
		case pool.tasks <- work:
		case <-ctx.Done():
			return reply{}, interruption(ctx)
		case <-impatient:
			return reply{}, wire.Problemf(wire.Busy, "No worker is free. Try again in a few seconds.")
		case <-pool.closing.Done():
			return reply{}, errClosed
		}
		if got := <-work.done; !errors.Is(got.err, errNotTaken) || attempt >= pool.size.Load() {
			return got.reply, got.err
		}
	}
}

func interruption(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return &scan.Error{Code: scan.Timeout, Detail: "Reading the photo took too long. Try again with a smaller JPEG, cropped to the puzzle."}
	}
	return ctx.Err()
}

// Ready is false while no worker can be started.
func (pool *Pool) Ready() bool { return pool.failing.Load() < pool.size.Load() }

// Close kills the workers, failing any scan in progress, and waits for their end.
func (pool *Pool) Close() {
	pool.growing.Lock()
	pool.close()
	pool.growing.Unlock()
	pool.running.Wait()
}

// supervise keeps one worker running until the pool closes.
func (pool *Pool) supervise(index int, child *process) {
	for child != nil {
		pool.config.Logger.Debug("worker is warm", "pid", child.pid())
		pool.warm.Inc()
		pool.observe(index, residentBytes(child.pid()), nil)
		why := pool.runTasks(index, child)
		pool.warm.Dec()
		child.stop()
		if why == closed {
			return
		}
		pool.restarts.WithLabelValues(string(why)).Inc()
		pool.config.Logger.Log(pool.closing, why.level(), "replacing a worker",
			"reason", string(why), "pid", child.pid(), "scans", child.scans)
		child = pool.replacement()
	}
}

// replacement tries until a worker starts, and is nil if the pool closes first.
func (pool *Pool) replacement() *process {
	const firstPause, longestPause = 100 * time.Millisecond, 10 * time.Second
	child, err := startProcess(pool.closing, pool.config.Scan)
	if err == nil {
		return child
	}
	pool.failing.Add(1)
	defer pool.failing.Add(-1)
	for pause := firstPause; err != nil && pool.closing.Err() == nil; pause = min(2*pause, longestPause) {
		pool.config.Logger.Error("a worker failed to start", "error", err, "retry_in", pause.String())
		select {
		case <-time.After(pause):
			child, err = startProcess(pool.closing, pool.config.Scan)
		case <-pool.closing.Done():
		}
	}
	return child
}
