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
	Size    int            `json:"size"`
	Digits  int            `json:"digits"`
	Givens  string         `json:"givens"`
	Entries string         `json:"entries,omitempty"`
	Review  []string       `json:"review"`
	Rules   []string       `json:"rules"`
	Box     solver.Box     `json:"box"`
	Regions string         `json:"regions,omitempty"`
	Cages   []solver.Cage  `json:"cages"`
	Clues   []solver.Clue  `json:"clues"`
	Symbols string         `json:"symbols"`
	Shapes  []solver.Shape `json:"shapes"`
	Doubts  []solver.Doubt `json:"doubts"`
	ByHand  bool           `json:"by_hand"`
	Noted
}

// Parse answers POST /v1/parse. One fault refuses the whole file, so that no puzzle goes missing unnoticed.
func Parse(ctx context.Context, options TypedRequest, file []byte) (ParseAnswer, error) {
	answer, shapes := ParseAnswer{Noted: options.noted()}, 0
	for request, err := range options.InFile(bytes.NewReader(file)) {
		if problem, ok := errors.AsType[*Problem](err); ok {
			problem.Detail = strings.TrimPrefix(problem.Detail, "givens: ") // a file has lines, not fields
		}
		if err != nil {
			return ParseAnswer{}, err
		}
		var where string
		if len(answer.Puzzles) > 0 {
			where = fmt.Sprintf("puzzle %d: ", len(answer.Puzzles)+1)
		}
		puzzle, err := request.Played()
		if problem, ok := errors.AsType[*Problem](err); ok {
			problem.Detail = where + problem.Detail
		}
		if err != nil {
			return ParseAnswer{}, err
		}
		parsed := parsedPuzzle(puzzle, request)
		shapes += len(parsed.Shapes)
		if len(answer.Puzzles) == maxParsedPuzzles || shapes > maxParsedShapes || ctx.Err() != nil {
			return ParseAnswer{}, Problemf(TooLarge, "The file holds too much for one request. Send it in parts of at most %d puzzles.", max(len(answer.Puzzles), 1))
		}
		answer.Puzzles = append(answer.Puzzles, parsed)
		for _, warning := range parsed.Warnings {
			warning.Detail = where + warning.Detail
			answer.Warnings = append(answer.Warnings, warning)
		}
	}
	return answer, nil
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
		Symbols: cmp.Or(spec.Symbols, "1-G"), Shapes: puzzle.Shapes(),
	}
}
