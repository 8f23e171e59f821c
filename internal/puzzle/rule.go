package puzzle

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// The rules that code outside their own files has to name.
const (
	Classic = "classic"
	Jigsaw  = "jigsaw"
	Killer  = "killer"
	Samurai = "samurai"
)

// The fields that a rule may need.
const (
	NeedsRegions = "regions"
	NeedsCages   = "cages"
	NeedsClues   = "clues"
)

// Rule is a variant rule: how people name it, and what it adds to a puzzle.
type Rule struct {
	Name        string
	Aliases     []string
	Description string
	Sizes       []int    // the sizes that it fits
	Needs       string   // the field that must come with it, if any
	Completes   string   // the rule whose marks it says are all given, if any
	FPuzzles    []string // the keys that f-puzzles sets to true for it, if that is all
	Words       Words    // by which a page names or describes it

	rank      int // the first rules are listed by rank, from 1, and the rest by name
	constrain func(Puzzle) []Constraint
	shapes    func(Puzzle) []Shape
}

var rules []*Rule

// addRule enters a rule in the table, with its kinds of clue.
func addRule(rule Rule, clueKinds ...Kind) {
	if rule.Sizes == nil {
		rule.Sizes = Sizes
	}
	if rule.Needs == "" && len(clueKinds) > 0 {
		rule.Needs = NeedsClues
	}
	rules = append(rules, &rule)
	slices.SortFunc(rules, func(a, b *Rule) int {
		const last = 1 << 30
		return cmp.Or(cmp.Compare(cmp.Or(a.rank, last), cmp.Or(b.rank, last)), cmp.Compare(a.Name, b.Name))
	})
	for _, kind := range clueKinds {
		kind.Rule = rule.Name
		kind.Description = cmp.Or(kind.Description, rule.Description)
		kinds = append(kinds, &kind)
	}
}

// Rules lists every rule, in the order in which users see them. Callers must not change it.
func Rules() []*Rule { return rules }

// RuleOf is the rule with a canonical name, or nil.
func RuleOf(name string) *Rule {
	if i := slices.IndexFunc(rules, func(rule *Rule) bool { return rule.Name == name }); i >= 0 {
		return rules[i]
	}
	return nil
}

// Kinds lists the kinds of clue that bring the rule.
func (r *Rule) Kinds() []*Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(kind *Kind) bool { return kind.Rule != r.Name })
}

// ParseRules turns names and aliases, which may be comma-separated, into canonical names, each once
// and in the order of Rules. The result is Classic alone when no other rule is named.
func ParseRules(names ...string) ([]string, error) {
	var chosen []string
	for name := range strings.SplitSeq(strings.Join(names, ","), ",") {
		key := NameKey(name)
		if key == "" {
			continue
		}
		matches := func(known string) bool { return NameKey(known) == key }
		rule := RuleOf(name)
		for i := 0; rule == nil && i < len(rules); i++ {
			if matches(rules[i].Name) || slices.ContainsFunc(rules[i].Aliases, matches) {
				rule = rules[i]
			}
		}
		if rule == nil {
			return nil, refuse("rules", "unknown rule %.40q; the rules are %s", strings.TrimSpace(name), knownRules())
		}
		chosen = append(chosen, rule.Name)
	}
	return inOrder(chosen), nil
}

func inOrder(chosen []string) (ordered []string) {
	for _, rule := range rules {
		if rule.Name != Classic && slices.Contains(chosen, rule.Name) {
			ordered = append(ordered, rule.Name)
		}
	}
	if ordered == nil {
		return []string{Classic}
	}
	return ordered
}

// NameKey is what is left of a name without letter case, spaces, '-' and '_', which never matter.
func NameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func knownRules() string {
	names := make([]string, len(rules))
	for i, rule := range rules {
		names[i] = rule.Name
		if len(rule.Aliases) > 0 {
			names[i] += " (" + strings.Join(rule.Aliases, ", ") + ")"
		}
	}
	return strings.Join(names, ", ")
}
