package format

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

var (
	wikiPage   = regexp.MustCompile(`(?i)(?:sudokuwiki|scanraid)[^\s/?]*/(?:[^\s?#]*/)?([^\s/?#.]*)|(\w+)\.aspx\?`)
	wikiPacked = regexp.MustCompile(`^([A-Z])9B([0-9a-z]{162})$`)
	wikiBits   = regexp.MustCompile(`^[0-9a-v]{162}$`)
	jigmap     = regexp.MustCompile(`[?&#;]jigmap=(\w*)`)

	// wikiRules has the rule of each page of SudokuWiki that is known.
	wikiRules = map[string]string{"": "", "sudoku": "", "sudokux": puzzle.Diagonal, "windoku": puzzle.Windoku, "jigsaw": puzzle.Jigsaw}
)

// readWiki reads a link to SudokuWiki, whose page name tells the variant.
func readWiki(link, board string) (Found, error) {
	var page string
	if match := wikiPage.FindStringSubmatch(link); match != nil {
		page = match[1] + match[2]
	}
	rule, known := wikiRules[strings.ToLower(page)]
	if !known {
		return Found{}, fmt.Errorf("the rules of SudokuWiki's page %.40q are not known; sudoku, SudokuX, Windoku and jigsaw are read", page)
	}
	regions := jigmap.FindStringSubmatch(link)
	found, err := readWikiBoard(board, rule)
	switch {
	case err != nil:
	case regions != nil:
		found.Rules, found.Regions = []string{puzzle.Jigsaw}, regions[1]
	case rule == puzzle.Jigsaw:
		err = errors.New("the jigsaw link names one of SudokuWiki's shapes by number, and has no jigmap= with its regions")
	}
	if rule != "" && rule != puzzle.Jigsaw {
		found.Rules = append(found.Rules, rule)
	}
	return found, err
}

// readWikiBoard reads plain digits, or one of two forms with two characters for each cell.
func readWikiBoard(board, rule string) (Found, error) {
	packed := wikiPacked.FindStringSubmatch(board)
	if packed == nil && !wikiBits.MatchString(board) {
		return readDigits(board)
	}
	if packed != nil && packed[1] != "S" && rule == "" {
		return Found{}, unsupported(fmt.Sprintf("the variant %s9B", packed[1]))
	}
	found := blankGrid(9)
	for cell := range 81 {
		if packed != nil {
			// 1 to 9 is a given, the next nine a solved cell, and the rest are sets of candidates.
			if n, _ := strconv.ParseUint(packed[2][2*cell:][:2], 36, 16); n >= 1 && n <= 18 {
				found.place(cell, int(n-1)%9+1, n <= 9)
			} else if n > 18 {
				found.note(cell, puzzle.Digits(n-18))
			}
			continue
		}
		// The lowest bit marks a given, and those above it are the candidates.
		if n, _ := strconv.ParseUint(board[2*cell:][:2], 32, 16); bits.OnesCount64(n>>1) == 1 {
			found.place(cell, bits.Len64(n>>1), n&1 == 1)
		} else {
			found.note(cell, puzzle.Digits(n>>1))
		}
	}
	return found, nil
}
