package format

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// The comments in which SDK names what the format has no place for.
const (
	rulesComment   = "#C Rules: "
	symbolsComment = "#C Symbols: "

	puzzleSection = "[Puzzle]"
	stateSection  = "[State]"
)

var sdkSection = regexp.MustCompile(`^\[(Puzzle|State|PencilMarks|Colours)\]$`)

// sdkFile is what the headers of an .sdk file have said so far.
type sdkFile struct {
	rules   string // of the next grid
	symbols puzzle.Symbols
	section string
	held    *Found // a puzzle whose [State] may follow
}

// takeSDK reports whether a line is a header, or lies in a section that holds no grid.
func (p *parser) takeSDK(text string) bool {
	switch {
	case strings.HasPrefix(text, "[") && sdkSection.MatchString(text):
		p.flush("")
		if p.sdk.section = text; text == puzzleSection {
			p.release()
		}
	case strings.HasPrefix(text, rulesComment):
		p.flush("")
		p.sdk.rules = strings.TrimPrefix(text, rulesComment)
	case strings.HasPrefix(text, symbolsComment):
		p.flush("")
		p.sdk.symbols, _ = puzzle.ParseSymbols(strings.TrimPrefix(text, symbolsComment)) // or else it is any other comment
	default:
		return p.sdk.section != "" && p.sdk.section != puzzleSection && p.sdk.section != stateSection
	}
	return true
}

// keepSDK adds the headers to a grid, and reports whether it is not to be yielded yet, or at all.
func (p *parser) keepSDK(found *Found) bool {
	if held := p.sdk.held; p.sdk.section == stateSection && held != nil && held.Size == found.Size {
		for cell, digit := range found.Givens {
			if held.Givens[cell] == 0 {
				held.place(cell, int(digit), false)
			}
		}
		p.release()
		return true
	}
	if p.sdk.rules != "" {
		found.addNamedRules(p.sdk.rules)
	}
	p.sdk.rules, p.sdk.symbols = "", ""
	if p.sdk.section != puzzleSection {
		return false
	}
	p.release()
	p.sdk.held = new(*found)
	return true
}

// release yields the puzzle that was held.
func (p *parser) release() {
	if held := p.sdk.held; held != nil {
		p.sdk.held = nil
		p.send(*held, nil)
	}
}

func (f *Found) addNamedRules(names string) {
	rules, err := puzzle.ParseRules(names)
	if err != nil {
		f.Unread = append(f.Unread, inWords(names))
	}
	for _, name := range rules {
		if needs := puzzle.RuleOf(name).Needs; needs != "" {
			f.Unread = append(f.Unread, fmt.Sprintf("The file names the rule %s, but does not hold its %s.", name, needs))
		} else if name != puzzle.Classic {
			f.Rules = append(f.Rules, name)
		}
	}
}

func inWords(rules string) string {
	const most = 600 // characters: a paragraph or two
	words := []rune(strings.Join(strings.Fields(rules), " "))
	if len(words) > most {
		words = append(words[:most], '…')
	}
	return fmt.Sprintf("The puzzle states rules in words, which are not read; see that none is missing: %q", string(words))
}
