package wire

import (
	"context"
	"errors"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// The number of solutions that Solve lists.
const (
	DefaultLimit = 2
	MaxLimit     = 10000
)

// RulesAnswer lists the rules that there are.
type RulesAnswer struct {
	Rules []solver.RuleInfo `json:"rules"`
}

// ValidateAnswer says whether the givens break a rule.
type ValidateAnswer struct {
	Valid     bool              `json:"valid"`
	Complete  bool              `json:"complete"` // every cell is filled, rightly or not
	Conflicts []solver.Conflict `json:"conflicts"`
}

// SolveAnswer holds a puzzle's solutions.
type SolveAnswer struct {
	Status         solver.Status     `json:"status"`
	Solution       string            `json:"solution,omitempty"`
	Conflicts      []solver.Conflict `json:"conflicts"`
	Solutions      []string          `json:"solutions"`
	Count          int               `json:"count"`
	Exhaustive     bool              `json:"exhaustive"`
	SuggestedRules []solver.Rule     `json:"suggested_rules"`
	Link           string            `json:"link"` // the puzzle, unsolved, with its rules
}

// CheckAnswer judges a person's entries.
type CheckAnswer struct {
	Status solver.Status `json:"status"`
	solver.Check
}

// Rules answers GET /v1/rules.
func Rules() RulesAnswer { return RulesAnswer{solver.Rules()} }

// Validate answers POST /v1/validate.
func Validate(_ context.Context, request TypedRequest) (ValidateAnswer, error) {
	puzzle, err := request.Puzzle()
	if err != nil {
		return ValidateAnswer{}, err
	}
	conflicts := puzzle.Conflicts()
	return ValidateAnswer{Valid: len(conflicts) == 0, Complete: !strings.Contains(puzzle.String(), "."), Conflicts: conflicts}, nil
}

// Solve answers POST /v1/solve. Here and below, the search deadline is the context's.
func Solve(ctx context.Context, request TypedRequest) (SolveAnswer, error) {
	limit := DefaultLimit
	if request.Limit != nil {
		limit = *request.Limit
	}
	if limit < 1 || limit > MaxLimit {
		return SolveAnswer{}, Problemf(BadRequest, "limit: it is %d, but must be from 1 to %d", limit, MaxLimit)
	}
	puzzle, err := request.Puzzle()
	if err != nil {
		return SolveAnswer{}, err
	}
	result := puzzle.Solve(ctx, limit)
	answer := SolveAnswer{
		Status:         result.Status,
		Conflicts:      puzzle.Conflicts(),
		Solutions:      result.Solutions,
		Count:          len(result.Solutions),
		Exhaustive:     result.Exhaustive,
		SuggestedRules: puzzle.SuggestRules(ctx),
		Link:           puzzle.Link(),
	}
	if result.Status == solver.Solved || result.Status == solver.Multiple {
		answer.Solution = result.Solutions[0]
	}
	return answer, nil
}

// Check answers POST /v1/check.
func Check(ctx context.Context, request TypedRequest) (CheckAnswer, error) {
	puzzle, err := request.Puzzle()
	if err != nil {
		return CheckAnswer{}, err
	}
	// Without this, a misspelt field would be told "correct so far".
	if request.Entries.missing() {
		return CheckAnswer{}, Problemf(BadRequest, "entries: give the digits to check, as a grid like givens")
	}
	check, err := puzzle.Check(ctx, string(request.Entries))
	if err != nil {
		return CheckAnswer{}, badRequest(err)
	}
	return CheckAnswer{Status: puzzle.Solve(ctx, 0).Status, Check: check}, nil
}

// Explain answers POST /v1/explain.
func Explain(ctx context.Context, request TypedRequest) (solver.Explanation, error) {
	puzzle, err := request.Puzzle()
	if err != nil {
		return solver.Explanation{}, err
	}
	explanation, err := puzzle.Explain(ctx, solver.ExplainOptions{
		Entries:    string(request.Entries),
		MaxSteps:   request.MaxSteps,
		Techniques: request.Techniques,
	})
	return explanation, badRequest(err)
}

// badRequest makes a Problem of the solver's refusal, and leaves any other error as it is.
func badRequest(err error) error {
	if refusal, ok := errors.AsType[*solver.InputError](err); ok {
		return Problemf(BadRequest, "%v", refusal)
	}
	return err
}
