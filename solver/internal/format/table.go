package format

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// maxRecordBytes is well above a samurai's row, and bounds what a stray quotation mark can swallow.
const maxRecordBytes = 8 << 10

// table is the header of a spreadsheet with a puzzle to a row, such as a scan writes.
type table struct {
	columns   []string
	delimiter rune
}

func (t table) record(line string) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = t.delimiter, true
	fields, _ := reader.Read() // a line that is no record has no fields
	for i, field := range fields {
		fields[i] = strings.Trim(field, ` "`)
	}
	return fields
}

// takeRecord reads a line under a header that names the columns "rules" and "givens", or that header.
func (p *parser) takeRecord(line string) bool {
	if header := strings.ToLower(line); strings.Contains(header, "givens") {
		for _, delimiter := range ",;\t" {
			t := table{delimiter: delimiter}
			if t.columns = t.record(header); slices.Contains(t.columns, "givens") && slices.Contains(t.columns, "rules") {
				p.flush("")
				p.table = t
				return true
			}
		}
	}
	if p.table.columns == nil {
		return false
	}
	number, fields := p.lines.number, p.table.record(line)
	for strings.Count(line, `"`)%2 == 1 && len(line) < maxRecordBytes && p.lines.next() { // a cell with a line break
		line += " " + p.lines.text
		fields = p.table.record(line)
	}
	if len(fields) < 2 && number == p.lines.number {
		return false
	}
	field := func(name string) string {
		if i := slices.Index(p.table.columns, name); i >= 0 && i < len(fields) {
			return fields[i]
		}
		return ""
	}
	if strings.Join(fields, "") != "" {
		p.flush("")
		p.emit(readRecord(field, number))
	}
	return true
}

func readRecord(field func(name string) string, line int) (Found, error) {
	grid := func(name string) (Found, error) {
		return block{{line: line, cells: strings.Split(field(name), "")}}.joined(puzzle.OneToG)
	}
	if field("givens") == "" {
		return Found{}, &Error{line, "the row has nothing in the column of givens"}
	}
	found, err := grid("givens")
	if err != nil {
		return found, err
	}
	found.Number, found.Title, found.AnswerKey = field("number"), field("title"), strings.EqualFold(field("answer_key"), "true")
	found.addNamedRules(strings.Join(strings.Fields(field("rules")), ","))
	if field("entries") == "" {
		return found, nil
	}
	entries, err := grid("entries")
	if err == nil && slices.Max(entries.Givens) > 0 {
		found.Entries = entries.Givens
	}
	if review := field("review"); review != "" {
		found.Unread = append(found.Unread, "These cells were to be reviewed, and are taken as they stand: "+review+".")
	}
	return found, err
}
