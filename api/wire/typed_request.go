package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// TypedRequest is the body of a route that takes a typed puzzle. Each route uses the fields
// that concern it. Unknown fields are ignored, so a scanned puzzle can be posted back.
type TypedRequest struct {
	solver.Spec
	Review []string `json:"review"` // cells whose reading is in doubt

	Limit         *int     `json:"limit"`
	MaxSteps      int      `json:"max_steps"`
	Techniques    []string `json:"techniques"`
	AllCandidates bool     `json:"all_candidates"`
	HintLevel     string   `json:"hint_level"`
	Spoilers      *bool    `json:"spoilers"`

	Warnings []scan.Warning `json:"-"` // of the file that it came from
}

// UnmarshalJSON lets each grid be an array too.
func (r *TypedRequest) UnmarshalJSON(data []byte) error {
	type plain TypedRequest
	return json.Unmarshal(data, &struct {
		*plain
		Givens, Entries, Regions *Grid
	}{(*plain)(r), (*Grid)(&r.Givens), (*Grid)(&r.Entries), (*Grid)(&r.Regions)})
}

// Puzzle builds the request's puzzle, without its entries. The error is a Problem.
func (r TypedRequest) Puzzle() (*solver.Puzzle, error) {
	r.Entries = ""
	return r.Played()
}

// Played builds the puzzle with its entries, for writing it out. The error is a Problem.
func (r TypedRequest) Played() (*solver.Puzzle, error) {
	if isBlank(r.Givens) {
		return nil, Problemf(BadRequest, "givens: give the puzzle, such as 81 characters with . for an empty cell")
	}
	puzzle, err := solver.New(r.Spec)
	return puzzle, badRequest(err)
}

// Noted is the part of every typed answer that tells what could not be read.
type Noted struct {
	Warnings []scan.Warning `json:"warnings"`
}

func (r TypedRequest) noted() Noted {
	warnings := append([]scan.Warning{}, r.Warnings...)
	for parsed := range solver.Parse(strings.NewReader(r.Givens), "") { // they may be a link or a file's text
		warnings = append(warnings, warningsOf(parsed)...)
	}
	return Noted{warnings}
}

func warningsOf(parsed solver.Parsed) (warnings []scan.Warning) {
	for _, detail := range parsed.Warnings {
		warnings = append(warnings, scan.Warning{Code: unreadRules, Detail: detail})
	}
	return warnings
}

// badRequest makes a Problem of the solver's refusal, and leaves any other error as it is.
func badRequest(err error) error {
	refusal, ok := errors.AsType[*solver.InputError](err)
	if !ok {
		return err
	}
	problem := Problemf(BadRequest, "%v", refusal)
	for _, cell := range refusal.Cells() {
		problem.Cells = append(problem.Cells, string(cell))
	}
	return problem
}

// Grid is the text of a grid, as solver.ParseGrid reads it. In JSON it is a string or an array.
type Grid string

// UnmarshalJSON keeps an array as its text: brackets are one more way of laying a grid out.
func (g *Grid) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("[")) {
		return json.Unmarshal(data, (*string)(g))
	}
	if bytes.ContainsAny(data, ":") {
		return &json.UnmarshalTypeError{Value: "array of objects", Type: reflect.TypeFor[Grid]()}
	}
	var text bytes.Buffer
	err := json.Compact(&text, data)
	if *g = Grid(text.String()); *g == "[]" {
		*g = ""
	}
	return err
}

// ScannedSpec is a scanned puzzle as it would be typed.
func ScannedSpec(p scan.Puzzle) solver.Spec {
	spec := solver.Spec{Givens: p.Givens, Entries: p.Entries, Box: p.Box, Regions: p.Regions, Cages: p.Cages, Clues: p.Clues, Symbols: p.Symbols}
	for _, rule := range p.Rules {
		spec.Rules = append(spec.Rules, string(rule))
	}
	return spec
}

// HasDigits reports whether anything is written in a grid string.
func HasDigits(grid string) bool { return strings.Trim(grid, ".#") != "" }
