package main

import (
	"cmp"
	"log/slog"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/wire"
	"github.com/inkdoku/inkdoku/internal/worker"
)

// serveCommand takes every flag as text: kong stops at the first value that it
// cannot parse, and an operator should hear of all bad settings at once.
type serveCommand struct {
	Addr      string `env:"INKDOKU_ADDR" placeholder:"${addr}" help:"Address to listen on; :8080 is every interface."`
	LogFormat string `env:"INKDOKU_LOG_FORMAT" placeholder:"auto" help:"json or text; auto is text on a terminal."`
	LogLevel  string `env:"INKDOKU_LOG_LEVEL" placeholder:"info" help:"debug, info, warn or error."`

	APIKeys        []string `group:"Access" env:"INKDOKU_API_KEYS" name:"api-keys" placeholder:"KEY" help:"Keys for /v1; without any, it is open."`
	APIKeysFile    string   `group:"Access" env:"INKDOKU_API_KEYS_FILE" name:"api-keys-file" placeholder:"FILE" help:"More keys, one a line."`
	RateLimit      string   `group:"Access" env:"INKDOKU_RATE_LIMIT" placeholder:"0" help:"Requests a minute for each key, or else address; 0 is no limit."`
	RateBurst      string   `group:"Access" env:"INKDOKU_RATE_BURST" placeholder:"N" help:"Requests that may come at once; by default, the rate limit."`
	TrustedProxies []string `group:"Access" env:"INKDOKU_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or networks whose X-Forwarded-For is believed."`
	CORSOrigins    []string `group:"Access" env:"INKDOKU_CORS_ORIGINS" name:"cors-origins" placeholder:"ORIGIN" help:"Web origins that may call the API, or *."`

	MaxBody        string `group:"Limits" env:"INKDOKU_MAX_BODY" placeholder:"${max_body}" help:"Size of a scan's body."`
	MaxTypedBody   string `group:"Limits" env:"INKDOKU_MAX_TYPED_BODY" placeholder:"${max_typed_body}" help:"Size of a typed puzzle's body."`
	MaxJPEGPixels  string `group:"Limits" env:"INKDOKU_MAX_JPEG_PIXELS" name:"max-jpeg-pixels" placeholder:"210MP" help:"Pixels in a JPEG."`
	MaxPixels      string `group:"Limits" env:"INKDOKU_MAX_PIXELS" placeholder:"64MP" help:"Pixels in any other format."`
	MaxConnections string `group:"Limits" env:"INKDOKU_MAX_CONNECTIONS" placeholder:"${max_connections}" help:"Open connections."`
	Searches       string `group:"Limits" env:"INKDOKU_SEARCHES" placeholder:"${searches}" help:"Typed puzzles being solved at once; by default one a core."`
	Queue          string `group:"Limits" env:"INKDOKU_QUEUE" placeholder:"${queue}" help:"Scans that may wait for a worker; as many typed puzzles may wait."`
	QueueBytes     string `group:"Limits" env:"INKDOKU_QUEUE_BYTES" placeholder:"${queue_bytes}" help:"Size of all uploads in hand, and of their answers until sent."`

	Workers      string `group:"Workers" env:"INKDOKU_WORKERS" placeholder:"${workers}" help:"Processes that scan; by default one a core, up to 8."`
	WorkerMemory string `group:"Workers" env:"INKDOKU_WORKER_MEMORY" placeholder:"${worker_memory}" help:"A worker that keeps more between scans is replaced."`
	ScanMemory   string `group:"Workers" env:"INKDOKU_SCAN_MEMORY" placeholder:"${scan_memory}" help:"A scan that takes its worker past this is stopped."`
	WorkerScans  string `group:"Workers" env:"INKDOKU_WORKER_SCANS" placeholder:"${worker_scans}" help:"A worker is replaced after this many scans."`

	ReadTimeout     string `group:"Deadlines" env:"INKDOKU_READ_TIMEOUT" placeholder:"${read_timeout}" help:"For a whole request to arrive."`
	QueueTimeout    string `group:"Deadlines" env:"INKDOKU_QUEUE_TIMEOUT" placeholder:"${queue_timeout}" help:"For a request to wait in the queue."`
	ScanTimeout     string `group:"Deadlines" env:"INKDOKU_SCAN_TIMEOUT" placeholder:"${scan_timeout}" help:"For a worker to scan a photo."`
	SearchTimeout   string `group:"Deadlines" env:"INKDOKU_SEARCH_TIMEOUT" placeholder:"${search_timeout}" help:"For a search for solutions, after which the status is undecided."`
	WriteTimeout    string `group:"Deadlines" env:"INKDOKU_WRITE_TIMEOUT" placeholder:"${write_timeout}" help:"For an answer to be sent."`
	IdleTimeout     string `group:"Deadlines" env:"INKDOKU_IDLE_TIMEOUT" placeholder:"${idle_timeout}" help:"Between requests on one connection."`
	DrainDelay      string `group:"Deadlines" env:"INKDOKU_DRAIN_DELAY" placeholder:"${drain_delay}" help:"After SIGTERM, how long to go on serving with /readyz off."`
	ShutdownTimeout string `group:"Deadlines" env:"INKDOKU_SHUTDOWN_TIMEOUT" placeholder:"${shutdown_timeout}" help:"After that, for accepted requests to finish."`
}

const (
	defaultAddr       = "127.0.0.1:8080"
	defaultDrainDelay = 2 * time.Second
)

// defaultPool has the limits of the workers of both serve and scan.
var defaultPool = worker.Config{IdleMemory: 384 << 20, ScanMemory: 2 << 30, MaxScans: 10_000}

// serveDefaults puts the defaults in the help.
func serveDefaults() kong.Vars {
	d := api.DefaultConfig()
	size := func(bytes int64) string { return strings.ReplaceAll(wire.ByteSize(bytes), " ", "") }
	seconds := func(d time.Duration) string { return strconv.Itoa(int(d.Seconds())) + "s" }
	return kong.Vars{
		"addr": defaultAddr, "max_body": size(d.MaxBody), "max_typed_body": size(d.MaxTypedBody),
		"max_connections": strconv.Itoa(d.MaxConnections), "searches": strconv.Itoa(d.Searches),
		"queue": strconv.Itoa(d.Queue), "queue_bytes": size(d.QueueBytes), "workers": strconv.Itoa(d.Workers),
		"worker_memory": size(defaultPool.IdleMemory), "scan_memory": size(defaultPool.ScanMemory),
		"worker_scans": strconv.Itoa(defaultPool.MaxScans),
		"read_timeout": seconds(d.ReadTimeout), "queue_timeout": seconds(d.QueueTimeout), "scan_timeout": seconds(d.ScanTimeout),
		"search_timeout": seconds(d.SearchTimeout), "write_timeout": seconds(d.WriteTimeout), "idle_timeout": seconds(d.IdleTimeout),
		"drain_delay": seconds(defaultDrainDelay), "shutdown_timeout": seconds(d.ShutdownTimeout),
	}
}

type serveSettings struct {
	addr       string
	api        api.Config
	pool       worker.Config
	drainDelay time.Duration
}

// settings parses the flags, and reports all that are wrong.
func (c *serveCommand) settings(con *console) (serveSettings, error) {
	var p settingsParser
	d := api.DefaultConfig()
	s := serveSettings{
		addr:       p.address("addr", cmp.Or(c.Addr, defaultAddr)),
		drainDelay: parseSetting(&p, "drain-delay", c.DrainDelay, defaultDrainDelay, durationOrZero),
	}
	s.api = api.Config{
		Logger:          c.logger(&p, con),
		Keys:            append(nonBlank(c.APIKeys), p.keysFile("api-keys-file", c.APIKeysFile)...),
		RateLimit:       parseSetting(&p, "rate-limit", c.RateLimit, 0, countOrZero),
		RateBurst:       parseSetting(&p, "rate-burst", c.RateBurst, 0, positiveCount),
		TrustedProxies:  p.networks("trusted-proxies", nonBlank(c.TrustedProxies)),
		CORSOrigins:     nonBlank(c.CORSOrigins),
		MaxBody:         parseSetting(&p, "max-body", c.MaxBody, d.MaxBody, byteSize),
		MaxTypedBody:    parseSetting(&p, "max-typed-body", c.MaxTypedBody, d.MaxTypedBody, byteSize),
		MaxConnections:  parseSetting(&p, "max-connections", c.MaxConnections, d.MaxConnections, positiveCount),
		Searches:        parseSetting(&p, "searches", c.Searches, d.Searches, positiveCount),
		Queue:           parseSetting(&p, "queue", c.Queue, d.Queue, positiveCount),
		QueueBytes:      parseSetting(&p, "queue-bytes", c.QueueBytes, d.QueueBytes, byteSize),
		Workers:         parseSetting(&p, "workers", c.Workers, d.Workers, positiveCount),
		ReadTimeout:     parseSetting(&p, "read-timeout", c.ReadTimeout, d.ReadTimeout, positiveDuration),
		QueueTimeout:    parseSetting(&p, "queue-timeout", c.QueueTimeout, d.QueueTimeout, positiveDuration),
		ScanTimeout:     parseSetting(&p, "scan-timeout", c.ScanTimeout, d.ScanTimeout, positiveDuration),
		SearchTimeout:   parseSetting(&p, "search-timeout", c.SearchTimeout, d.SearchTimeout, positiveDuration),
		WriteTimeout:    parseSetting(&p, "write-timeout", c.WriteTimeout, d.WriteTimeout, positiveDuration),
		IdleTimeout:     parseSetting(&p, "idle-timeout", c.IdleTimeout, d.IdleTimeout, positiveDuration),
		ShutdownTimeout: parseSetting(&p, "shutdown-timeout", c.ShutdownTimeout, d.ShutdownTimeout, positiveDuration),
	}
	s.pool = worker.Config{
		Logger:     s.api.Logger,
		Workers:    s.api.Workers,
		Timeout:    s.api.ScanTimeout,
		Patience:   s.api.QueueTimeout,
		IdleMemory: parseSetting(&p, "worker-memory", c.WorkerMemory, defaultPool.IdleMemory, byteSize),
		ScanMemory: parseSetting(&p, "scan-memory", c.ScanMemory, defaultPool.ScanMemory, byteSize),
		MaxScans:   parseSetting(&p, "worker-scans", c.WorkerScans, defaultPool.MaxScans, positiveCount),
	}
	s.pool.Scan.MaxJPEGPixels = parseSetting(&p, "max-jpeg-pixels", c.MaxJPEGPixels, 0, pixelCount)
	s.pool.Scan.MaxPixels = parseSetting(&p, "max-pixels", c.MaxPixels, 0, pixelCount)
	s.pool.Scan.SearchTimeout = s.api.SearchTimeout
	// The pool times the scan itself, so that waiting for a replaced worker is not blamed on the next photo.
	s.api.ScanTimeout = s.pool.Patience + s.pool.Timeout
	p.add(s.api.Validate())
	return s, p.err()
}

func (c *serveCommand) logger(p *settingsParser, con *console) *slog.Logger {
	options := &slog.HandlerOptions{Level: parseSetting(p, "log-level", c.LogLevel, slog.LevelInfo, logLevel)}
	format := parseSetting(p, "log-format", c.LogFormat, "auto", oneOf("auto", "json", "text"))
	if format == "text" || format == "auto" && con.stderrIsTerminal {
		return slog.New(slog.NewTextHandler(con.stderr, options))
	}
	return slog.New(slog.NewJSONHandler(con.stderr, options))
}

// unknownVariables finds misspelt settings: INKDOKU_API_KEY would leave the service open.
func unknownVariables() (names []string) {
	var known []string
	for field := range reflect.TypeFor[serveCommand]().Fields() {
		known = append(known, field.Tag.Get("env"))
	}
	for _, entry := range os.Environ() {
		name, _, _ := strings.Cut(entry, "=")
		// Kubernetes makes these up for a Service named inkdoku.
		injected := strings.HasPrefix(name, "INKDOKU_SERVICE_") || strings.HasPrefix(name, "INKDOKU_PORT_")
		if strings.HasPrefix(name, "INKDOKU_") && !injected && !slices.Contains(known, name) {
			names = append(names, name)
		}
	}
	return names
}
