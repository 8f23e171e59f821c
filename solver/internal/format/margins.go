package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// A grid is a rectangle of cells, and whatever lies around it is margin: words on its lines, labels,
// empty rows and columns. This file finds the rectangle, first within each line and then among the lines.

var (
	// lineMarker quotes a line, or makes it an item of a list. What follows it shows that it is not the row's first cells.
	lineMarker = regexp.MustCompile(`^ *(?:> ?)+|^ *(?:\d\d?[.)]|[-*]) +(\S{3})|^ *\d\d?[.)] +(\S[ ,])`)
	label      = regexp.MustCompile(`(\pL\w* ?(?:\d\d? ?)?[:=])(\S*)`) // "Row 4:", "grid =", and what touches it
	token      = regexp.MustCompile(`[^ \t]+`)
	stamp      = regexp.MustCompile(`^\W?(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d\.\d\d\.\d{4}|\d\d?:\d\d(:\d\d)?)[\]),]?$`) // a date or a time
)

func unmarked(line string) string { return lineMarker.ReplaceAllString(line, "$1$2") }

// withoutWords gives the longest stretch of a line that has no word, label, date or time in it, and whether the line has any.
func withoutWords(line string, symbols puzzle.Symbols) (stretch string, hasWords bool) {
	if spreadsheetCells(line) != nil {
		return line, false // a sheet's words stay in their columns
	}
	line = label.ReplaceAllStringFunc(line, func(text string) string {
		if stamp.MatchString(text[strings.LastIndexByte(text, ' ')+1:]) {
			return text
		}
		return label.ReplaceAllString(text, "$1 $2")
	})
	inProse, start := isProse(line, symbols), 0
	keep := func(end int) {
		if len(strings.TrimSpace(line[start:end])) > len(strings.TrimSpace(stretch)) {
			stretch = line[start:end]
		}
	}
	for _, at := range token.FindAllStringIndex(line, -1) {
		text := line[at[0]:at[1]]
		isLabel := strings.ContainsAny(text[len(text)-1:], ":=") && strings.ContainsFunc(line[:at[1]], unicode.IsLetter)
		if isLabel || stamp.MatchString(text) || inProse && isWord(text, symbols) {
			if !isLabel || strings.ContainsFunc(text, unicode.IsLetter) { // or else the label is a number, as "+44 7700 900123:" is
				keep(at[0])
			}
			start, hasWords = at[1], true
		}
	}
	if !hasWords {
		return either(inProse, "", line), inProse
	}
	keep(len(line))
	return stretch, true
}

// isWord tells a word of a sentence, even "a" or "bad", from cells.
func isWord(text string, symbols puzzle.Symbols) bool {
	letters := strings.Trim(text, ".,!?")
	return isProse(text, symbols) || letters == "a" ||
		len(letters) > 1 && strings.Trim(letters, "xX") != "" && !strings.ContainsFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) })
}

// framed gives the rows of the grids in a block, cut to their cells, or nil if it holds none.
//
// An empty row or column at a grid's edge looks like margin. Such a grid is placed only at the end of
// the block (atEnd), and only if one place alone keeps digits from repeating in a box; several is an error.
func (b block) framed(symbols puzzle.Symbols, atEnd bool) (block, error) {
	width := b.width()
	rows := b.withoutStrays(width)
	if len(rows) == 0 || slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != width }) {
		return nil, nil
	}
	inRows, inColumns, labelled := rows.filledLines()
	asWide := isSize(width) && !labelled
	if asWide { // only the grid's top and bottom are in question
		if found, err := soleFrame(rows.frames(places(inRows, width, 1, atEnd), [][]int{span(0, width)}), symbols, false); found != nil || err != nil {
			return found, err
		}
	}
	framesOf := func(size int) []block {
		if size >= width || !isSize(size) {
			return nil
		}
		boxRows, boxColumns := puzzle.UsualBox(size)
		acrosses := slices.DeleteFunc(places(inColumns, size, boxColumns, true), func(columns []int) bool { return len(columns) != size })
		return rows.frames(places(inRows, size, boxRows, atEnd), acrosses)
	}
	var flawed block
	for _, size := range puzzle.Sizes {
		// A puzzle's givens may lack one digit, so what fits this size may be of the next.
		frames := slices.Concat(framesOf(size), framesOf(size+1))
		// Rows as wide as a grid may be that grid with a row missing, and more rows may follow, so a smaller one must be sound.
		found, err := soleFrame(frames, symbols, asWide || !atEnd)
		switch {
		case err != nil, found != nil && found.fits(symbols):
			return found, err
		case flawed == nil:
			flawed = found
		}
	}
	return flawed, nil // if there is one, its caller names the cell that does not fit
}

// withoutStrays drops a heading of another width, and filler that cannot be an empty row.
func (b block) withoutStrays(width int) block {
	if len(b) > 0 && len(b[0].cells) != width {
		b = b[1:]
	}
	solid := slices.DeleteFunc(slices.Clone(b), func(r row) bool { return r.filler })
	return slices.DeleteFunc(slices.Clone(b), func(filler row) bool {
		alike := func(r row) bool { return slices.Contains(r.cells, filler.cells[0]) }
		return filler.filler && (len(filler.cells) != width || len(solid) > 0 && filler.cells[0] != "" && !slices.ContainsFunc(solid, alike))
	})
}

// filledLines says which rows and columns must belong to a grid, and whether both are labelled. The
// others may: a first row that counts, or stands among words, is a heading only if the grid is whole without it.
func (b block) filledLines() (rows, columns []bool, labelled bool) {
	rows, columns = make([]bool, len(b)), make([]bool, len(b[0].cells))
	first := max(0, slices.IndexFunc(b, func(r row) bool { return !r.filler }))
	isMargin := func(cell string) bool { return !isWritten(cell) }
	top := b[first].cells
	top = top[max(0, slices.IndexFunc(top, isWritten)):]
	header := counts(slices.DeleteFunc(slices.Clone(top), isMargin)) && len(top) >= shortestRow && !slices.ContainsFunc(top[:shortestRow], isMargin)
	var body block
	for i, r := range b {
		if !r.filler && (i != first || !header) {
			body, rows[i] = append(body, r), i != first || !r.amongWords
		}
	}
	index := false
	for c := range columns {
		cells := make([]string, len(body))
		for i, r := range body {
			cells[i] = r.cells[c]
		}
		if !index && !slices.Contains(columns, true) && len(cells) >= shortestRow && counts(cells) {
			index = true
		} else {
			columns[c] = slices.ContainsFunc(cells, isWritten)
		}
	}
	return rows, columns, header && index && isMargin(b[first].cells[0])
}

// isWritten reports whether a field holds a digit or a written blank, and not a word or nothing.
func isWritten(cell string) bool { return cell != "" && isOneCell(cell) }

// counts reports whether the cells are labels that count up from 0, 1 or A, perhaps afresh for each grid.
func counts(cells []string) bool {
	return slices.ContainsFunc([]func(int) string{
		strconv.Itoa,
		func(i int) string { return strconv.Itoa(i + 1) },
		func(i int) string { return string(rune('A' + i)) },
	}, func(label func(int) string) bool {
		next := 0
		for _, cell := range cells {
			if isSize(next) && strings.EqualFold(cell, label(0)) {
				next = 0
			}
			if !strings.EqualFold(cell, label(next)) {
				return false
			}
			next++
		}
		return true
	})
}

// places lists the ways in which grids of a size can take in every filled line, each as the indexes of
// their lines. Spacers may stand after every step of lines. Only with slack may a grid start or end on a line that is not filled.
func places(filled []bool, size, step int, slack bool) (all [][]int) {
	var indexes []int
	spaced := true
	for i, isFilled := range filled {
		if isFilled {
			spaced = spaced && (len(indexes)%step == 0 || filled[i-1])
			indexes = append(indexes, i)
		}
	}
	switch {
	case len(indexes) > 0 && len(indexes)%size == 0 && spaced:
		return [][]int{indexes}
	case len(filled)%size == 0 && (len(filled) == size || step == 1) && (slack || filled[0]):
		return [][]int{span(0, len(filled))}
	case len(indexes) == 0:
		return nil
	}
	first, last := indexes[0], indexes[len(indexes)-1]
	for start := max(0, last+1-size); start <= first && start+size <= len(filled); start++ {
		if slack || start == first && start+size-1 == last {
			all = append(all, span(start, size))
		}
	}
	return all
}

func span(start, count int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = start + i
	}
	return indexes
}

// frames cuts the block at each place.
func (b block) frames(downs, acrosses [][]int) (frames []block) {
	for _, down := range downs {
		for _, across := range acrosses {
			frames = append(frames, b.cut(down, across))
		}
	}
	return frames
}

// soleFrame picks the one frame that is possible. Among several, or if asked, it must be sound.
func soleFrame(frames []block, symbols puzzle.Symbols, mustBeSound bool) (block, error) {
	if len(frames) > 1 || mustBeSound {
		frames = slices.DeleteFunc(frames, func(frame block) bool { return !frame.isSound(symbols) })
	}
	switch len(frames) {
	case 0:
		return nil, nil
	case 1:
		return frames[0], nil
	}
	return nil, &Error{frames[0][0].line, "the grid has an empty row or column at its edge, so where it starts is not clear; write 0 in its blank cells"}
}

func (b block) cut(rows, columns []int) block {
	frame := make(block, len(rows))
	for i, index := range rows {
		frame[i] = row{line: b[index].line, cells: make([]string, len(columns))}
		for j, column := range columns {
			frame[i].cells[j] = b[index].cells[column]
		}
	}
	return frame
}

// fits reports whether the first grid of a frame holds only digits of its size.
func (b block) fits(symbols puzzle.Symbols) bool {
	_, err := b[:len(b[0].cells)].joined(symbols)
	return err == nil
}

// isSound reports whether the first grid of a frame fits, and repeats no digit in a box.
func (b block) isSound(symbols puzzle.Symbols) bool {
	found, err := b[:len(b[0].cells)].joined(symbols)
	if err != nil {
		return false
	}
	seen := map[int]puzzle.Digits{}
	for cell, box := range found.BoxIndexes() {
		if digit := int(found.Givens[cell]); digit != 0 {
			if seen[box].Has(digit) {
				return false
			}
			seen[box] |= puzzle.Only(digit)
		}
	}
	return true
}
