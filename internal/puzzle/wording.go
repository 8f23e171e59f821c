package puzzle

import (
	"fmt"
	"strings"
)

// RulesInWords tells a player the rules of a checked puzzle: a sentence on its rows, columns and boxes,
// then one for each other rule.
func (p Puzzle) RulesInWords() []string {
	box := "box"
	if p.Has(Jigsaw) {
		box = "outlined region"
	}
	sentences := []string{fmt.Sprintf("Every row, column and %s holds each of %s to %s once.", box, p.Symbols.Text(1), p.Symbols.Text(p.Digits()))}
	var last []string // "All dots are given" follows what a dot means
	for _, name := range p.Rules {
		switch rule := RuleOf(name); {
		case name == Classic, name == Jigsaw:
		case rule.Completes != "":
			last = append(last, rule.InWords())
		default:
			sentences = append(sentences, rule.InWords())
		}
	}
	return append(sentences, last...)
}

// InWords states a rule to a player. It is the first sentence of its Description; the rest is for someone who types clues.
func (r *Rule) InWords() string {
	first, _, _ := strings.Cut(r.Description, ". ")
	return strings.TrimSuffix(first, ".") + "."
}
