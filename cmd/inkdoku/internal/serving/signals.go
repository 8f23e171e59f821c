package serving

import (
	"context"
	"crypto/tls"
	"log/slog"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/inkdoku/inkdoku/api"
)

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

// reloadOn reads the keys file and the certificate again at each signal. One that is unfit leaves the old in use.
func (c *Command) reloadOn(ctx context.Context, signals <-chan os.Signal, server *api.Server, certificate *atomic.Pointer[tls.Certificate], log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-signals:
		}
		if c.APIKeysFile != "" {
			keys, err := c.readKeys()
			if err == nil {
				err = server.SetKeys(keys)
			}
			logReload(log, "keys", err)
		}
		if c.TLSCert != "" {
			renewed, err := c.readCertificate()
			if err == nil {
				certificate.Store(renewed)
			}
			logReload(log, "certificate", err)
		}
		if c.APIKeysFile == "" && c.TLSCert == "" {
			log.Info("SIGHUP: there is no keys file or certificate to read again")
		}
	}
}

func logReload(log *slog.Logger, what string, err error) {
	if err != nil {
		log.Error("keeping the old "+what, "error", err)
	} else {
		log.Info("reloaded the " + what)
	}
}
