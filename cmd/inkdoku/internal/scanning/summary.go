package scanning

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// maxNamed keeps the summary of a long book to a few lines.
const maxNamed = 20

// summary counts what a batch held.
type summary struct {
	files, pages, puzzles int
	gridless, failed      int            // pages
	unwritten             int            // pages whose pictures were not saved
	outcomes              map[string]int // of the puzzles

	named   []string // what a person should look at
	unnamed int
	last    string
}

func (s *summary) addFile(pages, gridless int) {
	s.files, s.pages, s.gridless = s.files+1, s.pages+pages, s.gridless+gridless
}

func (s *summary) addPuzzle(outcome string) {
	if s.outcomes == nil {
		s.outcomes = map[string]int{}
	}
	s.outcomes[outcome]++
	s.puzzles++
}

func (s *summary) lookAt(name string) {
	switch {
	case name == s.last || slices.Contains(s.named, name):
	case len(s.named) < maxNamed:
		s.named = append(s.named, name)
	default:
		s.unnamed++
	}
	s.last = name
}

// String is the closing lines, or nothing for one page with one puzzle.
func (s *summary) String() string {
	if s.pages < 2 && s.puzzles < 2 {
		return ""
	}
	text := "summary: " + counted(s.puzzles, "puzzle")
	if s.pages > s.files {
		text += " on " + counted(s.pages, "page")
	}
	text += " in " + counted(s.files, "file")
	commonestFirst := func(a, b string) int { return cmp.Or(s.outcomes[b]-s.outcomes[a], cmp.Compare(a, b)) }
	separator := ": "
	for _, outcome := range slices.SortedFunc(maps.Keys(s.outcomes), commonestFirst) {
		text += fmt.Sprintf("%s%d %s", separator, s.outcomes[outcome], strings.Replace(outcome, "mistakes", "with mistakes", 1))
		separator = ", "
	}
	unit := "file"
	if s.pages > s.files {
		unit = "page"
	}
	if s.gridless > 0 {
		text += "; " + counted(s.gridless, unit) + " without a grid"
	}
	if s.failed > 0 {
		text += "; " + counted(s.failed, unit) + " could not be read"
	}
	if s.unwritten > 0 {
		text += "; the pictures of " + counted(s.unwritten, unit) + " were not written"
	}
	if len(s.named) > 0 {
		text += "\nlook at: " + strings.Join(s.named, ", ")
	}
	if s.unnamed > 0 {
		text += fmt.Sprintf(", and %d more", s.unnamed)
	}
	return text + "\n"
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
