package format

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// AddRules gives a puzzle rules that its file names. One that needs regions, cages or clues that the file lacks is unread.
func (f *Found) AddRules(rules []string) {
	for _, name := range rules {
		switch needs := puzzle.RuleOf(name).Needs; {
		case name == puzzle.Classic, f.Has(name):
		case needs == "", needs == puzzle.NeedsRegions && f.Regions != "":
			f.Rules = append(f.Rules, name)
		default:
			f.Unread = append(f.Unread, fmt.Sprintf("The file names the rule %s, but does not hold its %s.", name, needs))
		}
	}
}

// addStatedRules reads a field that is meant for rules: a list of their names, or else words.
func (f *Found) addStatedRules(field string) {
	for _, separators := range []string{",;+/&", ",;+/& "} {
		names := strings.FieldsFunc(field, func(r rune) bool { return strings.ContainsRune(separators, r) })
		if rules, err := puzzle.ParseRules(names...); err == nil {
			f.AddRules(rules)
			return
		}
	}
	f.Mentioned = append(f.Mentioned, mentioned(field)...)
	f.Unread = append(f.Unread, inWords(field))
}

func inWords(rules string) string {
	const most = 600 // characters: a paragraph or two
	words := []rune(strings.Join(strings.Fields(rules), " "))
	if len(words) > most {
		words = append(words[:most], '…')
	}
	return fmt.Sprintf("The puzzle states rules in words, which are not read; see that none is missing: %q", string(words))
}

// ruleNames has each rule under the keys of its names. A lone "x" is too common, so it needs the word "sudoku" beside it.
var ruleNames = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, rule := range puzzle.Rules() {
		for _, name := range append([]string{rule.Name}, rule.Aliases...) {
			key := puzzle.NameKey(name)
			names[key], names[key+"sudoku"], names["sudoku"+key] = rule.Name, rule.Name, rule.Name
		}
	}
	delete(names, "x")
	return names
})

// mentioned lists the variant rules whose names occur in a title or a remark, but not after "no" or "not".
func mentioned(text string) (rules []string) {
	const longestName = 3 // words
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for i := 0; i < len(words); i++ {
		for end := min(i+longestName, len(words)); end > i; end-- {
			name, known := ruleNames()[strings.Join(words[i:end], "")]
			if !known {
				continue
			}
			denied := i > 0 && slices.Contains([]string{"no", "not", "without"}, words[i-1])
			if !denied && name != puzzle.Classic && name != puzzle.Samurai && !slices.Contains(rules, name) {
				rules = append(rules, name)
			}
			i = end - 1
			break
		}
	}
	return rules
}

// heading is what the words above the next grids, and beside the current one, say of their rules.
type heading struct {
	rules  []string
	beside []string
	used   bool // a grid has come since the last words, so the next words start a new heading
}

func (h *heading) add(words string) {
	if h.used {
		h.rules, h.used = nil, false
	}
	for _, rule := range mentioned(words) {
		if !slices.Contains(h.rules, rule) {
			h.rules = append(h.rules, rule)
		}
	}
}
