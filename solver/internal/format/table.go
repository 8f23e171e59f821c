package format

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// table is the header of a spreadsheet with a puzzle to a row, such as a scan writes.
type table struct {
	columns   []string
	delimiter rune
}

func (t table) record(line string) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = t.delimiter, true
	fields, _ := reader.Read() // a line that is no record has no fields
	return fields
}

// takeRecord reads a line under a header that names the column "givens", or that header.
func (p *parser) takeRecord(line string) bool {
	if strings.Contains(line, "givens") && strings.Contains(line, "rules") {
		for _, delimiter := range ",;\t" {
			t := table{delimiter: delimiter}
			if t.columns = t.record(line); slices.Contains(t.columns, "givens") && slices.Contains(t.columns, "rules") {
				p.flush("")
				p.table = t
				return true
			}
		}
	}
	if p.table.columns == nil {
		return false
	}
	fields := p.table.record(line)
	if len(fields) != len(p.table.columns) {
		return false
	}
	field := func(name string) string {
		if i := slices.Index(p.table.columns, name); i >= 0 {
			return strings.TrimSpace(fields[i])
		}
		return ""
	}
	if strings.TrimSpace(strings.Join(fields, "")) != "" {
		p.flush("")
		p.emit(readRecord(field, p.lines.number))
	}
	return true
}

func readRecord(field func(name string) string, line int) (Found, error) {
	grid := func(name string) (Found, error) {
		return block{{line: line, cells: strings.Split(field(name), "")}}.joined(puzzle.OneToG)
	}
	found, err := grid("givens")
	if err != nil {
		return found, err
	}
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
