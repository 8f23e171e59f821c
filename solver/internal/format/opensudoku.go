package format

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
)

var xmlStart = regexp.MustCompile(`^<(\?xml|!|opensudoku)`)

func isXML(text string) bool { return strings.HasPrefix(text, "<") && xmlStart.MatchString(text) }

// readXML reads the rest of the file, from the current line on, as OpenSudoku's XML.
func (p *parser) readXML() {
	before := p.lines.number - 1
	decoder := xml.NewDecoder(&lineReader{p.lines, p.lines.text + "\n"})
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // lines are UTF-8 by now
	for !p.stopped {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			p.fail(before+line, "the XML is broken: %v", err)
			p.stopped = true
			return
		}
		if game, ok := token.(xml.StartElement); ok && game.Name.Local == "game" {
			p.takeGame(game, before+line)
		}
	}
}

func (p *parser) takeGame(game xml.StartElement, line int) {
	var data string
	for _, attribute := range game.Attr {
		if attribute.Name.Local == "data" {
			data = strings.Join(strings.Fields(attribute.Value), "")
		}
	}
	grid, err := block{{line: line, cells: strings.Split(data, "")}}.joined()
	p.emit(Puzzle{Givens: grid}, err)
}

// lineReader turns the remaining lines back into a stream.
type lineReader struct {
	lines *lines
	rest  string
}

func (r *lineReader) Read(buffer []byte) (int, error) {
	if r.rest == "" {
		if !r.lines.next() {
			return 0, io.EOF
		}
		r.rest = r.lines.text + "\n"
	}
	n := copy(buffer, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
