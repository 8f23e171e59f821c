package worker

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/inkdoku/inkdoku/scan"
)

// dismissal is why a worker's service ends; the empty one means that it goes on.
type dismissal string

const (
	died     dismissal = "died"
	overdue  dismissal = "deadline"
	oversize dismissal = "memory"
	wornOut  dismissal = "age"
	closed   dismissal = "closed"
)

func (d dismissal) level() slog.Level {
	if d == wornOut {
		return slog.LevelInfo
	}
	return slog.LevelWarn
}

// memoryPollInterval lets a decoder overshoot ScanMemory by some 100 MB at worst.
const memoryPollInterval = 50 * time.Millisecond

// employ gives tasks to one child for as long as it is fit.
func (pool *Pool) employ(index int, child *process) dismissal {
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
			answer, why, err := pool.perform(child, work)
			if err != nil {
				work.done <- outcome{err: err}
				return why
			}
			child.scans++
			resident := child.residentBytes()
			pool.observe(index, resident, answer.Mats)
			result, err := answer.outcome()
			work.done <- outcome{result, err}
			if exceeds(resident, pool.config.IdleMemory) {
				return oversize
			}
			if child.scans == pool.config.MaxScans {
				return wornOut
			}
		}
	}
}

// perform has the child do one task. An error means that the child must go, and why.
func (pool *Pool) perform(child *process, work task) (reply, dismissal, error) {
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
		return reply{}, overdue, interruption(work.ctx)
	case err != nil && pool.closing.Err() != nil:
		return reply{}, closed, errClosed
	}
	return answer, why, err
}

func (pool *Pool) exchange(child *process, work task) (reply, dismissal, error) {
	deadline, _ := work.ctx.Deadline()
	if err := writeMessage(child.socket, request{work.options, deadline}, work.photo); err != nil {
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
			if limit := pool.config.ScanMemory; exceeds(child.residentBytes(), limit) {
				return reply{}, oversize, &scan.Error{Code: scan.TooLarge, Detail: fmt.Sprintf(
					"Reading the photo needs more than the %d MiB of memory allowed. Send it as a smaller JPEG.", limit>>20)}
			}
		}
	}
}

func exceeds(bytes, limit int64) bool { return limit > 0 && bytes > limit }
