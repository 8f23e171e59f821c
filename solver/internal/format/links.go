package format

import (
	"errors"
	"fmt"
	"math/bits"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

var errOtherLink = errors.New("this link does not hold a puzzle, and links are never fetched; use the long form, with load=, /fpuzzles, /scf, bd= or s=")

// linkForms are tried in order. A reader gets the whole link, and the last group of its pattern that matched.
var linkForms = []struct {
	pattern *regexp.Regexp
	read    func(link, payload string) (Found, error)
}{
	{regexp.MustCompile(`(?i:sudokupad|crackingthecryptic)[^\s/]*(?:/puzzle|/sudoku)?/(?:\?puzzleid=)?(scl|ctc)[\w+/=%-]{40}`), refuseDrawing},
	{regexp.MustCompile(`(?i:sudokupad|crackingthecryptic)[^\s/]*(?:/puzzle|/sudoku)?/(?:\?puzzleid=)?scf([^\s?&#>)"]+)`), readSCF},
	// "N4Ig" is how every payload starts that opens with {"size": a bare one can be pasted too.
	{regexp.MustCompile(`(?:[?&]load=|[/=]fpuz(?:zles)?|^fpuz(?:zles)?)([\w+/=%$-]*)|^(N4Ig[\w+/=%$-]+)`), readPackedFpuzzles},
	{regexp.MustCompile(`[?&#;]bd=([^&#\s>)"]*)`), readWiki},
	{regexp.MustCompile(`sudokuexchange\S*[?&#;]s=([^&#\s>)"]*)|[?&#;]s=([^&#\s>)"]{16,})`), readExchange},
	{regexp.MustCompile(`/(scl|ctc)N4I`), refuseDrawing},
}

var (
	linkStart = regexp.MustCompile(`(?:^|[\s,;"'(<|])https?://`)
	// shortLink names a puzzle that is kept on a player's site.
	shortLink = regexp.MustCompile(`(?i)(sudokupad|crackingthecryptic|f-puzzles)\.\w+/\??\w`)
)

func isLink(text string) bool {
	if strings.HasPrefix(text, "N4Ig") || strings.HasPrefix(text, "fpuz") || strings.Contains(text, "://") {
		return true
	}
	if !strings.ContainsAny(text, "/=") {
		return false
	}
	for _, form := range linkForms {
		if form.pattern.MatchString(text) {
			return true
		}
	}
	return false
}

// takeLinks reads the links of a line, and any grids before them.
func (p *parser) takeLinks(text string) {
	starts := []int{0}
	for _, match := range linkStart.FindAllStringIndex(text, -1) {
		starts = append(starts, match[0])
	}
	starts = append(slices.Compact(starts), len(text))
	var beside string // the grid that the links are a remark on
	for i, start := range starts[:len(starts)-1] {
		part := strings.TrimSpace(text[start:starts[i+1]])
		if i > 0 || isLink(part) {
			p.takeLink(part, beside)
		} else if fields := gridFields(part, p.writtenIn()); p.takeGrids(part) {
			beside, _, _ = wholeGrid(fields[0], p.writtenIn())
		}
	}
}

// takeLink reads a link. One with no puzzle in it is a fault among other links, or if it is a short
// link. Beside a grid it only says where that came from.
func (p *parser) takeLink(text, beside string) {
	found, err := readLink(text)
	if beside != "" && (errors.Is(err, errOtherLink) || err == nil && !found.hasRules() && found.Givens.String() == beside) {
		return
	}
	if p.linkLine > 0 {
		p.fail(p.linkLine, "%v", errOtherLink)
		p.inLinks = true
	}
	switch {
	case errors.Is(err, errOtherLink) && !p.inLinks && !shortLink.MatchString(text):
		p.linkLine = p.lines.number
		return
	case err != nil:
		p.fail(p.lines.number, "%v", err)
	default:
		p.emit(found, nil)
	}
	p.inLinks = true
}

func readLink(text string) (Found, error) {
	for _, form := range linkForms {
		if match := form.pattern.FindStringSubmatch(text); match != nil {
			payload, err := url.PathUnescape(strings.Join(match[1:], ""))
			if err != nil {
				return Found{}, errDamaged
			}
			return form.read(text, payload)
		}
	}
	return Found{}, errOtherLink
}

func refuseDrawing(_, form string) (Found, error) {
	return Found{}, fmt.Errorf("a SudokuPad /%s link holds a drawing of the puzzle, not its rules; use its f-puzzles link", form)
}

func readDigits(digits string) (Found, error) {
	grid, _, ok := wholeGrid(digits, puzzle.OneToG)
	if !ok {
		return Found{}, fmt.Errorf("the link holds %d characters that are not a puzzle's 81 digits; copy all of it", len(digits))
	}
	return foundIn(grid, ""), nil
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

func readSCF(_, payload string) (Found, error) {
	digits, rest := unpack(payload)
	found, err := readDigits(digits)
	if err != nil {
		return found, errDamaged
	}
	for _, letter := range rest {
		rule, known := map[rune]string{'x': puzzle.Diagonal, 'w': puzzle.Windoku}[letter]
		if !known {
			return Found{}, unsupported(fmt.Sprintf("%.40q after the digits of /scf", rest))
		}
		found.Rules = append(found.Rules, rule)
	}
	return found, nil
}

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
			}
			continue
		}
		// The lowest bit marks a given, and those above it are the candidates.
		if n, _ := strconv.ParseUint(board[2*cell:][:2], 32, 16); bits.OnesCount64(n>>1) == 1 {
			found.place(cell, bits.Len64(n>>1), n&1 == 1)
		}
	}
	return found, nil
}

func unsupported(what string) error {
	return fmt.Errorf("the link has a constraint that is not supported: %s", what)
}

// PadLink is Link for SudokuPad.
func PadLink(p puzzle.Puzzle) string {
	return strings.Replace(Link(p), "https://www.f-puzzles.com/?load=", "https://sudokupad.app/fpuzzles", 1)
}
