// Package format reads and writes puzzles as people exchange them.
package format

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Found is what a file says of one puzzle. It has yet to be checked.
type Found struct {
	puzzle.Puzzle
	Grid   string   // the givens as a grid string, in which a '?' is kept
	Unread []string // sentences on what may be a rule, but is only words or colour

	// Mentioned are the rules that a title or a remark near the grid names. They may be only a manner of speaking.
	Mentioned []string

	Number, Title string

	// These are from a scan's table.
	AnswerKey bool
	Review    []string // the names of cells
	Warned    []string // the codes of warnings
}

func foundIn(grid string, symbols puzzle.Symbols) Found {
	geometry := puzzle.Geometry{Size: puzzle.SizeOf(len(grid))}
	return Found{Puzzle: puzzle.Puzzle{Geometry: geometry, Symbols: symbols, Givens: puzzle.BoardOf(grid)}, Grid: grid}
}

// place puts a digit on the board, as a given or as a player's entry.
func (f *Found) place(cell, digit int, given bool) {
	switch {
	case digit == 0:
	case given:
		f.Givens[cell] = uint8(digit)
	default:
		if f.Entries == nil {
			f.Entries = make(puzzle.Board, len(f.Givens))
		}
		f.Entries[cell] = uint8(digit)
	}
}

// blankGrid is for a reader to place digits in.
func blankGrid(size int) Found {
	return Found{Puzzle: puzzle.Puzzle{Geometry: puzzle.Geometry{Size: size}, Givens: make(puzzle.Board, size*size)}}
}

func (f Found) hasRules() bool { return f.Rules != nil || f.Clues != nil || f.BoxRows != 0 }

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

// Grid reads a text that holds one grid, in the usual symbols. It may name rules, but not be a link with some.
func Grid(text string) (Found, error) {
	found, err := sole(text, puzzle.OneToG)
	if err == nil && found.hasRules() && isLink(strings.TrimSpace(text)) {
		return Found{}, &Error{Reason: "this link has rules of its own, so it is a puzzle file, not a grid"}
	}
	return found, err
}

// sole reads a text that holds one puzzle.
func sole(text string, symbols puzzle.Symbols) (only Found, _ error) {
	if line, shown, ok := wholeGrid(text, symbols); ok {
		return foundIn(line, shown), nil
	}
	for found, err := range Read(strings.NewReader(text), symbols) {
		if bad, ok := errors.AsType[*Error](err); ok && !strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
			bad.Line = 0
		}
		switch {
		case err != nil:
			return Found{}, err
		case only.Grid != "":
			return Found{}, &Error{Reason: "there is more than one grid"}
		}
		only = found
	}
	return only, nil
}

// Read yields the puzzles of a file as it reads it. It goes on after an *Error for a line, and
// yields at least once. With no symbols, each grid shows which it is written in.
func Read(r io.Reader, symbols puzzle.Symbols) iter.Seq2[Found, error] {
	return func(yield func(Found, error) bool) {
		p := parser{yield: yield, lines: newLines(r), symbols: symbols}
		for !p.stopped && p.lines.next() {
			p.take(p.lines.text)
		}
		if !p.lines.binary {
			p.flush("")
		}
		p.release()
		if err := p.lines.err(); err != nil {
			p.send(Found{}, err)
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
	symbols          puzzle.Symbols
	yield            func(Found, error) bool
	yielded, stopped bool

	block    block // rows that have yet to be made into grids
	heading  heading
	sdk      sdkFile
	table    table
	inLinks  bool // the file is a list of links
	linkLine int  // of a link with no puzzle in it, not yet reported
}

var jsonRules = regexp.MustCompile(`(?i)"(entries|rules|regions|cages|clues)":`)

func (p *parser) take(line string) {
	p.heading.beside = nil
	if p.takeSDK(strings.TrimSpace(line)) || p.takeRecord(line) {
		return
	}
	if len(line) == 9 && strings.Trim(line, ".0123456789") == "" { // nearly every row of a long file is like this
		p.push(row{line: p.lines.number, cells: strings.Split(line, "")})
		return
	}
	line = unmarked(line)
	if groups := candidateRow(line); groups != nil {
		p.push(row{line: p.lines.number, cells: groups})
		return
	}
	line, remark := uncommented(line)
	text := strings.TrimSpace(line)
	if p.heading.beside = mentioned(remark); text == "" && remark != "" {
		defer p.heading.add(remark) // once the grid above it is done with
		p.heading.beside = nil
	}
	switch {
	case text == "" && strings.Count(line, "\t") < 3: // with more tabs, it is a spreadsheet's empty row
		if n := len(p.block); n > 0 && p.block[n-1].line == p.lines.number-1 && p.block.complete(p.writtenIn(), false) {
			p.flush("")
		}
	case isBorder(text):
	case isXML(text):
		p.flush("")
		p.readXML(text)
	case strings.Contains(text, `":`) && jsonRules.MatchString(text):
		p.flush("")
		p.fail(p.lines.number, "these entries or rules are in JSON, which is read only where it is the whole file")
	case isLink(text):
		p.flush("")
		p.takeLinks(text)
	case p.takePosition(text), p.takeGrids(text):
	default:
		p.takeRows(line)
	}
}

// writtenIn is the symbols of the grid being read, if they are known.
func (p *parser) writtenIn() puzzle.Symbols {
	if p.symbols == "" {
		return p.sdk.symbols
	}
	return p.symbols
}

func (p *parser) takeRows(line string) {
	number, symbols := p.lines.number, p.writtenIn()
	line = p.lines.joinBrackets(line)
	stretch, hasWords := withoutWords(unwrapped(line), symbols)
	var rows block
	for _, text := range splitRows(stretch) {
		if r, ok := readRow(text, symbols); ok {
			r.line, r.amongWords = number, r.amongWords || hasWords
			rows = append(rows, r)
		}
	}
	if hasWords && (len(rows) == 0 || len(p.block) == 0 || len(rows[0].cells) != p.block.width() || isSize(len(rows[0].cells)) && p.block.complete(symbols, true)) {
		p.flush(fmt.Sprintf("; line %d, %.30q, is not a row", number, strings.TrimSpace(line)))
		p.heading.add(line)
		rows = slices.DeleteFunc(rows, func(r row) bool { return len(r.cells) < shortestRow })
	}
	for _, r := range rows {
		if !p.stopped {
			p.push(r)
		}
	}
}

func (p *parser) push(r row) {
	if len(p.block) > 0 && !r.filler && len(r.cells) != p.block.width() && (p.block.isWords() && p.block[0].amongWords || p.block.complete(p.writtenIn(), true)) {
		p.flush("")
	}
	p.block = append(p.block, r)
	switch {
	case p.block.isLines() && p.block.complete(p.writtenIn(), true):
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
	for found, err := range p.block.grids(p.writtenIn(), ending) {
		p.emit(found, err)
	}
	p.block = nil
}

func (p *parser) fail(line int, reason string, args ...any) {
	p.emit(Found{}, &Error{line, fmt.Sprintf(reason, args...)})
}

// emit takes each puzzle or fault, in the order of the file.
func (p *parser) emit(found Found, err error) {
	if err == nil && found.Grid == "" {
		found.Grid = found.Givens.String()
	}
	found.Mentioned, p.heading.used = slices.Concat(found.Mentioned, p.heading.rules, p.heading.beside), true
	if err != nil || !p.keepSDK(&found) {
		p.release()
		p.send(found, err)
	}
}

func (p *parser) send(found Found, err error) {
	p.stopped = p.stopped || !p.yield(found, err)
	p.yielded, p.linkLine = true, 0
}
