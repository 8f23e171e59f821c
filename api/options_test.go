package api

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// clashOnTheDiagonal is a valid classic puzzle.
const clashOnTheDiagonal = "1..............1"

func TestRulesAreHonouredInEverySpelling(t *testing.T) {
	s := serve(t, nil, Config{})
	const givens = "givens=" + clashOnTheDiagonal
	for _, sent := range []struct {
		query, body string
		valid       bool
	}{
		{"", givens, true},
		{"", "name=Mon&rules=diagonal&" + givens, false},
		{"", "rules[]=diagonal&rules[]=classic&" + givens, false},
		{"", "rules%5B0%5D=classic&rules%5B1%5D=diagonal&" + givens, false},
		{"", "rules.0=diagonal&page.size=A4&" + givens, false},
		{"", "form:name=Mon&rules=diagonal&" + givens, false},
		{"", "?rules=diagonal&" + givens, false},
		{"?rules[]=diagonal", clashOnTheDiagonal, false},
		{"?Rules=diagonal", "Page=one\n" + clashOnTheDiagonal, false},
		{"?" + givens, "name=Mon&RULES=diagonal\n", false},
		{"", `{"Givens":"` + clashOnTheDiagonal + `","Rules":["diagonal"]}`, false},
	} {
		if got := decode[struct{ Valid bool }](s.post("/v1/validate"+sent.query, []byte(sent.body))); got.Valid != sent.valid {
			t.Errorf("%+v: valid is %v", sent, got.Valid)
		}
	}
	const broken, sound = `&cages=[{"sum":2,"cells":["r1c1"]}]`, `&cages=[{"sum":1,"cells":["r4c4"]}]`
	if decode[struct{ Valid bool }](s.post("/v1/validate", []byte(givens+"&rules=killer"+broken+sound))).Valid {
		t.Error("the first of two lists of cages was dropped")
	}
	s.post("/v1/validate", []byte(givens+"&cages[0][sum]=3&cages[0][cells][]=r1c1")).wantProblem(400, wire.BadRequest, "cages")
	s.post("/v1/validate", []byte("https://www.sudokuwiki.org/sudoku.htm?bd="+strings.ReplaceAll(synth.Givens9, ".", "0")+"&page=2")).wantStatus(200)
}

func TestScanOptionsInOtherSpellings(t *testing.T) {
	s := serve(t, nil, Config{})
	s.post("/v1/scan?overlay=none%20", smallPhoto(), "Accept", "image/jpeg").wantProblem(400, wire.BadRequest, "overlay is none")
	wantPicture(t, s.post("/v1/scan?overlaySize=100", smallPhoto(), "Accept", "image/png").wantStatus(200).body, "png", 100)
}

func TestHeadersSumUpThePicture(t *testing.T) {
	s := serve(t, nil, Config{})
	s.post("/v1/scan", smallPhoto(), "Accept", "image/jpeg").wantHeader("Puzzle-Review", "0").wantHeader("Puzzle-Verdict", "")
	s.post("/v1/scan?entries="+synth.Remaining(synth.Givens4, synth.Solution4), smallPhoto(), "Accept", "image/jpeg").
		wantHeader("Puzzle-Status", "solved").wantHeader("Puzzle-Verdict", "correct")
}

func TestTextIsCompressedWhereAccepted(t *testing.T) {
	s := serve(t, nil, Config{})
	for _, sent := range []struct{ method, target, body string }{
		{"GET", "/", ""}, {"GET", "/docs/swagger-ui.css", ""}, {"GET", "/openapi.json", ""},
		{"POST", "/v1/solve?limit=10000", strings.Repeat(".", 36)}, {"POST", "/v1/scan", string(smallPhoto())},
	} {
		fetch := func(accepted, want string) []byte {
			response, err := s.client.Do(s.request(sent.method, sent.target, []byte(sent.body), "Accept-Encoding", accepted))
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			if got := response.Header; got.Get("Content-Encoding") != want || !strings.Contains(strings.Join(got.Values("Vary"), ","), "Accept-Encoding") {
				t.Fatalf("%s, accepting %s: %v", sent.target, accepted, got)
			}
			return must(io.ReadAll(response.Body))
		}
		plain := fetch("identity, gzip;q=0", "")
		for range 2 { // a file comes from the cache the second time
			compressed := fetch("br, gzip", "gzip")
			if len(compressed) >= len(plain) || !bytes.Equal(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(compressed))))), plain) {
				t.Errorf("%s: %d compressed bytes do not give the %d plain ones", sent.target, len(compressed), len(plain))
			}
		}
	}
	s.post("/v1/scan", smallPhoto(), "Accept", "image/png", "Accept-Encoding", "gzip").wantHeader("Content-Encoding", "")
	tag := s.get("/").header.Get("ETag")
	response, err := s.client.Do(s.request("GET", "/", nil, "If-None-Match", tag))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusNotModified {
		t.Errorf("%s for the current %s", response.Status, tag)
	}
}

// warned is any answer that has warnings.
type warned struct {
	Warnings []struct{ Code, Detail string }
}

func (a answer) wantUnknown(names ...string) {
	a.t.Helper()
	var got []string
	for _, warning := range decode[warned](a).Warnings {
		if warning.Code == wire.UnknownOption {
			got = append(got, strings.Split(warning.Detail, `"`)[1])
		}
	}
	if !slices.Equal(got, names) {
		a.t.Errorf("the unknown options are %q, want %q", got, names)
	}
}

func TestUnknownOptionsOfAPhotoAreNamed(t *testing.T) {
	s := serve(t, nil, Config{})
	s.post("/v1/scan?overlay=none&spoiler=false&limit=3&debug", smallPhoto()).wantUnknown("debug", "limit", "spoiler")
	contentType, form := formOf(part{`name="image"`, string(smallPhoto())}, part{`name="rule"`, "x"}, part{`name="overlaySize"`, "99"},
		part{`name="second"; filename="b.jpg"`, string(smallPhoto())})
	s.post("/v1/scan", form, "Content-Type", contentType).wantUnknown("rule", "second")
	photo := base64.StdEncoding.EncodeToString(smallPhoto())
	s.postJSON("/v1/scan", `{"image":"`+photo+`","size":4,"cells":[],"hints":true}`).wantUnknown("hints")
	s.post("/v1/scan?spoiler=false", smallPhoto(), "Accept", "image/png").wantHeader("Puzzle-Warnings", wire.UnknownOption)
	s.post("/v1/locate?rules=x", smallPhoto()).wantUnknown("rules")
}

func TestARefusedScanNamesItsFieldAndCells(t *testing.T) {
	s := serve(t, nil, Config{})
	for query, want := range map[string]string{
		"overlay_size=0": `"field":"overlay_size"`, "symbols=roman": `"field":"symbols"`, "page=2": `"field":"page"`, "rules=chess": `"field":"rules"`,
		"cages=" + url.QueryEscape(`[{"sum":30,"cells":["r1c1","r1c2"]}]`): `"field":"cages","cells":["r1c1","r1c2"]`,
	} {
		if got := s.post("/v1/scan?"+query, smallPhoto()).wantStatus(400); !strings.Contains(string(got.body), want) {
			t.Errorf("%s: %s lacks %s", query, got.body, want)
		}
	}
}

func TestABodyThatNoRouteWantsIsNotRead(t *testing.T) {
	s := serve(t, nil, Config{ReadTimeout: time.Hour})
	for _, route := range []string{"GET /metrics", "HEAD /metrics", "GET /healthz", "GET /v1/rules", "GET /", "POST /metrics", "PUT /v1/scan"} {
		for _, begun := range []string{"Content-Length: 300000000\r\n\r\nbegun", "Transfer-Encoding: chunked\r\n\r\n5\r\nbegun\r\n"} {
			// The body never ends, so a route that reads it never answers.
			response, err := http.ReadResponse(bufio.NewReader(s.dial(route+" HTTP/1.1\r\nHost: x\r\n"+begun)), nil)
			if err != nil {
				t.Fatal(route, err)
			}
			defer response.Body.Close()
			if response.StatusCode != http.StatusOK && response.StatusCode != http.StatusMethodNotAllowed || !response.Close {
				t.Errorf("%s: %s, closing: %v", route, response.Status, response.Close)
			}
		}
	}
}

func TestThePlainOverlayIsThePageAlone(t *testing.T) {
	s := serve(t, nil, Config{})
	picture := func(query string) []byte {
		return s.post("/v1/scan?"+query, smallPhoto(), "Accept", "image/png").wantStatus(200).body
	}
	plain := picture("overlay=plain")
	if !bytes.Equal(plain, picture("overlay=plain&entries=3???????????????&rules=x")) || bytes.Equal(plain, picture("overlay=reading")) {
		t.Error("something is drawn on it")
	}
	s.post("/v1/scan?overlay=plain&overlay_view=grid", smallPhoto()).wantProblem(400, wire.BadRequest, "overlay_view")
}
