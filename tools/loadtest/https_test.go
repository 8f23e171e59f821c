//go:build linux

package loadtest

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mdp/qrterminal/v3"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

// writeCertificate puts a new certificate and its key in one file.
func writeCertificate(t *testing.T, path string) *x509.Certificate {
	t.Helper()
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{Subject: pkix.Name{CommonName: rand.Text()}, NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{{127, 0, 0, 1}}}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, public, private))
	writeFile(t, path, append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(private))})...))
	return must(x509.ParseCertificate(certificate))
}

func trusting(certificate *x509.Certificate) *tls.Config {
	roots := x509.NewCertPool()
	roots.AddCert(certificate)
	return &tls.Config{RootCAs: roots}
}

// scanOverTLS gives the status of a scan on a new connection, or 0 where there is no answer.
func (s *server) scanOverTLS(trusted *x509.Certificate, key string) int {
	request := must(http.NewRequest(http.MethodPost, s.url+"/v1/scan?overlay=none", bytes.NewReader(smallPhoto().file)))
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := (&http.Transport{TLSClientConfig: trusting(trusted), DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestSIGHUPReloadsCertificateAndKeys(t *testing.T) {
	pair, keys := filepath.Join(t.TempDir(), "pair.pem"), filepath.Join(t.TempDir(), "keys")
	first := writeCertificate(t, pair)
	writeFile(t, keys, []byte("old\n"))
	s := startServer(t, "--workers=1", "--tls-cert", pair, "--tls-key", pair, "--api-keys-file", keys)
	want := func(when string, trusted *x509.Certificate, key string, status int) {
		t.Helper()
		if got := s.scanOverTLS(trusted, key); got != status {
			t.Errorf("%s, the key %q gets %d, want %d", when, key, got, status)
		}
	}
	want("at first", first, "old", 200)

	second := writeCertificate(t, pair)
	writeFile(t, keys, []byte("new\n"))
	s.signal(s.cmd.Process.Pid, syscall.SIGHUP)
	s.waitForLog("reloaded the certificate")
	want("after a reload", second, "new", 200)
	want("after a reload", second, "old", 401)
	want("trusting the old certificate", first, "new", 0)

	writeFile(t, pair, []byte("half written"))
	writeFile(t, keys, nil)
	s.signal(s.cmd.Process.Pid, syscall.SIGHUP)
	s.waitForLog("keeping the old certificate")
	want("after a failed reload", second, "new", 200)
	want("after a failed reload", second, "", 401)
}

func TestLANInvitesAPhone(t *testing.T) {
	s := startServer(t, "--workers=1", "--lan", "--read-timeout=5s") // on loopback, as startServer gives --addr
	address := s.address()
	silent := must(net.Dial("tcp", address))
	defer silent.Close()
	printed := string(must(os.ReadFile(s.stdout)))
	link := regexp.MustCompile(regexp.QuoteMeta(s.url) + `/#key=(\w{20,})`).FindStringSubmatch(printed)
	if link == nil {
		t.Fatalf("no link in:\n%s", printed)
	}
	var code strings.Builder
	if qrterminal.GenerateHalfBlock(link[0], qrterminal.L, &code); !strings.Contains(printed, code.String()) {
		t.Errorf("no QR code of the link in:\n%s", printed)
	}

	conn := must(tls.Dial("tcp", address, &tls.Config{InsecureSkipVerify: true}))
	defer conn.Close()
	certificate := conn.ConnectionState().PeerCertificates[0]
	if !strings.Contains(printed, fmt.Sprintf("% X", sha256.Sum256(certificate.Raw))) {
		t.Errorf("no fingerprint of the certificate in:\n%s", printed)
	}
	s.signal(s.cmd.Process.Pid, syscall.SIGHUP)
	s.waitForLog("SIGHUP")
	if with, without := s.scanOverTLS(certificate, link[1]), s.scanOverTLS(certificate, ""); with != 200 || without != 401 {
		t.Errorf("%d with the key, and %d without", with, without)
	}
	if strings.Contains(s.logged(), link[1]) {
		t.Error("the key is in the log")
	}

	plain, err := client.Get("http://" + address)
	if err != nil {
		t.Fatal(err)
	}
	defer plain.Body.Close()
	if plain.StatusCode != http.StatusBadRequest {
		t.Errorf("plain HTTP gets %s", plain.Status)
	}
	if *full {
		_ = silent.SetDeadline(time.Now().Add(time.Minute))
		if _, err := silent.Read(make([]byte, 1)); os.IsTimeout(err) {
			t.Error("a connection that never shakes hands is kept")
		}
	}
}
