package wire

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/solver"
)

// ReadFile takes the puzzle from a file that holds exactly one. The error is a Problem.
func (r *TypedRequest) ReadFile(file []byte) error {
	found := false
	for request, err := range r.InFile(bytes.NewReader(file)) {
		if err != nil {
			return err
		}
		if found {
			return Problemf(BadRequest, "givens: the file holds more than one puzzle; give one at a time")
		}
		*r, found = request, true
	}
	return nil
}

// InFile yields a copy of the request for each puzzle in a file, and at least one pair. The
// file is one that solver.Read takes, or JSON: requests, or the answers of scans. The request's
// rules add to the file's, and its other fields win. A fault of the file is a Problem.
func (r TypedRequest) InFile(file io.Reader) iter.Seq2[TypedRequest, error] {
	return func(yield func(TypedRequest, error) bool) {
		text := bufio.NewReader(plaintext.Reader(file))
		if startsWithObject(text) {
			r.inJSON(text, yield)
			return
		}
		for spec, err := range solver.Read(text) {
			filed := TypedRequest{Givens: Grid(spec.Givens), Rules: spec.Rules, Box: spec.Box, Regions: Grid(spec.Regions), Cages: spec.Cages}
			if !yield(r.over(filed), badRequest(err)) {
				return
			}
		}
	}
}

// startsWithObject looks for `{"`, reading no further than it must: a person may be typing.
func startsWithObject(text *bufio.Reader) bool {
	for n := 1; ; n++ {
		head, err := text.Peek(n)
		if start := string(bytes.Join(bytes.Fields(head), nil)); err != nil || start != "" && start != "{" {
			return start == `{"`
		}
	}
}

func (r TypedRequest) inJSON(text io.Reader, yield func(TypedRequest, error) bool) {
	decoder := json.NewDecoder(text)
	for number := 1; ; number++ {
		var object struct {
			TypedRequest
			Puzzles []TypedRequest `json:"puzzles"`
		}
		err := decoder.Decode(&object)
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			yield(r, Problemf(BadRequest, "JSON object %d cannot be read: %v", number, err))
			return
		}
		if len(object.Puzzles) == 0 {
			object.Puzzles = []TypedRequest{object.TypedRequest}
		}
		for _, filed := range object.Puzzles {
			if !yield(r.over(filed), nil) {
				return
			}
		}
	}
}

func (r TypedRequest) over(filed TypedRequest) TypedRequest {
	r.Givens = filed.Givens
	r.Rules = slices.Concat(filed.Rules, r.Rules)
	r.Box = cmp.Or(r.Box, filed.Box)
	r.Regions = cmp.Or(r.Regions, filed.Regions)
	r.Entries = cmp.Or(r.Entries, filed.Entries)
	if len(r.Cages) == 0 {
		r.Cages = filed.Cages
	}
	return r
}
