// Package serving is the serve command: its settings, listener, log and signals.
package serving

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"runtime/debug"
	"sync/atomic"
	"syscall"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/program"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/internal/heap"
)

// Help gives the examples.
func (*Command) Help() string {
	return `Every flag is also an environment variable: --max-body is INKDOKU_MAX_BODY.

Examples:

	inkdoku serve
	inkdoku serve --lan
	inkdoku serve --addr :8080 --api-keys-file keys.txt --rate-limit 60
	INKDOKU_CORS_ORIGINS=https://app.example inkdoku serve`
}

// Run serves until a signal comes.
func (c *Command) Run(ctx context.Context, con *console.Console, version program.Version) error {
	settings, err := c.settings()
	if err != nil {
		return err
	}
	reloads := make(chan os.Signal, 1)
	signal.Notify(reloads, syscall.SIGHUP) // from the start, as it would kill the process
	logs := newLogQueue(con.Stderr)
	defer logs.finish()
	log := c.logger(logs, con.StderrIsTerminal)
	settings.api.Logger, settings.pool.Logger = log, log
	settings.api.Version = string(version)
	for _, name := range unknownVariables() {
		log.Warn("ignoring an environment variable that is no setting", "name", name)
	}
	heap.Pad()
	limitHeap(settings.api)

	listener, err := c.listen(ctx, settings)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	pool, err := worker.Start(ctx, settings.pool)
	if err != nil {
		return err
	}
	defer pool.Close()
	server, err := api.New(scanner{pool, logs.dropped}, settings.api)
	if err != nil {
		return err
	}

	ctx, stop := untilSignal(ctx, server, settings.drainDelay, log)
	defer stop()
	go c.reloadOn(ctx, reloads, server, &listener.certificate, log)
	listener.announce(con, settings, log)
	if err := server.Serve(ctx, listener); err != nil {
		log.Error("stopped", "error", err)
		con.Record(console.No)
		return nil
	}
	log.Info("stopped")
	return nil
}

// scanner is the pool as the API wants it. It also brings the count of dropped log lines to /metrics.
type scanner struct {
	*worker.Pool
	dropped prometheus.Counter
}

func (p scanner) Open(upload []byte) (api.File, error) { return p.Pool.Open(upload) }

func (p scanner) Describe(descriptions chan<- *prometheus.Desc) {
	p.Pool.Describe(descriptions)
	p.dropped.Describe(descriptions)
}

func (p scanner) Collect(samples chan<- prometheus.Metric) {
	p.Pool.Collect(samples)
	p.dropped.Collect(samples)
}

// serveListener speaks TLS where it has a certificate.
type serveListener struct {
	net.Listener
	address     netip.AddrPort
	certificate atomic.Pointer[tls.Certificate]
	lan         []netip.AddrPort // with --lan
}

func (c *Command) listen(ctx context.Context, settings serveSettings) (*serveListener, error) {
	plain, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.addr)
	if err != nil {
		return nil, fmt.Errorf("addr: %w", err)
	}
	l, certificate := &serveListener{Listener: plain, address: plain.Addr().(*net.TCPAddr).AddrPort()}, settings.certificate
	if c.LAN.value {
		if l.lan, err = lanAddresses(l.address); err == nil && certificate == nil {
			certificate, err = selfSigned(l.lan)
		}
	}
	if err != nil {
		_ = plain.Close()
		return nil, err
	}
	if certificate != nil {
		l.certificate.Store(certificate)
		l.Listener = tls.NewListener(plain, &tls.Config{
			MinVersion: tls.VersionTLS12, NextProtos: []string{"http/1.1"},
			GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return l.certificate.Load(), nil },
		})
	}
	return l, nil
}

func (l *serveListener) announce(con *console.Console, settings serveSettings, log *slog.Logger) {
	scheme := "http://"
	if l.certificate.Load() != nil {
		scheme = "https://"
	}
	if l.lan != nil {
		printInvitation(con.Stdout, l.lan, settings.madeKey, l.certificate.Load())
	}
	log.Info("serving", "url", scheme+l.Addr().String(), "version", settings.api.Version,
		"workers", settings.pool.Workers, "keys", len(settings.api.Keys))
	if !l.address.Addr().IsLoopback() && len(settings.api.Keys) == 0 {
		log.Warn("no API keys are set, so anyone who can reach this address can use the service")
	}
}

// limitHeap keeps the collector from letting the garbage of full queues double their size.
func limitHeap(config api.Config) {
	const headroom = 128 << 20 // for connections, the padding, and the copy that unpacks an upload
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(config.QueueBytes + config.MaxBody + headroom) // camera frames have one MaxBody
	}
}
