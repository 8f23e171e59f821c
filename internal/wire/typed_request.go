package wire

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// TypedRequest is the body of a route that takes a typed puzzle. Each route uses the fields
// that concern it. Unknown fields are ignored, so a scanned puzzle can be posted back.
type TypedRequest struct {
	Givens  Grid          `json:"givens"`
	Rules   Names         `json:"rules"`
	Box     solver.Box    `json:"box"`
	Regions Grid          `json:"regions"`
	Cages   []solver.Cage `json:"cages"`

	Entries    Grid  `json:"entries"`
	Limit      *int  `json:"limit"`
	MaxSteps   int   `json:"max_steps"`
	Techniques Names `json:"techniques"`
}

// Puzzle builds the request's puzzle. The error is a Problem.
func (r TypedRequest) Puzzle() (*solver.Puzzle, error) {
	if r.Givens.missing() {
		return nil, Problemf(BadRequest, "givens: give the puzzle, such as 81 characters with . for an empty cell")
	}
	puzzle, err := solver.New(solver.Spec{
		Givens: string(r.Givens), Rules: r.Rules, Box: r.Box, Regions: string(r.Regions), Cages: r.Cages,
	})
	return puzzle, badRequest(err)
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

func (g Grid) missing() bool { return strings.TrimSpace(string(g)) == "" }

// Names is a list of names. In JSON it may also be one string, with commas between them.
type Names []string

// UnmarshalJSON takes a list or a string.
func (n *Names) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, (*[]string)(n))
	}
	*n = Names{""}
	return json.Unmarshal(data, &(*n)[0])
}
