package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/worker"
)

func (*serveCommand) Help() string {
	return `Every flag is also an environment variable: --max-body is INKDOKU_MAX_BODY.

Examples:

	inkdoku serve
	inkdoku serve --addr :8080 --api-keys-file keys.txt --rate-limit 60
	INKDOKU_CORS_ORIGINS=https://app.example inkdoku serve`
}

func (c *serveCommand) Run(ctx context.Context, con *console) error {
	settings, err := c.settings(con)
	if err != nil {
		return err
	}
	log := settings.api.Logger
	for _, name := range unknownVariables() {
		log.Warn("ignoring an environment variable that is no setting", "name", name)
	}
	worker.PadHeap()
	limitHeap(settings.api.QueueBytes)

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.addr)
	if err != nil {
		return fmt.Errorf("addr: %w", err)
	}
	defer func() { _ = listener.Close() }()
	pool, err := worker.Start(ctx, settings.pool)
	if err != nil {
		return err
	}
	defer pool.Close()
	server, err := api.New(pool, settings.api)
	if err != nil {
		return err
	}

	ctx, stop := untilSignal(ctx, server, settings.drainDelay, log)
	defer stop()
	log.Info("serving", "url", "http://"+listener.Addr().String(), "version", buildVersion(),
		"workers", settings.pool.Workers, "keys", len(settings.api.Keys))
	if address, ok := listener.Addr().(*net.TCPAddr); ok && !address.IP.IsLoopback() && len(settings.api.Keys) == 0 {
		log.Warn("no API keys are set, so anyone who can reach this address can use the service")
	}
	if err := server.Serve(ctx, listener); err != nil {
		log.Error("stopped", "error", err)
		con.record(exitNo)
		return nil
	}
	log.Info("stopped")
	return nil
}

// untilSignal returns a context that ends at once on Ctrl-C, and on SIGTERM after
// the server has been unready for drainDelay. A second signal kills the process.
func untilSignal(ctx context.Context, server *api.Server, drainDelay time.Duration, log *slog.Logger) (context.Context, func()) {
	ctx, stop := context.WithCancel(ctx)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, os.Interrupt)
	go func() {
		select {
		case <-ctx.Done():
			signal.Stop(signals)
		case received := <-signals:
			signal.Stop(signals)
			server.Drain()
			if received == os.Interrupt {
				drainDelay = 0
			}
			log.Info("finishing accepted requests", "signal", received.String(), "drain_delay", drainDelay.String())
			time.AfterFunc(drainDelay, stop)
		}
	}()
	return ctx, stop
}

// limitHeap keeps the collector from letting a full queue's garbage double its size.
func limitHeap(queueBytes int64) {
	const headroom = 128 << 20 // for connections, the padding, and the copy that unpacks an upload
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(queueBytes + headroom)
	}
}
