package wire

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// These bound one answer: a short file can stand for a great many puzzles and drawings.
const (
	maxParsedPuzzles = 20_000
	maxParsedShapes  = 200_000
)

// ParseAnswer holds the puzzles of a file, in its order.
type ParseAnswer struct {
	Puzzles []ParsedPuzzle `json:"puzzles"`
	Noted
}

// ParsedPuzzle is a puzzle in the form that the typed routes take.
type ParsedPuzzle struct {
	Size      int                  `json:"size"`
	Digits    int                  `json:"digits"`
	Givens    string               `json:"givens"`
	Entries   string               `json:"entries,omitempty"`
	Notes     []solver.PencilMarks `json:"notes"`
	Review    []string             `json:"review"`
	Rules     []string             `json:"rules"`
	Box       solver.Box           `json:"box"`
	Regions   string               `json:"regions,omitempty"`
	Cages     []solver.Cage        `json:"cages"`
	Clues     []solver.Clue        `json:"clues"`
	Symbols   string               `json:"symbols"`
	Shapes    []solver.Shape       `json:"shapes"`
	Doubts    []solver.Doubt       `json:"doubts"`
	ByHand    bool                 `json:"by_hand"`
	Number    string               `json:"number"`
	Title     string               `json:"title"`
	AnswerKey bool                 `json:"answer_key"`
	Noted
}

// Parse answers POST /v1/parse.
func Parse(ctx context.Context, options TypedRequest, file []byte) (answer ParseAnswer, err error) {
	shapes := 0
	answer.Noted, err = options.EachPuzzle(file, func(request TypedRequest, puzzle *solver.Puzzle) error {
		parsed := parsedPuzzle(puzzle, request)
		shapes += len(parsed.Shapes)
		if len(answer.Puzzles) == maxParsedPuzzles || shapes > maxParsedShapes || ctx.Err() != nil {
			return TooManyPuzzles(len(answer.Puzzles))
		}
		answer.Puzzles = append(answer.Puzzles, parsed)
		return nil
	})
	return answer, err
}

// TooManyPuzzles is the Problem of a file of which only so many could be taken.
func TooManyPuzzles(taken int) error {
	return Problemf(TooLarge, "The file holds too much for one request. Send it in parts of at most %d puzzles.", max(taken, 1))
}

// EachPuzzle builds the puzzles of [TypedRequest.InFile], and gathers their warnings.
// One fault refuses the whole file, so that no puzzle goes missing unnoticed.
func (r TypedRequest) EachPuzzle(file []byte, take func(TypedRequest, *solver.Puzzle) error) (Noted, error) {
	all, number := r.noted(), 0
	r.Warnings = nil // or each puzzle would repeat them
	for request, err := range r.InFile(bytes.NewReader(file)) {
		if problem, ok := errors.AsType[*Problem](err); ok {
			problem.Detail = strings.TrimPrefix(problem.Detail, "givens: ") // a file has lines, not fields
		}
		if err != nil {
			return Noted{}, err
		}
		var where string
		if number++; number > 1 {
			where = fmt.Sprintf("puzzle %d: ", number)
		}
		puzzle, err := request.Played()
		if problem, ok := errors.AsType[*Problem](err); ok {
			problem.Detail = where + problem.Detail
		}
		if err == nil {
			err = take(request, puzzle)
		}
		if err != nil {
			return Noted{}, err
		}
		for _, warning := range request.noted().Warnings {
			warning.Detail = where + warning.Detail
			all.Warnings = append(all.Warnings, warning)
		}
	}
	return all, nil
}

func parsedPuzzle(puzzle *solver.Puzzle, request TypedRequest) ParsedPuzzle {
	spec := puzzle.Spec()
	if !HasDigits(spec.Entries) {
		spec.Entries = ""
	}
	return ParsedPuzzle{
		Size: puzzle.Size(), Digits: puzzle.Digits(), Givens: spec.Givens, Entries: spec.Entries, Review: append([]string{}, request.Review...),
		Doubts: append([]solver.Doubt{}, request.Doubts...), Noted: request.noted(), ByHand: request.ByHand,
		Rules: spec.Rules, Box: spec.Box, Regions: spec.Regions, Cages: spec.Cages, Clues: append([]solver.Clue{}, spec.Clues...),
		Symbols: cmp.Or(spec.Symbols, "1-G"), Shapes: puzzle.Shapes(), Notes: append([]solver.PencilMarks{}, spec.Notes...),
		Number: request.Heading.Number, Title: request.Heading.Title, AnswerKey: request.Heading.AnswerKey,
	}
}
