package wording

import (
	"regexp"
	"slices"
	"strings"
)

// sentence is a list of words in plain spelling, which remembers where each term was found in it.
type sentence struct {
	words []word
	found map[string][]span
}

type word struct {
	text        string
	beforeComma bool // or colon
}

// span is the words from one up to another.
type span struct {
	from, to int
	named    bool // they are one phrase, and not the ends of a description
}

var (
	sentenceEnd = regexp.MustCompile(`[.!?;]+(\s|$)|\n|•`)
	wordPattern = regexp.MustCompile(`([a-z0-9|]+(?:'[a-z]\b)?)([,:])?`)
)

func sentencesOf(text string) (sentences []*sentence) {
	for _, part := range sentenceEnd.Split(text, -1) {
		s := &sentence{found: map[string][]span{}}
		for _, match := range wordPattern.FindAllStringSubmatch(fold(part), -1) {
			s.words = append(s.words, word{strings.ReplaceAll(match[1], "'", ""), match[2] != ""})
		}
		if len(s.words) > 0 {
			sentences = append(sentences, s)
		}
	}
	return sentences
}

// find returns where any of some phrases stands. Spaces and hyphens within one do not count, since print
// and Tesseract both add and drop them.
func (s *sentence) find(phrases string) (spans []span) {
	for phrase := range strings.SplitSeq(phrases, ",") {
		phrase, isStem := strings.CutSuffix(strings.TrimSpace(phrase), "*")
		parts := strings.Fields(phrase)
		for from := range s.words {
			if count := s.wordsSpelling(parts, isStem, from); count > 0 {
				spans = append(spans, span{from, from + count, true})
			}
		}
	}
	return spans
}

// wordsSpelling returns how many words, from one on, spell a phrase, or 0 if they do not.
func (s *sentence) wordsSpelling(parts []string, isStem bool, from int) int {
	const breakable = 8 // letters: a shorter phrase is never in further pieces, so "a row" is no arrow
	phrase, joined := strings.Join(parts, ""), ""
	for i, w := range s.words[from:] {
		count := i + 1
		if len(joined) >= len(phrase) || count > len(parts) && len(phrase) < breakable {
			break
		}
		// Where the spaces agree, the first word must be right by itself: "not consecutive" is no title.
		if joined += w.text; alike(joined, phrase, isStem) && (count == 1 || count != len(parts) || alike(s.words[from].text, parts[0], false)) {
			return count
		}
	}
	return 0
}

// term returns where a term of the vocabulary stands, or any of several that are joined by '|'.
func (s *sentence) term(term string) []span {
	spans, known := s.found[term]
	if !known {
		for name := range strings.SplitSeq(term, "|") {
			spans = append(spans, s.find(vocabulary[name])...)
		}
		s.found[term] = spans
	}
	return spans
}

// has reports whether a term starts among the words from one up to another.
func (s *sentence) has(term string, from, to int) bool {
	return slices.ContainsFunc(s.term(term), func(at span) bool { return from <= at.from && at.from < to })
}

// describes returns the shortest run of words that holds all of a description's terms, in any order.
// A term after '-' must be nowhere in the sentence.
func (s *sentence) describes(description string) (shortest span, ok bool) {
	const maxWords = 30
	var wanted [][]span
	for term := range strings.FieldsSeq(description) {
		term, unwanted := strings.CutPrefix(term, "-")
		if spans := s.term(term); unwanted == (len(spans) > 0) {
			return span{}, false
		} else if !unwanted {
			wanted = append(wanted, spans)
		}
	}
	shortest = span{to: maxWords + 1}
	for _, first := range slices.Concat(wanted...) {
		run := span{from: first.from}
		for _, spans := range wanted {
			end := first.from + maxWords + 1
			for _, at := range spans {
				if at.from >= first.from {
					end = min(end, at.to)
				}
			}
			run.to = max(run.to, end)
		}
		if run.to-run.from < shortest.to-shortest.from {
			shortest, ok = run, true
		}
	}
	return shortest, ok
}

// apart counts the words between two spans, and a comma as many more.
func (s *sentence) apart(a, b span) (words int) {
	const perComma = 5
	for i := min(a.to, b.to) - 1; i < max(a.from, b.from); i++ {
		if words++; s.words[i].beforeComma {
			words += perComma
		}
	}
	return words
}
