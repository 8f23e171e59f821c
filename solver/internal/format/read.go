// Package format reads and writes puzzles as people exchange them.
package format

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// Symbols spells a cell: the index is its digit, 0 for none.
const Symbols = ".123456789ABCDEFG"

// Puzzle is what a file says of one puzzle. Only links say more than the givens.
type Puzzle struct {
	Givens              string // a line of Symbols, in which a '?' is kept
	Rules               []string
	BoxRows, BoxColumns int // 0 for the usual
	Regions             string
	Cages               []layout.Cage
}

// Error is a part of a file that is not a puzzle, though it seems meant as one.
type Error struct {
	Line   int // from 1; 0 if it concerns the whole file
	Reason string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
}

// Grid reads a text that holds one grid and no rules.
func Grid(text string) (string, error) {
	if line, ok := wholeGrid(text); ok {
		return line, nil
	}
	var grid string
	for puzzle, err := range Read(strings.NewReader(text)) {
		if bad, ok := errors.AsType[*Error](err); ok && !strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
			bad.Line = 0
		}
		switch {
		case err != nil:
			return "", err
		case grid != "":
			return "", &Error{Reason: "there is more than one grid"}
		case puzzle.Rules != nil || puzzle.BoxRows != 0:
			return "", &Error{Reason: "this link has rules of its own, so it is a puzzle file, not a grid"}
		}
		grid = puzzle.Givens
	}
	return grid, nil
}

// Read yields the puzzles of a file as it reads it. It goes on after an *Error for a line, and
// yields at least once.
func Read(r io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		p := parser{yield: yield, lines: newLines(r)}
		for !p.stopped && p.lines.next() {
			p.take(p.lines.text)
		}
		if !p.lines.binary {
			p.flush("")
		}
		if err := p.lines.err(); err != nil {
			p.emit(Puzzle{}, err)
		}
		if !p.yielded && p.linkLine > 0 {
			p.fail(p.linkLine, "%v", errOtherLink)
		}
		if !p.yielded {
			p.fail(0, "there is no puzzle here; give 81 cells on one line, or nine rows of nine")
		}
	}
}

// parser sorts lines into puzzles, rows of puzzles, and the rest.
type parser struct {
	lines            *lines
	yield            func(Puzzle, error) bool
	yielded, stopped bool

	block    block // rows that have yet to be made into grids
	skipping bool  // in a section of an .sdk file that is not the puzzle
	inLinks  bool  // the file is a list of links
	linkLine int   // of a link with no puzzle in it, not yet reported
}

var (
	sdkSection = regexp.MustCompile(`^\[(Puzzle|State|PencilMarks|Colours)\]$`)
	comment    = regexp.MustCompile(`(^\s*| )(#|//).*|\t# .*`)
)

func (p *parser) take(line string) {
	if strings.ContainsAny(line, "#/") {
		line = comment.ReplaceAllString(line, "")
	}
	text := strings.TrimSpace(line)
	if strings.HasPrefix(text, "[") && sdkSection.MatchString(text) {
		p.flush("")
		p.skipping = text != "[Puzzle]"
		return
	}
	switch {
	case p.skipping:
	case text == "" && strings.Count(line, "\t") < 3: // with more tabs, it is a spreadsheet's empty row
		if n := len(p.block); n > 0 && p.block[n-1].line == p.lines.number-1 && p.block.complete() {
			p.flush("")
		}
	case isXML(text):
		p.flush("")
		p.readXML()
	case isLink(text):
		p.flush("")
		p.takeLink(text)
	default:
		if grid, ok := gridIn(text); ok {
			p.flush("")
			p.emit(Puzzle{Givens: grid}, nil)
		} else {
			p.takeRows(line)
		}
	}
}

// takeLink reads a link. One with no puzzle in it is a fault among other links, but beside a
// grid it only says where that came from.
func (p *parser) takeLink(text string) {
	puzzle, err := readLink(text)
	if p.linkLine > 0 {
		p.fail(p.linkLine, "%v", errOtherLink)
		p.inLinks = true
	}
	switch {
	case errors.Is(err, errOtherLink) && !p.inLinks:
		p.linkLine = p.lines.number
		return
	case err != nil:
		p.fail(p.lines.number, "%v", err)
	default:
		p.emit(puzzle, nil)
	}
	p.inLinks = true
}

func (p *parser) takeRows(line string) {
	number := p.lines.number
	for _, text := range splitRows(p.lines.joinBrackets(line)) {
		if p.stopped {
			return
		}
		r, kind := readRow(text)
		r.line = number
		switch kind {
		case border:
		case prose:
			p.flush(fmt.Sprintf("; line %d, %.30q, is not a row", number, strings.TrimSpace(text)))
		case cells:
			p.push(r)
		}
	}
}

func (p *parser) push(r row) {
	if len(p.block) > 0 && !r.filler && len(r.cells) != p.block.width() && p.block.complete() {
		p.flush("")
	}
	p.block = append(p.block, r)
	switch {
	case p.block.isLines() && p.block.complete():
		p.flush("")
	case len(p.block) == 2*rowsAtOnce:
		later := p.block[rowsAtOnce:]
		p.block = p.block[:rowsAtOnce]
		p.flush("")
		p.block = later
	}
}

// flush makes grids of the rows so far. The ending is added to a complaint of too few rows.
func (p *parser) flush(ending string) {
	if len(p.block) == 0 {
		return
	}
	for grid, err := range p.block.grids(ending) {
		p.emit(Puzzle{Givens: grid}, err)
	}
	p.block = nil
}

func (p *parser) fail(line int, reason string, args ...any) {
	p.emit(Puzzle{}, &Error{line, fmt.Sprintf(reason, args...)})
}

func (p *parser) emit(puzzle Puzzle, err error) {
	p.stopped = p.stopped || !p.yield(puzzle, err)
	p.yielded, p.linkLine = true, 0
}
