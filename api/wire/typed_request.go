package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// TypedRequest is the body of a route that takes a typed puzzle. Each route uses the fields
// that concern it. A scanned puzzle can be posted back as one.
type TypedRequest struct {
	solver.Spec

	// These are its [solver.Reading].
	Review   []string
	Doubts   []solver.Doubt
	Warnings []solver.Warning // also of the file that it came from
	ByHand   bool

	Limit         *int
	MaxSteps      int
	Techniques    []string
	AllCandidates bool
	HintLevel     string
	Spoilers      *bool

	Heading Heading `option:"-"` // set by InFile
	// OtherOptions are names that the caller reads from the file itself, and so are not unknown there.
	OtherOptions []string `option:"-"`
}

// Heading is what a file or a scan says about a puzzle besides its content.
type Heading struct {
	Number, Title string
	AnswerKey     bool // the grid is a printed solution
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
	Warnings []solver.Warning `json:"warnings"`
}

// noted passes on the warnings that a rule may be missing. Advice on a photo is of no use here.
func (r TypedRequest) noted() Noted {
	warnings := slices.DeleteFunc(append([]solver.Warning{}, r.Warnings...), func(w solver.Warning) bool {
		return !slices.Contains([]string{solver.OpenPuzzle, solver.UnreadMarks, solver.UnreadRules, "variant_seen", UnknownOption}, w.Code)
	})
	if strings.Trim(r.Givens, ".#0123456789ABCDEFG") != "" { // they are no bare grid, and may be a link or a file's text
		for parsed := range solver.Parse(strings.NewReader(r.Givens), "") {
			warnings = append(warnings, warningsOf(parsed)...)
		}
	}
	return Noted{warnings}
}

// reading gives the doubts that came with the puzzle. An item of review may hold several cells, as a scan prints them.
func (r TypedRequest) reading(noted Noted) solver.Reading {
	reading := solver.Reading{Doubts: r.Doubts, Warnings: noted.Warnings, ByHand: r.ByHand}
	for name := range strings.FieldsSeq(strings.Join(r.Review, " ")) {
		reading.Review = append(reading.Review, solver.Cell(name))
	}
	return reading
}

func (r TypedRequest) noSpoilers() bool { return r.Spoilers != nil && !*r.Spoilers }

func warningsOf(parsed solver.Parsed) (warnings []solver.Warning) {
	for _, detail := range parsed.Warnings {
		warnings = append(warnings, solver.Warning{Code: solver.UnreadRules, Detail: detail})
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

// HasDigits reports whether anything is written in a grid string.
func HasDigits(grid string) bool { return strings.Trim(grid, ".#") != "" }
