package format

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

var xmlStart = regexp.MustCompile(`^<(\?xml|!|opensudoku|folder|game)`)

func isXML(text string) bool { return strings.HasPrefix(text, "<") && xmlStart.MatchString(text) }

// readXML reads OpenSudoku's XML, from a text on through the following lines, until it ends.
func (p *parser) readXML(text string) {
	source := &lineReader{p.lines, text + "\n"}
	for !p.stopped && isXML(source.rest) {
		p.readElement(source)
		source.rest = strings.TrimSpace(source.rest)
	}
	if !p.stopped && source.rest != "" && !p.takeGrids(source.rest) {
		p.takeRows(source.rest)
	}
}

// readElement reads one element with all that it holds, or one declaration or comment.
func (p *parser) readElement(source *lineReader) {
	decoder := xml.NewDecoder(source)
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // lines are UTF-8 by now
	for depth := 0; !p.stopped; {
		token, err := decoder.Token()
		if err != nil {
			p.fail(p.lines.number, "the XML is broken: %v", err)
			p.stopped = true
		}
		switch element := token.(type) {
		case xml.StartElement:
			if depth++; element.Name.Local == "game" {
				p.takeGame(element)
			}
		case xml.EndElement:
			depth--
		}
		if depth == 0 {
			return
		}
	}
}

func (p *parser) takeGame(game xml.StartElement) {
	var data string
	for _, attribute := range game.Attr {
		if attribute.Name.Local == "data" {
			data = strings.TrimSpace(attribute.Value)
		}
	}
	head := playedHead.FindString(data)
	if head == "" {
		cells := strings.Split(strings.Join(strings.Fields(data), ""), "")
		p.emit(block{{line: p.lines.number, cells: cells}}.joined(puzzle.OneToG))
	} else if found, err := readPlayed(data[len(head):], strings.HasSuffix(strings.Join(strings.Fields(head), ""), ":1")); err != nil {
		p.fail(p.lines.number, "%v", err)
	} else {
		p.emit(found, nil)
	}
}

var playedHead = regexp.MustCompile(`^version: ?\d+\s`)

// readPlayed reads a game in progress. Each cell has a value, one or two fields of notes, and
// whether the player may change it. Version 1 lists a cell's notes; later ones have a bit for each digit.
func readPlayed(data string, listed bool) (Found, error) {
	const area = 81
	fields := strings.FieldsFunc(strings.Join(strings.Fields(data), ""), func(r rune) bool { return r == '|' })
	if len(fields) != 3*area && len(fields) != 4*area {
		return Found{}, errors.New("the played game does not have a value, notes and an editable flag for each of 81 cells")
	}
	found, cell := blankGrid(9), 0
	for own := range slices.Chunk(fields, len(fields)/area) {
		digit, err := strconv.Atoi(own[0])
		editable := own[len(own)-1]
		if err != nil || digit < 0 || digit > 9 || editable != "0" && editable != "1" {
			return Found{}, errors.New("the played game has a damaged cell, " + found.CellName(cell))
		}
		found.place(cell, digit, editable == "0")
		for _, notes := range own[1 : len(own)-1] {
			if bits, _ := strconv.Atoi(notes); listed {
				found.note(cell, digitsIn(notes))
			} else {
				found.note(cell, puzzle.Digits(bits))
			}
		}
		cell++
	}
	return found, nil
}

// lineReader turns the remaining lines back into a stream. As an io.ByteReader, it is not read ahead.
type lineReader struct {
	lines *lines
	rest  string
}

func (r *lineReader) ReadByte() (byte, error) {
	if r.rest == "" {
		if !r.lines.next() {
			return 0, io.EOF
		}
		r.rest = r.lines.text + "\n"
	}
	b := r.rest[0]
	r.rest = r.rest[1:]
	return b, nil
}

func (r *lineReader) Read(buffer []byte) (n int, err error) {
	if len(buffer) == 0 {
		return 0, nil
	}
	if buffer[0], err = r.ReadByte(); err != nil {
		return 0, err
	}
	return 1, nil
}
