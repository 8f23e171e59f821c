package format

import (
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// note adds to a cell's notes those digits that the grid has.
func (f *Found) note(cell int, digits puzzle.Digits) {
	if digits &= f.AllDigits(); digits == 0 {
		return
	}
	if f.Notes == nil {
		f.Notes = make(puzzle.Notes, f.Area())
	}
	f.Notes[cell] |= digits
}

// digitsIn is the set of the digits 1 to 9 in a text.
func digitsIn(text string) (digits puzzle.Digits) {
	for _, r := range text {
		if r >= '1' && r <= '9' {
			digits |= puzzle.Only(int(r - '0'))
		}
	}
	return digits
}

// pointers are what writers put beside a group of candidates, or within it, to point at it.
var pointers = strings.NewReplacer("*", "", "#", "", "-", "", "+", "", "^", "", "@", "", "[", "", "]", "", "(", "", ")", "")

// candidateRow gives the groups in a row of nine groups of digits, of which some have several; or else nil.
func candidateRow(line string) (groups []string) {
	if !strings.ContainsAny(line, " \t") || strings.Contains(line, "0") {
		return nil
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t|", r) }) {
		group := pointers.Replace(word)
		if digitsIn(group).Count() != len(group) || group == "" {
			return nil
		}
		groups = append(groups, group)
	}
	// Nine groups of nine are the rows of a full grid, unless all are alike.
	digits := len(strings.Join(groups, ""))
	if len(groups) != 9 || digits == 9 || digits == 81 && len(slices.Compact(slices.Clone(groups))) > 1 {
		return nil
	}
	return groups
}

// candidateGrid reads 81 groups of digits: one digit is a filled cell, and several are an empty cell's notes.
func candidateGrid(groups []string) (Found, bool) {
	if len(groups) != 81 || slices.ContainsFunc(groups, func(group string) bool { return group == "" || digitsIn(group).Count() != len(group) }) {
		return Found{}, false
	}
	found := blankGrid(9)
	for cell, group := range groups {
		if digits := digitsIn(group); digits.Several() {
			found.note(cell, digits)
		} else {
			found.place(cell, digits.Min(), true)
		}
	}
	// Fewer open cells than a rectangle has are slips of the finger in a full grid.
	return found, strings.Count(found.Givens.String(), ".") >= 4
}

// position is how HoDoKu shares a game: a head, the cells with '+' before each that the player
// placed, and the candidates that they struck out, each as its digit, row and column.
var position = regexp.MustCompile(`^(:[^:]*:[^:]*:)?((?:\+?[1-9]|[.0]){81})(?::((?:[1-9]{3} ?)*)(?::.*)?|:.*)?$`)

func (p *parser) takePosition(text string) bool {
	if !strings.Contains(text, "+") && !strings.HasPrefix(text, ":") {
		return false
	}
	match := position.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	found, cell, placed := blankGrid(9), 0, false
	for _, r := range match[2] {
		if r != '+' {
			found.place(cell, int(max(0, r-'0')), !placed)
			cell++
		}
		placed = r == '+'
	}
	if struck := strings.Fields(match[3]); len(struck) > 0 {
		found.noteAllCandidates()
		for _, three := range struck {
			if cell, ok := found.At(int(three[1]-'1'), int(three[2]-'1')); ok && found.Notes != nil {
				found.Notes[cell] &^= digitsIn(three[:1])
			}
		}
	}
	p.flush("")
	p.emit(found, nil)
	return true
}

// noteAllCandidates notes in each empty cell the digits that its row, column and box lack.
func (f *Found) noteAllCandidates() {
	board, seen := f.Entries.Over(f.Givens), make([]puzzle.Digits, f.Area())
	for _, house := range f.Houses() {
		var held puzzle.Digits
		for _, cell := range house.Cells {
			if board[cell] != 0 {
				held |= puzzle.Only(int(board[cell]))
			}
		}
		for _, cell := range house.Cells {
			seen[cell] |= held
		}
	}
	for cell, digit := range board {
		if digit == 0 {
			f.note(cell, ^seen[cell])
		}
	}
}
