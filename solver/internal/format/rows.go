package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// row is the cells that a line holds, as they were written; a spreadsheet's blank is "".
type row struct {
	line   int
	cells  []string
	filler bool // it may be an empty row, or only a spacer: ",,,,,,,," or "*********"
}

type lineKind int

const (
	cells  lineKind = iota
	border          // drawn between boxes
	prose           // a title or a remark
)

const (
	blanks   = ".0Xx*_"
	longLine = 30 // cells: more than a row or a title has, so it is meant as a whole puzzle
)

var (
	wholeNumber = regexp.MustCompile(`^-?\d\d?(\.0*)?$`)
	date        = regexp.MustCompile(`^(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4})$`)
	label       = regexp.MustCompile(`^\s*[\pL_][^:=\[]*[:=]\s*`) // "Row 4:", "grid ="
	nullWord    = regexp.MustCompile(`\b(null|None|nil|NaN|nan)\b`)
	rowEnd      = regexp.MustCompile(`[\]})][\]})\s]*[,;]?`)
	wrapping    = strings.NewReplacer("[", "", "{", "", "(", "", `"`, "", "'", "", "`", "")
)

func isSize(n int) bool { return slices.Contains(layout.Sizes, n) }

// sizeOfArea is the side of a grid with this many cells, or 0 if there is none.
func sizeOfArea(n int) int {
	for _, size := range layout.Sizes {
		if size*size == n {
			return size
		}
	}
	return 0
}

func isCell(r rune) bool {
	return r >= '1' && r <= '9' || r >= 'A' && r <= 'G' || r >= 'a' && r <= 'g' || r == '?' || strings.ContainsRune(blanks, r)
}

// wholeGrid reads a text that is nothing but a character for each cell of a grid.
func wholeGrid(text string) (string, bool) {
	size := sizeOfArea(len(text))
	if size == 0 {
		return "", false
	}
	var line [layout.MaxSize * layout.MaxSize]byte
	for i := range len(text) {
		switch c := text[i]; {
		case c == '.' || c == '?' || c >= '1' && c <= '9' && int(c-'0') <= size:
			line[i] = c
		default:
			symbol, ok := symbolOf(text[i:i+1], size)
			if !ok || c == '-' {
				return "", false
			}
			line[i] = symbol
		}
	}
	return string(line[:len(text)]), true
}

// gridIn finds a whole grid on a line of a list, beside its name, rating or solution.
// Sixteen cells do not count: they may be one row of a larger grid.
func gridIn(text string) (string, bool) {
	if grid, ok := wholeGrid(text); ok {
		return grid, len(grid) > layout.MaxSize
	}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t,;:=#|\"'`", r) }) {
		if len(field) >= longLine && strings.IndexFunc(field, isCell) >= 0 {
			grid, ok := wholeGrid(field)
			// A 6x6 line could be the start of a larger grid that has a space in it.
			if ok && (len(grid) > 36 || len(text) < 81 || !mostlyCells(text)) {
				return grid, true
			}
			if mostlyCells(field) && len(field) > 40 { // shorter, it may be a hash that names the puzzle
				break
			}
		}
	}
	return "", false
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

// splitRows cuts up a line that holds several rows, in brackets or between separators.
func splitRows(line string) []string {
	line = wrapping.Replace(nullWord.ReplaceAllString(label.ReplaceAllString(line, ""), "."))
	var rows []string
	for _, text := range rowEnd.Split(line, -1) {
		rows = append(rows, splitAtSeparator(text)...)
	}
	if len(rows) > 1 && slices.ContainsFunc(rows, isProse) {
		return []string{line} // a title with a remark in brackets
	}
	return rows
}

func splitAtSeparator(text string) []string {
	for _, separator := range ";/, " {
		parts := strings.FieldsFunc(text, func(r rune) bool { return r == separator })
		parts = slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" })
		if len(parts) < 4 && (separator != ';' || len(parts) == 0) || len(parts) == 4 && separator != ';' && separator != '/' {
			continue // four groups of four are as likely one row of a 16x16 grid
		}
		short := func(part string) bool { return len(splitCells(part)) < 3 }
		if !slices.ContainsFunc(parts, short) && (separator == ';' || len(splitCells(parts[0])) >= len(parts)-1 && len(parts) <= layout.MaxSize+1) {
			return parts
		}
	}
	return []string{text}
}

func readRow(text string) (row, lineKind) {
	trimmed := strings.TrimSpace(text)
	// The first cell of a list of 4x4 puzzles may be followed by a remark.
	if first, rest, _ := strings.Cut(strings.ReplaceAll(trimmed, "\t", " "), " "); len(first) == 16 && len(rest) != 16 {
		if _, ok := wholeGrid(first); ok {
			return row{cells: strings.Split(first, "")}, cells
		}
	}
	if isProse(trimmed) {
		return row{}, prose
	}
	r := row{cells: splitCells(text)}
	r.filler = !slices.ContainsFunc(r.cells, func(cell string) bool { return cell != r.cells[0] }) &&
		(len(r.cells) == 0 || slices.Contains([]string{"", "*", "_", "-"}, r.cells[0]))
	drawn := strings.Trim(trimmed, "+-=*|!.: \t") == "" && (strings.ContainsAny(trimmed, "+=") || strings.Contains(trimmed, "--") && !r.filler)
	if drawn || r.filler && !isSize(len(r.cells)) && sizeOfArea(len(r.cells)) == 0 {
		return row{}, border
	}
	return r, cells
}

// isProse reports whether a line has words in it, and is not a puzzle with a slip of the finger.
func isProse(text string) bool {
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
	return hasWord || others > 1 || date.MatchString(text)
}

// splitCells cuts a row into cells, by its delimiter if it has one, and otherwise by character.
func splitCells(text string) []string {
	for _, delimiter := range []string{",", ";", "\t", "|"} {
		if fields := delimited(text, delimiter); fields != nil {
			return fields
		}
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|!/:+", r) })
	if len(words) >= 4 && !slices.ContainsFunc(words, func(word string) bool { return !isOneCell(word) }) {
		return withoutDashes(words)
	}
	return withoutDashes(strings.Split(strings.Join(words, ""), ""))
}

// delimited is the fields of a row that has a cell or nothing in each, or else nil.
func delimited(text, delimiter string) []string {
	if delimiter == "|" {
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	fields := strings.Split(text, delimiter)
	if len(fields) < 4 {
		return nil
	}
	for i, field := range fields {
		if fields[i] = strings.TrimSpace(field); !isOneCell(fields[i]) || fields[i] == "|" {
			return nil
		}
	}
	return fields
}

func isOneCell(word string) bool { return len(word) <= 1 || wholeNumber.MatchString(word) }

// withoutDashes drops dashes that part groups of cells, and keeps those that stand for blanks.
func withoutDashes(cells []string) []string {
	if isSize(len(cells)) || sizeOfArea(len(cells)) != 0 {
		return cells
	}
	if rest := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "-" }); isSize(len(rest)) && len(cells) > 9 || sizeOfArea(len(rest)) != 0 {
		return rest
	}
	return cells
}

// symbolOf is a written cell as one of Symbols or '?', if a grid of this size can hold it.
func symbolOf(cell string, size int) (byte, bool) {
	digit := -1
	switch {
	case cell == "?":
		return '?', true
	case cell == "" || cell == "-" || len(cell) == 1 && strings.Contains(blanks, cell):
		digit = 0
	case len(cell) == 1:
		digit = strings.IndexRune(Symbols, unicode.ToUpper(rune(cell[0])))
	case wholeNumber.MatchString(cell):
		whole, _, _ := strings.Cut(cell, ".")
		digit, _ = strconv.Atoi(whole)
	}
	if digit < 0 || digit > size {
		return 0, false
	}
	return Symbols[digit], true
}
