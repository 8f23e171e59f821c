package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// row is the cells that a line holds, as they were written; a spreadsheet's blank is "".
type row struct {
	line   int
	cells  []string
	filler bool // it may be an empty row, or only a spacer: ",,,,,,,," or "*********"

	amongWords bool // its line has words too, so it may be only a number in a title
}

// isLine reports whether a row is too long for a grid with its margins, and so is a whole puzzle or a piece of one.
func (r row) isLine() bool {
	const widestSheet = 52 // columns
	n := len(r.cells)
	if r.filler {
		return isArea(n) && n > widestSheet
	}
	return n > puzzle.MaxDigit+2 && (n > widestSheet || isArea(n) || !slices.Contains(r.cells, ""))
}

const (
	shortestRow = 4
	longLine    = 30 // cells: more than a row or a title has, so it is meant as a whole puzzle
)

var (
	nullWord = regexp.MustCompile(`\b(null|None|nil|NaN|nan)\b`)
	exponent = regexp.MustCompile(`\b\d(\.\d+)?[eE]\+0[01]\b`)
	rowEnd   = regexp.MustCompile(`[\]})][\]})\s]*[,;]?`)
	wrapping = strings.NewReplacer("[", "", "{", "", "(", "", `"`, "", "'", "", "`", "")
)

func isSize(n int) bool { return slices.Contains(puzzle.Sizes, n) }

func isArea(n int) bool { return puzzle.SizeOf(n) != 0 }

func isCell(r rune) bool {
	return r >= '1' && r <= '9' || r >= 'A' && r <= 'G' || r >= 'a' && r <= 'g' || r == '?' || strings.ContainsRune(blanks, r)
}

func mostlyCells(text string) bool {
	others := 0
	for _, r := range text {
		if !isCell(r) && unicode.IsLetter(r) {
			others++
		}
	}
	return others*10 <= len(text)
}

// unwrapped drops the quotation marks and opening brackets of a row written as code, and makes a blank of its word for nothing.
// It also shortens whole numbers that were saved with an exponent.
func unwrapped(line string) string {
	line = exponent.ReplaceAllStringFunc(nullWord.ReplaceAllString(line, "."), func(number string) string {
		value, _ := strconv.ParseFloat(number, 64) // the pattern admits only numbers
		return strconv.FormatFloat(value, 'f', -1, 64)
	})
	return wrapping.Replace(line)
}

// splitRows cuts up a line that holds several rows, in brackets or between separators.
func splitRows(line string) (rows []string) {
	if spreadsheetCells(line) != nil && !strings.ContainsAny(line, "]})") {
		return []string{line}
	}
	for _, text := range rowEnd.Split(line, -1) {
		rows = append(rows, splitAtSeparator(text)...)
	}
	return rows
}

func splitAtSeparator(text string) []string {
	for _, separator := range ";/, " {
		parts := strings.FieldsFunc(text, func(r rune) bool { return r == separator })
		parts = slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" })
		if areRows(parts, separator) {
			return parts
		}
	}
	return []string{text}
}

// areRows tells rows on one line from the cells, or the groups of cells, of one row.
func areRows(parts []string, separator rune) bool {
	short := func(part string) bool { return len(splitCells(part)) < shortestRow-1 }
	if len(parts) == 0 || len(parts) > puzzle.SamuraiSize+1 || slices.ContainsFunc(parts, short) {
		return false
	}
	if separator == ';' {
		return true
	}
	// Four groups of four are as likely one row of a 16x16 grid.
	enough := len(parts) > 4 || len(parts) == 4 && separator == '/'
	return enough && len(splitCells(parts[0])) >= len(parts)-1
}

// isBorder reports whether a line is only drawn, around or between boxes.
func isBorder(text string) bool {
	if strings.Trim(text, "+-=*|!.:' \t") != "" {
		return false
	}
	// Dashes alone, or between bars, may be an empty row.
	return strings.ContainsAny(text, "+=") || strings.Contains(text, "--") && strings.Trim(text, "-| \t") != ""
}

// readRow reports false for a text that has no cells.
func readRow(text string, symbols puzzle.Symbols) (row, bool) {
	// In a list of 4x4 puzzles, each may be followed by a remark.
	if first, rest, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(text), "\t", " "), " "); len(first) == 16 && len(rest) != 16 {
		if _, _, ok := wholeGrid(first, symbols); ok {
			return row{cells: strings.Split(first, "")}, true
		}
	}
	r := row{cells: splitCells(text)}
	if len(r.cells) == 0 || isBorder(text) {
		return row{}, false
	}
	r.filler = !slices.ContainsFunc(r.cells, func(cell string) bool { return cell != r.cells[0] }) && slices.Contains([]string{"", "*", "_", "-"}, r.cells[0])
	r.amongWords = slices.ContainsFunc(r.cells, func(cell string) bool { return !isOneCell(cell) })
	return r, !r.filler || isSize(len(r.cells)) || r.cells[0] == ""
}

// isProse reports whether a line has words in it, and is not a puzzle with a slip of the finger.
func isProse(text string, symbols puzzle.Symbols) bool {
	if hasOwnBlank(text) || isLettered(text, symbols) {
		return false
	}
	cellCount, others, run, hasWord := 0, 0, 0, false
	for _, r := range text {
		if run++; !unicode.IsLetter(r) {
			run = 0
		}
		switch {
		case isCell(r):
			cellCount++
		case unicode.IsLetter(r) || r > unicode.MaxASCII:
			others++
			hasWord = hasWord || run > 1
		}
	}
	if cellCount >= longLine && mostlyCells(text) {
		return false
	}
	return hasWord || others > 1
}

// bare is a line without what parts its cells.
func bare(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return strings.ContainsRune(" \t,;|!/:+", r) })
}

// hasOwnBlank reports whether a row or a grid is digits and one other character, such as 'o'.
func hasOwnBlank(text string) bool {
	cells := bare(text)
	others := slices.DeleteFunc(slices.Clone(cells), func(r rune) bool { return r >= '1' && r <= '9' })
	repeated := len(others) > 1 && len(slices.Compact(others)) == 1
	return repeated && (isSize(len(cells)) || len(cells) >= longLine) && (unicode.IsLetter(others[0]) || len(others) < len(cells))
}

// isLettered reports whether a row or a grid is written A to P. Unless that is known, a short
// one needs a blank, to tell it from a heading.
func isLettered(text string, symbols puzzle.Symbols) bool {
	cells, blank := bare(strings.ToUpper(text)), false
	seen := map[rune]bool{}
	for _, r := range cells {
		switch {
		case strings.ContainsRune(blanks+"-", r):
			blank = blank || r != 'X'
		case r < 'A' || r > 'P', seen[r] && len(cells) < longLine && symbols != puzzle.AToP:
			return false
		}
		seen[r] = true
	}
	switch n := len(cells); {
	case n >= longLine:
		return isArea(n)
	case symbols == puzzle.AToP:
		return isSize(n) || n == 2*9 // a samurai's first rows
	default:
		return isSize(n) && n >= 12 && (blank || len(seen) == n)
	}
}

// splitCells cuts a row into cells, by its delimiter if it has one, and otherwise by character.
func splitCells(text string) []string {
	if fields := spreadsheetCells(text); fields != nil {
		return fields
	}
	// Bars part either every cell, as in a Markdown table, or only the boxes.
	inner := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	if fields, _, others := delimited(inner, "|"); others == 0 && len(fields) >= shortestRow {
		return fields
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|!/:+", r) })
	if len(words) >= shortestRow && !slices.ContainsFunc(words, func(word string) bool { return !isOneCell(word) }) {
		return withoutDashes(words)
	}
	return withoutDashes(strings.Split(strings.Join(words, ""), ""))
}

// spreadsheetCells is the fields of a delimited row, or nil. A few may be words: margin, or else to be refused by their position.
func spreadsheetCells(text string) []string {
	if strings.Contains(text, "|") {
		return nil
	}
	for _, delimiter := range []string{",", ";", "\t"} {
		fields, filled, others := delimited(text, delimiter)
		if len(fields) >= shortestRow && (others == 0 || filled > 0 && others*shortestRow <= len(fields) && !slices.ContainsFunc(fields, holdsCells)) {
			return fields
		}
	}
	return nil
}

// holdsCells reports whether a field is several cells, or has some after a label, so that its delimiter does not part the row's columns.
func holdsCells(field string) bool {
	if label.MatchString(field) {
		return true
	}
	isOther := func(r rune) bool { return unicode.IsLetter(r) && !isCell(r) }
	return !isOneCell(field) && !strings.ContainsFunc(field, isOther) && !isWord(field, "") && !stamp.MatchString(field)
}

// delimited splits a text, and counts the fields that hold one cell and those that hold something else.
func delimited(text, delimiter string) (fields []string, filled, others int) {
	fields = strings.Split(text, delimiter)
	for i, field := range fields {
		switch fields[i] = strings.TrimSpace(field); {
		case !isOneCell(fields[i]):
			others++
		case fields[i] != "":
			filled++
		}
	}
	return fields, filled, others
}

func isOneCell(word string) bool { return len(word) <= 1 || wholeNumber.MatchString(word) }

// withoutDashes drops dashes that part groups of cells, and keeps those that stand for blanks.
func withoutDashes(cells []string) []string {
	if isSize(len(cells)) || isArea(len(cells)) {
		return cells
	}
	// In nine cells or fewer, dashes are blanks: the row is short, and must not pass for a smaller grid's.
	rest := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "-" })
	if isSize(len(rest)) && len(cells) > 9 || isArea(len(rest)) {
		return rest
	}
	return cells
}
