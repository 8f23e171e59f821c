package serving

import (
	"cmp"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/disk"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/scan"
)

// maxSecretBytes bounds a file of keys or certificates: it is room for some 100,000 keys.
const maxSecretBytes = 8 << 20

// serveSettings are the flags of serve, once checked, with the files that they name read.
type serveSettings struct {
	addr        string
	api         api.Config
	pool        worker.Config
	drainDelay  time.Duration
	certificate *tls.Certificate // from --tls-cert
	madeKey     string           // by --lan
}

// settings reports all that are wrong.
func (c *Command) settings() (serveSettings, error) {
	s := serveSettings{addr: cmp.Or(string(c.Addr.value), defaultAddr), api: c.apiConfig(), pool: c.poolConfig(), drainDelay: c.DrainDelay.value}
	faults := faultsIn(*c)
	for _, proxy := range c.TrustedProxies {
		if faults = append(faults, proxy.fault); proxy.value.IsValid() {
			s.api.TrustedProxies = append(s.api.TrustedProxies, proxy.value.Prefix)
		}
	}
	var keysErr, certificateErr error
	s.api.Keys, keysErr = c.readKeys()
	s.certificate, certificateErr = c.readCertificate()
	if c.LAN.value {
		s.addr = cmp.Or(string(c.Addr.value), defaultLANAddr)
		if len(s.api.Keys) == 0 {
			s.madeKey = rand.Text()
			s.api.Keys = []string{s.madeKey}
		}
	}
	for _, name := range unknownVariables() {
		if strings.Contains(name, "KEY") && len(s.api.Keys) == 0 {
			faults = append(faults, fmt.Errorf("%s is no setting, so the service would be open; keys go in INKDOKU_API_KEYS or INKDOKU_API_KEYS_FILE", name))
		}
	}
	if err := errors.Join(append(faults, keysErr, certificateErr, s.api.Validate())...); err != nil {
		return s, fmt.Errorf("bad settings:\n  %s", strings.ReplaceAll(err.Error(), "\n", "\n  "))
	}
	return s, nil
}

func (c *Command) apiConfig() api.Config {
	return api.Config{
		RateLimit: c.RateLimit.value, RateBurst: c.RateBurst.value, CORSOrigins: nonBlank(c.CORSOrigins),
		MaxBody: int64(c.MaxBody.value), MaxTypedBody: int64(c.MaxTypedBody.value), MaxConnections: c.MaxConnections.value,
		Workers: c.Workers.value, Searches: c.Searches.value, Queue: c.Queue.value, QueueBytes: int64(c.QueueBytes.value),
		ReadTimeout: c.ReadTimeout.value, WriteTimeout: c.WriteTimeout.value, IdleTimeout: c.IdleTimeout.value,
		QueueTimeout: c.QueueTimeout.value, SearchTimeout: c.SearchTimeout.value, ShutdownTimeout: c.ShutdownTimeout.value,
		// The pool times the scan itself, so that waiting for a replaced worker is not blamed on the next photo.
		ScanTimeout: c.QueueTimeout.value + c.ScanTimeout.value,
	}
}

func (c *Command) poolConfig() worker.Config {
	return worker.Config{
		Workers: c.Workers.value, Timeout: c.ScanTimeout.value, Patience: c.QueueTimeout.value,
		IdleMemory: int64(c.WorkerMemory.value), ScanMemory: int64(c.ScanMemory.value), MaxScans: c.WorkerScans.value,
		Scan: scan.Config{MaxJPEGPixels: int(c.MaxJPEGPixels.value), MaxPixels: int(c.MaxPixels.value), SearchTimeout: c.SearchTimeout.value},
	}
}

// readKeys adds a key from each line of the file that is not blank or a # comment.
func (c *Command) readKeys() ([]string, error) {
	keys := nonBlank(c.APIKeys)
	if c.APIKeysFile == "" {
		return keys, nil
	}
	file, err := disk.ReadFile(c.APIKeysFile, maxSecretBytes)
	if err != nil {
		return keys, fmt.Errorf("api-keys-file: %w", err)
	}
	lines := nonBlank(strings.Split(string(plaintext.Bytes(file)), "\n"))
	if lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "#") }); len(lines) == 0 {
		return keys, fmt.Errorf("api-keys-file: %s holds no key, which would leave the service open", c.APIKeysFile)
	}
	return append(keys, lines...), nil
}

// readCertificate gives nil where none is named.
func (c *Command) readCertificate() (*tls.Certificate, error) {
	switch {
	case c.TLSCert == "" && c.TLSKey == "":
		return nil, nil
	case c.TLSKey == "":
		return nil, errors.New("tls-cert: it needs a tls-key")
	case c.TLSCert == "":
		return nil, errors.New("tls-key: it needs a tls-cert")
	}
	chain, chainErr := disk.ReadFile(c.TLSCert, maxSecretBytes)
	key, keyErr := disk.ReadFile(c.TLSKey, maxSecretBytes)
	certificate, err := tls.X509KeyPair(chain, key)
	if err = cmp.Or(chainErr, keyErr, err); err != nil {
		return nil, fmt.Errorf("tls-cert: %s and %s: %w", c.TLSCert, c.TLSKey, err)
	}
	return &certificate, nil
}

func nonBlank(texts []string) (trimmed []string) {
	for _, text := range texts {
		if text = strings.TrimSpace(text); text != "" {
			trimmed = append(trimmed, text)
		}
	}
	return trimmed
}
