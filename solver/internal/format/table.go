package format

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// maxRecordBytes is well above a samurai's row, and bounds what a stray quotation mark can swallow.
const maxRecordBytes = 8 << 10

// table is the header of a spreadsheet with a puzzle to a row, such as a scan writes.
type table struct {
	columns   []string // as NameKey gives them, and under their usual names
	delimiter rune
}

var (
	// headerWord is the name of a column that says something of the puzzle in its row.
	headerWord = regexp.MustCompile(`(?i)givens|rule|variant|title|name|number`)
	usualNames = map[string]string{"rule": "rules", "variant": "rules", "variants": "rules", "name": "title"}
	// guard is the apostrophe that keeps a spreadsheet from taking text for a formula.
	guard = regexp.MustCompile(`(^|;)'([=+@-])`)
)

func (t table) fields(line string) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = t.delimiter, true, t.delimiter != '\t'
	fields, _ := reader.Read() // a line that is no record has no fields
	for i, field := range fields {
		fields[i] = guard.ReplaceAllString(strings.TrimSpace(field), "$1$2")
	}
	return fields
}

// headerOf reads a line that has no puzzle in it, and has a column of givens, rules, titles or numbers among others.
func headerOf(line string) (table, bool) {
	if !strings.ContainsAny(line, ",;\t|") || !headerWord.MatchString(line) || len(gridFields(line, "")) > 0 || isLink(line) {
		return table{}, false
	}
	for _, delimiter := range ",;\t|" {
		t := table{delimiter: delimiter}
		for _, name := range t.fields(line) {
			key := puzzle.NameKey(name)
			if usual, other := usualNames[key]; other {
				key = usual
			}
			t.columns = append(t.columns, key)
		}
		known := func(key string) bool { return slices.Contains([]string{"givens", "rules", "title", "number"}, key) }
		if len(t.columns) > 1 && slices.ContainsFunc(t.columns, known) {
			return t, true
		}
	}
	return table{}, false
}

// record is a row of a table.
type record struct {
	table
	line  int
	texts []string
}

// text is a field as it was written, which titles need.
func (r record) text(column string) string {
	for i, name := range r.columns {
		if name == column && i < len(r.texts) && r.texts[i] != "" {
			return r.texts[i]
		}
	}
	return ""
}

func (r record) field(column string) string { return plain(r.text(column)) }

// takeRecord reads a table's header, or a row under it that has a puzzle or should have one.
func (p *parser) takeRecord(line string) bool {
	if t, ok := headerOf(line); ok {
		p.flush("")
		p.table = t
		return true
	}
	if p.table.columns == nil {
		return false
	}
	r, written := record{table: p.table, line: p.lines.number}, p.lines.written
	for strings.Count(written, `"`)%2 == 1 && len(written) < maxRecordBytes && p.lines.next() { // a cell with a line break
		written += "\n" + p.lines.written
	}
	if r.texts = r.fields(written); r.line == p.lines.number && (len(r.texts) < 2 || strings.Trim(line, "-:|,;\t\" ") == "") {
		return false
	}
	grids := r.grids(p.writtenIn())
	if grids == nil && r.line == p.lines.number && !slices.Contains(r.columns, "givens") {
		return false
	}
	p.flush("")
	switch failure := r.field("error"); {
	case grids == nil && failure != "":
		p.fail(r.line, "the scan of %.200q failed: %.40s", r.text("file"), failure)
	case grids == nil:
		p.fail(r.line, "the row has no puzzle in it")
	}
	var last Found
	for _, grid := range grids {
		if found, err := r.read(grid, p.writtenIn()); err != nil || !found.solves(last) {
			p.emit(found, err)
			last = found
		}
	}
	return true
}

// grids lists the fields that are meant as puzzles: the givens, or else whichever look like one.
func (r record) grids(symbols puzzle.Symbols) (grids []string) {
	if givens := r.field("givens"); len(givens) > len("256") { // a shorter one counts them
		return []string{givens}
	}
	for i, text := range r.texts {
		if i < len(r.columns) && slices.Contains([]string{"entries", "regions", "solution", "file"}, r.columns[i]) {
			continue
		}
		field := strings.TrimSpace(uncut(text))
		_, _, whole := wholeGrid(field, symbols)
		isGrid := whole && strings.ContainsAny(field, blanks) || len(gridFields(field, symbols)) > 0 || len(field) >= longLine && isNear(field, 81)
		if isGrid || isLink(field) && holdsPuzzle(field) {
			grids = append(grids, field)
		}
	}
	return grids
}

// uncut makes one plain line of a field.
func uncut(text string) string { return plain(strings.ReplaceAll(text, "\n", "")) }

// read gives one of the row's puzzles what the other columns say.
func (r record) read(grid string, symbols puzzle.Symbols) (Found, error) {
	found, err := sole(grid, symbols)
	if err != nil {
		return found, &Error{r.line, err.Error()}
	}
	if text := r.field("entries"); text != "" {
		entries, err := sole(text, symbols)
		if err != nil {
			return found, &Error{r.line, "in the entries, " + err.Error()}
		}
		if slices.Max(entries.Givens) > 0 {
			found.Entries = entries.Givens
		}
	}
	if regions := r.field("regions"); regions != "" {
		found.Regions = regions
		found.AddRules([]string{puzzle.Jigsaw})
	}
	found.Number, found.Title, found.AnswerKey = r.text("number"), r.text("title"), strings.EqualFold(r.field("answerkey"), "true")
	found.addStatedRules(r.field("rules"))
	for i, text := range r.texts {
		if i >= len(r.columns) || !slices.Contains([]string{"rules", "file", "overlay", "suggestedrules"}, r.columns[i]) {
			found.Mentioned = append(found.Mentioned, mentioned(text)...)
		}
	}
	for _, column := range []string{"cages", "clues"} {
		if strings.ContainsAny(r.field(column), "rR") { // it names cells, where a count would not
			found.Unread = append(found.Unread, fmt.Sprintf("The column of %s is not read; give them with the option of that name.", column))
		}
	}
	found.Review, found.Warned = strings.Fields(r.field("review")), strings.Fields(r.field("warnings"))
	return found, nil
}
