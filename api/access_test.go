package api

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestKeys(t *testing.T) {
	s := serve(t, freeScanner(), Config{Keys: []string{"first-sesame", "second-sesame"}, CORSOrigins: []string{origin}})
	for _, authorization := range []string{"", "Bearer", "Bearer first-sesam", "Bearer first-sesame2", "Basic first-sesame", "first-sesame"} {
		s.post("/v1/scan", make([]byte, 2<<20), "Authorization", authorization, "Origin", origin).
			wantProblem(401, wire.Unauthorized, "Bearer").wantHeader(allowOrigin, origin)
	}
	s.get("/v1/rules?key=first-sesame").wantProblem(401, wire.Unauthorized, "")
	for _, path := range []string{"/V1/rules", "//v1/rules", "/v1//rules", "/%761/rules", "/v1/rules/", "/docs/../v1/rules"} {
		if got := s.get(path); got.status == 200 {
			t.Errorf("%s needs no key", path)
		}
	}
	s.get("/v1/rules", "Authorization", "Bearer first-sesame").wantStatus(200)
	s.post("/v1/scan", []byte("photo"), "Authorization", "bearer  second-sesame").wantStatus(200)
	for _, open := range []string{"/", "/docs", "/openapi.json", "/healthz", "/readyz", "/metrics"} {
		s.get(open).wantStatus(200)
	}
	if log := s.log.String(); strings.Contains(log, "sesam") || !strings.Contains(log, `"key":2`) {
		t.Errorf("the log should number the keys, and hold none:\n%s", log)
	}
}

func TestRateLimitByKey(t *testing.T) {
	s := serve(t, nil, Config{Keys: []string{"a", "b"}, RateLimit: 1, RateBurst: 2})
	for _, caller := range []struct {
		key    string
		status int
	}{{"wrong", 401}, {"a", 200}, {"b", 200}} {
		s.get("/v1/rules", "Authorization", "Bearer "+caller.key).wantStatus(caller.status)
		s.get("/v1/rules", "Authorization", "Bearer "+caller.key).wantStatus(caller.status)
		s.get("/v1/rules", "Authorization", "Bearer "+caller.key).wantProblem(429, wire.RateLimited, "a minute")
	}
	s.get("/healthz").wantStatus(200)
}

func TestForwardedAddressesAreBelievedOnlyFromNamedProxies(t *testing.T) {
	direct := serve(t, nil, Config{RateLimit: 1})
	direct.get("/v1/rules", "X-Forwarded-For", "192.0.2.1").wantStatus(200)
	direct.get("/v1/rules", "X-Forwarded-For", "192.0.2.2").wantStatus(429)

	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("198.51.100.0/24")}
	proxied := serve(t, nil, Config{RateLimit: 1, TrustedProxies: proxies})
	for _, step := range []struct {
		forwarded string
		status    int
	}{
		{"192.0.2.1", 200}, {"192.0.2.2:5000", 200},
		{"192.0.2.3, 192.0.2.1", 429}, // the client wrote the first itself
		{"192.0.2.2, 198.51.100.7", 429},
		{"2001:db8::1", 200}, {"2001:db8::2", 429}, {"2001:db8:0:1::1", 200},
		{"unknown", 200}, {"", 429}, // both count against the proxy
	} {
		proxied.get("/v1/rules", "X-Forwarded-For", step.forwarded).wantStatus(step.status)
	}
	proxied.get("/v1/rules", "X-Forwarded-For", "192.0.2.4", "X-Forwarded-For", "192.0.2.1").wantStatus(429)
}

func TestCORS(t *testing.T) {
	serve(t, nil, Config{}).get("/v1/rules", "Origin", origin).wantHeader(allowOrigin, "")

	s := serve(t, nil, Config{Keys: []string{"k"}, CORSOrigins: []string{origin, "https://*.example.org", "capacitor://localhost"}})
	for from, allowed := range map[string]bool{
		origin: true, "https://a.example.org": true, "capacitor://localhost": true, "https://other.example": false, "https://badexample.org": false,
	} {
		want := map[bool]string{true: from}[allowed]
		preflight := s.request(http.MethodOptions, "/v1/scan", nil,
			"Origin", from, "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization")
		s.do(preflight).wantStatus(204).wantHeader(allowOrigin, want).wantHeader("Access-Control-Allow-Headers", "authorization")
		s.get("/v1/rules", "Origin", from).wantHeader(allowOrigin, want)
	}
	exposed := s.get("/v1/rules", "Origin", origin).header.Get("Access-Control-Expose-Headers")
	for _, name := range []string{"Puzzle-Status", "Puzzle-Verdict", "Puzzle-Review", "Retry-After", "Server-Timing", "X-Request-ID"} {
		if !strings.Contains(exposed, name) {
			t.Errorf("scripts cannot read %s", name)
		}
	}
}

func TestRequestIDsAndLogs(t *testing.T) {
	s := serve(t, freeScanner(), Config{})
	s.post("/v1/scan?givens="+synth.Givens4, []byte("private photo"), "X-Request-Id", "trace-7").wantHeader("X-Request-Id", "trace-7")
	made := s.get("/nowhere", "X-Request-Id", `"><script>`).header.Get("X-Request-Id")
	log := s.log.String()
	for text, wanted := range map[string]bool{
		`"id":"trace-7","method":"POST","path":"/v1/scan","status":200,"outcome":"ok"`:            true,
		`"id":"` + made + `","method":"GET","path":"/nowhere","status":404,"outcome":"not_found"`: true,
		"private": false, synth.Givens4: false, "script": false,
	} {
		if strings.Contains(log, text) != wanted {
			t.Errorf("%s in the log: want %v\n%s", text, wanted, log)
		}
	}
}

func (a answer) wantLines(lines ...string) {
	a.t.Helper()
	for _, line := range lines {
		if !strings.Contains(string(a.body), "\n"+line+"\n") {
			a.t.Errorf("no line %s", line)
		}
	}
}

func TestMetrics(t *testing.T) {
	s := serve(t, nil, Config{})
	s.post("/v1/scan", puzzlePhoto())
	s.post("/v1/scan", []byte("no photo"))
	s.get("/invented")
	s.get("/metrics").wantLines(
		`inkdoku_requests_total{outcome="ok",route="/v1/scan"} 1`,
		`inkdoku_requests_total{outcome="unsupported_image",route="/v1/scan"} 1`,
		`inkdoku_requests_total{outcome="not_found",route="other"} 1`,
		`inkdoku_request_duration_seconds_count{route="/v1/scan"} 2`,
		`inkdoku_scan_stage_duration_seconds_count{stage="queue"} 2`,
		`inkdoku_scan_stage_duration_seconds_count{stage="read"} 1`,
		`inkdoku_scanned_puzzles_total{review="false",status="solved",verdict="none"} 1`,
	)
}

func TestAllBadSettingsAreReported(t *testing.T) {
	_, err := New(nil, Config{
		Workers: -1, ScanTimeout: -time.Second, QueueBytes: 1 << 20, RateBurst: 3,
		Keys: []string{"two words"}, CORSOrigins: []string{"app.example", "*", "https://a.example/path"},
	})
	for _, mention := range []string{"workers", "scan-timeout", "queue-bytes", "rate-burst", "api-keys: key 1", `"app.example"`, "alone", "/path"} {
		if err == nil || !strings.Contains(err.Error(), mention) || strings.Contains(err.Error(), "two words") {
			t.Errorf("no mention of %s, or a key, in: %v", mention, err)
		}
	}
}
