package serving

import (
	"log/slog"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
)

// Command is "inkdoku serve".
type Command struct {
	Addr      setting[hostPort]   `env:"INKDOKU_ADDR" placeholder:"${addr}" help:"Address to listen on; :8080 is every interface."`
	LogFormat setting[logFormat]  `env:"INKDOKU_LOG_FORMAT" default:"auto" help:"json or text; auto is text on a terminal."`
	LogLevel  setting[slog.Level] `env:"INKDOKU_LOG_LEVEL" default:"info" help:"debug, info, warn or error."`

	LAN     switchSetting `group:"HTTPS" env:"INKDOKU_LAN" name:"lan" help:"Serve HTTPS to the local network, with a key, and print a QR code for phones."`
	TLSCert string        `group:"HTTPS" env:"INKDOKU_TLS_CERT" name:"tls-cert" placeholder:"FILE" help:"The certificate and its chain, as PEM; read again on SIGHUP."`
	TLSKey  string        `group:"HTTPS" env:"INKDOKU_TLS_KEY" name:"tls-key" placeholder:"FILE" help:"Its private key."`

	APIKeys        []string           `group:"Access" env:"INKDOKU_API_KEYS" name:"api-keys" placeholder:"KEY" help:"Keys for /v1; without any, it is open."`
	APIKeysFile    string             `group:"Access" env:"INKDOKU_API_KEYS_FILE" name:"api-keys-file" placeholder:"FILE" help:"More keys, one a line; read again on SIGHUP."`
	RateLimit      setting[int]       `group:"Access" env:"INKDOKU_RATE_LIMIT" default:"0" zero:"" help:"Requests a minute for each key, or else address; 0 is no limit."`
	RateBurst      setting[int]       `group:"Access" env:"INKDOKU_RATE_BURST" placeholder:"N" help:"Requests that may come at once; by default, the rate limit."`
	TrustedProxies []setting[network] `group:"Access" env:"INKDOKU_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or networks whose X-Forwarded-For is believed."`
	CORSOrigins    []string           `group:"Access" env:"INKDOKU_CORS_ORIGINS" name:"cors-origins" placeholder:"ORIGIN" help:"Web origins that may call the API, or *."`

	MaxBody        setting[byteCount]  `group:"Limits" env:"INKDOKU_MAX_BODY" default:"${max_body}" help:"Size of a scan's body."`
	MaxTypedBody   setting[byteCount]  `group:"Limits" env:"INKDOKU_MAX_TYPED_BODY" default:"${max_typed_body}" help:"Size of a typed puzzle's body."`
	MaxJPEGPixels  setting[pixelCount] `group:"Limits" env:"INKDOKU_MAX_JPEG_PIXELS" name:"max-jpeg-pixels" placeholder:"210MP" help:"Pixels in a JPEG."`
	MaxPixels      setting[pixelCount] `group:"Limits" env:"INKDOKU_MAX_PIXELS" placeholder:"64MP" help:"Pixels in any other format."`
	MaxConnections setting[int]        `group:"Limits" env:"INKDOKU_MAX_CONNECTIONS" default:"${max_connections}" help:"Open connections."`
	Searches       setting[int]        `group:"Limits" env:"INKDOKU_SEARCHES" default:"${searches}" help:"Typed puzzles being solved at once; by default one a core."`
	Queue          setting[int]        `group:"Limits" env:"INKDOKU_QUEUE" default:"${queue}" help:"Scans that may wait for a worker; as many typed puzzles may wait."`
	QueueBytes     setting[byteCount]  `group:"Limits" env:"INKDOKU_QUEUE_BYTES" default:"${queue_bytes}" help:"Size of all uploads in hand, and of their answers until sent."`

	Workers      setting[int]       `group:"Workers" env:"INKDOKU_WORKERS" default:"${workers}" help:"Processes that scan; by default one a core, up to 8."`
	WorkerMemory setting[byteCount] `group:"Workers" env:"INKDOKU_WORKER_MEMORY" default:"${worker_memory}" help:"A worker that keeps more between scans is replaced."`
	ScanMemory   setting[byteCount] `group:"Workers" env:"INKDOKU_SCAN_MEMORY" default:"${scan_memory}" help:"A scan that takes its worker past this is stopped."`
	WorkerScans  setting[int]       `group:"Workers" env:"INKDOKU_WORKER_SCANS" default:"${worker_scans}" help:"A worker is replaced after this many scans."`

	ReadTimeout     setting[time.Duration] `group:"Deadlines" env:"INKDOKU_READ_TIMEOUT" default:"${read_timeout}" help:"For a whole request to arrive."`
	QueueTimeout    setting[time.Duration] `group:"Deadlines" env:"INKDOKU_QUEUE_TIMEOUT" default:"${queue_timeout}" help:"For a request to wait in the queue."`
	ScanTimeout     setting[time.Duration] `group:"Deadlines" env:"INKDOKU_SCAN_TIMEOUT" default:"${scan_timeout}" help:"For a worker to scan a photo."`
	SearchTimeout   setting[time.Duration] `group:"Deadlines" env:"INKDOKU_SEARCH_TIMEOUT" default:"${search_timeout}" help:"For a search for solutions, after which the status is undecided."`
	WriteTimeout    setting[time.Duration] `group:"Deadlines" env:"INKDOKU_WRITE_TIMEOUT" default:"${write_timeout}" help:"For an answer to be sent."`
	IdleTimeout     setting[time.Duration] `group:"Deadlines" env:"INKDOKU_IDLE_TIMEOUT" default:"${idle_timeout}" help:"Between requests on one connection."`
	DrainDelay      setting[time.Duration] `group:"Deadlines" env:"INKDOKU_DRAIN_DELAY" default:"${drain_delay}" zero:"" help:"After SIGTERM, how long to go on serving with /readyz off."`
	ShutdownTimeout setting[time.Duration] `group:"Deadlines" env:"INKDOKU_SHUTDOWN_TIMEOUT" default:"${shutdown_timeout}" help:"After that, for accepted requests to finish."`
}

const (
	defaultAddr       = "127.0.0.1:8080"
	defaultLANAddr    = ":8080"
	defaultDrainDelay = 2 * time.Second
)

// Vars gives the flags their defaults.
func Vars() kong.Vars {
	d, pool := api.DefaultConfig(), worker.DefaultConfig()
	size := func(bytes int64) string { return strings.ReplaceAll(wire.ByteSize(bytes), " ", "") }
	seconds := func(d time.Duration) string { return strconv.Itoa(int(d.Seconds())) + "s" }
	return kong.Vars{
		"addr": defaultAddr, "max_body": size(d.MaxBody), "max_typed_body": size(d.MaxTypedBody),
		"max_connections": strconv.Itoa(d.MaxConnections), "searches": strconv.Itoa(d.Searches),
		"queue": strconv.Itoa(d.Queue), "queue_bytes": size(d.QueueBytes), "workers": strconv.Itoa(d.Workers),
		"worker_memory": size(pool.IdleMemory), "scan_memory": size(pool.ScanMemory),
		"worker_scans": strconv.Itoa(pool.MaxScans),
		"read_timeout": seconds(d.ReadTimeout), "queue_timeout": seconds(d.QueueTimeout), "scan_timeout": seconds(d.ScanTimeout),
		"search_timeout": seconds(d.SearchTimeout), "write_timeout": seconds(d.WriteTimeout), "idle_timeout": seconds(d.IdleTimeout),
		"drain_delay": seconds(defaultDrainDelay), "shutdown_timeout": seconds(d.ShutdownTimeout),
	}
}

// unknownVariables finds misspelt settings: INKDOKU_API_KEY would leave the service open.
func unknownVariables() (names []string) {
	var known []string
	for field := range reflect.TypeFor[Command]().Fields() {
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
