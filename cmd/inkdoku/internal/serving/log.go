package serving

import (
	"bytes"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

func (c *Command) logger(output io.Writer, toTerminal bool) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel.value}
	if format := c.LogFormat.value; format == "text" || format == "auto" && toTerminal {
		return slog.New(slog.NewTextHandler(output, options))
	}
	return slog.New(slog.NewJSONHandler(output, options))
}

const (
	// logBacklog is the lines, of some 200 bytes, that may wait for a slow reader.
	logBacklog = 1024
	// logPatience is how long the last lines may delay the exit.
	logPatience = time.Second
)

// logQueue never blocks or fails: a line that cannot be written is dropped, and counted.
type logQueue struct {
	lines   chan []byte // nil is the last
	ended   chan struct{}
	dropped prometheus.Counter
}

func newLogQueue(output io.Writer) *logQueue {
	// Go ends the process on a broken standard error, unless the signal is asked for. Ignoring it would pass to the workers.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	q := &logQueue{
		lines: make(chan []byte, logBacklog), ended: make(chan struct{}),
		dropped: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "inkdoku_log_lines_dropped_total", Help: "Log lines that were lost, because standard error was full or closed.",
		}),
	}
	go func() {
		defer close(q.ended)
		for line := <-q.lines; line != nil; line = <-q.lines {
			if _, err := output.Write(line); err != nil {
				q.dropped.Inc()
			}
		}
	}()
	return q
}

func (q *logQueue) Write(line []byte) (int, error) {
	select {
	case q.lines <- bytes.Clone(line):
	default:
		q.dropped.Inc()
	}
	return len(line), nil
}

// finish writes the lines that wait, if anyone reads them.
func (q *logQueue) finish() {
	go func() { q.lines <- nil }()
	select {
	case <-q.ended:
	case <-time.After(logPatience):
	}
}
