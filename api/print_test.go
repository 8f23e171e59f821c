package api

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestAScanIsReprintedAndScansBack(t *testing.T) {
	s := serve(t, nil, Config{})
	scanned := s.post("/v1/scan", puzzlePhoto()).body
	for accept, want := range map[string]string{"*/*": "application/pdf", "text/html,image/png,*/*;q=0.8": "application/pdf", "image/png": "image/png"} {
		printed := s.post("/v1/print", scanned, "Accept", accept).wantStatus(200).wantHeader("Content-Type", want).wantHeader(headerWarnings, "")
		if got := decode[scan.Result](s.post("/v1/scan?overlay=none", printed.body)).Puzzles[0].Givens; got != synth.Givens9 {
			t.Errorf("the %s reads as %s", want, got)
		}
	}
	s.post("/v1/print", []byte("givens="+synth.Givens4+"&paper=letter"), "Accept", "image/svg+xml").wantStatus(200).wantHeader("Content-Type", "image/svg+xml")
}

func TestABookIsReprintedWithItsHeadingsAndWithoutItsKeys(t *testing.T) {
	s := serve(t, nil, Config{})
	const puzzle = `{"givens":"` + synth.Givens9 + `","number":"117","title":"Monday"}`
	const list = `"puzzles":[` + puzzle + `,` + puzzle + `,{"givens":"` + synth.Solution9 + `","answer_key":true,"title":"Key"}]`
	for _, sent := range []struct {
		query, body, warnings string
		pages                 int
	}{
		{"", `{` + list + `}`, "answer_key", 2},
		{"?per_page=1", `{"per_page":2,"Solutions":true,"paper_size":"a5",` + list + `}`, "answer_key, unknown_option", 2},
		{"?per_page=4", `{` + list + "}\n{" + list + `}`, "answer_key", 1},
		{"?solutions=true", puzzle, "", 2},
	} {
		read := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
		read.Stdin = bytes.NewReader(s.postJSON("/v1/print"+sent.query, sent.body).wantStatus(200).wantHeader(headerWarnings, sent.warnings).body)
		text := string(must(read.Output()))
		if strings.Count(text, "\f") != sent.pages || !strings.Contains(text, "117") || !strings.Contains(text, "Monday") || strings.Contains(text, "Key") {
			t.Errorf("%+v: %.200q", sent, text)
		}
	}
}

func TestAReprintThatCannotBeMadeIsRefused(t *testing.T) {
	s := serve(t, nil, Config{})
	one := []byte(synth.Givens4 + "\n")
	s.post("/v1/print?per_page=0", one).wantProblem(400, wire.BadRequest, "per_page")
	s.post("/v1/print?per_page=13", one).wantProblem(400, wire.BadRequest, "per_page")
	s.post("/v1/print", nil).wantProblem(400, wire.BadRequest, "no puzzle")
	s.postJSON("/v1/print", `{"givens":`).wantProblem(400, wire.BadRequest, "cut short")
	s.post("/v1/print", bytes.Repeat(one, 9), "Accept", "image/png").wantProblem(400, wire.BadRequest, "PDF")
	s.post("/v1/print", bytes.Repeat(one, 2001)).wantProblem(413, wire.TooLarge, "2000")
	serve(t, nil, Config{SearchTimeout: time.Nanosecond}).post("/v1/print", one).wantProblem(503, wire.Timeout, "fewer")
}
