package wire

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// unreadEntries is the code of the warning that a link lacks the entries.
const unreadEntries = "unread_entries"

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

// InFile yields a copy of the request for each puzzle in a file, and at least one pair. The file
// is one that solver.Parse takes, or JSON: requests, or the answers of scans. The request's rules
// and clues add to the file's, and its other fields win. A fault of the file is a Problem.
func (r TypedRequest) InFile(file io.Reader) iter.Seq2[TypedRequest, error] {
	return func(yield func(TypedRequest, error) bool) {
		text := bufio.NewReader(plaintext.Reader(file))
		if startsWithObject(text) {
			r.inJSON(text, yield)
			return
		}
		for parsed, err := range solver.Parse(text, r.Symbols) {
			filed := TypedRequest{Spec: parsed.Spec, Warnings: warningsOf(parsed), Heading: Heading{parsed.Number, parsed.Title, parsed.AnswerKey}}
			filed.Warnings = append(filed.Warnings, parsed.Reading.Warnings...)
			for _, cell := range parsed.Reading.Review {
				filed.Review = append(filed.Review, string(cell))
			}
			if !yield(r.over(filed), badRequest(err)) {
				return
			}
		}
	}
}

// startsWithObject looks for `{"` or `[{"`, reading no further than it must: a person may be typing.
func startsWithObject(text *bufio.Reader) bool {
	for n := 1; ; n++ {
		head, err := text.Peek(n)
		start := bytes.TrimPrefix(bytes.Join(bytes.Fields(head), nil), []byte("["))
		if err != nil || len(start) > 0 && string(start) != "{" {
			return string(start) == `{"`
		}
	}
}

// jsonObject is a request, a scan's answer or a problem.
type jsonObject map[string]json.RawMessage

func (r TypedRequest) inJSON(text io.Reader, yield func(TypedRequest, error) bool) {
	number, yielded := 0, false
	for value, err := range jsonValues(text) {
		number++
		if err != nil {
			yield(r, Problemf(BadRequest, "the file is damaged or cut short at puzzle %d: %v", number, err))
			return
		}
		for filed, err := range r.requestsIn(value) {
			if yielded = true; !yield(r.over(filed), err) {
				return
			}
		}
	}
	if !yielded {
		yield(r, Problemf(BadRequest, "there is no puzzle here; no page had a grid"))
	}
}

// requestsIn yields the puzzles in an object.
func (r TypedRequest) requestsIn(value json.RawMessage) iter.Seq2[TypedRequest, error] {
	return func(yield func(TypedRequest, error) bool) {
		var whole, outer jsonObject // outer is what stands around a list of puzzles
		var objects []jsonObject
		if json.Unmarshal(value, &whole) == nil {
			if json.Unmarshal(whole["puzzles"], &objects) != nil || len(objects) == 0 {
				objects = []jsonObject{whole}
			} else {
				outer = maps.Clone(whole)
				delete(outer, "warnings")
			}
		} else {
			yield(TypedRequest{}, Problemf(BadRequest, "%.20q is not a puzzle", value))
			return
		}
		var failure Problem
		if whole["code"] != nil && json.Unmarshal(value, &failure) == nil && failure.Detail != "" {
			if failure.Code != NoGrid || failure.Pages < 2 { // a book's cover is no fault
				yield(TypedRequest{}, Problemf(BadRequest, "the scan of %s failed: %s", cmp.Or(string(whole["file"]), "a photo"), failure.Detail))
			}
			return
		}
		options := slices.Concat(typedOptions(), r.OtherOptions)
		forAll, err := outer.request(options)
		if err != nil {
			yield(forAll, err)
			return
		}
		for _, object := range objects {
			if object != nil && object["warnings"] == nil && whole["warnings"] != nil {
				object["warnings"] = whole["warnings"] // the page's concern a puzzle that has none of its own
			}
			if request, err := object.request(options); !yield(forAll.over(request), err) {
				return
			}
		}
	}
}

// request reads the object as the service would, whatever the spelling of its names and values.
func (o jsonObject) request(options []string) (request TypedRequest, err error) {
	fields := Fields{}
	for _, name := range slices.Sorted(maps.Keys(o)) {
		fields.SetJSON(name, o[name])
	}
	err = fields.Decode(&request)
	request.Warnings = append(request.Warnings, fields.Unknown(options...)...)
	// A file's own "number" or "title" of another type is no fault of its puzzle.
	if json.Unmarshal(o["number"], &request.Heading.Number) != nil {
		_ = json.Unmarshal(o["number"], (*json.Number)(&request.Heading.Number))
	}
	_ = json.Unmarshal(o["title"], &request.Heading.Title)
	_ = json.Unmarshal(o["answer_key"], &request.Heading.AnswerKey)
	return request, err
}

var typedOptions = sync.OnceValue(func() []string { return OptionNames(TypedRequest{}) })

func (r TypedRequest) over(filed TypedRequest) TypedRequest {
	if r.Entries != "" {
		filed.Review, filed.ByHand = filed.doubtfulPrint(), false // the other doubts were about the entries that these replace
	}
	r.Givens, r.Heading, r.Warnings = filed.Givens, filed.Heading, slices.Concat(filed.Warnings, r.Warnings)
	r.Doubts, r.ByHand = slices.Concat(filed.Doubts, r.Doubts), r.ByHand || filed.ByHand
	r.Rules, r.Clues, r.Review = slices.Concat(filed.Rules, r.Rules), slices.Concat(filed.Clues, r.Clues), slices.Concat(filed.Review, r.Review)
	r.Box, r.Regions, r.Symbols = cmp.Or(r.Box, filed.Box), cmp.Or(r.Regions, filed.Regions), cmp.Or(r.Symbols, filed.Symbols)
	r.Entries, r.Limit, r.MaxSteps = cmp.Or(r.Entries, filed.Entries), cmp.Or(r.Limit, filed.Limit), cmp.Or(r.MaxSteps, filed.MaxSteps)
	r.HintLevel, r.Spoilers = cmp.Or(r.HintLevel, filed.HintLevel), cmp.Or(r.Spoilers, filed.Spoilers)
	r.AllCandidates = r.AllCandidates || filed.AllCandidates
	if len(r.Cages) == 0 {
		r.Cages = filed.Cages
	}
	if len(r.Notes) == 0 {
		r.Notes = filed.Notes
	}
	if len(r.Techniques) == 0 {
		r.Techniques = filed.Techniques
	}
	return r
}

// doubtfulPrint lists the cells in review whose doubt is not about an entry alone.
func (r TypedRequest) doubtfulPrint() []string {
	grid, _ := solver.ParseGrid(r.Givens) // a bad one is refused later
	g := puzzle.Geometry{Size: puzzle.SizeOf(len(grid))}
	return slices.DeleteFunc(slices.Clone(r.Review), func(name string) bool {
		cell, ok := g.ParseCell(name)
		ofPrint := func(d solver.Doubt) bool {
			return string(d.Cell) == name && d.About != solver.AboutDigit && d.About != solver.AboutKind
		}
		return (!ok || grid[cell] == '.') && !slices.ContainsFunc(r.Doubts, ofPrint)
	})
}

// WithEntries is the request with entries in place of those that its file had.
func (r TypedRequest) WithEntries(from TypedRequest) TypedRequest {
	return TypedRequest{Spec: solver.Spec{Entries: from.Entries}, Review: from.Review, Doubts: from.Doubts}.over(r)
}
