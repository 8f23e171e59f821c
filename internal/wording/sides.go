package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Surroundings is the text straight above a grid and straight below it.
type Surroundings struct {
	Above, Below   Caption
	HasMarginClues bool
}

// Captions says which text belongs to each grid of a page. Text between two grids could be either's,
// but a page keeps its captions to one side: the one on which more grids have a number, or else any text.
func Captions(page []Surroundings) []Caption {
	var above, below []Caption
	for _, s := range page {
		above, below = append(above, s.own(s.Above)), append(below, s.own(s.Below))
	}
	const habit = 1.5 // times as far: captions stand above more often than below
	a, b := tallyOf(above), tallyOf(below)
	chosen := above
	if cmp.Or(cmp.Compare(b.numbered, a.numbered), cmp.Compare(b.titled, a.titled), cmp.Compare(a.gaps, habit*b.gaps)) > 0 {
		chosen = below
		if a.numbered == 0 && a.titled >= b.numbered { // numbers below, and titles above
			for i := range chosen {
				chosen[i] = slices.Concat(above[i], below[i])
			}
		}
	}
	// A row that most grids lack is the page's heading.
	rows := make([]int, len(chosen))
	for i, caption := range chosen {
		rows[i] = len(caption)
	}
	slices.Sort(rows)
	for i, caption := range chosen {
		chosen[i] = caption[:min(len(caption), max(rows[(len(rows)-1)/2], 1))]
	}
	return chosen
}

var (
	runningText = regexp.MustCompile(`^\p{Ll}\S*( \S+){3}|(\S+ ){4}\S+\.$`)
	wordOrDigit = regexp.MustCompile(`\pL{3}|\d`)
)

// own leaves out what is no caption: sentences, specks, clues in the margin,
// and the page's number, which stands further off.
func (s Surroundings) own(side Caption) Caption {
	const (
		maxWords  = 8
		numberGap = 0.13 // grid heights
	)
	return slices.DeleteFunc(slices.Clone(side), func(r Row) bool {
		text := strings.Join(r.Parts, " ")
		words := len(strings.Fields(text))
		if !strings.ContainsFunc(text, func(c rune) bool { return unicode.IsLetter(c) || c == '#' }) {
			return words > 1 || s.HasMarginClues || r.Gap > numberGap
		}
		return words > maxWords || runningText.MatchString(text) || !wordOrDigit.MatchString(text)
	})
}

// tally counts the captions on one side of a page's grids.
type tally struct {
	numbered, titled int
	gaps             float64
}

func tallyOf(captions []Caption) (t tally) {
	for _, c := range captions {
		if c.Number() != "" {
			t.numbered++
		}
		if len(c) > 0 {
			t.titled, t.gaps = t.titled+1, t.gaps+c[0].Gap
		}
	}
	return t
}
