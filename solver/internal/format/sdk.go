package format

import (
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
	notesSection  = "[PencilMarks]"
)

var sdkSection = regexp.MustCompile(`^\[(Puzzle|State|PencilMarks|Colours)\]$`)

// sdkFile is what the headers of an .sdk file have said so far.
type sdkFile struct {
	rules   string // of the next grid
	symbols puzzle.Symbols
	section string
	held    *Found // a puzzle whose other sections may follow
	noted   int    // the cells of it that have had their notes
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
	case p.sdk.section == notesSection && p.sdk.held != nil && strings.Count(text, ",") == p.sdk.held.Size-1:
		for digits := range strings.SplitSeq(text, ",") {
			if p.sdk.held.Inside(p.sdk.noted) {
				p.sdk.held.note(p.sdk.noted, digitsIn(digits))
			}
			p.sdk.noted++
		}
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
		p.sdk.section = "" // a further grid is another puzzle
		return true
	}
	if p.sdk.rules != "" {
		found.addStatedRules(p.sdk.rules)
	}
	p.sdk.rules, p.sdk.symbols = "", ""
	if p.sdk.section != puzzleSection {
		return false
	}
	p.release()
	p.sdk.held, p.sdk.noted = new(*found), 0
	return true
}

// release yields the puzzle that was held.
func (p *parser) release() {
	if held := p.sdk.held; held != nil {
		p.sdk.held = nil
		p.send(*held, nil)
	}
}
