package worker

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/inkdoku/inkdoku/scan"
)

// stopReason is why a worker is stopped; it is empty for one that goes on.
type stopReason string

const (
	died          stopReason = "died"
	pastDeadline  stopReason = "deadline"
	tooMuchMemory stopReason = "memory"
	tooManyScans  stopReason = "age"
	closed        stopReason = "closed"
)

func (r stopReason) level() slog.Level {
	if r == tooManyScans {
		return slog.LevelInfo
	}
	return slog.LevelWarn
}

// memoryPollInterval lets a decoder overshoot ScanMemory by some 100 MB at worst.
const memoryPollInterval = 50 * time.Millisecond

// runTasks gives tasks to one child for as long as it is fit.
func (pool *Pool) runTasks(index int, child *process) stopReason {
	for {
		select {
		case <-pool.closing.Done():
			return closed
		case <-child.ended:
			pool.config.Logger.Warn("an idle worker died", "error", child.causeOfDeath())
			return died
		case work := <-pool.tasks:
			if work.ctx.Err() != nil {
				work.done <- outcome{err: interruption(work.ctx)}
				continue
			}
			answer, why, err := pool.runTask(child, work)
			if err != nil {
				work.done <- outcome{err: err}
				return why
			}
			if !work.request.Locate { // frames leak nothing, as Tesseract reads none
				child.scans++
			}
			resident := residentBytes(child.pid())
			pool.observe(index, resident, answer.Mats)
			work.done <- outcome{answer, answer.err()}
			if exceeds(resident, pool.config.IdleMemory) {
				return tooMuchMemory
			}
			if child.scans > 0 && child.scans == pool.config.MaxScans {
				return tooManyScans
			}
		}
	}
}

// runTask has the child do one task. An error means that the child must go, and why.
func (pool *Pool) runTask(child *process, work task) (reply, stopReason, error) {
	if pool.config.Timeout > 0 {
		var cancel context.CancelFunc
		work.ctx, cancel = context.WithTimeout(work.ctx, pool.config.Timeout)
		defer cancel()
	}
	// Closing the socket kills the child, and so ends even a blocked write.
	defer context.AfterFunc(pool.closing, child.stop)()
	spare := context.AfterFunc(work.ctx, child.stop)

	child.output.take()
	answer, why, err := pool.exchange(child, work)
	switch {
	case !spare():
		return reply{}, pastDeadline, interruption(work.ctx)
	case err != nil && pool.closing.Err() != nil:
		return reply{}, closed, errClosed
	}
	return answer, why, err
}

func (pool *Pool) exchange(child *process, work task) (reply, stopReason, error) {
	work.request.Deadline, _ = work.ctx.Deadline()
	if err := writeMessage(child.socket, work.request, work.request.photo, work.request.file); err != nil {
		return reply{}, died, fmt.Errorf("%w: %w", errNotTaken, err)
	}
	poll := time.NewTicker(memoryPollInterval)
	defer poll.Stop()
	for {
		select {
		case answer := <-child.replies:
			return answer, "", nil
		case <-child.ended:
			return reply{}, died, child.causeOfDeath()
		case <-poll.C:
			if limit := pool.config.ScanMemory; exceeds(residentBytes(child.pid()), limit) {
				return reply{}, tooMuchMemory, &scan.Error{Code: scan.TooLarge, Detail: fmt.Sprintf(
					"Reading the photo needs more than the %d MiB of memory allowed. Send it as a smaller JPEG.", limit>>20)}
			}
		}
	}
}

func exceeds(bytes, limit int64) bool { return limit > 0 && bytes > limit }
