package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// statedRules offers, for each rule that leaves no mark and that the words state, that it holds and that it does not.
func (v *variant) statedRules() (families [][]option) {
	for _, rule := range puzzle.Rules() {
		unmarked := rule.Needs == "" && rule.Name != puzzle.Classic && rule.Name != puzzle.Samurai
		if unmarked && v.said.Rules[rule.Name] > 0 && slices.Contains(rule.Sizes, v.Size) && !slices.Contains(v.rules, rule.Name) && v.wants(rule.Name, true) {
			families = append(families, []option{{rules: []string{rule.Name}}, {cost: idleWordsCost}})
		}
	}
	return families
}

// kinds lists the kinds of clue that marks of a form may be, as far as the sender allows.
func (v *variant) kinds(form puzzle.MarkForm) (kinds []*puzzle.Kind) {
	for _, kind := range puzzle.Kinds() {
		if kind.Look.Form == form && slices.Contains(puzzle.RuleOf(kind.Rule).Sizes, v.Size) && (v.auto || v.named(kind.Rule)) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// namedCost favours a kind whose rule the sender named, as the page's own words would.
func (v *variant) namedCost(kind *puzzle.Kind) float64 {
	if v.named(kind.Rule) {
		return namedKindCost
	}
	return 0
}
