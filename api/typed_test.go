package api

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestEveryWayOfSendingATypedPuzzle(t *testing.T) {
	s := serve(t, nil, Config{})
	asJSON := fmt.Sprintf(`{"givens":%q,"mine":1,"puzzle":"Monday's","hint":"none"}`, synth.Givens4)
	for _, sent := range []struct{ query, contentType, body string }{
		{"", "application/json", asJSON},
		{"", "application/x-www-form-urlencoded", asJSON},
		{"", "text/plain;charset=UTF-8", "\uFEFF" + asJSON},
		{"?rules=jigsaw", "application/json", `{"rules":[],"givens":[[0,2,0,0],[1,0,2,0],[0,4,0,3],[0,0,4,0]]}`},
		{"?limit=5", "text/plain", "Monday\r\n\r\n0 2 0 0\r\n1 0 2 0\r\n0 4 0 3\r\n0 0 4 0\r\n"},
		{"?rules=jigsaw", "application/x-www-form-urlencoded", "rules=classic&givens=" + synth.Givens4},
		{"", "application/json", "\xff\xfe" + strings.Join(strings.Split(asJSON, ""), "\x00") + "\x00"}, // PowerShell's UTF-16
		{"?givens=" + synth.Givens4, "", ""},
	} {
		got := decode[wire.SolveAnswer](s.post("/v1/solve"+sent.query, []byte(sent.body), "Content-Type", sent.contentType))
		if got.Status != solver.Solved || got.Solution != synth.Solution4 {
			t.Errorf("%+v: %+v", sent, got)
		}
	}
}

func TestTypedOptionsInTheQuery(t *testing.T) {
	s := serve(t, nil, Config{})
	empty := []byte(strings.Repeat(".", 16))
	if got := decode[wire.SolveAnswer](s.postAsDocumented("/v1/solve?limit=1000&rules=X", "text/plain", empty)); got.Count != 48 || !got.Exhaustive {
		t.Errorf("%d diagonal grids of size 4, want all 48", got.Count)
	}
	if got := decode[wire.CheckAnswer](s.postAsDocumented("/v1/check?entries="+synth.Solution9, "text/plain", []byte(synth.Givens9))); got.Verdict != solver.Correct {
		t.Errorf("verdict %s", got.Verdict)
	}
	steps := decode[solver.Explanation](s.postAsDocumented("/v1/explain?max_steps=2&techniques=naked-single,pointing", "text/plain", []byte(synth.Givens4))).Steps
	if len(steps) != 2 || steps[0].Technique != "naked-single" {
		t.Errorf("steps %+v", steps)
	}
}

func TestPuzzlesWithoutASolutionAreAnswers(t *testing.T) {
	s := serve(t, nil, Config{})
	for givens, want := range map[string]solver.Status{
		"11..............": solver.Invalid, "12.....3...4....": solver.Unsolvable, "................": solver.Multiple,
	} {
		body := fmt.Sprintf(`{"givens":%q,"entries":"...............1"}`, givens)
		s.postJSON("/v1/validate", body).wantStatus(200)
		for _, route := range []string{"/v1/solve", "/v1/check", "/v1/explain"} {
			if got := decode[struct{ Status solver.Status }](s.postJSON(route, body)); got.Status != want {
				t.Errorf("%s of %s: %s, want %s", route, givens, got.Status, want)
			}
		}
	}
}

func TestSearchDeadlineGivesUndecided(t *testing.T) {
	s := serve(t, nil, Config{SearchTimeout: time.Nanosecond})
	hard := "/v1/solve?rules=anti-knight,anti-king,non-consecutive,diagonal"
	if got := decode[wire.SolveAnswer](s.post(hard, []byte(strings.Repeat(".", 256)))); got.Status != solver.Undecided {
		t.Errorf("status %s", got.Status)
	}
}

func TestBadTypedPuzzlesAreRefusedByName(t *testing.T) {
	s := serve(t, nil, Config{})
	givens := `{"givens":"` + synth.Givens4 + `",`
	for body, mention := range map[string]string{
		``: "givens", `{}`: "givens", `{"givens":7}`: "givens", `{"givens":"123"}`: "givens", `[1]`: "JSON object", `{"givens"`: "JSON",
		givens + `"limit":10001}`: "limit", givens + `"limit":"few"}`: "limit", givens + `"rules":["chess"]}`: "anti-knight",
		givens + `"cages":[{"sum":"3"}]}`: "cages", givens + `"box":[2,2]}`: "box",
	} {
		s.postJSON("/v1/solve", body).wantProblem(400, wire.BadRequest, mention)
	}
	s.post("/v1/solve", []byte(synth.Givens9+"\n"+synth.Givens9), "Content-Type", "text/plain").wantProblem(400, wire.BadRequest, "more than one")
	contentType, form := formOf(part{`name="givens"`, synth.Givens9})
	s.post("/v1/solve", form, "Content-Type", contentType).wantProblem(400, wire.BadRequest, "Content-Type")
	s.post("/v1/validate", make([]byte, 1<<20+1)).wantProblem(413, wire.TooLarge, "1 MiB")
}

func TestUnknownRoutesAndMethods(t *testing.T) {
	s := serve(t, nil, Config{})
	s.get("/v2/scan").wantProblem(404, wire.NotFound, "/docs")
	s.get("/v1/scan").wantProblem(405, wire.MethodNotAllowed, "POST").wantHeader("Allow", "POST")
	s.post("/healthz", []byte("x")).wantProblem(405, wire.MethodNotAllowed, "GET")
	s.do(s.request("PROPFIND", "/v1/scan", nil)).wantProblem(405, wire.MethodNotAllowed, "POST")
	s.do(s.request(http.MethodHead, "/healthz", nil)).wantStatus(200)
	s.readScanAnswer(s.dial("hello\r\n\r\n")).wantProblem(400, wire.BadRequest, "HTTP")
	s.post("/v1/scan?givens="+strings.Repeat(".", 20<<10), nil).wantProblem(413, wire.TooLarge, "16 KiB")
}

func TestUnknownOptionsOfATypedPuzzleAreNamed(t *testing.T) {
	s := serve(t, nil, Config{})
	misspelt := `{"givens":"` + synth.Givens4 + `","rule":"anti-knight"}`
	if got := s.postJSON("/v1/solve", misspelt); !strings.Contains(string(got.body), `Did you mean \"rules\"?`) {
		t.Errorf("no suggestion in %s", got.body)
	}
	s.postJSON("/v1/solve?spoiler=false", misspelt).wantUnknown("rule", "spoiler")
	s.post("/v1/solve", []byte("givens="+synth.Givens4+"&rule=x")).wantUnknown("rule")
	s.post("/v1/parse?size=4", []byte("["+misspelt+"]")).wantUnknown("size", "rule")
	s.get("/v1/rules?lang=de").wantUnknown("lang")

	scanned := s.post("/v1/scan?hint=true&entries=4???????????????", smallPhoto())
	s.post("/v1/parse", scanned.body).wantUnknown()
	s.post("/v1/check", decode[struct{ Puzzles []json.RawMessage }](scanned).Puzzles[0]).wantUnknown()

	many := map[string]any{"givens": synth.Givens4}
	for i := range 1000 {
		many[fmt.Sprint("name", i)] = i
	}
	if got := decode[warned](s.post("/v1/solve", must(json.Marshal(many)))).Warnings; len(got) != 21 || !strings.HasPrefix(got[20].Detail, "980 more") {
		t.Errorf("%d warnings", len(got))
	}
}

func TestNotesOnTheTypedRoutes(t *testing.T) {
	s := serve(t, nil, Config{})
	var notes []solver.PencilMarks
	for i, given := range synth.Givens4 {
		if given == '.' {
			notes = append(notes, solver.PencilMarks{Cell: solver.Cell(fmt.Sprintf("r%dc%d", i/4+1, i%4+1)), Digits: []int{1, 2, 3, 4}})
		}
	}
	notes[0].Digits = []int{1, 3} // r1c1 is a 4
	listed := string(must(json.Marshal(notes)))
	game := `{"givens":"` + synth.Givens4 + `","notes":` + listed + `,"number":117}`
	for _, got := range []answer{
		s.postAsDocumented("/v1/check", "application/json", []byte(`{"givens":"`+synth.Givens4+`","notes":`+listed+`}`)),
		s.postAsDocumented("/v1/hint?notes="+url.QueryEscape(listed), "text/plain", []byte(synth.Givens4)),
	} {
		if !strings.Contains(string(got.body), `"ruled_out":["r1c1"]`) {
			t.Errorf("r1c1 is not ruled out in %s", got.body)
		}
	}
	if got := decode[wire.ParseAnswer](s.post("/v1/parse", []byte(game))).Puzzles[0]; !reflect.DeepEqual(got.Notes, notes) || got.Number != "117" {
		t.Errorf("parsed as %+v", got)
	}
	s.postJSON("/v1/check", strings.Replace(game, "r1c1", "r9c9", 1)).wantProblem(400, wire.BadRequest, "notes")
	if got := decode[wire.SolveAnswer](s.postJSON("/v1/solve", game)); !strings.HasPrefix(got.PadLink, "https://sudokupad.app/") {
		t.Errorf("pad_link is %q", got.PadLink)
	}
}
