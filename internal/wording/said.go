// Package wording understands the text that is printed near a grid: the rules that it states, and the grid's caption.
// It knows English, German, French, Spanish and Dutch, and allows for misread letters and lost accents.
// Each rule's own phrases stand beside it in package puzzle.
package wording

import (
	"maps"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Text is the words that concern one grid.
type Text struct {
	Paragraphs []Paragraph // the nearest first
	Turns      int         // quarter turns clockwise by which they lie from the grid
}

// Paragraph is a block of text. A newline in it ends a sentence.
type Paragraph struct {
	Text   string
	Shared bool // it may as well be about another grid
}

// Log-odds that words add to a rule's. The solver has the last word, so they only order what it tries.
const (
	stated      = 7.0
	denied      = -6.0
	sharedShare = 0.75 // of those, for text that may be a neighbour's
	ownColour   = 2.0  // a line has the colour that is named for its kind
	otherColour = -4.0 // its kind is said to have another colour
)

// Said is what a text says of a puzzle. The zero value says nothing.
type Said struct {
	Rules   map[string]float64  // log-odds to add, by the rule's name; negative where it is denied
	Colours map[string][]string // by the rule's name: the colours that are named beside it
	Other   string              // the name of the puzzle, where it is no sudoku
	Turns   int                 // as in Text
}

// Kind returns the log-odds that the words add to a kind of clue.
func (s Said) Kind(kind string) float64 { return s.Rules[puzzle.KindOf(kind).Rule] }

// Line is Kind for a line of a colour, which is "" where the page shows none.
func (s Said) Line(kind, colour string) float64 {
	switch named := s.Colours[puzzle.KindOf(kind).Rule]; {
	case colour == "" || len(named) == 0:
		return s.Kind(kind)
	case slices.Contains(named, colour):
		return s.Kind(kind) + ownColour
	default:
		return s.Kind(kind) + otherColour
	}
}

// Understand finds what a text says. A rule that is both stated and denied is denied: "not all dots are given"
// is more particular than a title.
func Understand(text Text) Said {
	said := Said{Rules: map[string]float64{}, Colours: map[string][]string{}, Other: otherPuzzle(text), Turns: text.Turns}
	for _, paragraph := range text.Paragraphs {
		share := 1.0
		if paragraph.Shared {
			share = sharedShare
		}
		for _, s := range sentencesOf(paragraph.Text) {
			mentions := s.mentions()
			for _, m := range mentions {
				if odds := said.Rules[m.rule.Name]; m.denied {
					said.Rules[m.rule.Name] = min(odds, share*denied)
				} else if odds >= 0 {
					said.Rules[m.rule.Name] = max(odds, share*stated)
				}
			}
			s.addColours(said.Colours, mentions)
		}
	}
	return said
}

// mention is a rule's name or description in a sentence.
type mention struct {
	span
	rule   *puzzle.Rule
	denied bool
}

func (s *sentence) mentions() (found []mention) {
	for _, rule := range puzzle.Rules() {
		for _, at := range s.find(rule.Words.Names) {
			found = append(found, mention{at, rule, s.deniesName(at)})
		}
		for _, description := range rule.Words.Descriptions {
			if at, ok := s.describes(description); ok {
				// Other descriptions hold their own "not": "digits may not repeat".
				found = append(found, mention{at, rule, rule.Completes != "" && !strings.Contains(description, "not") && s.negates(at)})
			}
		}
	}
	// "Little killer" does not name a killer, nor "non-consecutive sudoku" a consecutive one.
	return slices.DeleteFunc(slices.Clone(found), func(m mention) bool {
		return m.named && slices.ContainsFunc(found, func(other mention) bool {
			return other.named && other.rule != m.rule && other.from < m.from && other.to > m.from
		})
	})
}

// deniesName reports "no thermometers", "without the diagonal" and "the anti-king rule does not apply".
func (s *sentence) deniesName(name span) bool {
	before := name.from - 1
	if s.has("article", before, before+1) {
		before--
	}
	return s.has("none", before, before+1) && !s.words[before].beforeComma ||
		s.has("not", name.to, name.to+4) && s.has("apply", name.to, name.to+5)
}

// negates reports a "not" within a description, or just before it.
func (s *sentence) negates(at span) bool {
	from := at.from
	for from > max(at.from-3, 0) && !s.words[from-1].beforeComma {
		from--
	}
	return s.has("not", from, at.to)
}

// addColours gives each colour of a sentence to the nearest mention of a line.
func (s *sentence) addColours(named map[string][]string, mentions []mention) {
	lines := slices.DeleteFunc(slices.Clone(mentions), func(m mention) bool {
		return m.denied || !slices.ContainsFunc(m.rule.Kinds(), func(k *puzzle.Kind) bool { return k.Form == puzzle.OnLine })
	})
	if len(lines) == 0 {
		return
	}
	for _, colour := range slices.Sorted(maps.Keys(colours)) {
		for _, at := range s.find(colours[colour]) {
			if s.has("dot", at.from-1, at.to+1) {
				continue
			}
			rule := slices.MinFunc(lines, func(a, b mention) int { return s.apart(a.span, at) - s.apart(b.span, at) }).rule.Name
			if !slices.Contains(named[rule], colour) {
				named[rule] = append(named[rule], colour)
			}
		}
	}
}

// otherPuzzle returns the puzzle that the nearest title names, if that is no sudoku. Running text counts only where
// no sudoku is spoken of, since a paper's puzzles mention each other.
func otherPuzzle(text Text) (name string) {
	const titleWords = 6
	sudoku := false
	for _, paragraph := range text.Paragraphs {
		for _, s := range sentencesOf(paragraph.Text) {
			title := len(s.words) <= titleWords
			for _, other := range otherPuzzles {
				if len(s.find(other.names)) > 0 && name == "" {
					if name = other.name; title {
						return name
					}
				}
			}
			if s.has("sudoku", 0, len(s.words)) {
				if sudoku = true; title {
					return ""
				}
			}
		}
	}
	if sudoku {
		return ""
	}
	return name
}
