package solver

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// suggestionBudget is all the time that SuggestRules may take: it is a courtesy, and must not
// hold an answer up. Each rule may use half of what is left.
const suggestionBudget = time.Second

// Result is what a search found.
type Result struct {
	Status     Status   // about the givens alone, whatever the limit
	Solutions  []string // at most the limit; never nil
	Exhaustive bool     // there are no others
}

// Solve finds up to limit solutions, and looks far enough beyond to tell Status and Exhaustive.
// When the context ends it returns what it has: [Undecided], unless that is two solutions.
func (p *Puzzle) Solve(ctx context.Context, limit int) Result {
	limit = max(limit, 0)
	found := p.decide(ctx)
	if found.Status == Multiple && limit >= len(found.Solutions) {
		if more := p.find(ctx, limit); more.Status == Multiple {
			found = more
		}
	}
	kept := min(limit, len(found.Solutions))
	return Result{
		Status:     found.Status,
		Solutions:  append([]string{}, found.Solutions[:kept]...),
		Exhaustive: found.Exhaustive && kept == len(found.Solutions),
	}
}

// decide finds the status and up to two solutions, which callers must not change.
func (p *Puzzle) decide(ctx context.Context) *Result {
	if known := p.decided.Load(); known != nil {
		return known
	}
	found := p.find(ctx, 1)
	if found.Status != Undecided {
		p.decided.Store(found)
	}
	return found
}

// find searches until it has more solutions than the limit.
func (p *Puzzle) find(ctx context.Context, limit int) *Result {
	var solutions []string
	err := p.engine.search(ctx, p.model.Givens, func(solution []uint8) bool {
		solutions = append(solutions, puzzle.Board(solution).String())
		return len(solutions) <= limit
	})
	found := &Result{Solutions: solutions, Exhaustive: err == nil && len(solutions) <= limit}
	switch {
	case len(solutions) > 1:
		found.Status = Multiple
	case len(solutions) == 0 && len(p.engine.Clashes(p.model.Givens)) > 0:
		found.Status, found.Exhaustive = Invalid, true
	case err != nil:
		found.Status = Undecided
	case len(solutions) == 1:
		found.Status = Solved
	default:
		found.Status = Unsolvable
	}
	return found
}

// Solutions yields every solution, each once, searching only as far as the loop asks.
// If the context ends first, the last pair holds its error.
func (p *Puzzle) Solutions(ctx context.Context) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		err := p.engine.search(ctx, p.model.Givens, func(solution []uint8) bool {
			return yield(puzzle.Board(solution).String(), nil)
		})
		if err != nil {
			yield("", err)
		}
	}
}

// SuggestRules lists, for givens with several solutions, each rule that leaves exactly one when
// it alone is added: the rule that someone may have forgotten to choose. It takes a second
// at most, and leaves out a rule that it could not judge in time. The list is never nil.
func (p *Puzzle) SuggestRules(ctx context.Context) []Rule {
	suggested := []Rule{}
	if p.decide(ctx).Status != Multiple {
		return suggested
	}
	deadline := time.Now().Add(suggestionBudget)
	for _, rule := range puzzle.Rules() {
		if rule.Name == puzzle.Classic || rule.Needs != "" || p.model.Has(rule.Name) {
			continue
		}
		if rule.Completes != "" && !p.model.Has(rule.Completes) {
			continue // nobody sets a puzzle by the marks that it lacks, and then forgets
		}
		model := p.model
		model.Rules = append(slices.Clone(model.Rules), rule.Name)
		stricter, err := fromModel(model)
		if err != nil {
			continue // the rule does not fit the size
		}
		budget, cancel := context.WithTimeout(ctx, time.Until(deadline)/2)
		if stricter.decide(budget).Status == Solved {
			suggested = append(suggested, Rule(rule.Name))
		}
		cancel()
	}
	return suggested
}
