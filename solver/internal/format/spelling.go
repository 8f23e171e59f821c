package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const blanks = ".0Xx*_"

var wholeNumber = regexp.MustCompile(`^-?\d\d?(\.0*)?$`)

// spelling is how one grid writes its cells.
type spelling struct {
	size     int
	symbols  puzzle.Symbols // empty for the usual
	oIsBlank bool
}

// spellingOf tells the symbols from the cells, unless they are known. Only a grid that makes no
// sense in the usual symbols is taken to have others.
func spellingOf(cells []string, known puzzle.Symbols) spelling {
	s := spelling{size: puzzle.SizeOf(len(cells)), symbols: known}
	has := func(characters string) bool {
		return slices.ContainsFunc(cells, func(cell string) bool { return len(cell) == 1 && strings.Contains(characters, cell) })
	}
	otherBlank := has(".Xx*_-") || slices.Contains(cells, "")
	switch {
	case known != "" || s.size < 12 || s.size == puzzle.SamuraiSize:
	case !has("123456789") && has("HIJKLMNPhijklmnp"):
		s.symbols = puzzle.AToP
	case s.size == 16 && has("0") && otherBlank && !has("Gg") && !slices.Contains(cells, "16"):
		s.symbols = puzzle.ZeroToF
	}
	s.oIsBlank = s.symbols != puzzle.AToP && !otherBlank && !has("0") &&
		strings.Count(strings.ToLower(strings.Join(cells, "")), "o") > 1 // one alone is a slip
	return s
}

// digit is the value of a written cell: 0 for a blank, and less for what the grid cannot hold.
func (s spelling) digit(cell string) int {
	digit := -1
	switch {
	case len(cell) == 1 && unicode.IsDigit(rune(cell[0])), len(cell) > 1 && wholeNumber.MatchString(cell):
		whole, _, _ := strings.Cut(cell, ".")
		if digit, _ = strconv.Atoi(whole); s.symbols == puzzle.ZeroToF && digit >= 0 {
			digit++
		} else if s.symbols == puzzle.AToP && digit != 0 {
			return -1
		}
	case len(cell) > 1:
	case cell == "", strings.ContainsAny(cell, blanks+"-?"), s.oIsBlank && strings.EqualFold(cell, "o"), cell == "#" && s.size == puzzle.SamuraiSize:
		digit = 0
	case s.symbols == puzzle.AToP, s.symbols == puzzle.ZeroToF:
		if digit = s.symbols.Digit(cell); digit == 0 {
			return -1
		}
	default:
		digit = strings.IndexRune(puzzle.GridCharacters, unicode.ToUpper(rune(cell[0])))
	}
	if digit > (puzzle.Geometry{Size: s.size}).Digits() {
		return -1
	}
	return digit
}

// grid rewrites the cells as a grid string, or else gives the index of one that does not fit.
func (s spelling) grid(cells []string) (grid string, misfit int) {
	geometry, line := puzzle.Geometry{Size: s.size}, make([]byte, len(cells))
	for i, cell := range cells {
		switch digit := s.digit(cell); {
		case digit < 0, digit > 0 && !geometry.Inside(i):
			return "", i
		case !geometry.Inside(i):
			line[i] = puzzle.Outside
		case cell == "?":
			line[i] = '?'
		default:
			line[i] = puzzle.GridCharacters[digit]
		}
	}
	return string(line), -1
}

// wholeGrid reads a text that is nothing but a character for each cell of a grid.
func wholeGrid(text string, known puzzle.Symbols) (grid string, symbols puzzle.Symbols, ok bool) {
	size := puzzle.SizeOf(len(text))
	if size == 0 {
		return "", "", false
	}
	// Nearly every line of a long list is like this.
	if usual := known == "" || known == puzzle.OneToG; usual && size == 9 && strings.Trim(text, ".0123456789") == "" {
		return strings.ReplaceAll(text, "0", "."), known, true
	}
	if strings.Trim(text, "-*_") == "" || strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return "", "", false
	}
	cells := strings.Split(text, "")
	s := spellingOf(cells, known)
	grid, misfit := s.grid(cells)
	return grid, s.symbols, misfit < 0
}
