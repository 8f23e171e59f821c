package wire

import (
	"context"

	"github.com/inkdoku/inkdoku/scan"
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
}

// Rules answers GET /v1/rules.
func Rules() RulesAnswer { return RulesAnswer{solver.Rules()} }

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
	return ValidateAnswer{len(conflicts) == 0, puzzle.Model().Givens.Full(), conflicts, puzzle.Shapes(), request.noted()}, nil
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
	Link           string            `json:"link"` // the puzzle, unsolved, with its rules and entries, if a link can hold them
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
		noted.Warnings = append(noted.Warnings, scan.Warning{Code: unreadEntries, Detail: "The link leaves out the " + err.Error() + "."})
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
		Link:           puzzle.Link(),
		Noted:          noted,
	}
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
	if isBlank(request.Entries) {
		return CheckAnswer{}, Problemf(BadRequest, "entries: give the digits to check, as a grid like givens")
	}
	check, _, err := request.judge(ctx, puzzle)
	if err != nil {
		return CheckAnswer{}, err
	}
	request.withhold(check.Mistakes)
	return CheckAnswer{puzzle.Solve(ctx, 0).Status, check, request.noted()}, nil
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
	return HintAnswer{next.Status, solver.Hint{Steps: next.Steps, Mistakes: next.Mistakes}, next.Noted}, err
}

func (r TypedRequest) explain(ctx context.Context, options solver.ExplainOptions) (ExplainAnswer, error) {
	puzzle, err := r.Played()
	if err != nil {
		return ExplainAnswer{}, err
	}
	options.Entries, options.MaxSteps, options.Techniques = r.Entries, r.MaxSteps, r.Techniques
	options.HintLevel, options.AllCandidates = r.HintLevel, r.AllCandidates
	explanation, err := r.explainInDoubt(ctx, puzzle, options)
	r.withhold(explanation.Mistakes)
	return ExplainAnswer{explanation, r.noted()}, badRequest(err)
}

// withhold keeps back the right digits, where the request wants no spoilers.
func (r TypedRequest) withhold(mistakes []solver.Mistake) {
	if r.Spoilers != nil && !*r.Spoilers {
		for i := range mistakes {
			mistakes[i].Expected = 0
		}
	}
}
