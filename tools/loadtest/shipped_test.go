//go:build linux

package loadtest

import (
	"crypto/x509"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func TestShippedHealthChecksWorkWithAndWithoutACertificate(t *testing.T) {
	pair := filepath.Join(t.TempDir(), "pair.pem")
	writeCertificate(t, pair)
	plain := startServer(t, "--workers=1", "--drain-delay=5m")
	secure := startServer(t, "--workers=1", "--drain-delay=5m", "--tls-cert", pair, "--tls-key", pair)
	if own := ownPhoto(0); own.check(own.send(startHAProxy(t, secure, secure, "INKDOKU_SERVER_CA="+pair))) != nil {
		t.Error("HAProxy does not reach an instance that has a certificate")
	}
	for _, s := range []*server{plain, secure} {
		passes := func(path ...string) bool {
			probe := exec.Command("../../docker/probe.sh", path...)
			probe.Env = append(os.Environ(), "INKDOKU_ADDR="+s.address())
			return probe.Run() == nil
		}
		if !passes() {
			t.Errorf("%s is not found ready", s.url)
		}
		s.signal(s.cmd.Process.Pid, syscall.SIGTERM)
		eventually(t, "it is found not ready", func() bool { return !passes() })
		if !passes("/healthz") {
			t.Errorf("%s is not found alive", s.url)
		}
	}
}

// This takes the steps of packaging/inkdoku.service, as systemd would.
func TestTheServiceIsHandedKeysThatOnlyRootCanRead(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("it needs root, to run the server as another user")
	}
	const user = 61234
	pair, keys := filepath.Join(t.TempDir(), "pair.pem"), filepath.Join(t.TempDir(), "keys")
	public := filepath.Dir(binary)
	script, runtime := filepath.Join(public, "service.sh"), filepath.Join(public, "run")
	if err := errors.Join(os.Chmod(public, 0o755), os.WriteFile(script, must(os.ReadFile("../../packaging/service.sh")), 0o755),
		os.MkdirAll(runtime, 0o700), os.Chown(runtime, user, user)); err != nil {
		t.Fatal(err)
	}
	plain := serveCommand("--workers=1")
	step := func(arguments ...string) *exec.Cmd {
		cmd := exec.Command(script, arguments...)
		cmd.Dir, cmd.Env = public, append(plain.Environ(), "RUNTIME_DIRECTORY="+runtime, "INKDOKU_TLS_CERT="+pair, "INKDOKU_TLS_KEY="+pair, "INKDOKU_API_KEYS_FILE="+keys)
		return cmd
	}
	renew := func(key string) *x509.Certificate {
		writeFile(t, keys, []byte(key))
		certificate := writeCertificate(t, pair)
		if output, err := step("copy").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return certificate
	}

	first, service := renew("old"), step(append([]string{"run"}, plain.Args...)...)
	service.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
	s := start(t, service)
	before, second := s.scanOverTLS(first, "old"), renew("new")
	s.signal(s.cmd.Process.Pid, syscall.SIGHUP)
	s.waitForLog("reloaded the certificate")
	if after := s.scanOverTLS(second, "new"); before != 200 || after != 200 {
		t.Errorf("%d at first, and %d after a reload", before, after)
	}
}
