package wire

import (
	"context"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// The number of solutions that Solve lists.
const (
	defaultLimit = 2
	MaxLimit     = 10000
)

// RulesAnswer lists the rules that there are.
type RulesAnswer struct {
	Rules []solver.RuleInfo `json:"rules"`
	Noted
}

// ValidateAnswer says whether the givens break a rule.
type ValidateAnswer struct {
	Valid     bool              `json:"valid"`
	Complete  bool              `json:"complete"` // every cell is filled, rightly or not
	Conflicts []solver.Conflict `json:"conflicts"`
	Shapes    []solver.Shape    `json:"shapes"`
	Noted
}

// Validate answers POST /v1/validate.
func Validate(_ context.Context, request TypedRequest) (ValidateAnswer, error) {
	puzzle, err := request.Puzzle()
	if err != nil {
		return ValidateAnswer{}, err
	}
	conflicts := puzzle.Conflicts()
	return ValidateAnswer{len(conflicts) == 0, !strings.Contains(puzzle.Spec().Givens, "."), conflicts, puzzle.Shapes(), request.noted()}, nil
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
	Link           string            `json:"link"`     // the puzzle, unsolved, with its rules and entries, if a link can hold them
	PadLink        string            `json:"pad_link"` // likewise, for SudokuPad
	Noted
}

// Solve answers POST /v1/solve. Here and below, the search deadline is the context's.
func Solve(ctx context.Context, request TypedRequest) (SolveAnswer, error) {
	limit := defaultLimit
	if request.Limit != nil {
		limit = *request.Limit
	}
	if limit < 1 || limit > MaxLimit {
		return SolveAnswer{}, Problemf(BadRequest, "limit: it is %d, but must be from 1 to %d", limit, MaxLimit)
	}
	noted := request.noted()
	puzzle, err := request.Played()
	if err != nil { // the solutions do not hang on the entries
		noted.Warnings = append(noted.Warnings, solver.Warning{Code: unreadEntries, Detail: "The link leaves out the " + err.Error() + "."})
		if puzzle, err = request.Puzzle(); err != nil {
			return SolveAnswer{}, err
		}
	}
	result := puzzle.Solve(ctx, limit)
	answer := SolveAnswer{
		Status:         result.Status,
		Conflicts:      puzzle.Conflicts(),
		Solutions:      result.Solutions,
		Count:          len(result.Solutions),
		Exhaustive:     result.Exhaustive,
		SuggestedRules: puzzle.SuggestRules(ctx),
		Noted:          noted,
	}
	answer.Link, answer.PadLink = puzzle.Links()
	if result.Status == solver.Solved || result.Status == solver.Multiple {
		answer.Solution = result.Solutions[0]
	}
	return answer, nil
}

// CheckAnswer judges a person's entries.
type CheckAnswer struct {
	Status solver.Status `json:"status"`
	solver.Check
	Noted
}

// Check answers POST /v1/check.
func Check(ctx context.Context, request TypedRequest) (CheckAnswer, error) {
	puzzle, err := request.Played()
	if err != nil {
		return CheckAnswer{}, err
	}
	// Without this, a misspelt field would be told "correct so far".
	if isBlank(request.Entries) && len(request.Notes) == 0 && !request.ByHand {
		return CheckAnswer{}, Problemf(BadRequest, "entries: give the digits to check, as a grid like givens")
	}
	noted := request.noted()
	judged, err := puzzle.Judge(ctx, "", request.reading(noted))
	if request.noSpoilers() {
		judged = judged.WithoutSpoilers()
	}
	return CheckAnswer{judged.Status, judged.Check, noted}, badRequest(err)
}

// ExplainAnswer holds the steps that a person would take.
type ExplainAnswer struct {
	solver.Explanation
	Noted
}

// Explain answers POST /v1/explain.
func Explain(ctx context.Context, request TypedRequest) (ExplainAnswer, error) {
	return request.explain(ctx, solver.ExplainOptions{})
}

// ExplainNext is Explain as far as the next placement, which a hint level asks for too.
func ExplainNext(ctx context.Context, request TypedRequest) (ExplainAnswer, error) {
	return request.explain(ctx, solver.ExplainOptions{UntilPlacement: true})
}

// HintAnswer holds the steps through the next placement, or else the wrong entries.
type HintAnswer struct {
	Status solver.Status `json:"status"`
	solver.Hint
	Noted
}

// Hint answers POST /v1/hint.
func Hint(ctx context.Context, request TypedRequest) (HintAnswer, error) {
	request.MaxSteps = 0
	next, err := ExplainNext(ctx, request)
	return HintAnswer{next.Status, next.Hint(), next.Noted}, err
}

func (r TypedRequest) explain(ctx context.Context, options solver.ExplainOptions) (ExplainAnswer, error) {
	puzzle, err := r.Played()
	if err != nil {
		return ExplainAnswer{}, err
	}
	noted := r.noted()
	options.Entries, options.MaxSteps, options.Techniques, options.AllCandidates = r.Entries, r.MaxSteps, r.Techniques, r.AllCandidates
	options.HintLevel, options.NoSpoilers, options.Reading = r.HintLevel, r.noSpoilers(), r.reading(noted)
	explanation, err := puzzle.Explain(ctx, options)
	return ExplainAnswer{explanation, noted}, badRequest(err)
}
