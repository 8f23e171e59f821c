package solver

import (
	"slices"
	"strings"
	"unicode"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// RuleInfo describes a rule to someone choosing among them.
type RuleInfo struct {
	Name        Rule     `json:"name"`
	Aliases     []string `json:"aliases"`
	Description string   `json:"description"`
	Sizes       []int    `json:"sizes"`           // the sizes of grid that it fits
	Needs       string   `json:"needs,omitempty"` // "regions" or "cages", if it needs them
}

// Rules lists every rule.
func Rules() []RuleInfo {
	infos := make([]RuleInfo, len(layout.Rules))
	for i, rule := range layout.Rules {
		infos[i] = RuleInfo{
			Name:        Rule(rule.Name),
			Aliases:     append([]string{}, rule.Aliases...),
			Description: rule.Description,
			Sizes:       slices.Clone(rule.Sizes),
			Needs:       rule.Needs,
		}
	}
	return infos
}

// ParseRules turns names and aliases, which may be comma-separated, into canonical names, each
// once and in the order of [Rules]. Letter case, spaces, '-' and '_' do not matter. The result is
// "classic" alone when no other rule is named. An unknown name is an [*InputError].
func ParseRules(names ...string) ([]Rule, error) {
	chosen := make([]bool, len(layout.Rules))
	for name := range strings.SplitSeq(strings.Join(names, ","), ",") {
		key := nameKey(name)
		if key == "" {
			continue
		}
		matches := func(known string) bool { return nameKey(known) == key }
		i := slices.IndexFunc(layout.Rules, func(rule layout.Rule) bool {
			return matches(rule.Name) || slices.ContainsFunc(rule.Aliases, matches)
		})
		if i < 0 {
			return nil, refuse("rules", "unknown rule %.40q; the rules are %s", strings.TrimSpace(name), knownRules())
		}
		chosen[i] = true
	}
	var rules []Rule
	for i, rule := range layout.Rules {
		if chosen[i] && rule.Name != layout.Classic {
			rules = append(rules, Rule(rule.Name))
		}
	}
	if rules == nil {
		return []Rule{layout.Classic}, nil
	}
	return rules, nil
}

// nameKey is what is left of a name when spelling that does not matter is taken away.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func knownRules() string {
	names := make([]string, len(layout.Rules))
	for i, rule := range layout.Rules {
		names[i] = rule.Name
		if len(rule.Aliases) > 0 {
			names[i] += " (" + strings.Join(rule.Aliases, ", ") + ")"
		}
	}
	return strings.Join(names, ", ")
}
