package solver

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// RuleInfo describes a rule to someone choosing among them.
type RuleInfo struct {
	Name        Rule       `json:"name"`
	Aliases     []string   `json:"aliases"`
	Description string     `json:"description"`
	Sizes       []int      `json:"sizes"`           // the sizes of grid that it fits
	Needs       string     `json:"needs,omitempty"` // "regions", "cages" or "clues", if it needs them
	Clues       []ClueInfo `json:"clues"`           // the kinds of clue that bring it
}

// ClueInfo describes a kind of [Clue].
type ClueInfo struct {
	Kind        string `json:"kind"`
	Description string `json:"description"`
	Form        string `json:"form"`            // how its cells lie: "cell", "edge", "corner", "line", "diagonal", "row-or-column" or "group"
	Takes       string `json:"takes,omitempty"` // "value" or "digits", if it needs one
}

// Rules lists every rule.
func Rules() []RuleInfo {
	var infos []RuleInfo
	for _, rule := range puzzle.Rules() {
		info := RuleInfo{
			Name:        Rule(rule.Name),
			Aliases:     append([]string{}, rule.Aliases...),
			Description: rule.Description,
			Sizes:       slices.Clone(rule.Sizes),
			Needs:       rule.Needs,
			Clues:       []ClueInfo{},
		}
		for _, kind := range rule.Kinds() {
			if kind.Name != puzzle.Cage {
				info.Clues = append(info.Clues, ClueInfo{kind.Name, kind.Description, string(kind.Form), kind.Takes})
			}
		}
		infos = append(infos, info)
	}
	return infos
}

// ParseRules turns names and aliases, which may be comma-separated, into canonical names, each
// once and in the order of [Rules]. Letter case, spaces, '-' and '_' do not matter. The result is
// "classic" alone when no other rule is named. An unknown name is an [*InputError].
func ParseRules(names ...string) ([]Rule, error) {
	canonical, err := puzzle.ParseRules(names...)
	if err != nil {
		return nil, refusal(puzzle.Geometry{}, err)
	}
	return ruleNames(canonical), nil
}

func ruleNames(names []string) []Rule {
	rules := make([]Rule, len(names))
	for i, name := range names {
		rules[i] = Rule(name)
	}
	return rules
}
