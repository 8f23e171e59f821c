package format

import (
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// takeGrids reads a line of a list: whole grids, beside their names, ratings or solutions.
// It reports false for a line that is for takeRows.
func (p *parser) takeGrids(text string) bool {
	fields := gridFields(text, p.writtenIn())
	if len(fields) == 0 {
		return false
	}
	p.flush("")
	if len(fields[0]) < len(text) {
		p.heading.beside = append(p.heading.beside, mentioned(text)...)
	}
	var last Found
	symbols := p.writtenIn()
	for _, field := range fields {
		var found Found
		var err error
		if grid, shown, ok := wholeGrid(field, symbols); ok {
			found = foundIn(grid, shown)
		} else {
			found, err = block{{line: p.lines.number, cells: strings.Split(field, "")}}.joined(symbols)
		}
		if err != nil || !found.solves(last) {
			p.emit(found, err)
			last = found
		}
		if last.Symbols != "" {
			symbols = last.Symbols // a full grid does not show that it is written 0-F
		}
	}
	return true
}

// solves reports whether a grid is full, and has the givens of another.
func (f Found) solves(other Found) bool {
	return f.Size == other.Size && f.Givens.Full() && slices.Equal(other.Givens.Over(f.Givens), f.Givens)
}

// gridFields lists the words of a line that are meant as whole grids. Sixteen cells do not count:
// they may be one row of a larger grid.
func gridFields(text string, symbols puzzle.Symbols) []string {
	if len(text) < longLine {
		return nil
	}
	isWhole := func(field string) bool {
		_, _, ok := wholeGrid(field, symbols)
		return ok
	}
	if isWhole(text) {
		return []string{text}
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;:=#|\"'`", r) })
	fields = slices.DeleteFunc(fields, func(field string) bool { return len(field) < longLine || strings.Trim(field, "-+*_") == "" })
	first := slices.IndexFunc(fields, isWhole)
	if first < 0 {
		// Among words, a grid with a slip in it would pass for one of them.
		if !isProse(text, symbols) {
			return nil
		}
		return slices.DeleteFunc(fields, func(field string) bool { return !isNear(field, 81) && !isNear(field, 256) })
	}
	area := len(fields[first])
	fields = slices.DeleteFunc(fields, func(field string) bool { return !isWhole(field) && !isNear(field, area) })
	if rest := len(text) - len(strings.Join(fields, " ")); area < 81 && len(text) >= 81 && rest > puzzle.MaxDigit && mostlyCells(text) {
		return nil // it may be the start of a larger grid that has a space in it
	}
	return fields
}

// isNear reports whether a word is a grid cut short, or about as long as one with digits and a blank as one has.
// A hash that names the puzzle is shorter and has letters, and a list of its candidates is longer.
func isNear(field string, area int) bool {
	if len(field) < area && strings.Trim(field, ".0123456789") == "" && strings.Count(field, ".")+strings.Count(field, "0") > len(field)/3 {
		return true
	}
	digits, counts, commonest := 0, map[rune]int{}, 0
	for _, r := range field {
		if r >= '1' && r <= '9' {
			digits++
		}
		counts[r]++
		commonest = max(commonest, counts[r])
	}
	length := len([]rune(field))
	return max(length-area, area-length) <= area/8 && digits > 0 && digits+commonest >= length/2
}

var (
	comment  = regexp.MustCompile(`(^\s*| )(#|//).*|\t# .*`)
	numbered = regexp.MustCompile(`(^| )#(\d{1,6}\W+[\w.*-]{36})`) // "#12 53..7..." numbers a puzzle
)

// uncommented cuts off a comment, and makes blanks of the '#' that stand between a samurai's grids.
func uncommented(line string) (rest, cutOff string) {
	if !strings.ContainsAny(line, "#/") {
		return line, ""
	}
	const outside, inRow, inMiddleRow = 72, 3, 12
	count, dotted := strings.Count(line, "#"), strings.Replace(line, "#", ".", outside)
	switch {
	case count >= outside && !strings.HasPrefix(strings.TrimSpace(line), "#") && len(line) >= puzzle.MaxArea:
		line = dotted
	case (count == inRow || count == inMiddleRow) && !isProse(dotted, puzzle.AToP) && len(splitCells(dotted)) == puzzle.SamuraiSize:
		return dotted, ""
	}
	line = numbered.ReplaceAllString(line, "$1$2")
	return comment.ReplaceAllString(line, ""), comment.FindString(line)
}
