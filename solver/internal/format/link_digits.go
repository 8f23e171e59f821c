package format

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// These links hold little but a grid's digits, plain or packed.

func readDigits(digits string) (Found, error) {
	grid, _, ok := wholeGrid(digits, puzzle.OneToG)
	if !ok {
		return Found{}, fmt.Errorf("the link holds %d characters that are not a puzzle's 81 digits; copy all of it", len(digits))
	}
	return foundIn(grid, ""), nil
}

// classicSites put digits in an address only for a classic puzzle.
var classicSites = regexp.MustCompile(`(?i)\b(sudoku\.coach|lisudoku\.xyz|sudokui\.app)/`)

// readAddress reads the digits in any site's address.
func readAddress(link, digits string) (Found, error) {
	found, err := readDigits(digits)
	if !classicSites.MatchString(link) {
		found.Mentioned = mentioned(link)
		found.Unread = []string{"Only the digits of this site's address are read; see that its page has no further rule."}
	}
	return found, err
}

// unpack reads the short form of Sudoku Exchange and SudokuPad, until it has a 9x9 grid or the text
// ends. A character's units are a digit, and its tens count the blanks that follow.
func unpack(packed string) (digits, rest string) {
	const numbers = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	for ; packed != "" && len(digits) < 81; packed = packed[1:] {
		number := strings.IndexByte(numbers, packed[0])
		if number < 0 {
			break
		}
		digits += strconv.Itoa(number%10) + strings.Repeat("0", number/10)
	}
	return digits, packed
}

func readExchange(_, payload string) (Found, error) {
	if digits, rest := unpack(payload); len(digits) == 81 && rest == "" {
		payload = digits
	}
	return readDigits(payload)
}

// scfItem is one item of the tail of an /scf link: a rule's letter, or a title or author that runs to a single star.
var scfItem = regexp.MustCompile(`^(?:[*xw]|[ta]((?:[^*]|\*\*)*))`)

func readSCF(_, payload string) (Found, error) {
	digits, tail := unpack(payload)
	if len(digits) != 81 {
		return Found{}, errCutShort
	}
	found, err := readDigits(digits)
	for tail != "" {
		item := scfItem.FindStringSubmatch(tail)
		switch {
		case item == nil:
			return Found{}, unsupported(fmt.Sprintf("%.40q after the digits of /scf", tail))
		case tail[0] == 'x':
			found.AddRules([]string{puzzle.Diagonal})
		case tail[0] == 'w':
			found.AddRules([]string{puzzle.Windoku})
		case tail[0] == 't':
			found.Title = strings.ReplaceAll(item[1], "**", "*")
		}
		tail = tail[len(item[0]):]
	}
	return found, err
}

// errEndsEarly comes with a puzzle, which stands unless its link goes on in the next line.
var errEndsEarly = errors.New("the link ends before its last cell")

var (
	puzzLinkParts = regexp.MustCompile(`^(\w+?)(?:_edit|_play)?/(?:[a-z]\w*/)?(\d+)/(\d+)/?([^/]*)`)
	puzzLinkItem  = regexp.MustCompile(`-[0-9a-f]{2}|.`)
)

// readPuzzLink reads a genre, a width and a height, then digits in hexadecimal and letters that count blanks.
func readPuzzLink(_, payload string) (Found, error) {
	parts := puzzLinkParts.FindStringSubmatch(payload)
	if parts == nil {
		return Found{}, errCutShort
	}
	size, _ := strconv.Atoi(parts[2])
	if parts[1] != "sudoku" {
		return Found{}, finalError{fmt.Errorf("this puzz.link puzzle is a %.20q, not a sudoku", parts[1])}
	}
	if err := checkSize(size); err != nil || parts[3] != parts[2] {
		return Found{}, finalError{fmt.Errorf("the link's grid is %.9sx%.9s, but the sizes are 4, 6, 8, 9, 12 and 16", parts[2], parts[3])}
	}
	found, cell := blankGrid(size), 0
	for _, item := range puzzLinkItem.FindAllString(parts[4], -1) {
		digit, err := strconv.ParseUint(strings.TrimPrefix(item, "-"), 16, 8)
		switch {
		case cell >= found.Area(), err == nil && int(digit) > size:
			return Found{}, errDamaged
		case err == nil:
			found.place(cell, int(digit), true)
		case item >= "g" && item <= "z":
			cell += int(item[0] - 'g')
		case item != ".": // a given whose digit is not shown
			return Found{}, errCutShort
		}
		cell++
	}
	if cell < found.Area() {
		found.Unread = []string{fmt.Sprintf("The link ends after %d of its %d cells, and the rest are taken as blank; see that it is whole.", cell, found.Area())}
		return found, errEndsEarly
	}
	return found, nil
}
