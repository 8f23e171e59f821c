package api

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"runtime"
	"strings"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
)

// Config holds the limits and access rules of a Server. A zero field takes its
// value from DefaultConfig. Each limit is a flag of "inkdoku serve", and errors use the flag's name.
type Config struct {
	MaxBody        int64 // bytes in the body of a scan
	MaxTypedBody   int64 // bytes in the body of a typed puzzle
	MaxConnections int   // further ones wait to be accepted

	Workers    int   // calls of the Scanner at once
	Searches   int   // typed puzzles being solved at once
	Queue      int   // requests that may wait for a worker, and as many for a search
	QueueBytes int64 // bytes of all uploads in hand, and of their answers until sent

	ReadTimeout     time.Duration // for a whole request to arrive
	WriteTimeout    time.Duration // for an answer to be sent
	IdleTimeout     time.Duration // between requests on one connection
	QueueTimeout    time.Duration // of waiting in a queue
	ScanTimeout     time.Duration // of one call of the Scanner
	SearchTimeout   time.Duration // of one typed puzzle's search
	ShutdownTimeout time.Duration // for accepted requests to finish

	Keys           []string       // bearer tokens for /v1; with none, it is open
	RateLimit      int            // requests a minute for each key, or else address; by default no limit
	RateBurst      int            // requests that may come at once; by default RateLimit
	TrustedProxies []netip.Prefix // whose X-Forwarded-For is believed
	CORSOrigins    []string       // such as "https://app.example", "https://*.example" or "*"

	Logger  *slog.Logger // by default nothing is logged
	Version string       // shown by /healthz and /metrics; by default "unknown"
}

// DefaultConfig returns the values that zero fields stand for.
func DefaultConfig() Config {
	const mostWorkers = 8 // each takes memory, so a big machine does not get one a core unasked
	cores := runtime.GOMAXPROCS(0)
	return Config{
		MaxBody: 64 << 20, MaxTypedBody: 1 << 20, MaxConnections: 4096,
		Workers: min(cores, mostWorkers), Searches: cores, Queue: 32, QueueBytes: 256 << 20,
		ReadTimeout: time.Minute, WriteTimeout: 30 * time.Second, IdleTimeout: 75 * time.Second,
		QueueTimeout: 15 * time.Second, ScanTimeout: 15 * time.Second, SearchTimeout: 5 * time.Second,
		ShutdownTimeout: 30 * time.Second,
	}
}

// Validate reports every wrong setting, a line each.
func (c Config) Validate() error {
	c, faults := c.resolved()
	if c.QueueBytes > 0 && c.QueueBytes < c.MaxBody {
		faults = append(faults, fmt.Errorf("queue-bytes: %s cannot hold one body of max-body, %s",
			wire.ByteSize(c.QueueBytes), wire.ByteSize(c.MaxBody)))
	}
	if c.RateBurst > 0 && c.RateLimit == 0 {
		faults = append(faults, errors.New("rate-burst: it needs a rate-limit"))
	}
	faults = append(faults, checkKeys(c.Keys))
	for _, origin := range c.CORSOrigins {
		if origin == "*" && len(c.CORSOrigins) > 1 {
			faults = append(faults, errors.New(`cors-origins: "*" must stand alone`))
		} else if origin != "*" && !isOrigin(origin) {
			faults = append(faults, fmt.Errorf("cors-origins: %q is not an origin such as https://app.example", origin))
		}
	}
	return errors.Join(faults...)
}

// resolved fills in the defaults, and lists the numbers that are negative.
func (c Config) resolved() (Config, []error) {
	d := DefaultConfig()
	faults := []error{
		resolve("max-body", &c.MaxBody, d.MaxBody),
		resolve("max-typed-body", &c.MaxTypedBody, d.MaxTypedBody),
		resolve("max-connections", &c.MaxConnections, d.MaxConnections),
		resolve("workers", &c.Workers, d.Workers),
		resolve("searches", &c.Searches, d.Searches),
		resolve("queue", &c.Queue, d.Queue),
		resolve("queue-bytes", &c.QueueBytes, d.QueueBytes),
		resolve("read-timeout", &c.ReadTimeout, d.ReadTimeout),
		resolve("write-timeout", &c.WriteTimeout, d.WriteTimeout),
		resolve("idle-timeout", &c.IdleTimeout, d.IdleTimeout),
		resolve("queue-timeout", &c.QueueTimeout, d.QueueTimeout),
		resolve("scan-timeout", &c.ScanTimeout, d.ScanTimeout),
		resolve("search-timeout", &c.SearchTimeout, d.SearchTimeout),
		resolve("shutdown-timeout", &c.ShutdownTimeout, d.ShutdownTimeout),
		resolve("rate-limit", &c.RateLimit, 0),
		resolve("rate-burst", &c.RateBurst, max(c.RateLimit, 0)),
	}
	c.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	c.Version = cmp.Or(c.Version, "unknown")
	return c, faults
}

func resolve[T ~int | ~int64](name string, value *T, otherwise T) error {
	if *value = cmp.Or(*value, otherwise); *value < 0 {
		return fmt.Errorf("%s: %v is negative", name, *value)
	}
	return nil
}

func isOrigin(text string) bool {
	origin, err := url.Parse(strings.Replace(text, "://*.", "://", 1))
	return err == nil && origin.Scheme != "" && origin.Host != "" && !strings.ContainsAny(origin.Host, "*,") &&
		origin.User == nil && (origin.Path == "" || origin.Path == "/") && origin.RawQuery == "" && origin.Fragment == ""
}
